"""All that a unit's card names, written out in full."""

from collections.abc import Iterator
from typing import NamedTuple

import pygame
from pygame import FRect

from game.art.fonts import Face
from game.art.palette import DULL_GOLD, MUTED, PALE_GOLD, PAPER
from game.ui.canvas import Canvas, Colour
from game.ui.dialogs import Dialog
from game.ui.play.card import draw_card
from game.ui.play.sheets import Card
from game.ui.widgets import Scroll

_CARD, _GAP, _SIZE, _LEADING = (330, 164), 24, 16, 20
_LEAST_HEIGHT = 300


class _Row(NamedTuple):
    words: str
    colour: Colour = PAPER
    face: Face = "text"


class Particulars(Dialog):
    width = 1100

    def __init__(self, card: Card) -> None:
        self.card, self.title, self._scroll = card, card.name, Scroll()

    def _rows(self, canvas: Canvas, width: float) -> Iterator[_Row]:
        card, room = self.card, width - _CARD[0] - _GAP - 14
        for name, tip in card.traits:
            title, *paragraphs = tip.split("\n")
            yield _Row(title, card.inks.get(name, PALE_GOLD), "bold")
            yield from map(_Row, canvas.lines(" ".join(paragraphs), room, _SIZE))
        yield from map(_Row, canvas.lines(card.notes, room, _SIZE))

    def height(self, canvas: Canvas, width: float) -> float:
        return max(_LEAST_HEIGHT, _LEADING * len(list(self._rows(canvas, width))))

    def draw(self, canvas: Canvas, body: FRect) -> None:
        face = FRect(body.topleft, _CARD)
        canvas.box(face, None, DULL_GOLD)
        draw_card(canvas, face.inflate(-8, -12), self.card._replace(traits=(), notes="", lore=""))
        lore = FRect(face.x + 4, face.bottom + 10, face.w - 8, body.bottom - face.bottom - 10)
        canvas.paragraph(self.card.lore, lore, _SIZE, MUTED)
        text = FRect(face.right + _GAP, body.y, body.right - face.right - _GAP, body.h)
        rows = list(self._rows(canvas, body.w))
        for place, index in enumerate(self._scroll.window(canvas, text, len(rows), int(text.h / _LEADING))):
            words, colour, kind = rows[index]
            canvas.text(words, (text.x, text.y + (place + 0.5) * _LEADING), _SIZE, colour, kind, width=text.w)
        canvas.shortcuts |= {
            pygame.K_i: self.close,
            pygame.K_UP: lambda: self._scroll.by(3),
            pygame.K_DOWN: lambda: self._scroll.by(-3),
        }
