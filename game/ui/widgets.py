"""Buttons, choices, tags and tooltips."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import NamedTuple, TypeVar

import pygame
from pygame import FRect

from game.art.palette import DULL_GOLD, GOLD, INK, LACQUER, MUTED, PALE_GOLD, PAPER
from game.ui.canvas import Action, Canvas, Colour, Picture, Travel

GOOD, BAD, FAINT, WELL, LIT = "#aaec78", "#ff8580", "#80735c", "#26201a", "#3d3020"
LINKED = "#9fd3e8"
"""For what leads to a rule."""
T = TypeVar("T")
_GUTTER = 18
_KEY_NAMES = {pygame.K_RETURN: "Enter", pygame.K_ESCAPE: "Esc", pygame.K_SPACE: "Space"}
_KEY_NAMES |= {pygame.K_F1 + n: f"F{n + 1}" for n in range(12)}


class Command(NamedTuple):
    """Something that a player can do. With no action it is shown greyed, and its tip says why."""

    label: str
    action: Action | None
    key: int | None = None
    tip: str = ""
    chosen: bool = False
    note: str = ""


def key_name(key: int) -> str:
    return _KEY_NAMES.get(key) or chr(key).upper()


def _cap_width(canvas: Canvas, key: int | None) -> float:
    return 0 if key is None else canvas.width_of(key_name(key), 14, "bold") + 12


def button_width(canvas: Canvas, command: Command, size: float = 18) -> float:
    cap = _cap_width(canvas, command.key)
    return canvas.width_of(command.label, size, "title") + cap + 7 * bool(cap) + 18


def button(canvas: Canvas, rect: FRect, command: Command, size: float = 18, framed: bool = True) -> None:
    """A key cap and a label: centred, or ranged left if there is a note to go on the right."""
    hot = canvas.spot(rect, command.label, command.action, command.tip, key=command.key)
    hot &= command.action is not None
    if command.key is not None and command.action:
        canvas.shortcuts[command.key] = command.action
    fill = ("#f5d478" if hot else "#e6bd5a") if command.chosen else LIT if hot else WELL if framed else None
    canvas.box(rect, fill, (GOLD if hot else DULL_GOLD) if framed and not command.chosen else None)
    ink = INK if command.chosen else PAPER if command.action else FAINT
    right = rect.right - 8
    if command.note:
        right = canvas.text(command.note, (right, rect.centery), 15, ink, "bold", "midright").left - 4
    x = rect.x + 8 + (0 if command.note else max(0.0, rect.w - button_width(canvas, command, size)) / 2)
    if command.key is not None:
        cap = FRect(x, rect.centery - 11, _cap_width(canvas, command.key), 22)
        live = command.action and not (command.key == pygame.K_RETURN and canvas.enter_is_lent)
        canvas.box(cap, "#33281f", "#9a7a3a" if live else DULL_GOLD)
        canvas.text(key_name(command.key), cap.center, 14, PALE_GOLD if live else FAINT, "bold", "center")
        x = cap.right + 7
    canvas.text(command.label, (x, rect.centery), size, ink, "title", width=right - x + 4)


def button_row(
    canvas: Canvas, rect: FRect, commands: Sequence[Command], framed: bool = True, size: float = 18
) -> None:
    """Centred, with whatever room is left shared out between the buttons. `size` is the most for a label."""
    while size > 13 and sum(button_width(canvas, c, size) + 2 for c in commands) > rect.w:
        size -= 1
    widths = [button_width(canvas, command, size) for command in commands]
    spare = max(0.0, min(44.0, (rect.w - sum(widths)) / max(1, len(commands))))
    gap = min(10.0, spare / 2)
    x = rect.centerx - (sum(widths) + spare * len(commands) - gap) / 2
    for command, width in zip(commands, widths, strict=True):
        button(canvas, FRect(x, rect.y, width + spare - gap, rect.h), command, size, framed)
        x += width + spare


class ButtonColumn:
    """Buttons one below another, or in rows of several. The arrows move a pointer for Enter to press."""

    def __init__(self, pointed: int | None = None, abreast: int = 1) -> None:
        self.pointed, self._abreast = pointed, abreast

    def draw(
        self, canvas: Canvas, first: FRect, step: float, commands: Sequence[Command], size: float
    ) -> None:
        """`first` is the first row."""
        abreast, width = self._abreast, (first.w + _GUTTER) / self._abreast
        for index, command in enumerate(commands):
            row, column = divmod(index, abreast)
            alone = column == 0 and index == len(commands) - 1
            cell = FRect(
                first.x + column * width, first.y + row * step, first.w if alone else width - _GUTTER, first.h
            )
            button(canvas, cell, command, size)
            if index == self.pointed and command.action:
                canvas.shortcuts.setdefault(pygame.K_RETURN, command.action)
            if index == self.pointed and command.action and not canvas.enter_is_lent:
                x, y = cell.x - 4, cell.centery
                canvas.shape([(x - 9, y - 7), (x, y), (x - 9, y + 7)], PALE_GOLD)
        usable = [index for index, command in enumerate(commands) if command.action]
        down = sorted(usable, key=lambda index: index % abreast)
        ways = {pygame.K_DOWN: down, pygame.K_UP: down[::-1]}
        ways |= {pygame.K_RIGHT: usable, pygame.K_LEFT: usable[::-1]} if abreast > 1 else {}
        canvas.shortcuts |= {key: partial(self._point_to_next, rows) for key, rows in ways.items()}

    def _point_to_next(self, rows: list[int]) -> None:
        if rows:
            self.pointed = rows[(rows.index(self.pointed) + 1) % len(rows) if self.pointed in rows else 0]


def choice(
    canvas: Canvas,
    rect: FRect,
    name: str,
    options: Sequence[tuple[str, T]],
    value: T,
    choose: Callable[[T], object],
    tip: str | Mapping[T, str] = "",
) -> None:
    """A row of options, of which one is lit. `name` tells it from other rows with the same options."""
    width = rect.w / len(options)
    for index, (label, option) in enumerate(options):
        cell = FRect(rect.x + index * width, rect.y, width - 3, rect.h)
        about = tip if isinstance(tip, str) else tip[option]
        hot = canvas.spot(cell, f"{name}: {label}", partial(choose, option), about)
        lit = option == value
        canvas.box(cell, "#e6bd5a" if lit else LIT if hot else WELL, None if lit else DULL_GOLD)
        canvas.text(
            label, cell.center, 16, INK if lit else PAPER, "bold" if lit else "text", "center", cell.w - 6
        )


def meter(canvas: Canvas, rect: FRect, share: float, colour: Colour) -> None:
    canvas.box(rect, "#3a3028", radius=2)
    if share > 0:
        canvas.box(FRect(rect.x, rect.y, max(2.0, rect.w * min(1.0, share)), rect.h), colour, radius=2)


def tag_rect(canvas: Canvas, words: str, at: tuple[float, float], size: float) -> FRect:
    return FRect(0, 0, canvas.width_of(words, size, "bold") + 14, size + 9).move_to(center=at)


def tag(
    canvas: Canvas, words: str, at: tuple[float, float], colour: Colour = PAPER, size: float = 15
) -> None:
    """A short label over the table."""
    rect = tag_rect(canvas, words, at, size)
    canvas.box(rect, LACQUER, GOLD)
    canvas.text(words, rect.center, size, colour, "bold", "center")


def balloon(
    canvas: Canvas,
    near: tuple[float, float],
    parts: Sequence[tuple[str, Colour]],
    within: FRect,
    way: complex = 1 + 1j,
    picture: Picture | None = None,
    foot: str = "",
) -> None:
    """Some lines beside the cursor, on the side that `way` points to if they fit. The first is bold."""
    faces = ["bold" if index == 0 and len(parts) > 1 else "text" for index in range(len(parts))]
    rows = [
        (line, colour, face == "bold")
        for (words, colour), face in zip(parts, faces, strict=True)
        for line in canvas.lines(words, 370, 16, "bold" if face == "bold" else "text")
    ]
    width = max(canvas.width_of(line, 16, "bold" if bold else "text") for line, _, bold in rows)
    width = max(width, canvas.width_of(foot, 14) if foot else 0)
    plate = FRect(0, 0, 370, 200) if picture else FRect()
    below = plate.h + 10 * bool(picture)
    rect = FRect(near[0] + 24, near[1] + 26, max(width, plate.w) + 20, len(rows) * 20 + 12 + below)
    rect.h += 24 * bool(foot)
    if rect.right > within.right or (way.real < 0 and near[0] - 20 - rect.w > within.left):
        rect.x = max(within.left, near[0] - 20 - rect.w)
    if rect.bottom > within.bottom or way.imag < 0:
        rect.y = max(within.top, near[1] - 26 - rect.h)
    rect.clamp_ip(canvas.area)
    canvas.box(rect, LACQUER, GOLD)
    if picture:
        pixels = canvas.pixels(plate.move(rect.x + 10, rect.y + 10))
        canvas.surface.blit(picture(pixels.size), pixels)
    for row, (line, colour, bold) in enumerate(rows):
        canvas.text(
            line, (rect.x + 10, rect.y + below + 16 + row * 20), 16, colour, "bold" if bold else "text"
        )
    if foot:
        canvas.box(FRect(rect.x + 10, rect.bottom - 26, rect.w - 20, 1), DULL_GOLD, radius=0)
        canvas.text(foot, (rect.x + 10, rect.bottom - 14), 14, LINKED)


def tooltip(
    canvas: Canvas,
    near: tuple[float, float],
    tip: str,
    within: FRect | None = None,
    picture: Picture | None = None,
    foot: str = "",
) -> None:
    """A tip's first line, if it has more, is its heading."""
    heading, _, rest = tip.partition("\n")
    parts = [(heading, PALE_GOLD), (rest, PAPER)] if rest else [(heading, PAPER)]
    way = 1 + 1j if near[1] < canvas.area.centery else 1 - 1j
    balloon(canvas, near, parts, within or canvas.area, way, picture, foot)


