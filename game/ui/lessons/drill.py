"""One exercise of a lesson as it is played, an answer at a time. It knows nothing of the window."""

import copy
from functools import cache
from pathlib import Path
from typing import Any, Literal, Self

from game.ai.hints import explained
from game.ai.player import fallback
from game.content.lessons import Exercise, Step, Written
from game.engine.dice import SeededDice
from game.engine.errors import BadInput
from game.engine.match import Match, Watcher
from game.engine.requests import Decision, Event, Order, Roll
from game.modes.registry import open_scenario
from game.ui.lessons.wanted import Wanted

LEARNER = 0
NEAR_ENOUGH = 2.0
"""The inches by which a move may miss its mark."""
Stage = Literal["leading", "asking", "playing", "done", "straying", "astray"]
"""The game is led up to a step's order, which is asked for and then played out. So is any other order."""
Slip = Literal["other order", "wide", "unlucky"]
_LONGEST = 80
"""The answers after which a step is not going to happen."""
_ROLLS_A_SEED = 1000
_opened = cache(open_scenario)
"""Reading a map takes longer than all else in making a position afresh."""


def plain_order(decision: Decision[Any]) -> Order:
    """As little as the rules allow, except that Skirmish's fighters use their dice, and evenly."""
    if decision.kind in ("divide", "parry"):
        options = list(decision.candidates())
        return options[len(options) // 2]
    return next(decision.candidates()) if decision.kind == "attack" else fallback(decision)


class Drill:
    def __init__(self, source: Path, exercise: Exercise, index: int = 0) -> None:
        """At this step, as if all before it had been done as written. Raises BadInput if they cannot be."""
        self.mode, setup = _opened(str(source.parent / exercise.scenario))
        self.relay: Watcher[Any] | None = None
        """Also told each event."""
        self._events: set[str] = set()
        self.match: Match[Any] = Match.begin(self.mode.ruleset, setup, self._note)
        self.exercise, self._source, self._opening = exercise, source, self.match.state.copy()
        self._enemy = [self._wanted(written) for written in exercise.enemy]
        self._seed, self._rolls = exercise.seed, 0
        for written in exercise.before:
            self._give_when_it_can_be(written)
        self._begin(0)
        while self.index < index and self._rehearse():
            self._begin(self.index + 1)
        while self.stage == "leading":
            self.advance()
        if self.stage == "astray":
            problem = f"the step '{self.step.heading}' cannot be done in {exercise.scenario}"
            raise BadInput(source, problem, "Change its order, its seed or the position.")

    @property
    def step(self) -> Step:
        return self.exercise.steps[self.index]

    @property
    def running(self) -> bool:
        return self.stage in ("leading", "playing", "straying")

    def _wanted(self, written: Written) -> Wanted:
        return Wanted(written, self.mode.ruleset, self._opening, self._source)

    def _note(self, event: Event, state: Any) -> None:
        self._events.add(event.kind)
        if self.relay:
            self.relay(event, state)

    def _give_when_it_can_be(self, written: Written) -> None:
        wanted = self._wanted(written)
        for _ in range(_LONGEST):
            if isinstance(request := self.match.request, Decision) and (order := wanted.among(request)):
                self.match.answer(order)
                return
            self._answer_plainly()
        raise BadInput(self._source, f"the order {written} can never be given", "Change it.", "before")

    def _answer_plainly(self) -> None:
        if isinstance(request := self.match.request, Roll):
            # Seeded roll by roll, so that a rehearsal throws what the game then will.
            self._rolls += 1
            self.match.answer(SeededDice(self._seed * _ROLLS_A_SEED + self._rolls).roll(request))
        elif request:
            scripted = self._enemy[0].among(request) if self._enemy and request.side != LEARNER else None
            self._enemy = self._enemy[1:] if scripted else self._enemy
            self.match.answer(scripted or plain_order(request))

    def _begin(self, index: int) -> None:
        self.index, self._events = index, set()
        self._seed, self._rolls, self._answers = self.step.seed, 0, 0
        self._task = self._wanted(self.step.do) if self.step.do else None
        self.stage: Stage = "leading" if self._task else "playing"
        self.slip: Slip = "unlucky"
        self.order: Order | None = None
        """The one that does the step, once it can be given."""
        self.destination = 0j
        """Where that order would leave its unit, if it is a move."""

    def advance(self) -> None:
        """While it is running: one answer that is not the learner's to give."""
        self._review()
        if self.running:
            self._answer_plainly()
            self._answers += 1
            self._review()

    def _review(self) -> None:
        request, until = self.match.request, self.step.until
        deciding = not isinstance(request, Roll)
        if self.stage == "leading" and self._task and isinstance(request, Decision):
            self.order = self._task.among(request) if request.side == LEARNER else None
            self.stage = "asking" if self.order else "leading"
            if self.order and self._task.has_a_destination:
                self.destination = self._end_of(self.order)
        elif self.stage == "playing" and (until in self._events if until else deciding):
            self.stage = "done"
        elif self.stage == "straying" and deciding:
            self.stage = "astray"
        if self.running and (request is None or self._answers > _LONGEST):
            self.stage = "astray"

    def give(self, order: Order) -> None:
        """The learner's order, which may be any legal one. Raises Refusal."""
        slip = self._slip(order)
        self._play(order, "straying" if slip else "playing")
        self.slip = slip or self.slip

    def _play(self, order: Order, stage: Stage) -> None:
        self._events = set()
        self.match.answer(order)
        self.stage, self._answers = stage, 0
        self._review()

    def _slip(self, order: Order) -> Slip | None:
        if not (self._task and self.order and self._task.is_met_by(order, self.step.free)):
            return "other order"
        trial = self._fork()
        # First, since it refuses an illegal order, which has no end to measure.
        trial._play(order, "playing")
        if self._task.has_a_destination and abs(self._end_of(order) - self.destination) > NEAR_ENOUGH:
            return "wide"
        return None if trial._rehearse() else "unlucky"

    def _end_of(self, order: Order) -> complex:
        return explained(self.mode.explain, self.match, order).ghosts[0][1].anchor

    def go_on(self) -> bool:
        """To the next step from here, unless the learner's way of doing this one has spoilt it."""
        if self.stage != "done" or self.index + 1 == len(self.exercise.steps):
            return False
        trial = self._fork()
        trial._begin(self.index + 1)
        if unspoilt := trial._rehearse():
            self._begin(self.index + 1)
        return unspoilt

    def _fork(self) -> Self:
        twin = copy.copy(self)
        twin.match, twin.relay, twin._events = self.match.fork(), None, {*self._events}
        twin.match.watcher = twin._note
        return twin

    def _rehearse(self) -> bool:
        """Do the rest of the step as it is written. Returns whether it came off."""
        while self.stage not in ("done", "astray"):
            if self.stage == "asking" and self.order:
                self._play(self.order, "playing")
            else:
                self.advance()
        return self.stage == "done"
