"""Sitting at a game, on a table or a map: giving orders, waiting, undoing, saving, and the menu."""

import sys
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Sequence
from functools import partial
from typing import Any, NamedTuple

import pygame
from pygame import FRect

from game.ai.hints import Hint
from game.ai.player import Player
from game.engine.errors import BadInput, Refusal
from game.engine.requests import Decision, Order, Roll
from game.engine.saves import Rolling
from game.modes.mode import DEFAULT_OPPONENT, HUMAN
from game.ui.access.wording import in_the_manner
from game.ui.app import App, Scene
from game.ui.canvas import Action, Canvas
from game.ui.catalogue.screen import Catalogue
from game.ui.dialogs import Dialog, Message
from game.ui.menus.settings_page import SettingsPage
from game.ui.play.coach import Coach
from game.ui.play.game_menu import GameMenu, KeysPage
from game.ui.play.hint_panel import hint_panel
from game.ui.play.keeping import Keeper
from game.ui.play.playback import Playback
from game.ui.play.replay import Replay
from game.ui.play.saving import ask_to_save
from game.ui.play.session import Session
from game.ui.play.transport import KEYS as REPLAY_KEYS
from game.ui.play.transport import Transport
from game.ui.real_dice.choosing import dice_command
from game.ui.real_dice.pad import Pad
from game.ui.stills import Panel
from game.ui.topic import Topic
from game.ui.widgets import Command

_KEPT = "The game is kept, and Continue brings it back."
_NOT_FOR_VISITORS = "Settings", "Save as", "Concede", "Dice"
_SAVE_AS = "Keep this position under a name, or make a file to send to the other player."


def _last_word(winner: int | None, humans: Sequence[int]) -> str:
    """Onlookers have lost nothing."""
    return "gong" if winner is None else "victory" if winner in humans or not humans else "defeat"


class Ties(NamedTuple):
    """What keeps a game, if it is not a replay; where its report leads; and how a replay is taken over."""

    keeper: Keeper | None
    onward: Sequence[Command]
    take_over: Callable[[tuple[str, ...]], object] | None = None


