"""All the panels round the table."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any, NamedTuple

from pygame import FRect

from game.art.palette import PALE_GOLD, PAPER
from game.ui.canvas import Canvas
from game.ui.play.card import command_cells, draw_card, draw_commands, draw_roster, roster_height
from game.ui.play.chronicle import Logged
from game.ui.play.director import Director
from game.ui.play.header import draw_banner, draw_name, draw_plate, draw_tracker
from game.ui.play.layout import BANDS, CARD_HEIGHT, GAP, TRAY_HEIGHT, Layout
from game.ui.play.log import draw_log
from game.ui.play.presenter import Controls
from game.ui.play.sheets import Odds
from game.ui.play.tray import TUMBLE_SECONDS, draw_odds, draw_tray
from game.ui.stills import Stills
from game.ui.table.surround import draw_bands
from game.ui.widgets import Command, Scroll, button_row

_LOG_HEIGHT = 250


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


class Hud:
    def __init__(
        self, director: Director, choose: Callable[[int], object], open_line: Callable[[Logged], object]
    ) -> None:
        self.director, self.presenter, self._choose, self._open_line = (
            director,
            director.presenter,
            choose,
            open_line,
        )
        self._roster_scroll, self._log_scroll = Scroll(), Scroll()
        self._state: Any = None
        self._answers: dict[tuple[Any, ...], Any] = {}
        self._newest: list[Logged] = []
        self._stills = Stills()

    def _ask(self, question: Callable[..., Any], *about: int) -> Any:
        """The presenter is asked once for each state, not once a frame."""
        if self._state is not self.director.shown:
            self._state, self._answers = self.director.shown, {}
        if (question, *about) not in self._answers:
            self._answers[question, *about] = question(self._state, *about)
        return self._answers[question, *about]

    def draw(self, canvas: Canvas, layout: Layout, now: Situation) -> None:
        presenter, status = self.presenter, self._ask(self.presenter.status)
        draw_bands(canvas, *BANDS)
        draw_name(canvas, layout)
        for side, rect in enumerate(layout.plates):
            plate = partial(draw_plate, canvas, rect, presenter.liveries[side], presenter.side_names[side])
            plate(now.notes[side], side == now.on_turn, status, side)
        draw_tracker(canvas, layout.tracker, status)
        self._draw_left(canvas, layout.left, now)
        self._draw_right(canvas, layout.right, now)
        bar = layout.bar
        canvas.panel(bar)
        canvas.text(now.prompt, (bar.centerx, bar.y + 20), 17, PALE_GOLD, anchor="center", width=bar.w - 50)
        button_row(canvas, FRect(bar.x + 18, bar.y + 35, bar.w - 36, 32), now.bar, framed=False)
        draw_banner(canvas, layout.clear, *self.director.banner, self.director.banner_moment)

    def _draw_left(self, canvas: Canvas, column: FRect, now: Situation) -> None:
        top, controls = column.bottom - CARD_HEIGHT, now.controls
        if now.inspected is not None:
            rect, card = (
                FRect(column.x, top, column.w, CARD_HEIGHT),
                self._ask(self.presenter.card, now.inspected),
            )
            self._stills.panel(canvas, "card", rect, card, partial(draw_card, canvas, rect, card))
        if commands := controls.commands() if controls else []:
            height = command_cells(column, commands)[-1].bottom - column.y + 12
            top -= height + GAP
            draw_commands(canvas, FRect(column.x, top, column.w, height), commands)
        rows = self._ask(self.presenter.roster, now.viewer)
        ready, selected = (controls.ready, controls.selected) if controls else ((), None)
        rect = FRect(column.x, column.y, column.w, roster_height(len(rows), top - GAP - column.y))
        fill = partial(draw_roster, canvas, rect, rows, ready, selected, self._choose, self._roster_scroll)
        self._stills.panel(canvas, "roster", rect, (rows, ready, selected, self._roster_scroll.first), fill)

    def _draw_right(self, canvas: Canvas, column: FRect, now: Situation) -> None:
        director, liveries = self.director, self.presenter.liveries
        goals = self._ask(self.presenter.goals)[:5]
        aims = FRect(column.x, column.y, column.w, 56 + 21 * len(goals))
        canvas.panel(aims)
        for row, (words, tip) in enumerate(goals):
            cell = FRect(aims.x + 18, aims.y + 11 + row * 21, aims.w - 34, 21)
            canvas.text(words, cell.midleft, 15, PAPER, width=cell.w)
            canvas.spot(cell, tip=tip)
        button_row(canvas, FRect(aims.x + 10, aims.bottom - 41, aims.w - 20, 30), now.tools, framed=False)
        tray = FRect(column.x, column.bottom - TRAY_HEIGHT, column.w, TRAY_HEIGHT)
        age = min(director.tray_age, TUMBLE_SECONDS)
        fill = (
            partial(draw_odds, canvas, tray, now.odds)
            if now.odds
            else partial(draw_tray, canvas, tray, director.tray, age)
        )
        self._stills.panel(canvas, "tray", tray, now.odds or (director.tray, age), partial(fill, liveries))
        height = min(_LOG_HEIGHT, tray.y - aims.bottom - 2 * GAP)
        self._draw_log(canvas, FRect(column.x, tray.y - GAP - height, column.w, height))

    def _draw_log(self, canvas: Canvas, rect: FRect) -> None:
        lines, scroll = self.director.chronicle.lines, self._log_scroll
        if lines[-1:] != self._newest:
            self._newest, scroll.first = lines[-1:], 0
        fill = partial(draw_log, canvas, rect, lines, self.presenter.liveries, scroll, self._open_line)
        self._stills.panel(canvas, "log", rect, (self._newest, scroll.first), fill)
