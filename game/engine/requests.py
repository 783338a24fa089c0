"""What a rule can wait for (a decision or a roll), what answers it, and what it reports."""

import re
import types
from abc import ABC, abstractmethod
from collections.abc import Generator, Iterator
from numbers import Integral, Real
from random import Random
from typing import Any, ClassVar, Generic, TypeVar, cast

import msgspec
from msgspec import Struct

from game.engine.errors import Refusal

T = TypeVar("T")
Faces = tuple[int, ...]


def snake_case(name: str) -> str:
    return re.sub(r"(?<!^)(?=[A-Z])", "_", name).lower()


class Order(Struct, frozen=True, tag=snake_case, tag_field="order", omit_defaults=True):
    """A player's answer to a decision."""


class Pass(Order, frozen=True):
    """Do nothing."""


class Concede(Order, frozen=True):
    """Give up the game. It answers any request."""


Answer = Order | Faces


def as_saved(order: Order) -> Order:
    """The order just as a save would give it back, so that no rule meets a value of the wrong type."""
    try:
        return msgspec.convert(msgspec.to_builtins(order, enc_hook=_plain_number), type(order))
    except (msgspec.ValidationError, TypeError, ValueError, OverflowError) as error:
        raise Refusal(f"That order makes no sense ({error}).") from None


def _plain_number(value: object) -> float:
    """Planners work in numpy, whose numbers cannot be saved as they are."""
    if not isinstance(value, Real):
        raise TypeError(f"it holds a {type(value).__name__}")
    return int(value) if isinstance(value, Integral) else float(value)


class Event(Struct, frozen=True):
    """Something that happened. It is reported after the state has changed."""

    reveals: ClassVar[bool] = False
    """It lets out a secret, so that nothing before it can be taken back."""

    @property
    def kind(self) -> str:
        return snake_case(type(self).__name__)


class Stakes(Struct, frozen=True):
    """What a roll is about, so that a person can be asked to throw it. No rule reads it, nor is it saved."""

    unit: int | None = None
    target: int | None = None
    needed: int = 0
    record: Any = None
    """What the rules made the roll from, such as a pool."""
    against: Any = None
    """The enemy's dice, if they have just been thrown and no event has yet told of them."""
    so_far: tuple[Any, ...] = ()
    """The dice that these are added to."""


class Roll(Struct, frozen=True):
    """A request for the raw faces of some dice. `kind` says what they are for."""

    side: int
    kind: str
    count: int
    sides: int
    stakes: Stakes = Stakes()

    def check(self, faces: Faces) -> Faces:
        if len(faces) != self.count:
            raise Refusal(f"This roll takes {self.count} dice, not {len(faces)}.")
        if not all(type(face) is int and 1 <= face <= self.sides for face in faces):
            raise Refusal(f"Each die must show 1 to {self.sides}.")
        return faces


class Decision(ABC, Generic[T]):
    """A request for an order. Moves are continuous, so there is no full list of options."""

    side: int
    kind: str

    @abstractmethod
    def check(self, order: Order) -> T:
        """Raise Refusal, or return what the waiting rule needs to carry the order out. Changes nothing."""

    @abstractmethod
    def candidates(self) -> Iterator[Order]:
        """Some legal orders, at least one, made lazily and always in the same sequence."""

    def sample(self, rng: Random) -> Order:
        """A random legal order."""
        return rng.choice(list(self.candidates()))

    def as_seen(self) -> "Decision[T]":
        """The same question as its side may know it, with the enemy's secrets replaced by guesses."""
        return self

    def refusal(self, order: Order) -> str | None:
        """Why the order is illegal, or None if it is legal."""
        try:
            self.check(as_saved(order))
        except Refusal as refusal:
            return str(refusal)
        return None

    def allows(self, order: Order) -> bool:
        return self.refusal(order) is None


Request = Decision[Any] | Roll


@types.coroutine
def _hand_to_driver(item: Request | Event) -> Generator[Request | Event, object, object]:
    return (yield item)


async def decide(decision: Decision[T]) -> T:
    return cast(T, await _hand_to_driver(decision))


async def throw(roll: Roll) -> Faces:
    return cast(Faces, await _hand_to_driver(roll)) if roll.count else ()


async def report(event: Event) -> None:
    await _hand_to_driver(event)
