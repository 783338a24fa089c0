"""A position of any ruleset, played through `Match.answer` with scripted dice and a record of events."""

from typing import Any, TypeVar

from game.engine.errors import Refusal
from game.engine.match import Match
from game.engine.requests import Decision, Event, Order, Roll
from tests.support.dice import ScriptedDice

E = TypeVar("E", bound=Event)


class Scripted:
    def __init__(self, match: Match[Any]) -> None:
        self.events: list[Event] = []
        self.match = match
        match.watcher = lambda event, _: self.events.append(event)

    @property
    def decision(self) -> Any:
        assert isinstance(self.match.request, Decision), f"The game is waiting for {self.match.request}."
        return self.match.request

    @property
    def asking(self) -> tuple[int, str] | None:
        """Who is asked, and for what."""
        request = self.match.request
        return None if request is None else (request.side, request.kind)

    def unit(self, id: int) -> Any:
        return self.match.state.units[id]

    def at(self, id: int) -> complex:
        return self.match.state.formation(id).anchor

    def give(self, order: Order, *rolls: str) -> None:
        self.match.answer(order)
        self.roll(*rolls)

    def roll(self, *rolls: str) -> None:
        """Every roll must be used, and the step under way must need no others before its next decision."""
        dice, match = ScriptedDice(*rolls), self.match
        while isinstance(match.request, Roll) and (dice.left or match.position.settled < len(match.log)):
            match.answer(dice.roll(match.request))
        dice.finish()

    def refusal(self, order: Order) -> str:
        """The reason for which the order is refused."""
        try:
            self.match.answer(order)
        except Refusal as refusal:
            return str(refusal)
        raise AssertionError(f"{order} was allowed.")

    def all(self, kind: type[E]) -> list[E]:
        return [event for event in self.events if isinstance(event, kind)]

    def last(self, kind: type[E]) -> E:
        assert self.all(kind), f"No {kind.__name__} was reported."
        return self.all(kind)[-1]
