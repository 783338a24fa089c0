"""Choosing a scenario, and the faction and the player of each side."""

from functools import partial
from pathlib import Path

import pygame
from pygame import FRect

from game.art.palette import MUTED
from game.content.custom.saving import Plan
from game.content.custom.table_plan import plan_of
from game.content.custom.war_plan import war_plan_of
from game.content.playable import playable_factions
from game.content.scenarios import find_scenario, heading_of, shipped_scenarios, users_scenarios
from game.engine.errors import BadInput
from game.modes.mode import AS_WRITTEN
from game.modes.players import usual_players
from game.modes.registry import MODES, mode_of
from game.rules.campaign.board import MAX_CLANS
from game.ui import games
from game.ui.app import App, Scene
from game.ui.canvas import Canvas
from game.ui.custom.scene import CustomScene
from game.ui.lessons.school import teach
from game.ui.menus.backdrop import draw_backdrop
from game.ui.menus.draft import Draft, TableDraft, open_draft
from game.ui.menus.house_rules import HouseRulesPage
from game.ui.menus.table_page import TablePage
from game.ui.menus.war_page import WarPage
from game.ui.play.header import SCREEN_INK
from game.ui.real_dice.choosing import dice_for_a_new_game
from game.ui.topic import Topic
from game.ui.widgets import BAD, Command, Scroll, button, choice

_ROW, _TABS, _LIST, _GAP = 52, 39, 264, 14
_LARGEST = 1420, 750
_KEYS = f"1 to {len(MODES)}: ruleset     Up, Down: scenario     Tab: side"


def listed_under(path: Path) -> str:
    """A file that names no known ruleset goes with the first, where choosing it shows what is wrong."""
    try:
        return mode_of(path).ruleset.id
    except BadInput:
        return next(iter(MODES))