class Scroll:
    """How far a list has been scrolled, in rows from its start."""

    def __init__(self) -> None:
        self.first = 0
        self._followed: tuple[int | None, int] | None = None

    def by(self, notches: int) -> None:
        self.first = max(0, self.first - notches)

    def follow(self, row: int | None, visible: int) -> None:
        """Brings a row into view when it, or the room for rows, changes. The player may then scroll away."""
        if row is not None and (row, visible) != self._followed:
            self.first = max(min(self.first, row), row - visible + 1)
        self._followed = row, visible

    def window(self, canvas: Canvas, rect: FRect, rows: int, visible: int, upward: bool = False) -> range:
        """The rows to show. Draws a bar that can be clicked, if they are not all of them."""
        self.first = max(0, min(self.first, rows - visible))
        sign = -1 if upward else 1
        more = self.first > 0, self.first < rows - visible
        travel = Travel(rect.h * canvas.scale / max(1, visible), *more[::sign])
        canvas.scroller(rect, lambda notches: self.by(notches * sign), travel)
        if rows > visible:
            track = FRect(rect.right - 4, rect.y, 4, rect.h)
            length = max(14.0, rect.h * visible / rows)
            share = self.first / (rows - visible)
            thumb = FRect(track.x, track.y + (rect.h - length) * (1 - share if upward else share), 4, length)
            canvas.box(track, WELL, radius=2)
            canvas.box(thumb, MUTED, radius=2)
            for name, top, bottom, way in (
                ("up", rect.y, thumb.centery, 1),
                ("down", thumb.centery, rect.bottom, -1),
            ):
                page = partial(self.by, way * sign * max(1, visible - 1))
                canvas.spot(FRect(track.x - 2, top, 14, bottom - top), f"Scroll {name}", page)
        return range(self.first, min(rows, self.first + visible))
