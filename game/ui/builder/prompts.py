"""The builder's questions: a number, and a faction."""

from collections.abc import Callable, Sequence
from functools import partial

import pygame
from pygame import FRect

from game.art.emblems import crest_disc
from game.art.palette import DULL_GOLD, GOLD, MUTED, PALE_GOLD
from game.content.tabletop.armies import MAX_POINTS
from game.rules.factions import Faction
from game.ui.canvas import Canvas
from game.ui.catalogue.plates import livery_of
from game.ui.dialogs import Dialog
from game.ui.naming import NamePrompt
from game.ui.widgets import LIT, WELL, Command, Scroll, button_row

_SHARES = 0.5, 0.75, 1, 1.5, 2
_ROW, _COLUMNS, _ROWS = 104, 2, 4


class LimitPrompt(NamePrompt):
    """It can be typed, or picked from some usual ones."""

    def __init__(self, limit: int, usual: int, currency: str, accept: Callable[[int], object]) -> None:
        super().__init__(f"The limit, in {currency}", str(limit), "Set", lambda typed: accept(int(typed)))
        self._offers = [(round(usual * share, -1), share == 1) for share in _SHARES]
        self._set = accept

    def height(self, canvas: Canvas, width: float) -> float:
        return super().height(canvas, width) + 48

    def draw(self, canvas: Canvas, body: FRect) -> None:
        super().draw(canvas, body)
        offers = [
            Command(f"{points:.0f}{', usual' * usual}", self.then(partial(self._set, int(points))))
            for points, usual in self._offers
        ]
        button_row(canvas, FRect(body.x, body.y + 54, body.w, 36), offers)

    def commands(self) -> list[Command]:
        accept, cancel = super().commands()
        if self.name.strip().isdecimal() and 1 <= int(self.name) <= MAX_POINTS:
            return [accept, cancel]
        return [
            Command(accept.label, None, pygame.K_RETURN, f"Type a number from 1 to {MAX_POINTS}."),
            cancel,
        ]


class FactionPrompt(Dialog):
    width = 1000

    def __init__(self, title: str, factions: Sequence[Faction], accept: Callable[[Faction], object]) -> None:
        self.title, self._factions, self._accept, self._scroll = title, factions, accept, Scroll()

    def height(self, canvas: Canvas, width: float) -> float:
        return _ROWS * _ROW

    def commands(self) -> list[Command]:
        return [Command("Cancel", self.close, pygame.K_ESCAPE)]

    def draw(self, canvas: Canvas, body: FRect) -> None:
        rows = self._scroll.window(canvas, body, -(-len(self._factions) // _COLUMNS), _ROWS)
        width = body.w / _COLUMNS
        for place, faction in enumerate(self._factions[rows.start * _COLUMNS : rows.stop * _COLUMNS]):
            row, column = divmod(place, _COLUMNS)
            cell = FRect(body.x + column * width, body.y + row * _ROW, width - 10, _ROW - 8)
            hot = canvas.spot(cell, faction.name, self.then(partial(self._accept, faction)))
            canvas.box(cell, LIT if hot else WELL, GOLD if hot else DULL_GOLD)
            canvas.sprite(crest_disc(livery_of(faction), canvas.px(34)), (cell.x + 46, cell.centery))
            words = FRect(cell.x + 92, cell.y + 36, cell.w - 100, cell.h - 37)
            canvas.text(faction.name, (words.x, cell.y + 21), 23, PALE_GOLD, "title", width=words.w)
            canvas.paragraph(faction.summary, words, 15, MUTED)
