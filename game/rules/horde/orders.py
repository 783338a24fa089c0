"""Everything that a player can say in Horde. Paths are the leader's, and mobs are named by id."""

from game.engine.requests import Order
from game.rules.orders import UnitOrder
from game.table.terrain import XY


class Deploy(UnitOrder, frozen=True):
    point: XY


class Move(UnitOrder, frozen=True):
    """A `forced` march goes one stick further, for a fatigue marker."""

    path: tuple[XY, ...]
    forced: bool = False


class Withdraw(UnitOrder, frozen=True):
    """A move out of contact, which costs a fatigue marker."""

    path: tuple[XY, ...]
    forced: bool = False


class Engage(UnitOrder, frozen=True):
    """Move the leader to within a stick of the target, if it is not there already; press in, and attack."""

    target: int
    path: tuple[XY, ...] = ()
    forced: bool = False


class Attack(UnitOrder, frozen=True):
    """Fight an enemy that is already in contact."""

    target: int


class Shoot(UnitOrder, frozen=True):
    target: int


class Cast(UnitOrder, frozen=True):
    target: int


class Rest(UnitOrder, frozen=True):
    """Stand, and shed a fatigue marker."""


class Bowl(UnitOrder, frozen=True):
    """A giant walks straight to a point, through whoever is in the way."""

    point: XY
    forced: bool = False


class Throw(UnitOrder, frozen=True):
    """A giant throws the body that it holds."""

    target: int


class BreakThrough(UnitOrder, frozen=True):
    """Leave the table by the far edge."""

    forced: bool = False


class ClearDust(UnitOrder, frozen=True):
    """Activate a shattered mob. Its order follows, once it is known who is left."""


ORDERS: tuple[type[Order], ...] = (
    *(Deploy, Move, Withdraw, Engage, Attack, Shoot, Cast, Rest),
    *(Bowl, Throw, BreakThrough, ClearDust),
)
