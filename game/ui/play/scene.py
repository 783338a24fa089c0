"""A game on the screen: the session, the director that shows it, and the player's hand on both."""

import sys
from collections.abc import Callable, Sequence
from functools import partial
from itertools import chain
from pathlib import Path
from typing import Any

import pygame

from game.ai.player import Player
from game.engine.errors import BadInput, Refusal
from game.engine.requests import Decision, Order
from game.ui.app import App, Scene
from game.ui.canvas import Canvas
from game.ui.catalogue.screen import Catalogue
from game.ui.dialogs import Message
from game.ui.menus.settings_page import SettingsPage
from game.ui.play.board import Board
from game.ui.play.director import Director
from game.ui.play.game_menu import GameMenu, KeysPage
from game.ui.play.hud import Hud, Situation
from game.ui.play.keeping import Keeper
from game.ui.play.layout import BANDS, lay_out
from game.ui.play.log import LineDetail
from game.ui.play.particulars import Particulars
from game.ui.play.presenter import Presenter
from game.ui.play.prompts import meanwhile, plate_note, side_on_turn
from game.ui.play.report import LuckPanel, Report
from game.ui.play.session import Replay, Session
from game.ui.stills import uncovered
from game.ui.table.camera import Camera
from game.ui.table.surround import between_bands
from game.ui.widgets import Command


