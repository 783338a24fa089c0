"""Switching house rules before a game."""

from collections.abc import Callable
from functools import partial

import pygame
from pygame import FRect

from game.art.palette import MUTED, PALE_GOLD, PAPER
from game.rules.house_rules import AS_DRAFTED, HouseRules, Value
from game.ui.canvas import Canvas
from game.ui.dialogs import Dialog
from game.ui.widgets import Command, choice

_ROW = 54


class HouseRulesPage(Dialog):
    cites = "House rules"
    title = "House rules"
    width = 940

    def __init__(self, rules: HouseRules, changed: Callable[[HouseRules], object]) -> None:
        self.rules, self._changed = rules, changed
        self._row = 0
        """The one that the keys work on."""

    def _move(self, rows: int) -> None:
        self._row = (self._row + rows) % len(self.rules.catalogue())

    def _set(self, name: str, value: Value) -> None:
        self._changed(rules := self.rules.changed(name, value))
        self.rules = rules

    def height(self, canvas: Canvas, width: float) -> float:
        return len(self.rules.catalogue()) * _ROW

    def draw(self, canvas: Canvas, body: FRect) -> None:
        for row, rule in enumerate(self.rules.catalogue()):
            y = body.y + row * _ROW
            canvas.text(rule.name, (body.x, y + 13), 19, PALE_GOLD if row == self._row else PAPER, "title")
            canvas.text(rule.text, (body.x, y + 35), 15, MUTED, width=body.w - 210)
            options = [
                (("On" if value else "Off") if isinstance(value, bool) else str(value).title(), value)
                for value in dict.fromkeys((*rule.values, getattr(self.rules, rule.id)))
            ]
            cell = FRect(body.right - 200, y + 6, 200, 34)
            choice(
                canvas, cell, rule.name, options, getattr(self.rules, rule.id), partial(self._set, rule.id)
            )
            if row == self._row:
                canvas.box(FRect(body.x - 12, y + 4, 3, _ROW - 14), PALE_GOLD, radius=0)
                self._offer_keys(canvas, rule.id, [value for _, value in options])

    def _offer_keys(self, canvas: Canvas, name: str, values: list[Value]) -> None:
        now = values.index(getattr(self.rules, name))
        canvas.shortcuts |= {
            pygame.K_UP: partial(self._move, -1),
            pygame.K_DOWN: partial(self._move, 1),
            pygame.K_LEFT: partial(self._set, name, values[now - 1]),
            pygame.K_RIGHT: partial(self._set, name, values[(now + 1) % len(values)]),
        }

    def commands(self) -> list[Command]:
        drafted = "The rules as first drafted, with none of the optional additions."
        return [
            Command(
                "Standard",
                partial(self._set, "preset", "default"),
                pygame.K_s,
                chosen=self.rules == type(self.rules)(),
            ),
            Command(
                "As drafted",
                partial(self._set, "preset", AS_DRAFTED),
                pygame.K_d,
                tip=drafted,
                chosen=self.rules == self.rules.as_drafted(),
            ),
            Command("Done", self.close, pygame.K_RETURN),
        ]
