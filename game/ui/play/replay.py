"""A session whose answers all come from a record, and which can be wound either way."""

from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from pathlib import Path
from time import perf_counter
from typing import Any

from game.ai.thinker import Thinker
from game.engine.errors import BadInput
from game.engine.match import Entry, Match, Position
from game.engine.requests import Order
from game.engine.saves import replay_one
from game.modes.mode import Mode
from game.ui.play.session import Session

_WINDING_A_FRAME = 0.03
"""In seconds. A long way is wound over several frames, so that the window keeps answering."""


class Replay(Session):
    """A place is a length of the log. A stop is a place at which an order is next, or either end."""

    def __init__(
        self,
        mode: Mode,
        start: Match[Any],
        record: Sequence[Entry],
        players: tuple[str, ...],
        thinker: Thinker,
        source: Path = Path(),
    ) -> None:
        super().__init__(mode, start, players, 0, thinker)
        self.humans, self.record, self._source = [], tuple(record), source
        self._first = self.place
        self._snapshots = [start.position[:2]]
        self._rounds = [start.state.round]
        self._eventful: list[int] = []
        """These three go as far as it has been played."""
        orders = (place for place, entry in enumerate(record) if isinstance(entry.answer, Order))
        self.stops = sorted({self.place, *(place for place in orders if place > self.place), len(record)})
        self.winding_to: int | None = None
        self._past_round: int | None = None
        self._stepping_from: int | None = None

    @property
    def place(self) -> int:
        return len(self.match.log)

    @property
    def finished(self) -> bool:
        return self.place >= self.stops[-1]

    @property
    def step(self) -> int:
        """How many stops it has left behind, or will have when it has been wound."""
        place = self.place if self.winding_to is None or self._past_round is not None else self.winding_to
        return bisect_left(self.stops, place)

    def update(self, seconds: float, showing: bool) -> None:
        if self.winding_to is not None:
            self._wind_on(self.winding_to)
        elif self._stepping_from is not None and (self.finished or self._stepped(self._stepping_from)):
            self._stepping_from = None
        elif not (showing or self.finished) and (self._stepping_from is not None or not self.paused):
            self._play_one()

    def _stepped(self, start: int) -> bool:
        return self.place in self.stops and self._shown_between(start, self.place)

    def _shown_between(self, start: int, end: int) -> bool:
        return bisect_right(self._eventful, end) > bisect_right(self._eventful, start)

    def _play_one(self) -> None:
        waiting = len(self.recorder.beats)
        try:
            replay_one(self._source, self.match, self.record[self.place])
        except BadInput:
            # The record is of no use from here on, which is said once.
            self.stops = [*(stop for stop in self.stops if stop < self.place), self.place]
            self.winding_to = None
            raise
        if self.place - self._first == len(self._snapshots):
            self._snapshots.append(self.match.position[:2])
            self._rounds.append(self.match.state.round)
            self._eventful += [self.place] * (len(self.recorder.beats) > waiting)

    def _wind_on(self, goal: int) -> None:
        until = perf_counter() + _WINDING_A_FRAME
        while self.place < goal and not self._in_a_later_round():
            self._play_one()
            if perf_counter() > until:
                return
        self.winding_to = self._past_round = None

    def _in_a_later_round(self) -> bool:
        past = self._past_round
        return past is not None and self.match.state.round > past and self.place in self.stops

    def go_to(self, place: int) -> None:
        """Back at once, or forward over the next frames. It is left paused."""
        self.paused, self.winding_to, self._past_round, self._stepping_from = True, place, None, None
        if place < self.place:
            self.match = Match(
                self.mode.ruleset, Position(*self._snapshots[place - self._first], self.record[:place])
            )
            self.recorder.beats.clear()
            self.recorder.watch(self.match)

    def step_on(self) -> None:
        """Play the next order that has anything to show, and pause."""
        self.paused, self._stepping_from = True, self.place

    def step_back(self) -> None:
        earlier = (stop for stop in reversed(self.stops) if self._shown_between(stop, self.place))
        self.go_to(next(earlier, self._first))

    def next_round(self) -> None:
        self.go_to(self.stops[-1])
        self._past_round = self.match.state.round

    def last_round(self) -> None:
        """To the start of this round or, from there, of the one before."""
        rounds = {stop: self._rounds[stop - self._first] for stop in self.stops if stop < self.place}
        self.go_to(min((s for s in rounds if rounds[s] == rounds[max(rounds)]), default=self._first))
