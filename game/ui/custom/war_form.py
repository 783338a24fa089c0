"""A custom Campaign: its board, its length, its purse and its clans."""

import pygame
from pygame import FRect

from game.art.palette import MUTED, PALE_GOLD, PAPER
from game.content.custom.war_plan import Realm
from game.rules.words import plural
from game.ui.canvas import Canvas
from game.ui.custom.drafts import PlannedWar
from game.ui.custom.map_picker import MapPicker
from game.ui.custom.stepper import Setting, numbers, stepper
from game.ui.menus.briefing import draw_goals
from game.ui.menus.war_page import WarPage
from game.ui.widgets import Command, button

_SEASONS = *range(2, 17), 18, 20, 24, 30, 40
_KOKU = 0, 3, 6, 9, 12, 15, 20, 30
_LABEL, _CELL, _ROW = 110, 230, 38


class WarForm(WarPage):
    draft: PlannedWar

    def move_to(self, site: Realm) -> None:
        self.draft.adopt(self.draft.plan.on(site))

    def _pick_a_map(self) -> None:
        self.app.open(MapPicker(self.app, self.draft.plan.ruleset, self.draft.plan.site, self.move_to))

    def _draw_words(self, canvas: Canvas, rect: FRect) -> None:
        draft, plan = self.draft, self.draft.plan
        board, choose = plan.site.board, FRect(rect.right - 190, rect.y, 190, 38)
        canvas.text(board.name, (rect.x, rect.y + 16), 28, PALE_GOLD, "title", width=rect.w - 200)
        about = f"{plural(len(board.provinces), 'province')}, and homelands for {draft.room} clans"
        canvas.text(about, (rect.x, rect.y + 50), 15, MUTED, width=rect.w)
        button(canvas, choose, Command("Choose a map", self._pick_a_map, pygame.K_m))
        seasons = numbers(_SEASONS, plan.rounds, lambda number: plural(number, "season"))
        purse = numbers(_KOKU, plan.koku, lambda number: f"{number} koku")
        settings = (
            Setting(
                "Seasons", seasons, plan.rounds, lambda n: draft.amend(rounds=n), "How long the war may last."
            ),
            Setting(
                "Treasury", purse, plan.koku, lambda n: draft.amend(koku=n), "What each clan begins with."
            ),
        )
        for row, setting in enumerate(settings):
            cell = FRect(rect.x + _LABEL, rect.y + 76 + row * _ROW, _CELL, 32)
            canvas.text(setting.name, (rect.x, cell.centery), 19, PAPER, "title")
            stepper(self.app, canvas, cell, setting)
        draw_goals(canvas, FRect(rect.x, rect.y + 76 + 2 * _ROW, rect.w, 0), self._goals())
