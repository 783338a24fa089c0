"""The season, the order of play, and how each clan stands."""

from collections.abc import Sequence

from pygame import FRect

from game.art.emblems import crest_disc, glow
from game.art.livery import Livery
from game.art.palette import MUTED, PALE_GOLD, PAPER
from game.rules.campaign.field import fields_left
from game.rules.campaign.state import War
from game.rules.campaign.turns import order_of_play
from game.rules.campaign.wording import SPECIALS
from game.rules.words import listed, plural
from game.ui.campaign.words import season_name
from game.ui.canvas import Canvas
from game.ui.widgets import BAD, FAINT, LIT

_HEAD, _TURNS_AHEAD = 56, 5


def standings_height(war: War, roomy: bool) -> float:
    return _HEAD + 10 + len(war.setup.sides) * (48 if roomy else 39)


def draw_standings(
    canvas: Canvas, rect: FRect, war: War, notes: Sequence[str], liveries: Sequence[Livery]
) -> None:
    """`notes` say who plays each clan."""
    title = season_name(war.round) if war.round else "Muster"
    canvas.text(title, (rect.x + 18, rect.y + 23), 23, PALE_GOLD, "title")
    when = f"Season {war.round} of {war.setup.rounds}" if war.round else "Before the war"
    canvas.text(when, (rect.x + 18, rect.y + 44), 15, MUTED)
    _draw_order(canvas, FRect(rect.right - 138, rect.y + 12, 124, 42), war, liveries)
    height = (rect.h - _HEAD - 10) / len(liveries)
    for side, livery in enumerate(liveries):
        row = FRect(rect.x + 8, rect.y + _HEAD + side * height, rect.w - 16, height)
        _draw_clan(canvas, row, war, side, livery, notes[side] if side < len(notes) else "")


def _draw_order(canvas: Canvas, rect: FRect, war: War, liveries: Sequence[Livery]) -> None:
    seasons = range(war.round + 1, min(war.round + 3, war.setup.rounds) + 1)
    coming = *war.waiting[1:], *(side for season in seasons for side in order_of_play(war, season))
    turns = [] if war.outcome else [side for side in coming if not war.out[side]][:_TURNS_AHEAD]
    canvas.text("Next to play" if turns else "", (rect.right, rect.y + 9), 14, MUTED, anchor="midright")
    for place, side in enumerate(turns):
        canvas.sprite(
            crest_disc(liveries[side], canvas.px(10)),
            (rect.right + 13 - 23 * (len(turns) - place), rect.y + 30),
        )
    if turns:
        order = listed((war.setup.sides[side].name for side in turns), "and then")
        canvas.spot(rect, tip=f"Next to play\n{order}. Who goes first in a season rotates.")


def _draw_clan(canvas: Canvas, row: FRect, war: War, side: int, livery: Livery, note: str) -> None:
    clan, upper, lower = war.setup.sides[side], row.centery - 9, row.centery + 10
    crest, left = (row.x + 22, row.centery), row.x + 44
    if war.waiting[:1] == (side,) and not war.outcome:
        canvas.box(row, LIT)
        canvas.sprite(glow(canvas.px(25), "#fff2b0", 1), crest)
    canvas.sprite(crest_disc(livery, canvas.px(16)), crest)
    if war.out[side] or war.invades(side):
        canvas.text(
            clan.name, (left, upper), 18, FAINT if war.out[side] else PAPER, "title", width=row.w - 50
        )
        canvas.text("Out of the war" if war.out[side] else "They cannot win", (left, lower), 14, FAINT)
        return
    purse = f"{war.koku[side]} koku, +{war.income(side)}"
    right = canvas.text(purse, (row.right - 6, upper), 15, PALE_GOLD, "bold", "midright")
    canvas.text(clan.name, (left, upper), 18, PAPER, "title", width=right.x - left - 4)
    canvas.text(note, (left, lower), 14, MUTED, width=76)
    held, needed = len(war.strongholds(side)), war.setup.strongholds_to_win
    tally = canvas.text(
        f"{held} of {needed}", (row.right - 6, lower), 14, BAD if held >= needed else PAPER, anchor="midright"
    )
    width = min(13.0, (tally.x - left - 84) / needed)
    for pip in range(needed):
        box = FRect(tally.x - 5 - (needed - pip) * width, lower - 4, max(1.0, width - 2), 9)
        canvas.box(box, livery.colour if pip < held else None, PAPER if pip < held else FAINT, 1)
    canvas.spot(row, tip=_about(war, side))


def _about(war: War, side: int) -> str:
    clan, needed = war.setup.sides[side], war.setup.strongholds_to_win
    lines = [
        clan.name,
        f"Towns and castles: {len(war.strongholds(side))}. It wins if it begins a turn with {needed}.",
        f"It has {plural(len(war.army(side)), 'chit')} and {war.koku[side]} koku, and its provinces yield "
        f"{war.income(side)}. After the last season the highest income wins.",
    ]
    if clan.special:
        lines.append("Its special is {}: {}".format(*SPECIALS[clan.special]))
    if war.setup.rules.field_battles:
        lines.append(f"Field battles left: {fields_left(war, side)}.")
    return "\n".join(lines)
