"""Choosing who rolls the dice, before a game or in the middle of one."""

from collections.abc import Callable
from functools import partial

import pygame
from pygame import FRect

from game.art.palette import MUTED
from game.engine.saves import Rolling
from game.ui.app import App
from game.ui.canvas import Canvas
from game.ui.dialogs import Dialog
from game.ui.widgets import ButtonColumn, Command

_ROW = 58
_WAYS: dict[Rolling, tuple[str, str, str]] = {
    "computer": ("The computer rolls", "Computer", "It rolls every die, and shows each in the tray."),
    "own": (
        "I roll my own side's dice",
        "My own",
        "Each person throws real dice and enters the faces. The computer rolls for its own sides.",
    ),
    "every": (
        "We roll every die",
        "All real",
        "You throw real dice for every side, the computer's too. It rolls nothing itself.",
    ),
}


class RollingPage(Dialog):
    title = "Who rolls the dice?"
    width = 760

    def __init__(self, now: Rolling, choose: Callable[[Rolling], object]) -> None:
        self._now, self._choose, self._buttons = now, choose, ButtonColumn(list(_WAYS).index(now))

    def height(self, canvas: Canvas, width: float) -> float:
        return len(_WAYS) * _ROW

    def draw(self, canvas: Canvas, body: FRect) -> None:
        ways = [
            Command(_WAYS[way][0], self.then(partial(self._choose, way)), key, chosen=way == self._now)
            for key, way in enumerate(_WAYS, pygame.K_1)
        ]
        self._buttons.draw(canvas, FRect(body.x + 8, body.y + 6, 300, 46), _ROW, ways, 20)
        for row, (_, _, about) in enumerate(_WAYS.values()):
            height = len(canvas.lines(about, body.w - 326, 16)) * 16 * 1.3
            box = FRect(body.x + 326, body.y + 29 + row * _ROW - height / 2, body.w - 326, height + 1)
            canvas.paragraph(about, box, 16, MUTED)


def dice_command(app: App, now: Rolling, choose: Callable[[Rolling], object]) -> Command:
    tip = f"{_WAYS[now][0]}\nYou can throw real dice, and enter what they show."
    return Command("Dice", lambda: app.open(RollingPage(now, choose)), pygame.K_o, tip, note=_WAYS[now][1])


def dice_for_a_new_game(app: App) -> Command:
    return dice_command(app, app.rolling, partial(setattr, app, "rolling"))
