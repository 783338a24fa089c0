"""One side of a battle in the menu: its faction, its army and its player."""

from functools import partial

import pygame
from pygame import FRect

from game.art.palette import DULL_GOLD, GOLD, MUTED, PALE_GOLD
from game.ui.canvas import Action, Canvas
from game.ui.menus.army_page import ArmyPage
from game.ui.menus.draft import TableDraft
from game.ui.menus.seat import ARROW, Seat, arrow, way_word
from game.ui.widgets import Command, button

HEIGHT = 226


class SidePanel:
    def __init__(self, draft: TableDraft, seat: Seat) -> None:
        self.draft, self.seat, self.side = draft, seat, seat.side
        self._refused = 0

    def keys(self) -> dict[int, Action]:
        return self.seat.keys() | {pygame.K_a: self._show_army}

    def _show_army(self) -> None:
        self.seat.app.open(ArmyPage(self.draft, self.side))

    def _step(self, way: int) -> None:
        """An army that is refused, such as one too large for its zone, is stepped over at the next click."""
        self._refused = self._refused + way if self._refused * way > 0 else way
        self.draft.choose_army(self.side, self.draft.army(self.side) + self._refused)
        self._refused = 0

    def draw(self, canvas: Canvas, rect: FRect, focused: bool) -> None:
        draft, side, body = self.draft, self.side, rect.inflate(-24, -20)
        faction = draft.factions[side]
        canvas.box(rect, None, GOLD if focused else DULL_GOLD)
        canvas.box(FRect(rect.x + 1, rect.y + 10, 4, 28), draft.liveries[side].colour, radius=0)
        role = canvas.text(self.seat.role, (body.right, body.y + 15), 18, MUTED, "title", "midright")
        canvas.text(
            faction.name, (body.x + 2, body.y + 14), 26, PALE_GOLD, "title", width=role.x - body.x - 12
        )
        self.seat.draw_crests(canvas, FRect(body.x, body.y + 33, body.w, 52))
        canvas.paragraph(faction.summary, FRect(body.x + 2, body.y + 88, body.w - 4, 40), 15, MUTED)
        self._draw_army(canvas, FRect(body.x, body.bottom - 72, body.w, 34))
        self.seat.draw_players(canvas, FRect(body.x, body.bottom - 32, body.w + 3, 32))

    def _draw_army(self, canvas: Canvas, rect: FRect) -> None:
        draft, side = self.draft, self.side
        if len(draft.armies[side]) > 1:
            for way, x in ((-1, rect.x), (1, rect.right - ARROW)):
                step = partial(self._step, way)
                arrow(
                    canvas,
                    FRect(x, rect.y, ARROW, rect.h),
                    way,
                    f"{self.seat.role}: {way_word(way)} army",
                    step,
                )
            rect = rect.inflate(-2 * ARROW - 6, 0)
        army = draft.setup.armies[side]
        cost = f"{army.koku:,} {draft.presenter.currency}"
        button(canvas, rect, Command(army.name, self._show_army, tip="See what is in this army.", note=cost))
