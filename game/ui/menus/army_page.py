"""An army on parade, before the battle."""

from functools import partial

import pygame
from pygame import FRect

from game.art.palette import DULL_GOLD, GOLD, MUTED, PALE_GOLD, PAPER
from game.rules.words import plural
from game.ui.canvas import Canvas
from game.ui.dialogs import Dialog
from game.ui.menus.draft import TableDraft
from game.ui.menus.parade import draw_parade
from game.ui.play.card import draw_card
from game.ui.widgets import LIT, WELL, Command, Scroll

_COLUMNS, _ROWS, _TILE, _CAPTION = 4, 3, 176, 46
_CARD = 340, 320
_STEPS = {pygame.K_LEFT: -1, pygame.K_RIGHT: 1, pygame.K_UP: -_COLUMNS, pygame.K_DOWN: _COLUMNS}


class ArmyPage(Dialog):
    """Each unit has the card that it will have in play."""

    width = 1220

    def __init__(self, draft: TableDraft, side: int) -> None:
        self.draft, self.side = draft, side
        self._read()

    def _read(self) -> None:
        draft, presenter = self.draft, self.draft.presenter
        self.army = draft.setup.armies[self.side]
        ids = {row.name: row.id for row in presenter.roster(draft.state, self.side)}
        self.cards = [presenter.card(draft.state, ids[draft.table.quarries(u)[0]]) for u in self.army.units]
        self.title, self.shown, self.scroll = self.army.name, 0, Scroll()

    def _show(self, index: int) -> None:
        self.shown = max(0, min(index, len(self.cards) - 1))
        row = self.shown // _COLUMNS
        self.scroll.first = min(row, max(self.scroll.first, row - _ROWS + 1))

    def _another(self) -> None:
        self.draft.choose_army(self.side, self.draft.army(self.side) + 1)
        self._read()

    def height(self, canvas: Canvas, width: float) -> float:
        return _ROWS * _TILE

    def commands(self) -> list[Command]:
        another = Command("Another army", self._another, pygame.K_a)
        return [another] * (len(self.draft.armies[self.side]) > 1) + super().commands()

    def draw(self, canvas: Canvas, body: FRect) -> None:
        grid = FRect(body.x, body.y, body.w - _CARD[0] - 12, body.h)
        width, rows = (grid.w - 4) / _COLUMNS, -(-len(self.cards) // _COLUMNS)
        for place, row in enumerate(self.scroll.window(canvas, grid, rows, _ROWS)):
            for column, index in enumerate(range(len(self.cards))[row * _COLUMNS :][:_COLUMNS]):
                tile = FRect(grid.x + column * width, grid.y + place * _TILE, width - 8, _TILE - 8)
                self._draw_tile(canvas, tile, index)
        card = FRect(body.right - _CARD[0], body.y, *_CARD)
        canvas.box(card, None, DULL_GOLD)
        draw_card(canvas, card.inflate(-8, -12), self.cards[self.shown])
        self._draw_totals(canvas, FRect(card.x + 4, card.bottom + 10, card.w - 8, body.h - card.h - 10))
        canvas.shortcuts |= {key: partial(self._show, self.shown + step) for key, step in _STEPS.items()}

    def _draw_tile(self, canvas: Canvas, rect: FRect, index: int) -> None:
        unit, shown = self.army.units[index], index == self.shown
        hot = canvas.spot(rect, unit.name, partial(self._show, index))
        canvas.box(rect, LIT if hot or shown else WELL, GOLD if shown else DULL_GOLD)
        field = FRect(rect.x + 4, rect.y + 4, rect.w - 8, rect.h - _CAPTION - 4)
        draw_parade(canvas, field, self.cards[index], unit.models)
        x, right, y = rect.x + 8, rect.right - 8, field.bottom
        canvas.text(unit.name, (x, y + 14), 18, PALE_GOLD if shown else PAPER, "title", width=right - x)
        cost = canvas.text(str(unit.koku), (right, y + 34), 15, PALE_GOLD, "bold", "midright")
        piece = "" if unit.name.startswith(unit.profile.name) else unit.profile.name
        many = f"{piece}, {unit.models}" if piece else plural(unit.models, "model")
        canvas.text(many if unit.models > 1 else piece, (x, y + 34), 14, MUTED, width=cost.x - x - 6)

    def _draw_totals(self, canvas: Canvas, rect: FRect) -> None:
        army, currency = self.army, self.draft.presenter.currency
        models = plural(sum(unit.models for unit in army.units), "model")
        totals = f"{army.faction.name}: {models}, {army.koku:,} {currency}"
        canvas.text(totals, (rect.x, rect.y + 14), 19, PALE_GOLD, "title", width=rect.w)
        hidden = army.koku - sum(unit.koku for unit in army.units)
        cards = f"Its secret tactical cards cost {hidden} {currency}." if hidden else ""
        shared = [
            tip for name, tip in self.cards[0].traits if all((name, tip) in c.traits for c in self.cards)
        ]
        words = "\n".join((shared[0] if shared else army.faction.summary, cards))
        canvas.paragraph(words.strip(), FRect(rect.x, rect.y + 32, rect.w, rect.h - 32), 15, MUTED)
