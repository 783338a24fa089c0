"""Everything that a player can say in Battle. Units are named by id."""

from game.engine.requests import Order, Pass
from game.rules.orders import UnitOrder
from game.table.marching import Leg
from game.table.terrain import XY


class Deploy(UnitOrder, frozen=True):
    point: XY
    facing: float
    files: int = 1


class Shoot(UnitOrder, frozen=True):
    target: int


class March(UnitOrder, frozen=True):
    """A ranked unit's move."""

    legs: tuple[Leg, ...]


class Walk(UnitOrder, frozen=True):
    """A loose piece's move. A leader who is given one leaves its unit."""

    path: tuple[XY, ...]


class Reform(UnitOrder, frozen=True):
    facing: float
    files: int = 1


class TurnToFace(UnitOrder, frozen=True):
    """In melee, reform to face an enemy on the flank or rear."""

    target: int


class Charge(UnitOrder, frozen=True):
    target: int


class Join(UnitOrder, frozen=True):
    """A personality walks into contact and becomes the leader. In deployment it needs no path."""

    host: int
    path: tuple[XY, ...] = ()


class Bowl(UnitOrder, frozen=True):
    """A giant walks straight to a point, through whoever is in the way."""

    point: XY


class Throw(UnitOrder, frozen=True):
    """A giant throws the body that it holds."""

    target: int


class BreakThrough(UnitOrder, frozen=True):
    """Leave the table by the far edge."""


class ClearDust(UnitOrder, frozen=True):
    """Activate a shattered unit. Its order follows, once it is known who is left."""


class Rally(UnitOrder, frozen=True):
    pass


class Cast(UnitOrder, frozen=True):
    """At a unit, at a point, or at the lasting spell whose index is `ends`."""

    spell: str
    target: int | None = None
    point: XY | None = None
    ends: int | None = None


class Challenge(UnitOrder, frozen=True):
    target: int


class Attack(UnitOrder, frozen=True):
    """Which of the enemies that it touches a unit strikes."""

    target: int


class Accept(Order, frozen=True):
    pass


class Refuse(Order, frozen=True):
    pass


class Focus(Order, frozen=True):
    """Reroll the die at this index."""

    die: int


class Strike(Order, frozen=True):
    pass


ORDERS: tuple[type[Order], ...] = (
    *(Pass, Deploy, Shoot, March, Walk, Reform, TurnToFace, Charge, Join, BreakThrough, ClearDust),
    *(Rally, Cast, Challenge, Attack, Accept, Refuse, Focus, Strike, Bowl, Throw),
)
