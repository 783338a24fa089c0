"""The left-hand column: the army's roster, the selected unit's commands, and its card."""

from collections.abc import Callable, Sequence
from functools import lru_cache, partial

from pygame import FRect

from game.art.emblems import disc, ring_disc
from game.art.figures import figure
from game.art.livery import Livery
from game.art.palette import DULL_GOLD, LACQUER, MUTED, PALE_GOLD, PAPER
from game.art.sculpt import Sprite
from game.ui.canvas import Canvas
from game.ui.play.sheets import Card, RosterRow
from game.ui.widgets import FAINT, LIT, Command, Scroll, button, meter

ROW = 23
COMMAND = 31
_MOST_PIPS = 12


@lru_cache(32)
def _portrait(kind: str, livery: Livery, mounted: bool, radius: int) -> Sprite:
    return figure(kind, livery, 35, radius * (0.82 if mounted else 1.2), mounted=mounted)


def draw_card(canvas: Canvas, rect: FRect, card: Card) -> None:
    centre, x, right = (rect.x + 50, rect.y + 46), rect.x + 100, rect.right - 14
    canvas.sprite(disc(canvas.px(43), "#cfc590"), centre)
    canvas.sprite(
        _portrait(card.figure, card.livery, card.mounted, canvas.px(43)), (centre[0], centre[1] + 3)
    )
    canvas.text(card.name, (x, rect.y + 27), 21, PALE_GOLD, "title", width=right - x)
    canvas.text(card.role, (x, rect.y + 51), 15, MUTED, width=right - x)
    left, full = card.strength
    count = canvas.text(f"{left} of {full}", (right, rect.y + 74), 15, PAPER, anchor="midright")
    pips = FRect(x, rect.y + 68, count.x - 6 - x, 12)
    if full > _MOST_PIPS:
        meter(canvas, pips, left / full, card.livery.colour)
    for pip in range(full) if full <= _MOST_PIPS else ():
        step = min(15.0, pips.w / full)
        fill, rim = (card.livery.colour, PAPER) if pip < left else (LACQUER, DULL_GOLD)
        canvas.sprite(disc(canvas.px(step * 0.44), fill, rim), (x + step * (pip + 0.5), pips.centery))
    canvas.spot(FRect(x, pips.y - 5, right - x, 22), tip=card.strength_tip)
    width = (rect.w - 20) / len(card.stats)
    for index, stat in enumerate(card.stats):
        cell = FRect(rect.x + 10 + index * width, rect.y + 94, width, 50)
        canvas.sprite(ring_disc(stat.ring, canvas.px(12.5)), (cell.centerx - 7, cell.y + 16))
        canvas.text(stat.value, (cell.centerx + 7, cell.y + 16), 19, PAPER, "bold", width=width / 2 - 5)
        canvas.text(
            stat.ring.title(), (cell.centerx, cell.y + 39), 13, MUTED, anchor="center", width=width - 1
        )
        canvas.spot(cell, tip=stat.tip)
    notes = FRect(rect.x + 16, rect.y + 148, rect.w - 30, rect.h - 160)
    canvas.paragraph(card.notes, notes, 15, PAPER)
    canvas.spot(notes, tip=f"{card.name}\n{card.notes}")


def draw_commands(canvas: Canvas, rect: FRect, commands: Sequence[Command]) -> None:
    """From the top of `rect`, two abreast if they have no notes."""
    canvas.panel(rect)
    for command, cell in zip(commands, command_cells(rect, commands), strict=True):
        button(canvas, cell, command, 17)


def command_cells(rect: FRect, commands: Sequence[Command]) -> list[FRect]:
    cells: list[FRect] = []
    half_open = False
    for index, command in enumerate(commands):
        if half_open:
            cells.append(cells[-1].move(cells[-1].w + 3, 0))
            half_open = False
            continue
        half_open = (
            all(len(c.label) < 10 and not c.note for c in commands[index : index + 2])
            and command is not commands[-1]
        )
        width = (rect.w - 27) / 2 if half_open else rect.w - 24
        cells.append(FRect(rect.x + 12, cells[-1].y + COMMAND if cells else rect.y + 12, width, COMMAND - 3))
    return cells


def roster_height(rows: int, room: float) -> float:
    return max(1, min(rows, int((room - 22) / ROW))) * ROW + 22


def draw_roster(
    canvas: Canvas,
    rect: FRect,
    rows: Sequence[RosterRow],
    ready: Sequence[int],
    selected: int | None,
    choose: Callable[[int], object],
    scroll: Scroll,
) -> None:
    """Units that can act have a gold mark."""
    visible = round((rect.h - 22) / ROW)
    body = FRect(rect.x + 12, rect.y + 11, rect.w - 22, visible * ROW)
    for place, index in enumerate(scroll.window(canvas, body, len(rows), visible)):
        row, cell = rows[index], FRect(body.x, body.y + place * ROW, body.w - 8, ROW)
        if canvas.spot(cell, row.name, partial(choose, row.id), row.tip, unit=row.id) or row.id == selected:
            canvas.box(cell, LIT)
        if row.id in ready:
            canvas.shape(
                [(cell.x + 5, cell.centery - 5), (cell.x + 13, cell.centery), (cell.x + 5, cell.centery + 5)],
                PALE_GOLD,
            )
        colour = PALE_GOLD if row.id in ready else PAPER if row.active else FAINT
        state = canvas.text(
            row.state, (cell.right - 3, cell.centery), 14, MUTED if row.active else FAINT, anchor="midright"
        )
        canvas.text(row.name, (cell.x + 19, cell.centery), 16, colour, width=state.x - cell.x - 23)
