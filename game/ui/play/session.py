"""A match being played in the window: who answers next, and when."""

import logging
from collections import deque
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from msgspec.structs import replace

from game.ai.hints import Hint
from game.ai.player import Player, ask, fallback
from game.ai.thinker import Thinker
from game.engine.dice import SeededDice
from game.engine.errors import Refusal
from game.engine.match import Match
from game.engine.requests import Concede, Decision, Event, Order, Roll
from game.engine.saves import Notes, Rolling
from game.modes.mode import ADVISER, DEFAULT_OPPONENT, HUMAN, Mode
from game.ui.play.recap import last_orders, unseen_from

HOLD_SECONDS = 1.1
_log = logging.getLogger("game.ai.delegate")


class Beat(NamedTuple):
    """An event with the states either side of it. `stamp` is the length of the log when it happened."""

    event: Event
    before: Any
    after: Any
    stamp: int


class Recorder:
    """A match's watcher, which keeps what the screen has yet to show."""

    def __init__(self) -> None:
        self.beats: deque[Beat] = deque()
        self.match: Match[Any] | None = None
        self.last: Any = None

    def __call__(self, event: Event, state: Any) -> None:
        after = state.copy()
        self.beats.append(Beat(event, self.last or after, after, len(self.match.log) if self.match else 0))
        self.last = after

    def watch(self, match: Match[Any]) -> None:
        self.match, self.last, match.watcher = match, match.state.copy(), self


@dataclass
class Cup:
    """Who rolls the dice. A war shares its own with its field battles."""

    rolling: Rolling = "computer"


