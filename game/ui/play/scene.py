"""A game on the table: the session, the director that shows it, and the player's hand on both."""

from collections.abc import Iterable
from functools import partial
from itertools import chain
from typing import Any

import pygame

from game.ai.hints import Hint
from game.engine.requests import Decision, Order
from game.table.formations import Formation
from game.ui.app import App
from game.ui.canvas import Action, Canvas
from game.ui.crashes.black_box import View
from game.ui.dialogs import Dialog
from game.ui.play.board import Board
from game.ui.play.director import Director
from game.ui.play.field import TableField
from game.ui.play.game_menu import KEYS
from game.ui.play.hint_marks import HintMarks
from game.ui.play.hud import Hud, Situation
from game.ui.play.layout import BANDS, lay_out
from game.ui.play.log import LineDetail
from game.ui.play.particulars import Particulars
from game.ui.play.presenter import Presenter
from game.ui.play.prompts import meanwhile, plate_note, side_on_turn
from game.ui.play.report import LuckPanel, Report
from game.ui.play.session import Session
from game.ui.play.sitting import Sitting, Ties
from game.ui.real_dice.marks import RollMarks
from game.ui.real_dice.pad import Pad
from game.ui.stills import uncovered
from game.ui.table.camera import Camera
from game.ui.table.surround import between_bands
from game.ui.widgets import Command

_ZOOM_STEPS = 2


