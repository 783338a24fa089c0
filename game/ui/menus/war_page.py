"""A campaign in the menu: its map, its briefing, and a row for each clan."""

from collections.abc import Sequence

import pygame
from pygame import FRect

from game.art.palette import DULL_GOLD, GOLD, MUTED, PALE_GOLD
from game.rules.campaign.wording import SPECIALS
from game.ui.app import App
from game.ui.campaign.chart import Chart
from game.ui.campaign.tokens import draw_tokens, set_out
from game.ui.canvas import Canvas
from game.ui.menus.briefing import draw_briefing
from game.ui.menus.draft import WarDraft
from game.ui.menus.seat import Seat
from game.ui.widgets import choice

_ROW, _GAP = 56, 14


class WarPage:
    start, keys = "To war", "Left, Right: faction     N: clans     P: player"

    def __init__(
        self, app: App, draft: WarDraft, players: list[str], broken: Sequence[tuple[str, str]]
    ) -> None:
        self.app, self.draft, self.players, self.broken = app, draft, players, broken
        self._chart = Chart(draft.setup.board, app.painter)
        self._set_out_the_seats()

    def _set_out_the_seats(self) -> None:
        sides = range(len(self.draft.factions))
        self._seats = [
            Seat(self.app, self.draft, s, f"Clan {s + 1}", self.players, self.broken) for s in sides
        ]

    def draw(self, canvas: Canvas, body: FRect) -> None:
        draft, setup = self.draft, self.draft.setup
        if self._chart.board is not setup.board and self._chart.board != setup.board:
            self._chart = Chart(setup.board, self.app.painter)
        if len(self._seats) != len(draft.factions):
            self._set_out_the_seats()
        chart = self._chart
        height = body.h - draft.room * _ROW - _GAP
        picture = FRect(0, 0, setup.board.width, setup.board.height).fit(FRect(0, 0, body.w * 0.6, height))
        picture.topleft = body.topleft
        chart.fit(canvas.pixels(picture.inflate(-8, -8)))
        chart.draw(canvas, draft.state, draft.liveries)
        if chart.ready:
            draw_tokens(canvas, draft.state, set_out(draft.state, chart).values(), draft.liveries)
        words = FRect(picture.right + 22, body.y, body.w - picture.w - 22, height - 38)
        self._draw_words(canvas, words)
        if draft.room > 2:
            counts, now = [(f"{n} clans", n) for n in range(2, draft.room + 1)], len(self._seats)
            choice(
                canvas, FRect(words.x, words.bottom + 6, words.w + 3, 32), "Clans", counts, now, draft.seat
            )
            canvas.shortcuts[pygame.K_n] = lambda: draft.seat(now + 1 if now < draft.room else 2)
        for seat in self._seats:
            self._draw_seat(
                canvas, FRect(body.x, body.y + height + _GAP + seat.side * _ROW, body.w, _ROW - 4), seat
            )
        canvas.shortcuts |= self._seats[draft.side].keys()

    def _draw_words(self, canvas: Canvas, rect: FRect) -> None:
        draw_briefing(canvas, rect, self.draft.setup.name, self.draft.setup.briefing, self._goals())

    def _goals(self) -> list[tuple[str, str]]:
        setup = self.draft.setup
        return [
            (
                f"Hold {setup.strongholds_to_win} of the {len(setup.board.strongholds)} towns and castles",
                "As your turn begins.",
            ),
            (
                f"Have the highest income after {setup.rounds} seasons",
                "Then most towns and castles, and then most chits.",
            ),
        ]

    def _draw_seat(self, canvas: Canvas, row: FRect, seat: Seat) -> None:
        clan, name = self.draft.setup.clans[seat.side], FRect(row.x + 14, row.y, 156, row.h)
        canvas.box(row, None, GOLD if seat.side == self.draft.side else DULL_GOLD)
        canvas.box(
            FRect(row.x + 1, row.y + 10, 4, row.h - 20), self.draft.liveries[seat.side].colour, radius=0
        )
        canvas.text(clan.name, (name.x, name.centery - 9), 22, PALE_GOLD, "title", width=name.w)
        if clan.special:
            special = SPECIALS[clan.special]
            canvas.text(f"Special: {special.name}", (name.x, name.centery + 13), 14, MUTED, width=name.w)
            canvas.spot(name, tip=f"{special.name}\nWhen its die shows the special: {special.text}")
        crests = FRect(name.right, row.y, (row.w - name.w - 24) * 0.46, row.h)
        seat.draw_crests(canvas, crests)
        seat.draw_players(
            canvas, FRect(crests.right + 8, row.centery - 16, row.right - crests.right - 14, 32)
        )
