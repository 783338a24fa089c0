"""Choosing a battle, and the faction and the player of each side."""

from functools import partial
from pathlib import Path
from typing import Any

import pygame
from pygame import FRect

from game.art.emblems import crest_disc
from game.art.palette import DULL_GOLD, MUTED, PALE_GOLD
from game.content.folders import home
from game.content.playable import playable_factions
from game.content.scenarios import scenarios_in, shipped_scenarios
from game.engine.errors import BadInput
from game.modes.mode import DEFAULT_OPPONENT, HUMAN, Choices
from game.modes.registry import MODES, mode_of
from game.ui import games
from game.ui.app import App, Scene
from game.ui.canvas import Canvas
from game.ui.menus import side_panel
from game.ui.menus.backdrop import draw_backdrop
from game.ui.menus.draft import Draft
from game.ui.menus.house_rules import HouseRulesPage
from game.ui.menus.side_panel import SidePanel
from game.ui.play.header import SCREEN_INK
from game.ui.play.presenter import Presenter
from game.ui.widgets import BAD, WELL, Command, Scroll, button, choice

_ROW, _LIST, _GAP = 52, 264, 14
_LARGEST = 1420, 750
_KEYS = (
    "1, 2, 3: ruleset     Up, Down: battle     Tab: side",
    "Left, Right: faction     A: army     P: player",
)


def listed_under(path: Path) -> str:
    """A file that names no known ruleset goes with the first, where choosing it shows what is wrong."""
    try:
        return mode_of(path).ruleset.id
    except BadInput:
        return next(iter(MODES))


