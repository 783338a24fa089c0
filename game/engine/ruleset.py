"""What the engine needs from a ruleset."""

from collections.abc import Callable, Coroutine
from dataclasses import dataclass
from typing import Any, Generic, Protocol, Self, TypeVar

from msgspec import Struct

from game.engine.requests import Order


class Outcome(Struct, frozen=True):
    """How a game ended. `winner` is None for a draw."""

    winner: int | None
    reason: str


class State(Protocol):
    """A position: a msgspec Struct of plain data, with the unchanging `setup` as one of its fields."""

    round: int
    outcome: Outcome | None

    @property
    def setup(self) -> Any: ...

    def copy(self) -> Self: ...


S = TypeVar("S", bound=State)


@dataclass(frozen=True)
class Ruleset(Generic[S]):
    """`step` plays one deployment, activation, fight or duel, and must leave all progress in the state."""

    id: str
    setup_type: type
    state_type: type[S]
    order_types: tuple[type[Order], ...]
    begin: Callable[[Any], S]
    step: Callable[[S], Coroutine[Any, Any, None]]
    concede: Callable[[S, int], None]
    vet: Callable[[S], None]
    """Raises ValueError if a state read from a file contradicts itself or its set-up."""
