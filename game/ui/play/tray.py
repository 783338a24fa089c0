"""The dice tray, and the odds that take its place while the player points at a target."""

import math
from collections.abc import Hashable, Sequence
from functools import lru_cache
from itertools import zip_longest

from pygame import FRect

from game.art.dice import d10, small_die
from game.art.emblems import crest_disc
from game.art.livery import Livery
from game.art.palette import MUTED, PALE_GOLD, PAPER
from game.art.sculpt import Sprite, shrink
from game.rules.words import percent
from game.ui.canvas import Canvas
from game.ui.kiln import Paint
from game.ui.play.sheets import Bars, Die, Odds, Row, Tray
from game.ui.widgets import FAINT, WELL

TUMBLE_SECONDS = 0.4
_MOST_BARS = 9
_ABREAST = 11
_ROOM_FOR_A_SIGN = 36
_LARGEST, _DROPPED = 22.0, 0.68
_KEY = "Dice\nBright dice count; dull ones were dropped or failed."
_BONUS_KEY = " A die on a gold star was added by a 10."


def draw_heading(canvas: Canvas, rect: FRect, title: str, result: str) -> FRect:
    """Returns the well under it."""
    right = canvas.text(result, (rect.right - 18, rect.y + 24), 16, PAPER, "bold", "midright", rect.w / 2)
    canvas.text(title, (rect.x + 18, rect.y + 24), 19, PALE_GOLD, "title", width=right.x - rect.x - 24)
    well = FRect(rect.x + 11, rect.y + 41, rect.w - 22, rect.h - 52)
    canvas.box(well, WELL)
    return well


def draw_tray(canvas: Canvas, rect: FRect, tray: Tray | None, age: float, liveries: Sequence[Livery]) -> None:
    rolling = age < TUMBLE_SECONDS
    well = draw_heading(
        canvas, rect, tray.title if tray else "Dice", tray.result if tray and not rolling else ""
    )
    if tray is None:
        canvas.text("Every roll is shown here.", well.center, 15, FAINT, anchor="center")
        return
    canvas.spot(well, tip=_KEY + _BONUS_KEY * any(die.bonus for row in tray.rows for die in row.dice))
    draw_dice(canvas, well, tray, age, liveries)