class GameScene(Scene):
    """`again` starts the same battle afresh. `opened` is the save that the game came from."""

    def __init__(
        self,
        app: App,
        session: Session,
        presenter: Presenter[Any],
        again: Callable[[], object],
        opened: Path | None = None,
    ) -> None:
        self.app, self.session, self.presenter, self._again = app, session, presenter, again
        presenter.seat(session.humans)
        session.standing_order = presenter.standing_order
        self.camera = Camera(presenter.ground.width, presenter.ground.height)
        self.director = Director(presenter, session.recorder.beats, self.camera, app.settings, app.sound)
        self.director.recall(session.match)
        self.board = Board(app, self.director)
        self.hud = Hud(
            self.director,
            self._choose,
            lambda logged: app.open(LineDetail(logged, presenter)),
            lambda card: app.open(Particulars(card)),
        )
        self.keeper = None if isinstance(session, Replay) else Keeper(session, presenter.name, opened)
        self._decision: Decision[Any] | None = None
        self._viewer = session.humans[0] if session.humans else 0
        self._inspected: int | None = None
        self._hurrying = False
        self._round, self._reported = session.match.state.round, False

    def give(self, order: Order, held: bool = False) -> None:
        try:
            self.session.give(order, held)
        except Refusal as refusal:
            self.app.open(Message("That is not allowed", str(refusal)))
        self.hand_over()

    def confirm(self, question: str, label: str, action: Callable[[], object]) -> None:
        self.app.open(Message(label, question, (label, action)))

    def offer(self, title: str, commands: Sequence[Command]) -> None:
        def choose(action: Callable[[], object] | None) -> None:
            menu.close()
            if action:
                action()

        menu = GameMenu(title, [each._replace(action=partial(choose, each.action)) for each in commands])
        self.app.open(menu)

    def delegate(self, player: Player | None, lasts: Callable[[Decision[Any]], bool]) -> None:
        self.session.delegate(player, lasts)
        self.hand_over()

    def update(self, seconds: float) -> None:
        self.board.pointing.update(seconds)
        self.session.update(seconds, self.director.busy)
        self.director.update(seconds)
        if self._hurrying:
            self._skip()
        self.camera.update(seconds)
        self.hand_over()
        match = self.session.match
        if self.director.busy:
            return
        if match.outcome and not self._reported:
            self._reported = True
            self.director.cut_to(match.state)
            self._report()
            self._keep()
        elif match.state.round != self._round:
            self._round = match.state.round
            self._keep()

    def hand_over(self) -> None:
        """A person gets the controls once the screen has caught up with the game."""
        decision = None if self.director.busy else self.session.decision
        if decision is self._decision:
            return
        self._decision, self.board.controls = decision, None
        self.board.pointing.let_go()
        if decision:
            self._hurrying = False
            self.director.cut_to(self.session.match.state)
            # What the other player last looked at could give away a secret.
            stale = self._inspected is None or self._viewer != decision.side
            self.board.controls, self._viewer = self.presenter.controls(decision, self), decision.side
            if stale or (self.board.controls.ready and self._inspected not in self.board.controls.ready):
                own = (row.id for row in self.presenter.roster(self.director.shown, decision.side))
                self._inspected = next(chain(self.board.controls.ready, own), None)
            if self.board.controls.banner:
                self.director.announce(self.board.controls.banner)
            if focus := self.board.controls.focus():
                self.camera.reveal(focus)
            else:
                self.director.give_camera_back()

    def _keep(self) -> None:
        if self.keeper:
            self.keeper.keep()

    def leave(self) -> None:
        self.session.close()
        try:
            self._keep()
        except BadInput as error:
            print(f"The game was not saved. {error}", file=sys.stderr)

    def handle(self, event: pygame.Event) -> None:
        skipping = event.type == pygame.MOUSEBUTTONDOWN and event.button == pygame.BUTTON_LEFT
        if skipping and (self.director.busy or self.session.holding):
            self._skip()
        elif event.type == pygame.KEYDOWN and event.key == pygame.K_TAB:
            self._next_unit()
        else:
            self.board.pointing.handle(event, self._click, self._cancel)

    def _skip(self) -> None:
        if not self.director.busy:
            self.session.release()
        self.director.skip()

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
        if not self._cancel():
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

    def _undo(self) -> None:
        self.session.undo()
        self.director.rewind(self.session.match.state, len(self.session.match.log))
        self.hand_over()

    def _report(self) -> None:
        ways_on = [
            Command("Fight it again", self._again),
            Command("Main menu", self._go_home),
        ]
        self.app.open(Report(self.presenter, self.session.match, self.director.chronicle, ways_on))

    def _go_home(self) -> None:
        def go() -> None:
            self.app.show(self.app.home())

        try:
            self._keep()
        except BadInput as error:
            self.app.open(Message("The game could not be saved", str(error), ("Leave it anyway", go)))
        else:
            go()

    def _save(self, keeper: Keeper) -> None:
        self.app.open(Message("Saved", f"The game is saved as {keeper.save_copy()}"))

    def _concede(self) -> None:
        self.app.dialogs.clear()
        self.session.concede()
        self.hand_over()

    def _menu(self) -> None:
        app, presenter, decision = self.app, self.presenter, self._decision
        question = f"Does {presenter.side_names[self._viewer]} give up the field?"
        faction = presenter.liveries[self._viewer].faction.id
        conceding = partial(app.open, Message("Concede", question, ("Concede", self._concede)))
        entries = [
            Command("Briefing", partial(app.open, Message(presenter.name, presenter.briefing))),
            Command("Catalogue", lambda: app.open(Catalogue(app, self.session.mode.ruleset.id, faction))),
            Command("Mouse and keys", lambda: app.open(KeysPage())),
            Command("Settings", lambda: app.open(SettingsPage(app))),
            Command("Save a copy", partial(self._save, self.keeper) if self.keeper else None),
            Command(
                "Concede", conceding if decision else None, tip="" if decision else "Only on your own turn."
            ),
            Command("Main menu", self._go_home, tip="The game is kept, and Continue brings it back."),
        ]
        app.open(GameMenu(presenter.name, entries))

    def draw(self, canvas: Canvas) -> None:
        layout, board = lay_out(canvas.area, self.presenter.shelf_height), self.board
        self.director.scale = canvas.scale
        if self.camera.fit(canvas.pixels(layout.clear), canvas.scale) and self._round:
            self.director.frame_the_armies()
            self.camera.arrive()
        now, between = self._situation(), between_bands(canvas, *BANDS)
        panels = self.hud.panels(layout, now)
        canvas.surface.set_clip(between)
        board.draw(canvas, self._viewer, uncovered(between, (canvas.pixels(panel.rect) for panel in panels)))
        canvas.surface.set_clip(None)
        state, events = self.director.shown, self.director.chronicle.events
        board.covered = self.presenter.close_up(
            canvas, layout.clear, state, events, self.director.moment, board.controls
        )
        self.hud.draw(canvas, layout, now, panels)
        canvas.shortcuts[pygame.K_ESCAPE] = self._escape
        board.draw_at_cursor(canvas)

    def _situation(self) -> Situation:
        board, session = self.board, self.session
        controls, on_turn = board.controls, side_on_turn(session, self.director)
        notes = [plate_note(session, self.director, side) for side in range(len(session.players))]
        for id in (controls.selected if controls else None, board.hovered):
            self._inspected = self._inspected if id is None else id
        tools = [
            Command("Luck", lambda: self.app.open(LuckPanel(self.presenter, session.match.log)), pygame.K_k),
            Command("Map", board.pointing.overview, pygame.K_f, "See the whole table. The wheel zooms."),
            Command("Menu", self._menu, pygame.K_ESCAPE),
        ]
        # Under a mouse that has not moved since its click, odds would hide the dice that the click rolled.
        pointed_at = board.preview.odds if self.app.mouse_stirred else None
        bar, odds = self._bar(), pointed_at or (controls.odds if controls else None)
        return Situation(
            self._viewer, on_turn, notes, self._prompt(), bar, tools, controls, self._inspected, odds
        )

    def _prompt(self) -> str:
        if self.board.pointing.ruler.out:
            return "Click where the ruler starts; a piece is measured as the rules do. M puts it away."
        if self.board.controls:
            return f"{self.presenter.side_names[self._viewer]}: {self.board.controls.prompt()}"
        return meanwhile(self.session, self.director)

    def _bar(self) -> list[Command]:
        board, session = self.board, self.session
        if board.controls:
            commands = board.controls.bar()
        elif self._reported:
            commands = [Command("Report", self._report, pygame.K_RETURN)]
        elif session.humans:
            hurry = partial(setattr, self, "_hurrying", True)
            commands = [
                Command("Skip", hurry, pygame.K_x, "To your next decision. A click skips only one action.")
            ]
        else:
            pause = partial(setattr, session, "paused", not session.paused)
            commands = [Command("Play" if session.paused else "Pause", pause, pygame.K_SPACE)]
        if session.humans:
            tip = "Take back the last order. Rolled dice and the AI's answers stand."
            commands.append(Command("Undo", self._undo if session.can_undo else None, pygame.K_z, tip))
        threats = f"Threats\n{self.presenter.threat_legend}"
        return [
            *commands,
            Command("Threats", board.toggle_threats, pygame.K_t, threats, board.showing_threats),
            Command("Measure", board.pointing.toggle_ruler, pygame.K_m, "A ruler.", board.pointing.ruler.out),
        ]
