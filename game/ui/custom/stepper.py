"""A value with an arrow either side. A click on the value itself shows all that it may be."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Generic, NamedTuple, TypeVar

import pygame
from pygame import FRect

from game.art.palette import DULL_GOLD, GOLD, INK, MUTED, PAPER
from game.ui.app import App
from game.ui.canvas import Canvas
from game.ui.dialogs import Dialog
from game.ui.menus.seat import ARROW, arrow, way_word
from game.ui.widgets import BAD, LIT, WELL, Command, Scroll, button

T = TypeVar("T")
_ROW, _ROWS, _COLUMNS = 44, 10, 4


class Setting(NamedTuple, Generic[T]):
    """A `value` of None is off. With a `fault` it is shown in red."""

    name: str
    options: Sequence[tuple[str, T]]
    value: T
    choose: Callable[[T], object]
    tip: str = ""
    fault: str | None = None

    @property
    def place(self) -> int:
        return [value for _, value in self.options].index(self.value)

    def step(self, way: int) -> None:
        self.choose(self.options[(self.place + way) % len(self.options)][1])


def numbers(offered: Sequence[int], now: int | None, word: Callable[[int], str]) -> list[tuple[str, int]]:
    """With the present value, which a file may have set to anything."""
    return [(word(number), number) for number in sorted({*offered, *(() if now is None else (now,))})]


def stepper(app: App, canvas: Canvas, rect: FRect, setting: Setting[T], lit: bool = False) -> None:
    canvas.spot(rect, scroll=lambda notches: setting.step(1 if notches > 0 else -1))
    for way, x in ((-1, rect.x), (1, rect.right - ARROW)):
        label = f"{setting.name}: {way_word(way)}"
        arrow(canvas, FRect(x, rect.y, ARROW, rect.h), way, label, partial(setting.step, way))
    cell = rect.inflate(-2 * ARROW - 6, 0)
    hot = canvas.spot(
        cell, setting.name, lambda: app.open(OptionsPage(setting)), setting.fault or setting.tip
    )
    words, lit = setting.options[setting.place][0], lit and not setting.fault
    ink = BAD if setting.fault else INK if lit else MUTED if setting.value is None else PAPER
    line = BAD if setting.fault else None if lit else GOLD if hot else DULL_GOLD
    canvas.box(cell, "#e6bd5a" if lit else LIT if hot else WELL, line)
    canvas.text(words, cell.center, 16, ink, "bold" if lit else "text", "center", cell.w - 8)


class OptionsPage(Dialog, Generic[T]):
    width = 880

    def __init__(self, setting: Setting[T]) -> None:
        self.setting, self.title, self._scroll = setting, setting.name, Scroll()
        self._rows = -(-len(setting.options) // _COLUMNS)

    def height(self, canvas: Canvas, width: float) -> float:
        return min(self._rows, _ROWS) * _ROW

    def commands(self) -> list[Command]:
        return [Command("Cancel", self.close, pygame.K_ESCAPE)]

    def draw(self, canvas: Canvas, body: FRect) -> None:
        setting, width = self.setting, body.w / _COLUMNS
        for place, row in enumerate(self._scroll.window(canvas, body, self._rows, _ROWS)):
            for column, (words, value) in enumerate(setting.options[row * _COLUMNS :][:_COLUMNS]):
                command = Command(
                    words, self.then(partial(setting.choose, value)), chosen=value == setting.value
                )
                button(
                    canvas,
                    FRect(body.x + column * width, body.y + place * _ROW, width - 8, _ROW - 6),
                    command,
                )