class ScenarioScene(Scene):
    """Lists the shipped scenarios and the user's own."""

    def __init__(self, app: App, ruleset: str, scenario_file: Path | None = None) -> None:
        self.app = app
        self.players = self._usual = list(usual_players(MAX_CLANS))
        """For every scenario that names none of its own."""
        dropped = [(scenario_file.stem, scenario_file)] if scenario_file else []
        self._all = [(listed_under(path), name, str(path)) for name, path in dropped]
        self._all += [(listing.ruleset, listing.name, listing.id) for listing in shipped_scenarios()]
        self._all += [(listed_under(path), name, str(path)) for name, path in users_scenarios()]
        self._clans, self._broken = playable_factions()
        self._list(ruleset)
        app.thinker.start()

    @property
    def topic(self) -> Topic:
        return Topic(self.ruleset)

    def _list(self, ruleset: str) -> None:
        self.ruleset, self.scroll = ruleset, Scroll()
        self.entries = [(name, source) for under, name, source in self._all if under == ruleset]
        self.choose(0)

    def choose(self, index: int) -> None:
        self.index, self.problem = index % len(self.entries), ""
        self.page: TablePage | WarPage | None = None
        try:
            draft = open_draft(source := self.entries[self.index][1], AS_WRITTEN, self._clans)
            written = heading_of(find_scenario(source)).players
        except BadInput as error:
            self.problem = str(error)
            return
        self.players = list(usual_players(MAX_CLANS, written)) if written else self._usual
        if isinstance(draft, TableDraft):
            self.page = TablePage(self.app, draft, self.players, self._broken)
        else:
            self.page = WarPage(self.app, draft, self.players, self._broken)

    def _change(self, draft: Draft) -> None:
        plan: Plan
        if isinstance(draft, TableDraft):
            plan = plan_of(draft.mode.ruleset.id, draft.source, draft.setup)
        else:
            plan = war_plan_of(draft.source, draft.setup)
        self.app.show(CustomScene(self.app, plan, self.players))

    def draw(self, canvas: Canvas) -> None:
        draw_backdrop(canvas)
        frame = FRect(0, 0, min(_LARGEST[0], canvas.area.w - 56), min(_LARGEST[1], canvas.area.h - 92))
        frame.center = canvas.area.centerx, canvas.area.centery + 26
        heading = "Choose a battle" if self.ruleset in games.PRESENTERS else "Choose a war"
        canvas.text(heading, (frame.centerx, frame.y - 36), 44, SCREEN_INK, "title", "center")
        button(canvas, FRect(frame.right - 200, frame.y - 52, 200, 40), dice_for_a_new_game(self.app), 20)
        learn = Command(
            f"Learn {MODES[self.ruleset].name}", partial(teach, self.app, self.ruleset), pygame.K_l
        )
        button(canvas, FRect(frame.x, frame.y - 52, _LIST, 40), learn, 20)
        self._draw_list(canvas, FRect(frame.x, frame.y, _LIST, frame.h))
        rect = FRect(frame.x + _LIST + _GAP, frame.y, frame.w - _LIST - _GAP, frame.h)
        canvas.panel(rect)
        if self.page:
            self._draw_scenario(canvas, rect.inflate(-52, -48), self.page)
        else:
            canvas.text("This scenario cannot be opened", (rect.x + 26, rect.y + 44), 28, BAD, "title")
            canvas.paragraph(self.problem, FRect(rect.x + 26, rect.y + 80, rect.w - 52, rect.h - 100), 18)
        canvas.shortcuts[pygame.K_UP] = partial(self.choose, self.index - 1)
        canvas.shortcuts[pygame.K_DOWN] = partial(self.choose, self.index + 1)
        canvas.shortcuts |= {key: partial(self._list, id) for key, id in enumerate(MODES, pygame.K_1)}

    def _draw_list(self, canvas: Canvas, rect: FRect) -> None:
        canvas.panel(rect)
        tabs = _TABS * ((len(MODES) + 1) // 2)
        room = int((rect.h - tabs - 112) / _ROW)
        rows = FRect(rect.x + 20, rect.y + tabs + 36, rect.w - 30, room * _ROW)
        rulesets = [(mode.name, id) for id, mode in MODES.items()]
        for first in range(0, len(rulesets), 2):
            pair = FRect(rows.x, rect.y + 24 + first // 2 * _TABS, rows.w - 7, 36)
            choice(canvas, pair, "Ruleset", rulesets[first : first + 2], self.ruleset, self._list)
        for place, index in enumerate(self.scroll.window(canvas, rows, len(self.entries), room)):
            entry = Command(self.entries[index][0], partial(self.choose, index), chosen=index == self.index)
            button(canvas, FRect(rows.x, rows.y + place * _ROW, rows.w - 10, _ROW - 7), entry, 21)
        back = Command("Back", lambda: self.app.show(self.app.home()), pygame.K_ESCAPE)
        button(canvas, FRect(rows.x, rect.bottom - 66, rows.w - 10, 42), back)

    def _draw_scenario(self, canvas: Canvas, body: FRect, page: TablePage | WarPage) -> None:
        draft = page.draft
        page.draw(canvas, FRect(body.x, body.y, body.w, body.h - 42 - _GAP))
        canvas.shortcuts[pygame.K_TAB] = draft.next_side
        rules = Command(
            "House rules",
            lambda: self.app.open(HouseRulesPage(draft.setup.rules, draft.set_rules)),
            pygame.K_h,
        )
        button(canvas, FRect(body.x, body.bottom - 42, 166, 42), rules, 20)
        tip = "Opens it as a custom game, to choose another map, other armies or other ways to win."
        change = Command("Change…", partial(self._change, draft), pygame.K_c, tip)
        button(canvas, FRect(body.x + 174, body.bottom - 42, 144, 42), change, 20)
        for row, keys in enumerate((_KEYS, page.keys)):
            canvas.text(
                keys,
                (body.centerx + 59, body.bottom - 31 + 20 * row),
                15,
                MUTED,
                anchor="center",
                width=body.w - 534,
            )
        begin = partial(games.begin, self.app, draft.mode, draft.setup, tuple(self.players), self.app.rolling)
        start = Command(page.start, begin, pygame.K_RETURN, chosen=True)
        button(canvas, FRect(body.right - 200, body.bottom - 42, 200, 42), start, 22)
