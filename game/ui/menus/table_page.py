"""A battle in the menu: its ground, its briefing and its two sides."""

from collections.abc import Sequence
from typing import Any

import pygame
from pygame import FRect

from game.art.emblems import crest_disc
from game.art.palette import DULL_GOLD, MUTED
from game.ui.app import App
from game.ui.canvas import Canvas
from game.ui.menus import side_panel
from game.ui.menus.briefing import draw_briefing
from game.ui.menus.draft import TableDraft
from game.ui.menus.seat import Seat
from game.ui.menus.side_panel import SidePanel
from game.ui.play.presenter import Presenter
from game.ui.widgets import WELL

_GAP = 14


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
        self._thumbnail: tuple[object, pygame.Surface] | None = None

    def draw(self, canvas: Canvas, body: FRect) -> None:
        draft, height, width = self.draft, body.h - side_panel.HEIGHT - _GAP, (body.w - _GAP) / 2
        ground = draft.presenter.ground
        picture = FRect(0, 0, ground.width, ground.height).fit(FRect(0, 0, width, height))
        picture.topleft = body.topleft
        self._draw_map(canvas, picture, draft.presenter)
        words = FRect(picture.right + 22, body.y, body.w - picture.w - 22, height)
        draw_briefing(
            canvas,
            words,
            draft.setup.name,
            draft.setup.briefing,
            draft.goals[: min(5, len(draft.setup.goals))],
        )
        for side, panel in enumerate(self._panels):
            rect = FRect(body.x + side * (width + _GAP), body.y + height + _GAP, width, side_panel.HEIGHT)
            panel.draw(canvas, rect, side == draft.side)
        canvas.shortcuts |= self._panels[draft.side].keys()

    def _draw_map(self, canvas: Canvas, rect: FRect, presenter: Presenter[Any]) -> None:
        canvas.box(rect, WELL, DULL_GOLD, 0)
        picture = self.app.painter.whole(presenter.ground.map)
        if picture is None:
            canvas.text("Painting the ground…", rect.center, 16, MUTED, anchor="center")
            return
        target = canvas.pixels(rect.inflate(-4, -4))
        if self._thumbnail is None or self._thumbnail[0] != (picture, target.size):
            self._thumbnail = (picture, target.size), pygame.transform.smoothscale(picture, target.size)
        canvas.surface.blit(self._thumbnail[1], target)
        for livery, zone in zip(presenter.liveries, presenter.ground.zones, strict=True):
            if not zone.is_empty:
                inch, middle = target.w / presenter.ground.width, zone.representative_point()
                crest_disc(livery, canvas.px(20)).draw(
                    canvas.surface, complex(*target.topleft) + complex(middle.x, middle.y) * inch
                )