class ScenarioScene(Scene):
    """Lists the shipped scenarios and the user's own. `map_file` takes the place of each one's map."""

    def __init__(
        self, app: App, ruleset: str, scenario_file: Path | None = None, map_file: Path | None = None
    ) -> None:
        self.app, self.players = app, [HUMAN, DEFAULT_OPPONENT]
        self.choices = Choices(map=str(map_file) if map_file else None)
        dropped = [(scenario_file.stem, scenario_file)] if scenario_file else []
        self._all = [(listed_under(path), name, str(path)) for name, path in dropped]
        self._all += [(listing.ruleset, listing.name, listing.id) for listing in shipped_scenarios()]
        self._all += [
            (listed_under(path), name, str(path)) for name, path in scenarios_in(home() / "scenarios")
        ]
        self._clans, self._broken = playable_factions()
        self._thumbnail: tuple[object, pygame.Surface] | None = None
        self._list(ruleset)
        app.thinker.start()

    def _list(self, ruleset: str) -> None:
        self.ruleset, self.scroll = ruleset, Scroll()
        self.entries = [(name, source) for under, name, source in self._all if under == ruleset]
        self.choose(0)

    def choose(self, index: int) -> None:
        self.index, self.draft, self.problem = index % len(self.entries), None, ""
        try:
            self.draft = draft = Draft(self.entries[self.index][1], self.choices, self._clans)
        except BadInput as error:
            self.problem = str(error)
            return
        self.players[:] = games.known_players(draft.mode, draft.setup, self.players)
        self._panels = [SidePanel(self.app, draft, side, self.players, self._broken) for side in (0, 1)]

    def draw(self, canvas: Canvas) -> None:
        draw_backdrop(canvas)
        frame = FRect(0, 0, min(_LARGEST[0], canvas.area.w - 56), min(_LARGEST[1], canvas.area.h - 92))
        frame.center = canvas.area.centerx, canvas.area.centery + 26
        canvas.text("Choose a battle", (frame.centerx, frame.y - 36), 44, SCREEN_INK, "title", "center")
        self._draw_list(canvas, FRect(frame.x, frame.y, _LIST, frame.h))
        rect = FRect(frame.x + _LIST + _GAP, frame.y, frame.w - _LIST - _GAP, frame.h)
        canvas.panel(rect)
        if self.draft:
            self._draw_scenario(canvas, rect.inflate(-52, -48), self.draft)
        else:
            canvas.text("This battle cannot be opened", (rect.x + 26, rect.y + 44), 28, BAD, "title")
            canvas.paragraph(self.problem, FRect(rect.x + 26, rect.y + 80, rect.w - 52, rect.h - 100), 18)
        canvas.shortcuts[pygame.K_UP] = partial(self.choose, self.index - 1)
        canvas.shortcuts[pygame.K_DOWN] = partial(self.choose, self.index + 1)
        canvas.shortcuts |= {
            key: partial(self._list, id) for key, id in enumerate(games.PRESENTERS, pygame.K_1)
        }

    def _draw_list(self, canvas: Canvas, rect: FRect) -> None:
        canvas.panel(rect)
        room = int((rect.h - 150) / _ROW)
        rows = FRect(rect.x + 20, rect.y + 76, rect.w - 30, room * _ROW)
        rulesets = [(mode.name, id) for id, mode in MODES.items() if id in games.PRESENTERS]
        choice(
            canvas, FRect(rows.x, rect.y + 24, rows.w - 7, 36), "Ruleset", rulesets, self.ruleset, self._list
        )
        for place, index in enumerate(self.scroll.window(canvas, rows, len(self.entries), room)):
            entry = Command(self.entries[index][0], partial(self.choose, index), chosen=index == self.index)
            button(canvas, FRect(rows.x, rows.y + place * _ROW, rows.w - 10, _ROW - 7), entry, 21)
        back = Command("Back", lambda: self.app.show(self.app.home()), pygame.K_ESCAPE)
        button(canvas, FRect(rows.x, rect.bottom - 66, rows.w - 10, 42), back)

    def _draw_scenario(self, canvas: Canvas, body: FRect, draft: Draft) -> None:
        height = body.h - side_panel.HEIGHT - 42 - 2 * _GAP
        width = (body.w - _GAP) / 2
        ground = draft.presenter.ground
        picture = FRect(0, 0, ground.width, ground.height).fit(FRect(0, 0, width, height))
        picture.topleft = body.topleft
        self._draw_map(canvas, picture, draft.presenter)
        _draw_briefing(canvas, FRect(picture.right + 22, body.y, body.w - picture.w - 22, height), draft)
        for side, panel in enumerate(self._panels):
            rect = FRect(body.x + side * (width + _GAP), body.y + height + _GAP, width, side_panel.HEIGHT)
            panel.draw(canvas, rect, side == draft.side)
        canvas.shortcuts |= self._panels[draft.side].keys() | {pygame.K_TAB: draft.other_side}
        rules = Command(
            "House rules",
            lambda: self.app.open(HouseRulesPage(draft.setup.rules, draft.set_rules)),
            pygame.K_h,
        )
        begin = partial(games.begin, self.app, draft.mode, draft.setup, tuple(self.players))
        button(canvas, FRect(body.x, body.bottom - 42, 200, 42), rules, 20)
        for row, keys in enumerate(_KEYS):
            canvas.text(keys, (body.centerx - 20, body.bottom - 31 + 20 * row), 15, MUTED, anchor="center")
        start = Command("To battle", begin, pygame.K_RETURN, chosen=True)
        button(canvas, FRect(body.right - 240, body.bottom - 42, 240, 42), start, 22)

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


def _draw_briefing(canvas: Canvas, rect: FRect, draft: Draft) -> None:
    presenter, goals = draft.presenter, draft.goals[: min(5, len(draft.setup.goals))]
    canvas.text(presenter.name, (rect.x, rect.y + 16), 32, PALE_GOLD, "title", width=rect.w)
    words = FRect(rect.x, rect.y + 40, rect.w, rect.h - 78 - 21 * len(goals))
    size = next(
        (n for n in (19, 17, 16) if len(canvas.lines(presenter.briefing, words.w, n)) * n * 1.3 <= words.h),
        15,
    )
    y = canvas.paragraph(presenter.briefing, words, size)
    canvas.text("Ways to win", (rect.x, y + 24), 20, PALE_GOLD, "title")
    for row, (goal, tip) in enumerate(goals):
        canvas.spot(canvas.text(goal, (rect.x, y + 48 + row * 21), 16, MUTED, width=rect.w), tip=tip)
