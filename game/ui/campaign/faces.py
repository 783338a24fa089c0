"""The dice tray of a war: an attack's six faces, with those that would hit lit up, and then the roll."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from pygame import FRect

from game.art.campaign.dice import die_face
from game.art.livery import Livery
from game.art.palette import MUTED, PALE_GOLD, PAPER
from game.art.sculpt import Sprite
from game.rules.campaign.attacks import aimed
from game.rules.campaign.events import Attacked
from game.rules.campaign.icons import DICE, Die, Verdict
from game.rules.campaign.orders import Attack
from game.rules.campaign.state import Chit, War
from game.rules.campaign.strikes import Strike, strike_back
from game.rules.campaign.wording import SPECIALS
from game.rules.words import listed, percent
from game.ui.campaign.acts import LANDED, ROLLING
from game.ui.campaign.tokens import face
from game.ui.campaign.words import upshot
from game.ui.canvas import Canvas
from game.ui.play.tray import draw_heading
from game.ui.table.animation import during
from game.ui.widgets import BAD, FAINT, GOOD

_ROW, _MOST_ROWS = 44, 4
_KEY = "Gold faces hit. A red band shows what saves the defender, and a red face hits the attacker."


class Forecast(NamedTuple):
    """An attack that has yet to be made. `back` is the hits expected in return, when both roll."""

    strikes: tuple[Strike, ...]
    back: float


def forecast_of(war: War, attack: Attack) -> Forecast:
    aims = (aimed(war, war.chits[id], attack.province, attack.target) for id in attack.chits)
    strikes = tuple(filter(None, aims))
    return Forecast(strikes, sum(back.hits for strike in strikes if (back := strike_back(war, strike))))


def tumbling(canvas: Canvas, roll: Attacked, moment: float, size: int) -> tuple[Sprite, float]:
    """The die at a moment of its attack, and how high it has bounced, in sizes."""
    left = 1 - during(moment, ROLLING, LANDED)
    # Asked for from the start, so that it is ready when the die lands.
    landed = canvas.baked(die_face, roll.die, roll.face, size, roll.verdict)
    if not left:
        return landed, 0
    turn, like = int(left * 9), (roll.die, size)
    die = canvas.baked(die_face, roll.die, (roll.face + turn * 5) % 6 + 1, size, None, turn * 40, like=like)
    return die, abs(math.sin(left * 8)) * left / 2


def draw_forecast(
    canvas: Canvas, rect: FRect, war: War, forecast: Forecast, liveries: Sequence[Livery]
) -> None:
    strikes, first = forecast.strikes, forecast.strikes[0]
    if len(strikes) == 1:
        well = draw_heading(canvas, rect, f"{first.die.title()} die", f"{percent(first.hits)} to hit")
        _draw_pair(canvas, well, war, (first.attacker, first.defender), liveries)
        _draw_faces(canvas, FRect(well.x + 3, well.y + 88, well.w - 6, 44), first.die, first.verdicts)
        canvas.paragraph(_advice(forecast), FRect(well.x + 8, well.y + 138, well.w - 16, well.h - 140), 15)
        return
    hits = sum(strike.hits for strike in strikes)
    well = draw_heading(canvas, rect, f"{len(strikes)} attacks", f"{hits:.1f} hits expected")
    shown = strikes[:_MOST_ROWS]
    for index, strike in enumerate(shown):
        row = FRect(well.x + 2, well.y + 4 + index * _ROW, well.w - 4, _ROW)
        for chit, x in (strike.attacker, row.x + 19), (strike.defender, row.right - 19):
            canvas.sprite(face(canvas, war, chit, liveries, canvas.px(32)), (x, row.centery))
        _draw_faces(canvas, row.inflate(-76, 0), strike.die, strike.verdicts)
    more = f"And {len(strikes) - len(shown)} more. " * (len(strikes) > len(shown))
    top = well.y + 8 + len(shown) * _ROW
    risk = forecast.back + sum(strike.backfires for strike in strikes)
    words = (
        more
        + f"They risk {risk:.1f} hits. " * bool(risk)
        + "Each rolls in turn, and aims anew if its target has fallen."
    )
    canvas.paragraph(words, FRect(well.x + 8, top, well.w - 16, well.bottom - top), 15, MUTED)


def _advice(forecast: Forecast) -> str:
    strike = forecast.strikes[0]
    saves = dict.fromkeys(verdict.stopped_by for verdict in strike.verdicts if verdict.stopped_by)
    words = [f"The defender has {listed(saves)}."] if saves else []
    if strike.backfires:
        words.append(f"{percent(strike.backfires)} that the skull hits back.")
    if forecast.back:
        words.append(f"It rolls too: {percent(forecast.back)} to hit.")
    if strike.special and any(verdict.special for verdict in strike.verdicts):
        words.append(f"Special: {SPECIALS[strike.special].text}")
    return " ".join(words)


def draw_roll(
    canvas: Canvas, rect: FRect, war: War, roll: Attacked | None, moment: float, liveries: Sequence[Livery]
) -> None:
    if roll is None:
        well = draw_heading(canvas, rect, "Dice", "")
        words = "Point at an enemy next to your chits to see which faces of the die would hit it."
        canvas.paragraph(words, FRect(well.x + 14, well.centery - 30, well.w - 28, 80), 15, FAINT)
        return
    landed, verdict = moment >= LANDED, roll.verdict
    chance = sum(each.hit for each in roll.verdicts) / 6
    well = draw_heading(canvas, rect, f"{roll.die.title()} die", f"{percent(chance)} to hit")
    _draw_pair(canvas, well, war, (roll.attacker, roll.defender), liveries)
    row = FRect(well.x + 3, well.y + 88, well.w - 6, 44)
    _draw_faces(canvas, row, roll.die, roll.verdicts)
    if moment >= ROLLING:
        die, bounce = tumbling(canvas, roll, moment, canvas.px(52))
        canvas.sprite(die, (well.x + 44, well.bottom - 42 - 30 * bounce))
    if landed:
        x = row.x + row.w * (roll.face - 0.5) / 6
        canvas.shape([(x - 7, row.bottom + 8), (x, row.bottom), (x + 7, row.bottom + 8)], PALE_GOLD)
        colour = BAD if verdict.backfires else GOOD if verdict.hit else PAPER
        canvas.text(upshot(verdict), (well.x + 86, well.bottom - 42), 22, colour, "title", width=well.w - 94)


def _draw_pair(
    canvas: Canvas, well: FRect, war: War, chits: tuple[Chit, Chit], liveries: Sequence[Livery]
) -> None:
    for chit, share in zip(chits, (0.24, 0.76), strict=True):
        x = well.x + well.w * share
        canvas.sprite(face(canvas, war, chit, liveries, canvas.px(56)), (x, well.y + 36))
        canvas.text(war.kind(chit).name, (x, well.y + 76), 15, PAPER, anchor="center", width=well.w * 0.47)
    x, y = well.centerx, well.y + 36
    canvas.shape([(x - 12, y - 11), (x + 13, y), (x - 12, y + 11), (x - 6, y)], PALE_GOLD)


def _draw_faces(canvas: Canvas, row: FRect, die: Die, verdicts: Sequence[Verdict]) -> None:
    width = row.w / len(verdicts)
    for index, (printed, verdict) in enumerate(zip(DICE[die], verdicts, strict=True)):
        cell = FRect(row.x + index * width, row.y, width, row.h)
        size = canvas.px(min(width, row.h) * 0.87)
        canvas.sprite(
            canvas.baked(die_face, die, index + 1, size, verdict, like=(die, index, size)), cell.center
        )
        shows = listed(printed.strikes, "or") if printed.strikes else "blank"
        unless = f", unless {printed.unless}" if printed.unless else ", and the skull" * printed.skull
        canvas.spot(
            cell,
            f"Face {index + 1}: {upshot(verdict)}",
            tip=f"{shows.capitalize()}{unless}: {upshot(verdict).lower()}\n{_KEY}",
        )
