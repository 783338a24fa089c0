"""Keys on the screen, for typing with a mouse or a finger."""

from collections.abc import Callable
from functools import partial

import pygame
from pygame import FRect

from game.art.palette import DULL_GOLD, GOLD, INK, MUTED, PALE_GOLD, PAPER
from game.ui.canvas import Action, Canvas
from game.ui.widgets import LIT, WELL

HEIGHT = 190
_ROWS = "1234567890", "qwertyuiop", "asdfghjkl'", "zxcvbnm,.-"


class Keyboard:
    """`handle` is given the events that real keys would send."""

    def __init__(self, handle: Callable[[pygame.Event], object]) -> None:
        self._handle = handle
        self.open = self._capital = False

    def toggle(self) -> None:
        self.open = not self.open

    def _type(self, text: str) -> None:
        self._capital = False
        self._handle(pygame.Event(pygame.TEXTINPUT, text=text))

    def draw_switch(self, canvas: Canvas, rect: FRect) -> None:
        hot = canvas.spot(rect, "Keys on the screen", self.toggle, "Keys on the screen, to type by clicking.")
        ink, case = PALE_GOLD if hot or self.open else MUTED, FRect(0, 0, 26, 17).move_to(center=rect.center)
        canvas.box(case, None, ink, 2)
        for index in range(8):
            canvas.box(FRect(case.x + 4 + index % 4 * 5, case.y + 3 + index // 4 * 4, 3, 2), ink, radius=0)
        canvas.box(FRect(case.x + 7, case.y + 12, 12, 2), ink, radius=0)

    def draw(self, canvas: Canvas, rect: FRect, typed: str) -> None:
        width, height = rect.w / len(_ROWS[0]), rect.h / (len(_ROWS) + 1)

        def cell(row: int, column: int, span: int = 1) -> FRect:
            return FRect(rect.x + column * width, rect.y + row * height, span * width - 3, height - 3)

        for row, letters in enumerate(_ROWS):
            for column, letter in enumerate(letters.upper() if self._capital else letters):
                _draw_key(canvas, cell(row, column), letter, partial(self._type, letter))
        last, shift = len(_ROWS), partial(setattr, self, "_capital", not self._capital)
        rub_out = partial(self._handle, pygame.Event(pygame.KEYDOWN, key=pygame.K_BACKSPACE))
        _draw_key(canvas, cell(last, 0, 2), "Shift", shift, self._capital)
        _draw_key(canvas, cell(last, 2, 4), "Space", partial(self._type, " "))
        _draw_key(canvas, cell(last, 6, 2), "Rub out", rub_out if typed else None)
        _draw_key(canvas, cell(last, 8, 2), "Hide", self.toggle)


def _draw_key(canvas: Canvas, rect: FRect, label: str, action: Action | None, lit: bool = False) -> None:
    hot = canvas.spot(rect, f"Key: {label}", action) and action is not None
    canvas.box(rect, "#e6bd5a" if lit else LIT if hot else WELL, GOLD if hot else DULL_GOLD)
    canvas.text(label, rect.center, 18, INK if lit else PAPER if action else MUTED, anchor="center")
