"""Switching house rules before a game."""

from collections.abc import Callable
from functools import partial

import pygame
from pygame import FRect

from game.art.palette import MUTED, PAPER
from game.rules.house_rules import AS_DRAFTED, HouseRules, Value
from game.ui.canvas import Canvas
from game.ui.dialogs import Dialog
from game.ui.widgets import Command, choice

_ROW = 54


class HouseRulesPage(Dialog):
    title = "House rules"
    width = 940

    def __init__(self, rules: HouseRules, changed: Callable[[HouseRules], object]) -> None:
        self.rules, self._changed = rules, changed

    def _set(self, name: str, value: Value) -> None:
        self.rules = self.rules.changed(name, value)
        self._changed(self.rules)

    def height(self, canvas: Canvas, width: float) -> float:
        return len(self.rules.catalogue()) * _ROW

    def draw(self, canvas: Canvas, body: FRect) -> None:
        for row, rule in enumerate(self.rules.catalogue()):
            y = body.y + row * _ROW
            canvas.text(rule.name, (body.x, y + 13), 19, PAPER, "title")
            canvas.text(rule.text, (body.x, y + 35), 15, MUTED, width=body.w - 210)
            options = [
                (("On" if value else "Off") if isinstance(value, bool) else str(value).title(), value)
                for value in dict.fromkeys((*rule.values, getattr(self.rules, rule.id)))
            ]
            cell = FRect(body.right - 200, y + 6, 200, 34)
            choice(
                canvas, cell, rule.name, options, getattr(self.rules, rule.id), partial(self._set, rule.id)
            )

    def commands(self) -> list[Command]:
        drafted = "The rules as first drafted, with none of the optional additions."
        return [
            Command(
                "Standard", partial(self._set, "preset", "default"), chosen=self.rules == type(self.rules)()
            ),
            Command(
                "As drafted",
                partial(self._set, "preset", AS_DRAFTED),
                tip=drafted,
                chosen=self.rules == self.rules.as_drafted(),
            ),
            Command("Done", self.close, pygame.K_RETURN),
        ]
