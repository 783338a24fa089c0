"""A roll in words, as a ruleset hands it to the screen."""

from collections.abc import Callable, Container, Hashable, Sequence
from typing import NamedTuple

from game.engine.requests import Faces, Roll
from game.rules.giants import Corpse
from game.ui.kiln import Paint

Emblem = Callable[[int, int], tuple[Paint, *tuple[Hashable, ...]]]
"""From a face and a size in pixels, a painter and what to give it."""
_SIDES = {3: "six", 6: "six", 8: "eight", 10: "ten", 12: "twelve"}
_ADVICE = {
    3: "Halve it, rounding up, and enter that.",
    8: "No d8? Roll d10s, and roll any 9 or 0 again.",
    10: "A die that shows 0 is a 10. Its key is 0.",
    12: "No d12? Roll a d6, and add 6 if a second shows 4 or more. Type 10 to 12 in full.",
}


class Asking(NamedTuple):
    title: str
    who: str
    need: str
    pieces: tuple[int, ...] = ()
    """The units or chits that roll."""
    targets: tuple[int, ...] = ()
    scoring: Container[int] | None = None
    """The faces that count, if each die succeeds or fails by itself."""
    tally: Callable[[Faces], str] | None = None
    """What a whole roll would come to."""
    captions: Sequence[str] = ()
    """What each face means, from 1 up."""
    emblem: Emblem | None = None
    """The special die that an ordinary one stands in for."""
    each: Sequence[str] = ()
    """What each die is for, if their order matters."""
    places: Sequence[int] = ()
    """The model of the rolling unit that each die is for."""
    corpse: Corpse | None = None
    province: int | None = None


def some(id: int | None) -> tuple[int, ...]:
    return () if id is None else (id,)


def counted(count: int, one: str, many: str) -> str:
    return f"{count} {one if count == 1 else many}"


def dice_wanted(roll: Roll) -> str:
    kind = f"{_SIDES.get(roll.sides, roll.sides)}-sided"
    return counted(roll.count, f"{kind} die", f"{kind} dice")


def advice(roll: Roll) -> str:
    """How to make this roll with the dice that people own."""
    return _ADVICE.get(roll.sides, "")
