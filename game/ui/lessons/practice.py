"""The session of a lesson, in which a drill says who answers next."""

from typing import Any

from game.ai.hints import Hint, explained
from game.ai.player import Player, ask
from game.ai.thinker import Thinker
from game.engine.requests import Decision, Order
from game.modes.mode import HUMAN
from game.ui.lessons.drill import Drill, plain_order
from game.ui.play.session import Session

OPPONENT = "recruit"
"""Who takes over, if the learner goes on to a real game."""


class Practice(Session):
    def __init__(self, drill: Drill, thinker: Thinker) -> None:
        watcher = drill.match.watcher
        super().__init__(drill.mode, drill.match, (HUMAN, OPPONENT), drill.exercise.seed, thinker)
        self.drill, drill.relay, drill.match.watcher = drill, self.recorder, watcher

    @property
    def decision(self) -> Decision[Any] | None:
        request = self.match.request
        return request if self.drill.stage == "asking" and isinstance(request, Decision) else None

    @property
    def roll(self) -> None:
        return None

    @property
    def can_undo(self) -> bool:
        return False

    @property
    def resting(self) -> str:
        return "The game waits for the lesson, above." if self.drill.stage in ("done", "astray") else ""

    def give(self, order: Order, held: bool) -> None:
        if self.decision:
            self.drill.give(order)
        else:
            # The result of a field battle, which is no step.
            self.match.answer(order)

    def delegate(self, player: Player | None, lasts: object) -> None:
        """One order is enough to show that the learner has left the path."""
        if decision := self.decision:
            self.drill.give(ask(player, self.match, self.seed) if player else plain_order(decision))

    def ask_for_hint(self) -> None:
        """Captain might advise against the step, so the hint is the step's own order."""

    def hint(self) -> Hint | None:
        if not (self.decision and (order := self.drill.order)):
            return None
        if self._hinted is not self.decision:
            self._hinted, self._hint = self.decision, explained(self.mode.explain, self.match, order)
        return self._hint

    def update(self, seconds: float, showing: bool) -> None:
        while self.drill.running and not (showing or self.recorder.beats):
            self.drill.advance()
