"""What an army contains, before the battle."""

from functools import lru_cache, partial

import pygame
from pygame import FRect

from game.art.emblems import disc
from game.art.figures import figure
from game.art.livery import Livery
from game.art.palette import DULL_GOLD, MUTED, PALE_GOLD, PAPER
from game.art.sculpt import Sprite
from game.ui.canvas import Canvas
from game.ui.dialogs import Dialog
from game.ui.menus.draft import Draft
from game.ui.play.card import draw_card
from game.ui.play.sheets import Card
from game.ui.widgets import LIT, Command, Scroll, plural

_ROW, _ROWS, _CARD = 46, 11, (330, 330)


@lru_cache(64)
def _miniature(kind: str, livery: Livery, mounted: bool, base: float, radius: int) -> Sprite:
    return figure(kind, livery, 35 if base < 2 else 180, radius * 1.2 / base, mounted=mounted)


class ArmyPage(Dialog):
    """Each unit has the card that it will have in play."""

    width = 940

    def __init__(self, draft: Draft, side: int) -> None:
        self.draft, self.side = draft, side
        self._read()

    def _read(self) -> None:
        draft, presenter = self.draft, self.draft.presenter
        self.army = draft.setup.armies[self.side]
        ids = {row.name: row.id for row in presenter.roster(draft.state, self.side)}
        self.cards = [presenter.card(draft.state, ids[draft.table.quarries(u)[0]]) for u in self.army.units]
        self.title, self.shown, self.scroll = self.army.name, 0, Scroll()

    def _show(self, index: int) -> None:
        self.shown = index % len(self.cards)
        self.scroll.first = min(self.shown, max(self.scroll.first, self.shown - _ROWS + 1))

    def _another(self, way: int) -> None:
        self.draft.choose_army(self.side, self.draft.army(self.side) + way)
        self._read()

    def height(self, canvas: Canvas, width: float) -> float:
        return _ROWS * _ROW

    def commands(self) -> list[Command]:
        another = Command("Another army", partial(self._another, 1), pygame.K_a)
        return [another] * (len(self.draft.armies[self.side]) > 1) + super().commands()

    def draw(self, canvas: Canvas, body: FRect) -> None:
        rows = FRect(body.x, body.y, body.w - _CARD[0] - 16, body.h)
        for place, index in enumerate(self.scroll.window(canvas, rows, len(self.cards), _ROWS)):
            self._draw_row(canvas, FRect(rows.x, rows.y + place * _ROW, rows.w - 10, _ROW), index)
        card = FRect(body.right - _CARD[0], body.y, *_CARD)
        canvas.box(card, None, DULL_GOLD)
        draw_card(canvas, card.inflate(-8, -12), self.cards[self.shown])
        self._draw_totals(canvas, FRect(card.x + 4, card.bottom + 10, card.w - 8, body.h - card.h - 10))
        canvas.shortcuts[pygame.K_UP] = partial(self._show, self.shown - 1)
        canvas.shortcuts[pygame.K_DOWN] = partial(self._show, self.shown + 1)

    def _draw_row(self, canvas: Canvas, rect: FRect, index: int) -> None:
        unit, card = self.army.units[index], self.cards[index]
        if canvas.spot(rect, unit.name, partial(self._show, index)) or index == self.shown:
            canvas.box(rect, LIT, DULL_GOLD if index == self.shown else None)
        _draw_miniature(canvas, (rect.x + 26, rect.centery), card)
        kind = "" if unit.name.startswith(unit.profile.name) else unit.profile.name
        canvas.text(
            unit.name, (rect.x + 56, rect.centery - 8 * bool(kind)), 19, PAPER, "title", width=rect.w - 240
        )
        canvas.text(kind, (rect.x + 56, rect.centery + 12), 14, MUTED, width=rect.w - 240)
        models = plural(unit.models, "model") if unit.models > 1 else ""
        canvas.text(models, (rect.right - 80, rect.centery), 16, MUTED, anchor="midright")
        canvas.text(str(unit.koku), (rect.right - 14, rect.centery), 17, PALE_GOLD, "bold", "midright")

    def _draw_totals(self, canvas: Canvas, rect: FRect) -> None:
        army, currency = self.army, self.draft.presenter.currency
        models = plural(sum(unit.models for unit in army.units), "model")
        totals = f"{army.faction.name}: {models}, {army.koku:,} {currency}"
        canvas.text(totals, (rect.x, rect.y + 14), 19, PALE_GOLD, "title", width=rect.w)
        hidden = army.koku - sum(unit.koku for unit in army.units)
        cards = f"Its tactical cards cost {hidden} {currency}." if hidden else ""
        words = f"{getattr(army.faction, 'summary', '')}\n{cards}"
        canvas.paragraph(words.strip(), FRect(rect.x, rect.y + 32, rect.w, rect.h - 32), 15, MUTED)


def _draw_miniature(canvas: Canvas, at: tuple[float, float], card: Card) -> None:
    radius = canvas.px(20)
    canvas.sprite(disc(radius, "#cfc590"), at)
    canvas.sprite(_miniature(card.figure, card.livery, card.mounted, card.base, radius), (at[0], at[1] + 1))
