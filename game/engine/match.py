"""A match: one pending request, and one door through which everybody answers it."""

import hashlib
from collections.abc import Callable, Coroutine
from typing import Any, Generic, NamedTuple, cast

import msgspec

from game.engine.errors import Refusal
from game.engine.requests import Answer, Concede, Event, Order, Request, Roll, as_saved
from game.engine.ruleset import Outcome, Ruleset, S, State


class Entry(msgspec.Struct, frozen=True):
    """One line of the log: who was asked what, and the answer."""

    side: int
    asked: str
    answer: Any


class Position(NamedTuple):
    """The last snapshot, which is never changed, and the log, of which it reflects `settled` entries."""

    snapshot: Any
    settled: int
    log: tuple[Entry, ...]


class Divergence(Exception):
    """A logged answer does not fit what today's rules ask."""

    def __init__(self, index: int, reason: str) -> None:
        super().__init__(f"answer {index + 1} of the log does not fit: {reason}")
        self.index = index


Watcher = Callable[[Event, S], None]


class Match(Generic[S]):
    """Drives a ruleset's steps.

    `watcher` is told each event with the live state, which it must copy if it wants to keep it.
    `child` is another game, whose result will be the answer to the request. Any answer discards it.
    `fatal` is the last answer on which the rules raised an error. It was taken back, so the match is whole.
    """

    def __init__(self, ruleset: Ruleset[S], position: Position, watcher: Watcher[S] | None = None) -> None:
        self.ruleset, self.position, self.watcher = ruleset, position, watcher
        self.child: Match[Any] | None = None
        self.fatal: Entry | None = None
        self._earlier: list[Position] = []
        # A coroutine cannot be copied, so these are rebuilt from the position when first needed.
        self._state: S | None = None
        self._step: Coroutine[Any, Any, None] | None = None
        self._request: Request | None = None

    @classmethod
    def begin(cls, ruleset: Ruleset[S], setup: object, watcher: Watcher[S] | None = None) -> "Match[S]":
        match = cls(ruleset, Position(ruleset.begin(setup), 0, ()), watcher)
        match._state = match.position.snapshot.copy()
        match._run(None)
        return match

    @property
    def state(self) -> S:
        """The position as it stands, for reading only."""
        return self._catch_up() if self._state is None else self._state

    @property
    def request(self) -> Request | None:
        """What the game is waiting for; None once it is over."""
        return None if self.state.outcome else self._request

    @property
    def outcome(self) -> Outcome | None:
        return self.state.outcome

    @property
    def log(self) -> tuple[Entry, ...]:
        return self.position.log

    def answer(self, answer: Answer) -> None:
        """Answer the request and play on to the next. A Refusal changes nothing."""
        request = self.request
        if request is None:
            raise Refusal("The game is over.")
        answer = as_saved(answer) if isinstance(answer, Order) else answer
        entry, before = Entry(request.side, request.kind, answer), (self.position, self.child)
        try:
            self._carry_out(request, entry)
        except BaseException as error:
            if self.position is not before[0] or not isinstance(error, Refusal):
                self.fatal, self._earlier = entry, []
                self._go_back(*before)
            raise

    def _carry_out(self, request: Request, entry: Entry) -> None:
        reply, self.child = _check(request, entry.answer), None
        if isinstance(request, Roll):
            self._earlier.clear()
        else:
            self._earlier.append(self.position)
        self.position = self.position._replace(log=(*self.log, entry))
        if isinstance(entry.answer, Concede):
            self.ruleset.concede(self.state, request.side)
            self._settle()
        self._run(reply)

    def _go_back(self, position: Position, child: "Match[Any] | None" = None) -> None:
        self.position, self.child = position, child
        self._state = self._step = self._request = None

    def follow(self, entry: Entry) -> None:
        """Give a logged answer again, or raise Divergence."""
        request, index = self.request, len(self.log)
        if request is None:
            raise Divergence(index, "the game is already over")
        if (request.side, request.kind) != (entry.side, entry.asked):
            now = f"the rules now ask side {request.side} for '{request.kind}'"
            raise Divergence(index, f"it is side {entry.side}'s '{entry.asked}', but {now}")
        try:
            self.answer(entry.answer)
        except Refusal as refusal:
            raise Divergence(index, str(refusal).rstrip(".")) from None

    def fork(self) -> "Match[S]":
        """An independent match at the same position, with no watcher and nothing to undo."""
        twin = Match(self.ruleset, self.position)
        twin.child = self.child.fork() if self.child else None
        return twin

    @property
    def undoable(self) -> tuple[Entry, ...]:
        """The orders given since the last roll or revealed secret, oldest first."""
        return self.log[len(self.log) - len(self._earlier) :]

    def undo(self) -> None:
        """Take back the last order."""
        if not self._earlier:
            raise Refusal("There is nothing to take back since the last roll of the dice.")
        self._go_back(self._earlier.pop())

    def digest(self) -> str:
        """A fingerprint of the position, equal in any process."""
        fields = msgspec.to_builtins(without_setup(self.state), str_keys=True, order="sorted")
        return hashlib.sha256(msgspec.json.encode(fields)).hexdigest()

    def _catch_up(self) -> S:
        snapshot, settled, log = self.position
        copy: Match[S] = Match(self.ruleset, Position(snapshot, settled, log[:settled]))
        copy._state = state = cast(S, snapshot.copy())
        copy._run(None)
        for entry in log[settled:]:
            copy.follow(entry)
        self.position = copy.position
        self._state, self._step, self._request = state, copy._step, copy._request
        return state

    def _run(self, reply: object) -> None:
        state = self.state
        while self._step or not state.outcome:
            if self._step is None:
                self._step, reply = self.ruleset.step(state), None
            try:
                item = self._step.send(reply)
            except StopIteration:
                self._settle()
                continue
            if not isinstance(item, Event):
                self._request = item
                return
            reply = None
            if item.reveals:
                self._earlier.clear()
            if self.watcher:
                self.watcher(item, state)

    def _settle(self) -> None:
        self._step = self._request = None
        self.position = Position(self.state.copy(), len(self.log), self.log)


def _check(request: Request, answer: Answer) -> object:
    if isinstance(answer, Concede):
        return None
    if isinstance(request, Roll):
        if not isinstance(answer, tuple):
            raise Refusal("The dice must be rolled first.")
        return request.check(answer)
    if not isinstance(answer, Order):
        raise Refusal("An order is wanted here.")
    return request.check(answer)


def without_setup(state: State) -> dict[str, Any]:
    fields = msgspec.structs.asdict(cast(msgspec.Struct, state))
    del fields["setup"]
    return fields