class Sitting(Scene, ABC):
    keys: Sequence[tuple[str, str]]
    stake: str
    """What conceding gives up."""

    def __init__(self, app: App, session: Session, director: Playback[Any], ties: Ties) -> None:
        self.app, self.session, self.director = app, session, director
        self.keeper, self._onward, self._take_over = ties
        director.recall(session.match, session.recap_from)
        self._transport = (
            Transport(session, director, self._offer_sides) if isinstance(session, Replay) else None
        )
        self._decision: Decision[Any] | None = None
        self._viewer = session.humans[0] if session.humans else 0
        self._reported = self._hurrying = False
        self.coach: Coach | None = None
        self._hinting = False
        self.hint: Hint | None = None
        """The one that is being shown."""
        self.pad: Pad | None = None
        """Open while a person is asked to throw dice."""

    @property
    @abstractmethod
    def painted(self) -> bool:
        """Whether the ground or the map has been shown yet."""

    @property
    def landmark(self) -> object:
        return self.session.match.log

    @property
    def topic(self) -> Topic:
        ruleset, rules = self.session.mode.ruleset.id, self.director.shown.setup.rules
        return Topic(
            ruleset, rules, self.director.narrator.names, self._decision.kind if self._decision else ""
        )

    def _rules_command(self) -> Command:
        tip = (
            "Rules\nClick this, and then anything, to read its rule. F1 does so for what is under the mouse."
        )
        return Command("Rules", self.app.guide.ask, tip=tip)

    @abstractmethod
    def _ask(self, decision: Decision[Any] | None) -> None:
        """Set up the controls, or take them away. `_viewer` is still whoever was last asked."""

    @abstractmethod
    def _final_report(self, ways_on: list[Command]) -> Dialog: ...

    @abstractmethod
    def _mark(self, hint: Hint | None) -> None:
        """Show a hint on the table or the map, or take it away."""

    @abstractmethod
    def _mark_roll(self, pad: Pad | None) -> None:
        """Show whom a roll concerns, or take that away."""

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
        self._follow_on_disk()
        if self._transport and self._transport.update(seconds):
            self._reported = self.session.match.outcome is not None
            return
        showing = self.director.busy
        self.session.update(seconds, showing)
        # Carrying out an order is enough work for one frame, so its events wait for the next.
        self.director.update(seconds, begin=showing)
        if self._hurrying:
            self._skip()
        self.hand_over()
        if self._hinting and (hint := self.session.hint()) is not self.hint:
            self.hint = hint
            self._mark(hint)
        match = self.session.match
        if match.outcome and not (self._reported or self.director.busy):
            self._reported = True
            self.director.cut_to(match.state)
            self.app.sound(_last_word(match.outcome.winner, self.session.humans))
            self._conclude()
            self._keep()
        if self.coach:
            self.coach.update(seconds)

    @property
    def _coach_height(self) -> float:
        return self.coach.height if self.coach else 0

    def _worded(self, prompt: str) -> str:
        return "" if self.coach and self.coach.hides_the_prompt else in_the_manner(prompt, self.app)

    def _draw_coach(self, canvas: Canvas, rect: FRect) -> None:
        if self.coach:
            canvas.panel(rect)
            self.coach.draw(canvas, rect)

    def _follow_on_disk(self) -> None:
        try:
            if self.keeper:
                self.keeper.follow()
        except BadInput as error:
            words = (
                f"{error}\nEarlier saves are unharmed. You can play on: it is tried again after each move."
            )
            self.app.open(Message("The game is not being saved", words))

    def hand_over(self) -> None:
        """A person gets the controls once the screen has caught up with the game."""
        self._ask_for_dice(None if self.director.busy else self.session.roll)
        decision = None if self.director.busy else self.session.decision
        if decision is self._decision:
            return
        self._decision = decision
        self._put_hint_away()
        if decision:
            self._hurrying = False
            self.director.cut_to(self.session.match.state)
        self._ask(decision)
        self._viewer = decision.side if decision else self._viewer

    def _ask_for_dice(self, roll: Roll | None) -> None:
        if roll is (self.pad and self.pad.roll):
            return
        self.pad, narrator = None, self.director.narrator
        if roll:
            asking, self._hurrying = narrator.asking(roll, self.session.match.state), False
            self.pad = Pad(roll, asking, narrator.liveries[roll.side], self._enter, self.app.sound)
        self._mark_roll(self.pad)

    def _enter(self, faces: Sequence[int | None]) -> None:
        self.session.enter(faces)
        self.hand_over()

    def _choose_rolling(self, rolling: Rolling) -> None:
        self.app.dialogs.clear()
        self.session.cup.rolling = rolling
        self.hand_over()

    def _roll_prompt(self) -> str:
        pad = self.pad
        return f"{self.director.narrator.side_names[pad.roll.side]}: {pad.prompt}" if pad else ""

    def ask_for_hint(self) -> None:
        self.session.ask_for_hint()
        self._hinting = True

    def point_out(self, hint: Hint) -> None:
        """A coach's marks, with no panel. They last for as long as the decision does."""
        if not self.hint:
            self.hint = hint
            self._mark(hint)

    def _put_hint_away(self) -> bool:
        """Returns whether there was one."""
        shown, self._hinting, self.hint = self._hinting, False, None
        self._mark(None)
        return shown

    def _follow(self, order: Order) -> None:
        self.give(order)

    def _follow_hint(self) -> None:
        if self.hint and self.hint.order:
            self._follow(self.hint.order)

    def _hint_commands(self, ask: Callable[[], object] | None) -> list[Command]:
        tip = "Hint\nWhat Captain would do here, and why. It sees only what you see."
        hint = Command("Hint", ask if self._decision else None, pygame.K_QUESTION, tip)
        return [hint] if self.session.humans and not self._reported else []

    def _with_transport(self, panels: Iterable[Panel], *more: Command) -> list[Panel]:
        transport = self._transport
        return [transport.panel(p.rect, more) if transport and p.name == "bar" else p for p in panels]

    def _offer_sides(self) -> None:
        """Whoever is not chosen keeps their computer player, or else is given the usual one."""
        self.session.paused, recorded = True, self.session.players
        others = [DEFAULT_OPPONENT if player == HUMAN else player for player in recorded]
        ways = {
            f"Play {name}": (*others[:side], HUMAN, *others[side + 1 :])
            for side, name in enumerate(self.director.narrator.side_names[: len(recorded)])
        } | {"Play every side": (HUMAN,) * len(recorded)}
        if take_over := self._take_over:
            keyed = enumerate(ways.items(), pygame.K_1)
            self.offer(
                "Take over", [Command(way, partial(take_over, seats), key) for key, (way, seats) in keyed]
            )

    def _with_hint(self, canvas: Canvas, panels: Iterable[Panel]) -> list[Panel]:
        follow = self._follow_hint if self.hint and self.hint.order else None
        commands = [
            Command("Use it", follow, pygame.K_u, "Give this order.", bool(follow)),
            Command("Close", self._put_hint_away, pygame.K_ESCAPE),
        ]
        sentence = self.hint.sentence if self.hint else None
        return [
            hint_panel(canvas, panel.rect, sentence, commands)
            if self._hinting and panel.name == "log"
            else panel
            for panel in panels
        ]

    def _keep(self) -> None:
        if self.keeper:
            self.keeper.keep()

    def leave(self) -> None:
        self.session.close()
        try:
            self._keep()
        except BadInput as error:
            print(f"The game was not saved. {error}", file=sys.stderr)

    def _skips(self, event: pygame.Event) -> bool:
        """A click skips what is being shown. Returns whether this was one."""
        click = event.type == pygame.MOUSEBUTTONDOWN and event.button == pygame.BUTTON_LEFT
        if skipping := click and (self.director.busy or self.session.holding):
            self._skip()
        return skipping

    def _skip(self) -> None:
        if not self.director.busy:
            self.session.release()
        self.director.skip()

    def _undo(self) -> None:
        self.session.undo()
        self.director.rewind(self.session.match.state, len(self.session.match.log))
        self.hand_over()

    @property
    def _ways_on(self) -> list[Command]:
        return [*self._onward, Command(self.app.warden.way_home, self._go_home)]

    def _report(self) -> None:
        self.app.open(self._final_report(self._ways_on))

    def _conclude(self) -> None:
        send_off = self.coach.send_off(self._report, self._ways_on) if self.coach else None
        self.app.open(send_off or self._final_report(self._ways_on))

    def loss(self, leave: Action) -> Message | None:
        try:
            self._keep()
        except BadInput as error:
            return Message("The game could not be saved", str(error), ("Leave it anyway", leave))
        return None

    def _go_home(self) -> None:
        self.app.leave_for(lambda: self.app.show(self.app.home()))

    def _concede(self) -> None:
        self.app.dialogs.clear()
        self.session.concede()
        self.hand_over()

    def _menu(self) -> None:
        app, narrator, keeper = self.app, self.director.narrator, self.keeper
        side = self.session.may_concede if self._decision or self.pad else None
        question = f"Does {narrator.side_names[side or 0]} give up {self.stake}?"
        faction = narrator.liveries[self._viewer].faction.id
        conceding = partial(app.open, Message("Concede", question, ("Concede", self._concede)))
        dice = dice_command(app, self.session.cup.rolling, self._choose_rolling)
        entries = [
            Command("Briefing", partial(app.open, Message(narrator.name, narrator.briefing))),
            Command("Rulebook", app.guide.read),
            Command("Catalogue", lambda: app.open(Catalogue(app, self.session.mode.ruleset.id, faction))),
            Command(
                "Mouse and keys", lambda: app.open(KeysPage(REPLAY_KEYS if self._transport else self.keys))
            ),
            *(
                []
                if self._transport
                else [dice._replace(label=f"Dice: {dice.note.lower()}", key=None, note="")]
            ),
            Command("Settings", lambda: app.open(SettingsPage(app))),
            Command("Save as", partial(ask_to_save, app, keeper) if keeper else None, tip=_SAVE_AS),
            Command("Concede", None, tip="Only on your own turn.")
            if side is None
            else Command("Concede", conceding),
            Command(app.warden.way_home, self._go_home, tip=_KEPT if keeper else ""),
        ]
        if app.warden.locked or self.coach:
            entries = [entry for entry in entries if not entry.label.startswith(_NOT_FOR_VISITORS)]
        app.open(GameMenu(narrator.name, entries))

    def _waiting_commands(self) -> list[Command]:
        """For the bar, while no person is being asked for an order."""
        session = self.session
        if self._reported:
            return [Command("Report", self._report, pygame.K_RETURN)]
        if self.pad:
            return self.pad.bar()
        if session.resting and not self.director.busy:
            return []
        if session.humans:
            hurry = partial(setattr, self, "_hurrying", True)
            return [
                Command("Skip", hurry, pygame.K_x, "To your next decision. A click skips only one action.")
            ]
        pause = partial(setattr, session, "paused", not session.paused)
        return [Command("Play" if session.paused else "Pause", pause, pygame.K_SPACE)]

    def _undo_commands(self) -> list[Command]:
        tip = "Take back the last order. Rolled dice and the AI's answers stand."
        undo = Command("Undo", self._undo if self.session.can_undo else None, pygame.K_z, tip)
        return [undo] if self.session.humans else []
