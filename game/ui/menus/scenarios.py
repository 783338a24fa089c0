"""Choosing a battle, and who plays each side."""

from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

import pygame
from msgspec.structs import replace
from pygame import FRect

from game.art.emblems import crest_disc
from game.art.palette import DULL_GOLD, MUTED, PALE_GOLD, PAPER
from game.content.folders import home
from game.content.scenarios import scenarios_in, shipped_scenarios
from game.engine.errors import BadInput
from game.modes.mode import DEFAULT_OPPONENT, HUMAN, Choices, Mode
from game.modes.registry import MODES, mode_of, open_scenario
from game.rules.house_rules import HouseRules
from game.ui import games
from game.ui.app import App, Scene
from game.ui.canvas import Canvas
from game.ui.menus.backdrop import draw_backdrop
from game.ui.menus.house_rules import HouseRulesPage
from game.ui.play.header import SCREEN_INK
from game.ui.play.presenter import Presenter
from game.ui.widgets import BAD, WELL, Command, Scroll, button, choice

_ROW, _ROWS = 52, 8


class Loaded(NamedTuple):
    mode: Mode
    setup: Any
    presenter: Presenter[Any]
    goals: list[tuple[str, str]]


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
        self._thumbnail: tuple[object, pygame.Surface] | None = None
        self._list(ruleset)
        app.thinker.start()

    def _list(self, ruleset: str) -> None:
        self.ruleset, self.scroll = ruleset, Scroll()
        self.entries = [(name, source) for under, name, source in self._all if under == ruleset]
        self.choose(0)

    def choose(self, index: int) -> None:
        self.index, self.loaded, self.problem = index % len(self.entries), None, ""
        try:
            mode, setup = open_scenario(self.entries[self.index][1], self.choices)
        except BadInput as error:
            self.problem = str(error)
            return
        presenter = games.PRESENTERS[mode.ruleset.id](setup)
        self.loaded = Loaded(mode, setup, presenter, presenter.goals(mode.ruleset.begin(setup)))

    def _set_rules(self, rules: HouseRules) -> None:
        if self.loaded:
            self.loaded = self.loaded._replace(setup=replace(self.loaded.setup, rules=rules))

    def draw(self, canvas: Canvas) -> None:
        draw_backdrop(canvas)
        frame = FRect(0, 0, 1200, 610)
        frame.center = canvas.area.centerx, canvas.area.centery + 30
        canvas.text("Choose a battle", (frame.centerx, frame.y - 40), 44, SCREEN_INK, "title", "center")
        self._draw_list(canvas, FRect(frame.x, frame.y, 270, frame.h))
        rect = FRect(frame.x + 284, frame.y, frame.w - 284, frame.h)
        canvas.panel(rect)
        if self.loaded:
            self._draw_scenario(canvas, rect.inflate(-52, -48), self.loaded)
        else:
            canvas.text("This battle cannot be opened", (rect.x + 26, rect.y + 44), 28, BAD, "title")
            canvas.paragraph(self.problem, FRect(rect.x + 26, rect.y + 80, rect.w - 52, rect.h - 100), 18)
        canvas.shortcuts[pygame.K_UP] = partial(self.choose, self.index - 1)
        canvas.shortcuts[pygame.K_DOWN] = partial(self.choose, self.index + 1)

    def _draw_list(self, canvas: Canvas, rect: FRect) -> None:
        canvas.panel(rect)
        rows = FRect(rect.x + 20, rect.y + 76, rect.w - 30, _ROWS * _ROW)
        rulesets = [(mode.name, id) for id, mode in MODES.items()]
        choice(
            canvas, FRect(rows.x, rect.y + 24, rows.w - 7, 36), "Ruleset", rulesets, self.ruleset, self._list
        )
        for place, index in enumerate(self.scroll.window(canvas, rows, len(self.entries), _ROWS)):
            entry = Command(self.entries[index][0], partial(self.choose, index), chosen=index == self.index)
            button(canvas, FRect(rows.x, rows.y + place * _ROW, rows.w - 10, _ROW - 7), entry, 21)
        back = Command("Back", lambda: self.app.show(self.app.home()), pygame.K_ESCAPE)
        button(canvas, FRect(rows.x, rect.bottom - 66, rows.w - 10, 42), back)

    def _draw_scenario(self, canvas: Canvas, body: FRect, loaded: Loaded) -> None:
        mode, setup, presenter, goals = loaded
        self._draw_map(canvas, FRect(body.x, body.y, 500, 375), presenter)
        text = FRect(body.x + 524, body.y, body.w - 524, 375)
        canvas.text(presenter.name, (text.x, text.y + 18), 32, PALE_GOLD, "title", width=text.w)
        goals = goals[:5]
        y = canvas.paragraph(
            presenter.briefing, FRect(text.x, text.y + 48, text.w, text.h - 90 - 22 * len(goals)), 17
        )
        canvas.text("Ways to win", (text.x, y + 24), 20, PALE_GOLD, "title")
        for row, (words, tip) in enumerate(goals):
            canvas.spot(canvas.text(words, (text.x, y + 50 + row * 22), 16, MUTED, width=text.w), tip=tip)
        options = [("Human", HUMAN), *((name.title(), name) for name in mode.players)]
        for side, role in enumerate(("Attacker", "Defender")):
            y = body.y + 392 + side * 56
            canvas.sprite(crest_disc(presenter.liveries[side], canvas.px(23)), (body.x + 23, y + 23))
            canvas.text(
                f"{presenter.side_names[side]}, {role.lower()}",
                (body.x + 56, y + 12),
                20,
                PAPER,
                "title",
                width=300,
            )
            canvas.text(presenter.armies[side], (body.x + 56, y + 35), 15, MUTED, width=300)
            tip = (
                "Human on both sides shares the screen. Captain is the real opponent; the others are "
                "simple yardsticks."
            )
            cell = FRect(body.x + 370, y + 4, body.w - 370, 38)
            choice(
                canvas, cell, role, options, self.players[side], partial(self.players.__setitem__, side), tip
            )
        rules = Command(
            "House rules", lambda: self.app.open(HouseRulesPage(setup.rules, self._set_rules)), pygame.K_h
        )
        start = Command(
            "To battle",
            partial(games.begin, self.app, mode, setup, tuple(self.players)),
            pygame.K_RETURN,
            chosen=True,
        )
        button(canvas, FRect(body.x, body.bottom - 42, 220, 42), rules, 20)
        button(canvas, FRect(body.right - 260, body.bottom - 42, 257, 42), start, 22)

    def _draw_map(self, canvas: Canvas, rect: FRect, presenter: Presenter[Any]) -> None:
        canvas.box(rect, WELL, DULL_GOLD, 0)
        picture = self.app.painter.whole(presenter.ground.map)
        if picture is None:
            canvas.text("Painting the ground…", rect.center, 16, MUTED, anchor="center")
            return
        target = picture.get_rect().fit(canvas.pixels(rect.inflate(-4, -4)))
        if self._thumbnail is None or self._thumbnail[0] != (picture, target.size):
            self._thumbnail = (picture, target.size), pygame.transform.smoothscale(picture, target.size)
        canvas.surface.blit(self._thumbnail[1], target)
        for livery, zone in zip(presenter.liveries, presenter.ground.zones, strict=True):
            if not zone.is_empty:
                inch, middle = target.w / presenter.ground.width, zone.representative_point()
                crest_disc(livery, canvas.px(20)).draw(
                    canvas.surface, complex(*target.topleft) + complex(middle.x, middle.y) * inch
                )
