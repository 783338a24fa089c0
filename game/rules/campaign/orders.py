"""What a clan can order. Chits and provinces are named by id."""

from game.engine.requests import Order, Pass
from game.rules.campaign.state import TableRules


class Muster(Order, frozen=True):
    """A junk is built in a town or castle, and launched on the neighbouring `sea`."""

    kind: str
    province: int
    sea: int | None = None


class Promote(Order, frozen=True):
    chit: int


class March(Order, frozen=True):
    """Land chits that march to a sea board the junks there, and cargo that marches to a shore lands."""

    chits: tuple[int, ...]
    to: int


class Attack(Order, frozen=True):
    """Each chit in turn attacks `target` while it stands, and otherwise the best target in the province."""

    chits: tuple[int, ...]
    province: int
    target: int | None = None


class Advance(Order, frozen=True):
    chits: tuple[int, ...]


class TakeField(Order, frozen=True):
    """An attacker names its `chits`. A defender names none, and meets all who could attack."""

    province: int
    rules: TableRules
    chits: tuple[int, ...] = ()


class Settle(Order, frozen=True):
    """How a fight on the table ended: the chits whose units were destroyed, and those that were shaken."""

    attacker_won: bool
    lost: tuple[int, ...] = ()
    shaken: tuple[int, ...] = ()


class FallBack(Order, frozen=True):
    to: int


ORDERS = Pass, Muster, Promote, March, Attack, Advance, TakeField, Settle, FallBack