class Session:
    def __init__(
        self,
        mode: Mode,
        match: Match[Any],
        players: tuple[str, ...],
        seed: int,
        thinker: Thinker,
        notes: Notes | None = None,
    ) -> None:
        """A game that has `notes` is being taken up again."""
        self.mode, self.match, self.players, self.seed = mode, match, players, seed
        self.humans = [side for side, player in enumerate(players) if player == HUMAN]
        self.confidants = self.humans
        """The sides whose secrets are kept from one another and the rest. With none, all are open."""
        self._seen = last_orders(match.log, len(players), notes.seen if notes else ())
        self.recap_from = unseen_from(match, self.humans, self._seen) if notes else None
        """Where in the log the screen begins, if not at its end."""
        self.standing = [*(notes.standing if notes else ()), *[""] * len(players)][: len(players)]
        """Each side's standing order. The ruleset's screen gives it meaning."""
        self.recorder, self.paused = Recorder(), False
        self.recorder.watch(match)
        self._thinker, self.dice = thinker, SeededDice(seed)
        self.cup = Cup(notes.rolling) if notes else Cup()
        self._delegates: dict[int, tuple[Player, Callable[[Decision[Any]], bool]]] = {}
        self.standing_order: Callable[[Decision[Any]], Player | None] = lambda _: None
        """Who answers for a person without being told each time, if anyone does."""
        self._asked: object = None
        self._reply: Order | None = None
        self._hinted: Decision[Any] | None = None
        self._hint: Hint | None = None
        self._hold = 0.0
        self._unasked: set[int] = set()
        """Where in the log a standing order answered. Undoing only that would give it again."""

    @property
    def decision(self) -> Decision[Any] | None:
        """What a person must now decide, if anything."""
        request = self.match.request
        if isinstance(request, Decision) and request.side in self.humans and not self._delegate(request):
            return request
        return None

    @property
    def roll(self) -> Roll | None:
        """The dice that a person must now throw by hand, if any."""
        request, rolling = self.match.request, self.cup.rolling
        if not isinstance(request, Roll):
            return None
        return request if rolling == "every" or (rolling == "own" and request.side in self.humans) else None

    @property
    def notes(self) -> Notes:
        return Notes(seen=tuple(self._seen), standing=tuple(self.standing), rolling=self.cup.rolling)

    @property
    def holding(self) -> bool:
        return self._hold > 0 and self.decision is None

    @property
    def resting(self) -> str:
        """Why nothing is happening, if the game waits for something outside it."""
        return ""

    def _delegate(self, decision: Decision[Any]) -> Player | None:
        player, lasts = self._delegates.get(decision.side, (None, None))
        if lasts and lasts(decision):
            return player
        return self.standing_order(decision) if decision.side in self.humans else None

    def delegate(self, player: Player | None, lasts: Callable[[Decision[Any]], bool]) -> None:
        if decision := self.decision:
            self._delegates[decision.side] = player or self.mode.players[DEFAULT_OPPONENT], lasts

    def ask_for_hint(self) -> None:
        """Captain thinks once for each decision, in the time that the computer player has no use for."""
        failed = self._hint and self._hint.order is None
        if (decision := self.decision) and (decision is not self._hinted or failed):
            self._hinted, self._hint = decision, None
            self._thinker.think(self.mode.players[ADVISER], self.match, self.seed, self.mode.explain)

    def hint(self) -> Hint | None:
        """For the decision in hand, once it has been asked for and thought of."""
        if self._hinted is not self.match.request:
            return None
        self._hint = self._hint or self._thinker.hint()
        return self._hint

    def give(self, order: Order, held: bool) -> None:
        request = self.match.request
        self.match.answer(order)
        if request:
            self._seen[request.side] = len(self.match.log)
        self._hold = HOLD_SECONDS if held and not (self.decision or self.roll) else 0

    def enter(self, faces: Sequence[int | None]) -> None:
        """Answer the roll with dice that were thrown by hand. The computer rolls those that are None."""
        if not (roll := self.roll):
            raise Refusal("No dice are wanted now.")
        spare = iter(self.dice.roll(replace(roll, count=faces.count(None))) if None in faces else ())
        self.match.answer(tuple(next(spare) if face is None else face for face in faces))

    @property
    def may_concede(self) -> int | None:
        """The side that could: a person's, which is being asked for an order or for dice."""
        request = self.decision or self.roll
        return request.side if request and request.side in self.humans else None

    def concede(self) -> None:
        if self.may_concede is not None:
            self.match.answer(Concede())

    @property
    def can_undo(self) -> bool:
        """Never past the AI's answer, which would let a player ask it again."""
        undoable = enumerate(self.match.undoable, len(self.match.log) - len(self.match.undoable))
        given = [entry for index, entry in undoable if index not in self._unasked]
        return bool(given) and given[-1].side in self.humans and not self.match.outcome

    def undo(self) -> None:
        if not self.can_undo:
            raise Refusal("There is nothing to take back.")
        self._delegates.clear()
        self.match.undo()
        while self.can_undo and self.decision is None:
            self.match.undo()
        self._unasked &= set(range(len(self.match.log)))
        self._seen = [min(each, len(self.match.log)) for each in self._seen]
        self.recorder.beats.clear()
        self.recorder.watch(self.match)
        self._hold, self._asked = 0, None
        self._thinker.cancel()

    def release(self) -> None:
        self._hold = 0

    def update(self, seconds: float, showing: bool) -> None:
        """`showing`: the screen is still playing out what has happened. The AI thinks meanwhile."""
        self._think()
        if showing or self.paused:
            return
        self._hold = max(0.0, self._hold - seconds)
        if not self._hold:
            self._advance()

    def _think(self) -> None:
        request = self.match.request
        if not isinstance(request, Decision) or request.side in self.humans:
            return
        if self._asked is not request:
            self._asked, self._reply = request, None
            self._thinker.think(self.mode.players[self.players[request.side]], self.match, self.seed)
        self._reply = self._reply or self._thinker.reply()

    def _advance(self) -> None:
        while isinstance(request := self.match.request, Roll) and not (self.recorder.beats or self.roll):
            self.match.answer(self.dice.roll(request))
        if not isinstance(request, Decision) or self.recorder.beats:
            return
        if player := self._delegate(request):
            if self.standing_order(request):
                self._unasked.add(len(self.match.log))
            else:
                self._seen[request.side] = len(self.match.log) + 1
            self._answer_for(player, request)
        elif request.side in self.humans:
            self._delegates.pop(request.side, None)
        elif self._asked is request and self._reply:
            self.match.answer(self._reply)

    def _answer_for(self, player: Player, decision: Decision[Any]) -> None:
        answered = len(self.match.log)
        try:
            self.match.answer(ask(player, self.match, self.seed))
        except Exception:
            # An order that is in the log was legal, so the fault is not the player's.
            if len(self.match.log) > answered:
                raise
            _log.exception("The player standing in for a person gave no legal order, so a plain one is used.")
            self.match.answer(fallback(decision))

    def close(self) -> None:
        self._thinker.cancel()
