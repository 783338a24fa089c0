"""All the panels round the table."""

import math
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import Any, NamedTuple

from pygame import FRect

from game.ui.canvas import Canvas
from game.ui.play.bar import draw_bar, draw_goals, goals_height
from game.ui.play.card import commands_height, draw_commands, draw_inspected
from game.ui.play.chronicle import Logged
from game.ui.play.director import Director
from game.ui.play.goals import abridged
from game.ui.play.header import Plate, draw_banner, draw_header
from game.ui.play.layout import BANDS, CARD_HEIGHT, GAP, TRAY_HEIGHT, Layout
from game.ui.play.log import draw_log
from game.ui.play.presenter import Controls
from game.ui.play.roster import Roster, draw_roster, roster_height
from game.ui.play.sheets import Card, Odds
from game.ui.play.tray import TUMBLE_SECONDS, draw_odds, draw_tray
from game.ui.stills import Panel, Stills
from game.ui.table.surround import draw_hems, top_band
from game.ui.widgets import Command, Scroll

_LOG_HEIGHT = 250
_MOST_GOALS = 5
_REDRAWS_A_FRAME = 2
_LEAST_ROSTER, _SNUG_ROSTER = 68, 112


class Situation(NamedTuple):
    """What the panels need to know beyond the state."""

    viewer: int
    on_turn: int | None
    notes: Sequence[str]
    prompt: str
    bar: Sequence[Command]
    tools: Sequence[Command]
    controls: Controls | None
    inspected: int | None
    odds: Odds | None
    pad: Panel | None = None
    """For entering real dice. It takes the place of the card."""


def _looks(commands: Sequence[Command], controls: Controls | None) -> object:
    """Actions are made afresh each frame, but only differ when the controls or the buttons do."""
    buttons = [(c.label, c.action is None, c.tip, c.chosen, c.note) for c in commands]
    return controls, controls and controls.version, buttons


class Hud:
    def __init__(
        self,
        director: Director,
        choose: Callable[[int], object],
        open_line: Callable[[Logged], object],
        read: Callable[[Card], object],
    ) -> None:
        self.director, self.presenter = director, director.presenter
        self._choose, self._open_line, self._read = choose, open_line, read
        self._roster_scroll, self._log_scroll, self._stills = Scroll(), Scroll(), Stills()
        self._state: Any = None
        self._answers: dict[tuple[Any, ...], Any] = {}
        self._newest: list[Logged] = []

    def _ask(self, question: Callable[..., Any], *about: int) -> Any:
        """The presenter is asked once for each state, not once a frame."""
        if self._state is not self.director.shown:
            self._state, self._answers = self.director.shown, {}
        if (question, *about) not in self._answers:
            self._answers[question, *about] = question(self._state, *about)
        return self._answers[question, *about]

    def panels(self, layout: Layout, now: Situation) -> list[Panel]:
        livery = self.presenter.liveries[now.viewer] if now.controls else None
        fill = partial(draw_bar, prompt=now.prompt, livery=livery, commands=now.bar)
        bar = Panel("bar", layout.bar, (now.prompt, _looks(now.bar, now.controls)), fill)
        panels = [*self._left(layout.left, now), *self._right(layout.right, now), bar]
        if shelf := self.presenter.shelf(self.director.shown, now.viewer, now.controls):
            panels.append(Panel("shelf", layout.shelf, (shelf, _looks((), now.controls)), shelf.draw))
        return panels

    def draw(self, canvas: Canvas, layout: Layout, now: Situation, panels: Sequence[Panel]) -> None:
        presenter, status = self.presenter, self._ask(self.presenter.status)
        sides = enumerate(zip(presenter.liveries, presenter.side_names, now.notes, strict=True))
        plates = [
            Plate(*about, side == now.on_turn, status.scores[side], status.lost[side])
            for side, about in sides
        ]
        # An event changes most panels at once, in a frame that has also had to stage it.
        director = self.director
        self._stills.redraws = math.inf if not director.act else _REDRAWS_A_FRAME if director.moment else 0
        draw_hems(canvas, *BANDS)
        header = partial(draw_header, layout=layout, plates=plates, status=status)
        self._stills.area(
            canvas, "header", top_band(canvas, BANDS[0]), (plates, status), header, can_wait=True
        )
        for panel in panels:
            self._stills.panel(canvas, panel)
        draw_banner(canvas, layout.clear, *self.director.banner, self.director.banner_moment)

    def _left(self, column: FRect, now: Situation) -> Iterator[Panel]:
        controls = now.controls
        commands = controls.commands() if controls else []
        height = commands_height(column, commands) if commands else 0
        # A long list of commands takes its room from the roster, then from the card, then closes up.
        room = column.h - height - _SNUG_ROSTER - 2 * GAP
        tall = max(CARD_HEIGHT, min(self.presenter.card_height, room))
        top = column.bottom - tall
        if now.pad:
            top = now.pad.rect.y
            yield now.pad
            if top - GAP - column.y < _LEAST_ROSTER:
                return
        elif now.inspected is not None:
            card = self._ask(self.presenter.card, now.inspected)
            fill = partial(draw_inspected, card=card, read=partial(self._read, card))
            yield Panel("card", FRect(column.x, top, column.w, tall), card, fill, can_wait=True)
        if commands:
            height = min(height, top - column.y - _LEAST_ROSTER - 2 * GAP)
            top -= height + GAP
            fill = partial(draw_commands, commands=commands)
            yield Panel("commands", FRect(column.x, top, column.w, height), _looks(commands, controls), fill)
        ready, selected = (controls.ready, controls.selected) if controls else ((), None)
        name, livery = self.presenter.armies[now.viewer], self.presenter.liveries[now.viewer]
        roster = Roster(name, livery, self._ask(self.presenter.roster, now.viewer), ready, selected)
        rect = FRect(column.x, column.y, column.w, roster_height(roster, top - GAP - column.y))
        fill = partial(draw_roster, roster=roster, choose=self._choose, scroll=self._roster_scroll)
        yield Panel("roster", rect, (roster, self._roster_scroll.first), fill, can_wait=True)

    def _right(self, column: FRect, now: Situation) -> Iterator[Panel]:
        director, liveries = self.director, self.presenter.liveries
        goals = abridged(self._ask(self.presenter.goals), _MOST_GOALS)
        aims = FRect(column.x, column.y, column.w, goals_height(goals))
        yield Panel(
            "goals", aims, (goals, _looks(now.tools, None)), partial(draw_goals, goals=goals, tools=now.tools)
        )
        rect = FRect(column.x, column.bottom - TRAY_HEIGHT, column.w, TRAY_HEIGHT)
        tray, age = director.tray, min(director.tray_age, TUMBLE_SECONDS)
        if now.odds:
            yield Panel("tray", rect, now.odds, partial(draw_odds, odds=now.odds, liveries=liveries))
        else:
            fill = partial(draw_tray, tray=tray, age=age, liveries=liveries)
            yield Panel("tray", rect, (tray, age), fill, can_wait=True)
        lines, scroll = director.chronicle.lines, self._log_scroll
        if lines[-1:] != self._newest:
            self._newest, scroll.first = lines[-1:], 0
        height = min(_LOG_HEIGHT, rect.y - aims.bottom - 2 * GAP)
        log = FRect(column.x, rect.y - GAP - height, column.w, height)
        fill = partial(draw_log, lines=lines, liveries=liveries, scroll=scroll, open_line=self._open_line)
        yield Panel("log", log, (self._newest, scroll.first), fill, can_wait=True)