class GameScene(Sitting):
    director: Director
    keys, stake = KEYS, "the field"

    def __init__(self, presenter: Presenter[Any], app: App, session: Session, ties: Ties) -> None:
        presenter.seat(session.confidants, session.standing)
        session.standing_order = presenter.standing_order
        self.presenter, self.camera = presenter, Camera(presenter.ground.width, presenter.ground.height)
        director = Director(presenter, session.recorder.beats, self.camera, app.settings, app.sound)
        super().__init__(app, session, director, ties)
        self.board = Board(app, director)
        self.hud = Hud(
            director,
            self._choose,
            lambda logged: app.open(LineDetail(logged, presenter, app.guide.read)),
            lambda card: app.open(Particulars(card)),
        )
        self._inspected: int | None = None

    @property
    def painted(self) -> bool:
        return self.board.ground.base is not None

    @property
    def view(self) -> View:
        return self.camera.centre.real, self.camera.centre.imag, self.camera.shot.level

    @property
    def words_at_cursor(self) -> str:
        return self.board.words_at_cursor

    @property
    def field(self) -> TableField | None:
        return None if self.pad or self.board.covered else TableField(self.board, self._viewer)

    def update(self, seconds: float) -> None:
        self.board.pointing.update(seconds, arrows=self.pad is None)
        super().update(seconds if self.painted else 0)
        self.camera.update(seconds)

    def _ask(self, decision: Decision[Any] | None) -> None:
        self.board.controls = None
        self.board.pointing.let_go()
        if decision is None:
            return
        # What the other player last looked at could give away a secret.
        stale = self._inspected is None or self._viewer != decision.side
        controls = self.board.controls = self.presenter.controls(decision, self)
        if stale or (controls.ready and self._inspected not in controls.ready):
            own = (row.id for row in self.presenter.roster(self.director.shown, decision.side))
            self._inspected = next(chain(controls.ready, own), None)
        if controls.banner:
            self.director.announce(controls.banner)
        if focus := controls.focus():
            self.camera.reveal(focus)
        else:
            self.director.give_camera_back()

    def _mark(self, hint: Hint | None) -> None:
        self.board.mark(None)
        if hint is None:
            return
        ghosts = [self.presenter.ghost(self.director.shown, id, formation) for id, formation in hint.ghosts]
        marks = HintMarks(hint, self._placed(hint.pieces), self._placed(hint.targets), ghosts)
        self.board.mark(marks)
        if marks.points:
            self.camera.reveal(marks.points)

    def _mark_roll(self, pad: Pad | None) -> None:
        self.board.roll = None
        if pad is None:
            return
        self.board.roll = RollMarks(pad, self._placed(pad.asking.pieces), self._placed(pad.asking.targets))
        if self.board.roll.points:
            self.camera.reveal(self.board.roll.points)

    def _placed(self, ids: Iterable[int]) -> list[Formation]:
        standing = self.director.tableau.troops
        pieces = dict.fromkeys(self.presenter.piece_of(self.director.shown, id) for id in ids)
        return [standing[piece].formation for piece in pieces if piece in standing]

    def _follow(self, order: Order) -> None:
        if self.board.controls:
            self.board.controls.giving(order)()

    def _final_report(self, ways_on: list[Command]) -> Dialog:
        return Report(self.presenter, self.session.match, self.director.chronicle, ways_on)

    def handle(self, event: pygame.Event) -> None:
        if event.type == pygame.KEYDOWN and event.key == pygame.K_TAB:
            self._next_unit()
        elif not self._skips(event):
            self.board.pointing.handle(event, self._click, self._cancel)

    def _click(self) -> None:
        preview = self.board.preview
        if preview.click:
            self.app.sound("click")
            preview.click()
        elif preview.words:
            self.app.sound("refuse")

    def _cancel(self) -> bool:
        if self.board.pointing.ruler.out:
            self.board.pointing.toggle_ruler()
            return True
        return bool(self.board.controls and self.board.controls.cancel())

    def _escape(self) -> None:
        if not (self._put_hint_away() or self._cancel()):
            self._menu()

    def _choose(self, id: int) -> None:
        self._inspected = id
        if self.board.controls:
            self.board.controls.select(id)
        if troop := self.director.tableau.troops.get(self.presenter.piece_of(self.director.shown, id)):
            self.camera.reveal(troop.formation.places)

    def _next_unit(self) -> None:
        if (controls := self.board.controls) and (ready := list(controls.ready)):
            after = ready.index(controls.selected) + 1 if controls.selected in ready else 0
            self._choose(ready[after % len(ready)])

    def draw(self, canvas: Canvas) -> None:
        layout, board = lay_out(canvas.area, self.presenter.shelf_height, self._coach_height), self.board
        self.director.scale = canvas.scale
        if self.camera.fit(canvas.pixels(layout.clear), canvas.scale) and self.director.shown.round:
            self.director.frame_the_armies()
            self.camera.arrive()
        now, between = self._situation(), between_bands(canvas, *BANDS)
        now = now._replace(pad=self.pad.panel(canvas, layout.left)) if self.pad else now
        panels = self._with_transport(self._with_hint(canvas, self.hud.panels(layout, now)))
        canvas.surface.set_clip(between)
        board.draw(canvas, self._viewer, uncovered(between, (canvas.pixels(panel.rect) for panel in panels)))
        canvas.surface.set_clip(None)
        state, events = self.director.shown, self.director.chronicle.events
        board.covered = self.presenter.close_up(
            canvas, layout.clear, state, events, self.director.pose, board.controls
        )
        self.hud.draw(canvas, layout, now, panels)
        self._draw_coach(canvas, layout.coach)
        canvas.shortcuts[pygame.K_ESCAPE] = self._escape
        board.draw_at_cursor(canvas)
        if self.coach:
            self.coach.draw_on_top(canvas)

    def _situation(self) -> Situation:
        board, session = self.board, self.session
        controls, on_turn = board.controls, side_on_turn(session, self.director)
        notes = [plate_note(session, self.director, side) for side in range(len(session.players))]
        for id in (controls.selected if controls else None, board.hovered):
            self._inspected = self._inspected if id is None else id
        threats = f"Threats\n{self.presenter.threat_legend}"
        holding = board.pointing.ruler.out or (controls and controls.can_cancel)
        tools = [
            Command("Let go", self._cancel if holding else None, tip="Drop the selection, as Esc does."),
            Command("Zoom in", partial(board.pointing.zoom, _ZOOM_STEPS)),
            Command("Zoom out", partial(board.pointing.zoom, -_ZOOM_STEPS)),
            Command("Threats", board.toggle_threats, pygame.K_t, threats, board.showing_threats),
            Command("Measure", board.pointing.toggle_ruler, pygame.K_m, "A ruler.", board.pointing.ruler.out),
            self._rules_command(),
            Command("Luck", lambda: self.app.open(LuckPanel(self.presenter, session.match.log)), pygame.K_k),
            Command("Map", board.pointing.overview, pygame.K_f, "See the whole table. The wheel zooms."),
            Command("Menu", self._menu, pygame.K_ESCAPE),
        ]
        # Under a mouse that has not moved since its click, odds would hide the dice that the click rolled.
        pointed_at = board.preview.odds if self.app.mouse_stirred else None
        bar, odds = self._bar(), pointed_at or (controls.odds if controls else None)
        prompt = self._worded(self._prompt())
        return Situation(self._viewer, on_turn, notes, prompt, bar, tools, controls, self._inspected, odds)

    def _prompt(self) -> str:
        if self.board.pointing.ruler.out:
            return "Click where the ruler starts; a piece is measured as the rules do. M puts it away."
        if self.board.controls:
            return f"{self.presenter.side_names[self._viewer]}: {self.board.controls.prompt()}"
        return self._roll_prompt() or meanwhile(self.session, self.director)

    def _bar(self) -> list[Command]:
        board = self.board
        warning = "The hint may name your secret cards. Has the other player looked away?"
        ask: dict[str, Action] = {
            "open": self.ask_for_hint,
            "face down": partial(self.confirm, warning, "Show the hint", self.ask_for_hint),
        }
        return [
            *(board.controls.bar() if board.controls else self._waiting_commands()),
            *self._hint_commands(ask.get(board.controls.secrecy) if board.controls else None),
            *self._undo_commands(),
        ]
