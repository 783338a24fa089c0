"""A war on the map: the session, the director that shows it, and the player's hand on both."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import Any

import pygame
from pygame import FRect

from game.ai.hints import Hint
from game.ai.player import Player
from game.art.lacquer import gold_leaf
from game.engine.requests import Decision
from game.rules.campaign.field import Defending, FallingBack, Settling, fields_left
from game.rules.campaign.marching import Advancing
from game.rules.campaign.turns import Turn
from game.ui.app import App
from game.ui.campaign.board import Board
from game.ui.campaign.controls import Controls
from game.ui.campaign.director import Director
from game.ui.campaign.faces import draw_forecast, draw_roll
from game.ui.campaign.field import MapField
from game.ui.campaign.questions import (
    AdvanceControls,
    DefenceControls,
    FallBackControls,
    leave_it_to_the_dice,
)
from game.ui.campaign.report import WarReport
from game.ui.campaign.shop import draw_shop
from game.ui.campaign.standings import draw_standings, standings_height
from game.ui.campaign.turn import Grip, TurnControls
from game.ui.canvas import Canvas
from game.ui.dialogs import Dialog
from game.ui.play.bar import draw_bar
from game.ui.play.chronicle import Logged
from game.ui.play.game_menu import CURSOR_KEYS, HINT_KEYS, RULES_KEYS
from game.ui.play.header import draw_banner
from game.ui.play.layout import GAP
from game.ui.play.log import LineDetail, draw_log
from game.ui.play.prompts import meanwhile, plate_note
from game.ui.play.replay import Replay
from game.ui.play.session import Session
from game.ui.play.sitting import Sitting, Ties
from game.ui.real_dice.pad import Pad
from game.ui.stills import Panel, Stills, uncovered
from game.ui.widgets import Command, Scroll

KEYS = (
    ("Click a chit", "Choose it. More clicks in its province add others."),
    ("Click a province", "Choose its whole stack, or march the chosen chits there."),
    ("Shift + click", "Add a chit from another province."),
    ("Drag a chit", "March it, or aim it at an enemy."),
    ("Click an enemy", "See the six faces. A second click rolls."),
    ("Right click, Esc", "Let go."),
    ("Tab", "The next town that can muster, or stack that can act."),
    ("Space", "Finish mustering, roll, or advance."),
    ("Enter", "End the turn, once the muster is over."),
    ("R", "When attacked: roll every attack until your own turn."),
    ("B, H, K", "Take the field in Battle, Horde or Skirmish."),
    HINT_KEYS,
    RULES_KEYS,
    CURSOR_KEYS,
    ("X", "Skip to your next decision."),
    ("Z", "Undo, back to the last roll."),
    ("A", "Never ask whether to take the field when attacked."),
)
_BAR, _TRAY, _ROOMY, _LEAST_LOG = 76, 316, 800, 44
_ALWAYS_ROLL = "always roll"


class WarScene(Sitting):
    """`to_the_table` opens the game that a fight for a province has become."""

    director: Director
    keys, stake = KEYS, "the war"

    def __init__(
        self, app: App, session: Session, ties: Ties, to_the_table: Callable[["WarScene"], object]
    ) -> None:
        super().__init__(app, session, Director(session, app.settings, app.sound), ties)
        self.board, self._to_the_table = Board(app, self.director), to_the_table
        self._grip, self._stills, self._log_scroll = Grip(), Stills(), Scroll()
        self._logged = 0
        session.standing_order = self._standing_order

    @property
    def painted(self) -> bool:
        return self.board.chart.ready

    @property
    def words_at_cursor(self) -> str:
        return self.board.words_at_cursor

    @property
    def field(self) -> MapField | None:
        return MapField(self.board) if self.painted and not self.pad else None

    def _always_rolls(self, side: int) -> bool:
        return self.session.standing[side] == _ALWAYS_ROLL

    def _toggle_rolling(self, side: int) -> None:
        self.session.standing[side] = "" if self._always_rolls(side) else _ALWAYS_ROLL

    def _standing_order(self, decision: Decision[Any]) -> Player | None:
        unasked = isinstance(decision, Defending) and self._always_rolls(decision.side)
        return leave_it_to_the_dice if unasked else None

    def update(self, seconds: float) -> None:
        if not isinstance(self.session.match.request, Settling) or isinstance(self.session, Replay):
            super().update(seconds if self.painted else 0)
        elif self.director.busy:
            self.director.update(seconds)
        else:
            self._to_the_table(self)

    def _ask(self, decision: Decision[Any] | None) -> None:
        controls: Controls | None = None
        match decision:
            case Turn():
                controls = TurnControls(decision, self, self._grip)
            case Defending():
                controls = DefenceControls(decision, self)
            case Advancing():
                controls = AdvanceControls(decision, self)
            case FallingBack():
                controls = FallBackControls(decision, self)
        self.board.take(controls)

    def _mark(self, hint: Hint | None) -> None:
        self.board.hint = hint

    def _mark_roll(self, pad: Pad | None) -> None:
        self.board.roll = pad.asking if pad else None

    def _final_report(self, ways_on: list[Command]) -> Dialog:
        return WarReport(self.director.narrator, self.session.match, self.director.chronicle, ways_on)

    def handle(self, event: pygame.Event) -> None:
        if event.type == pygame.KEYDOWN and event.key == pygame.K_TAB and self.board.controls:
            self.board.controls.next_stack()
        elif not self._skips(event):
            self.board.handle(event)

    def _escape(self) -> None:
        if not (self._put_hint_away() or (self.board.controls and self.board.controls.cancel())):
            self._menu()

    def draw(self, canvas: Canvas) -> None:
        area, chart, director = canvas.area, self.board.chart, self.director
        width = min(330.0, max(284.0, area.w * 0.2))
        column = FRect(area.w - width - GAP, GAP, width, area.h - 2 * GAP)
        bar = FRect(GAP, area.h - GAP - _BAR, column.x - 2 * GAP, _BAR)
        coach = FRect(GAP, GAP, bar.w, self._coach_height)
        top = coach.bottom + GAP * bool(coach.h)
        chart.fit(canvas.pixels(FRect(GAP, top, bar.w, bar.y - top - GAP).inflate(-6, -6)))
        leaf = gold_leaf(canvas.surface.size, canvas.scale)
        covers = chart.rect, canvas.pixels(bar)
        canvas.surface.blits([(leaf, part, part) for part in uncovered(leaf.get_rect(), covers)])
        self.board.draw(canvas)
        panels = *self._with_hint(canvas, self._column(canvas, column)), self._bar(bar)
        for panel in self._with_transport(panels, Command("Menu", self._menu, pygame.K_ESCAPE)):
            self._stills.panel(canvas, panel)
        self._draw_coach(canvas, coach)
        draw_banner(canvas, chart.area(canvas), *director.banner, director.banner_moment)
        canvas.shortcuts[pygame.K_ESCAPE] = self._escape
        self.board.draw_at_cursor(canvas)

    def _column(self, canvas: Canvas, column: FRect) -> Iterator[Panel]:
        director, controls = self.director, self.board.controls
        war, liveries, lines = director.shown, director.narrator.liveries, director.chronicle.lines
        notes = [plate_note(self.session, director, side) for side in range(len(self.session.players))]
        top = FRect(column.topleft, (column.w, standings_height(war, column.h > _ROOMY or len(liveries) < 4)))
        yield Panel(
            "standings", top, (war, notes), partial(draw_standings, war=war, notes=notes, liveries=liveries)
        )
        tray = FRect(column.x, column.bottom - _TRAY - (column.w - 284), column.w, _TRAY + column.w - 284)
        if self.pad:
            yield (pad := self.pad.panel(canvas, column))
            if (tray := pad.rect).y - top.bottom - 2 * GAP < _LEAST_LOG:
                return
        elif forecast := self.board.forecast:
            yield Panel(
                "tray", tray, forecast, partial(draw_forecast, war=war, forecast=forecast, liveries=liveries)
            )
        elif controls and (shop := controls.shop):
            yield Panel("tray", tray, shop, partial(draw_shop, shop=shop, livery=liveries[war.turn]))
        else:
            roll, moment = director.roll, director.roll_moment
            fill = partial(draw_roll, war=war, roll=roll, moment=moment, liveries=liveries)
            yield Panel("tray", tray, (roll, moment), fill)
        if len(lines) != self._logged:
            self._logged, self._log_scroll.first = len(lines), 0
        log = FRect(column.x, top.bottom + GAP, column.w, tray.y - top.bottom - 2 * GAP)
        fill = partial(
            draw_log, lines=lines, liveries=liveries, scroll=self._log_scroll, open_line=self._open_line
        )
        yield Panel("log", log, (lines[-1:], self._logged, self._log_scroll.first), fill)

    def _open_line(self, logged: Logged) -> None:
        self.app.open(LineDetail(logged, self.director.narrator, self.app.guide.read))

    def _bar(self, rect: FRect) -> Panel:
        controls, narrator, viewer = self.board.controls, self.director.narrator, self._viewer
        commands = [
            *(controls.bar() if controls else self._waiting_commands()),
            *self._hint_commands(self.ask_for_hint),
            *self._undo_commands(),
        ]
        if (
            self.session.humans
            and fields_left(self.director.shown, viewer)
            and not (self._reported or self.pad)
        ):
            tip = "When you are attacked, do not ask whether you would take the field."
            toggle = partial(self._toggle_rolling, viewer)
            commands.append(Command("Always roll", toggle, pygame.K_a, tip, self._always_rolls(viewer)))
        commands += self._rules_command(), Command("Menu", self._menu, pygame.K_ESCAPE)
        prompt = self._worded(
            f"{narrator.side_names[viewer]}: {controls.prompt()}"
            if controls
            else self._roll_prompt() or meanwhile(self.session, self.director)
        )
        fill = partial(
            draw_bar, prompt=prompt, livery=narrator.liveries[viewer] if controls else None, commands=commands
        )
        looks = [(each.label, each.action is None, each.tip, each.chosen) for each in commands]
        return Panel(
            "bar", rect, (prompt, looks, controls, controls and (controls.chosen, controls.forecast)), fill
        )
