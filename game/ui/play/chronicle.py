"""The story so far: the log's lines, the turning points and the luck of the dice."""

import math
from collections.abc import Iterable, Sequence
from contextlib import suppress
from typing import Any, NamedTuple

from game.engine.match import Divergence, Entry, Match
from game.engine.requests import Event
from game.ui.play.narrator import Narrator
from game.ui.play.session import Beat, Recorder
from game.ui.play.sheets import Line

_TURNING_POINTS = 3
_RECENT = 4
_OTHER_DICE = "activation", "skittles", "topple"
"""Rolls on which a higher face is neither better nor worse, or which are made with another die."""


class Logged(NamedTuple):
    line: Line
    round: int
    stamp: int


class Chronicle:
    def __init__(self, narrator: Narrator[Any]) -> None:
        self._narrator = narrator
        self.lines: list[Logged] = []
        self.events: list[Event] = []
        self._stamps: list[int] = []

    def note(self, beat: Beat) -> list[Logged]:
        """Returns the beat's lines, which are for the caller to add when it has shown them."""
        self.events.append(beat.event)
        self._stamps.append(beat.stamp)
        lines = self._narrator.narrate(beat.event, beat.before, beat.after)
        return [Logged(line, beat.after.round, beat.stamp) for line in lines]

    def add(self, logged: Logged) -> None:
        if logged.line.passing:
            self.lines[-_RECENT:] = [old for old in self.lines[-_RECENT:] if old.line != logged.line]
        self.lines.append(logged)

    def tell(self, beats: Iterable[Beat]) -> None:
        for beat in beats:
            for logged in self.note(beat):
                self.add(logged)

    def recall(self, match: Match[Any], until: int | None) -> list[Beat]:
        """Retell a loaded game, as far as today's rules can follow it. Returns what comes after `until`."""
        recorder = Recorder()
        again = recorder.match = Match.begin(match.ruleset, match.state.setup, recorder)
        with suppress(Divergence):
            for entry in match.log:
                again.follow(entry)
        if until is None or again.digest() != match.digest():
            until = len(match.log)
        self.tell(beat for beat in recorder.beats if beat.stamp <= until)
        return [beat for beat in recorder.beats if beat.stamp > until]

    def forget_after(self, stamp: int) -> None:
        self.lines = [logged for logged in self.lines if logged.stamp <= stamp]
        while self._stamps and self._stamps[-1] > stamp:
            self._stamps.pop()
            self.events.pop()
        self._narrator.forget_after(len(self.events))

    def turning_points(self) -> list[Logged]:
        swings = [
            (abs(logged.line.swing), index) for index, logged in enumerate(self.lines) if logged.line.swing
        ]
        return [self.lines[index] for index in sorted(i for _, i in sorted(swings)[-_TURNING_POINTS:])]


class Luck(NamedTuple):
    counts: tuple[int, ...]
    """How often each face came up, from 1."""

    @property
    def dice(self) -> int:
        return sum(self.counts)

    @property
    def expected(self) -> float:
        return (len(self.counts) + 1) / 2

    @property
    def mean(self) -> float:
        return sum(face * count for face, count in enumerate(self.counts, 1)) / max(1, self.dice)

    @property
    def luckier_than(self) -> float:
        """The share of fair players who would have rolled lower, by the normal approximation."""
        spread = math.sqrt((len(self.counts) ** 2 - 1) / 12 / max(1, self.dice))
        return (1 + math.erf((self.mean - self.expected) / spread / math.sqrt(2))) / 2


def luck(log: Sequence[Entry], side: int, die_sides: int) -> Luck:
    rolls = (e for e in log if e.side == side and isinstance(e.answer, tuple) and e.asked not in _OTHER_DICE)
    faces = [face for entry in rolls for face in entry.answer]
    return Luck(tuple(faces.count(face) for face in range(1, die_sides + 1)))
