"""A battle in the menu: its ground, its briefing and its two sides."""

from collections.abc import Sequence

from pygame import FRect

from game.art.palette import DULL_GOLD, LACQUER
from game.content.custom.notices import Notice, Weight
from game.rules.goals import Hold
from game.ui.app import App
from game.ui.canvas import Canvas
from game.ui.menus import side_panel
from game.ui.menus.briefing import draw_briefing
from game.ui.menus.draft import TableDraft
from game.ui.menus.map_picture import MapPicture
from game.ui.menus.notices import LINE, draw_notices, lines_of
from game.ui.menus.seat import Seat
from game.ui.menus.side_panel import SidePanel

_GAP, _MOST_LINES = 14, 4
_LINGER = 1.5
"""Seconds for which a map is looked at before it is painted for play, which holds up other pictures."""


class TablePage:
    start, keys = "To battle", "Left, Right: faction     A: army     P: player"

    def __init__(
        self, app: App, draft: TableDraft, players: list[str], broken: Sequence[tuple[str, str]]
    ) -> None:
        self.app, self.draft = app, draft
        seats = (
            Seat(app, draft, side, role, players, broken)
            for side, role in enumerate(("Attacker", "Defender"))
        )
        self._panels = [SidePanel(draft, seat) for seat in seats]
        self._picture = MapPicture(draft.setup.ground.map, app.painter)
        self._opened = app.clock
        self._warnings = [
            Notice(Weight.WARNING, words) for words in draft.mode.reference.warnings(draft.setup)
        ]

    def draw(self, canvas: Canvas, body: FRect) -> None:
        draft, height, width = self.draft, body.h - side_panel.HEIGHT - _GAP, (body.w - _GAP) / 2
        picture = self._picture.place_in(FRect(0, 0, width, height))
        picture.topleft = body.topleft
        self._draw_map(canvas, picture)
        words = FRect(picture.right + 22, body.y, body.w - picture.w - 22, height)
        draw_briefing(
            canvas,
            words,
            draft.setup.name,
            draft.setup.briefing,
            draft.goals[: len(draft.setup.goals)],
        )
        for side, panel in enumerate(self._panels):
            rect = FRect(body.x + side * (width + _GAP), body.y + height + _GAP, width, side_panel.HEIGHT)
            panel.draw(canvas, rect, side == draft.side)
        canvas.shortcuts |= self._panels[draft.side].keys()

    def _draw_map(self, canvas: Canvas, rect: FRect) -> None:
        draft = self.draft
        held = any(isinstance(goal, Hold) for goal in draft.setup.goals)
        self._picture.draw_for_play(canvas, rect, draft.setup.ground, draft.liveries, held)
        if self.app.clock - self._opened > _LINGER and not self.app.painter.patient:
            self.app.painter.whole(draft.setup.ground.map)
        if self._warnings:
            height = min(_MOST_LINES, len(lines_of(canvas, rect.w - 16, self._warnings))) * LINE + 10
            canvas.box(band := FRect(rect.x, rect.bottom - height, rect.w, height), LACQUER, DULL_GOLD, 0)
            draw_notices(self.app, canvas, band.inflate(-16, -10), self._warnings)