def draw_dice(canvas: Canvas, well: FRect, tray: Tray, age: float, liveries: Sequence[Livery]) -> None:
    # Beyond the last die that counts, the dropped ones huddle so that the others can be larger.
    counting = max(
        (place + 1 for row in tray.rows for place, die in enumerate(row.dice) if die.kept), default=0
    )
    sizes = [
        1 if place < counting or not tray.paired else _DROPPED
        for place in range(max(len(row.dice) for row in tray.rows))
    ]
    # Buckets of dice lie in several lines, unless they are to be paired off.
    lines = 1 if tray.paired else math.ceil(math.sqrt(len(sizes) / _ABREAST)) or 1
    sizes = sizes[: math.ceil(len(sizes) / lines)]
    radius = min(_LARGEST / lines + (lines > 1), (well.w - 44) / max(1, sum(sizes)) / 2.08)
    xs = [well.x + 40 + radius * 2.08 * (sum(sizes[:place]) + size / 2) for place, size in enumerate(sizes)]
    ys = [well.y + well.h * share for share in ((0.31, 0.69) if len(tray.rows) > 1 else (0.44,))]
    for index, (row, y) in enumerate(zip(tray.rows, ys, strict=True)):
        livery = liveries[row.side]
        canvas.sprite(canvas.baked(crest_disc, livery, canvas.px(14)), (well.x + 20, y))
        label_y = well.bottom - 13 if index else well.y + 13
        canvas.text(row.name, (well.x + 8, label_y), 15, MUTED, width=well.w - 16)
        for number, die in enumerate(row.dice):
            line, place = divmod(number, len(sizes))
            at = xs[place], y + (line - ((len(row.dice) - 1) // len(sizes)) / 2) * radius * 2
            draw_die(canvas, die, livery, at, radius * min(1, sizes[place] * 1.15), age, number + 5 * index)
    if age >= TUMBLE_SECONDS and tray.paired:
        draw_pairs(canvas, tray.rows, xs, well.centery, min(7.0, radius * 0.5))
    if tray.note:
        canvas.paragraph(tray.note, FRect(well.x + 8, well.bottom - 46, well.w - 16, 42), 15, PAPER)


def draw_die(
    canvas: Canvas, die: Die, livery: Livery, at: tuple[float, float], radius: float, age: float, index: int
) -> None:
    """While it tumbles it shows other faces. A bonus die comes in after the rest."""
    left, landed = 1 - age / TUMBLE_SECONDS, die_picture(die, livery, canvas.px(radius))
    if left <= 0:
        canvas.sprite(canvas.baked(*landed), at)
        return
    # Asked for now, so that it is ready when the die lands.
    canvas.baked(*landed)
    if not die.bonus:
        phase = (int(age * 18) + index * 5) % 6
        hop = abs(math.sin(left * 7 + index)) * 9 * left
        # Every tumbling die is one of six pictures, whatever its size, so that a roll need not wait for them.
        tumbling = die_picture(
            Die(phase * 7 % die.sides + 1, sides=die.sides), livery, canvas.px(_LARGEST), phase * 60 + 20
        )
        large = canvas.baked(*tumbling, like=("tumbling", die.sides, livery))
        canvas.sprite(_resized(large, radius / _LARGEST), (at[0], at[1] - hop))


@lru_cache(48)
def _resized(sprite: Sprite, zoom: float) -> Sprite:
    width, height = (max(1, round(side * zoom)) for side in sprite.image.size)
    return Sprite(shrink(sprite.image, (width, height)), sprite.corner * zoom)


def die_picture(
    die: Die, livery: Livery, radius: int, spin: float = 0
) -> tuple[Paint, *tuple[Hashable, ...]]:
    """Its painter, and what to give it."""
    state = "kept" if die.kept else "dropped"
    if die.sides == 10:
        return d10, die.face, livery, radius, state, die.bonus, spin
    return small_die, die.face, die.sides, livery, radius, state, spin


def draw_pairs(canvas: Canvas, rows: Sequence[Row], xs: Sequence[float], y: float, size: float) -> None:
    """An arrow strikes the loser of each pair; a tie strikes both."""
    upper, lower = ([die.face for die in row.dice if die.kept] for row in rows)
    for x, (top, bottom) in zip(xs, zip_longest(upper, lower, fillvalue=0), strict=False):
        ways = [way for way, hits in ((1, top >= bottom), (-1, bottom >= top)) if hits]
        for way in ways:
            at = x - way * size * 1.05 * (len(ways) - 1)
            points = [(-size, -0.6 * size), (0, -0.25 * size), (size, -0.6 * size), (0, 0.8 * size)]
            canvas.shape([(at + dx, y + dy * way) for dx, dy in points], PALE_GOLD if way > 0 else PAPER)


def draw_odds(canvas: Canvas, rect: FRect, odds: Odds, liveries: Sequence[Livery]) -> None:
    well = draw_heading(canvas, rect, odds.title, odds.headline)
    height = min(100.0, well.h / max(1, len(odds.bars)))
    for index, bars in enumerate(odds.bars):
        _draw_bars(
            canvas, FRect(well.x + 7, well.y + index * height, well.w - 14, height), bars, liveries[bars.side]
        )
    if odds.note and len(odds.bars) < 2:
        top = well.y + 6 + height * len(odds.bars)
        canvas.paragraph(odds.note, FRect(well.x + 8, top, well.w - 16, well.bottom - top - 2), 15, PAPER)


def _draw_bars(canvas: Canvas, rect: FRect, bars: Bars, livery: Livery) -> None:
    chances = list(bars.chances)
    # A long tail of near nothing is gathered into one bar, as is all that there is no room for.
    last = next(n for n in range(1, _MOST_BARS) if sum(chances[n + 1 :]) < 0.005 or n == _MOST_BARS - 1)
    if gathered := len(chances) > last + 1:
        chances[last:] = [sum(chances[last:])]
    verdict = canvas.text(bars.verdict, (rect.right, rect.y + 12), 15, PALE_GOLD, "bold", "midright")
    canvas.text(bars.label, (rect.x, rect.y + 12), 15, PAPER, width=verdict.x - rect.x - 4)
    width, floor = min(48.0, rect.w / len(chances)), rect.bottom - 18
    for count, chance in enumerate(chances):
        x, height = rect.x + width * (count + 0.5), max(1.0, (rect.h - 57) * chance / max(chances))
        canvas.box(
            FRect(x - width / 2 + 3, floor - height, width - 6, height),
            livery.colour if count else FAINT,
            radius=1,
        )
        figure = percent(chance).rstrip("%") if width < _ROOM_FOR_A_SIGN and count else percent(chance)
        canvas.text(figure, (x, floor - height - 8), 13, PAPER, anchor="center", width=width)
        name = f"{count}+" if gathered and count == len(chances) - 1 else str(count)
        canvas.text(name, (x, floor + 9), 13, MUTED, "bold", "center")
