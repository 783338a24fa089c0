"""The list of an army's units."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from pygame import FRect

from game.art.emblems import crest_disc
from game.art.livery import Livery
from game.art.markers import fatigue_marker, gem
from game.art.palette import MUTED, PALE_GOLD, PAPER
from game.ui.canvas import Canvas
from game.ui.play.sheets import RosterRow
from game.ui.widgets import FAINT, LIT, Scroll

_ROW, _HEAD, _FOOT = 22, 36, 10


class Roster(NamedTuple):
    army: str
    livery: Livery
    rows: Sequence[RosterRow]
    ready: Sequence[int]
    selected: int | None


def roster_height(roster: Roster, room: float) -> float:
    return max(1, min(len(roster.rows), int((room - _HEAD - _FOOT) / _ROW))) * _ROW + _HEAD + _FOOT


def draw_roster(
    canvas: Canvas, rect: FRect, roster: Roster, choose: Callable[[int], object], scroll: Scroll
) -> None:
    """Units that can act have a gold mark."""
    canvas.sprite(crest_disc(roster.livery, canvas.px(10)), (rect.x + 24, rect.y + 22))
    canvas.text(roster.army, (rect.x + 40, rect.y + 22), 16, PAPER, "bold", width=rect.w - 56)
    body = FRect(rect.x + 12, rect.y + _HEAD, rect.w - 22, rect.h - _HEAD - _FOOT)
    visible = round(body.h / _ROW)
    scroll.follow(next((i for i, row in enumerate(roster.rows) if row.id == roster.selected), None), visible)
    for place, index in enumerate(scroll.window(canvas, body, len(roster.rows), visible)):
        row, cell = roster.rows[index], FRect(body.x, body.y + place * _ROW, body.w - 8, _ROW)
        (x, y), ready = cell.midleft, row.id in roster.ready
        if canvas.spot(cell, row.name, partial(choose, row.id), unit=row.id) or row.id == roster.selected:
            canvas.box(cell, LIT)
        if ready:
            canvas.shape([(x + 5, y - 5), (x + 13, y), (x + 5, y + 5)], PALE_GOLD)
        elif row.gem and row.active:
            canvas.sprite(gem(roster.livery.gem, canvas.px(6)), (x + 9, y))
        state = canvas.text(
            row.state, (cell.right - 3, y), 14, MUTED if row.active else FAINT, anchor="midright"
        )
        for _ in range(row.fatigue):
            state.x -= 11
            canvas.sprite(fatigue_marker(canvas.px(6)), (state.x + 3, y))
        colour = PALE_GOLD if ready else PAPER if row.active else FAINT
        canvas.text(row.name, (x + 19, y), 16, colour, width=state.x - x - 23)
