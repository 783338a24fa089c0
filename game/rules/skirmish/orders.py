"""Everything that a player can say in Skirmish. Models are named by id, cards by their place in the lists."""

from game.engine.requests import Order, Pass
from game.rules.orders import UnitOrder
from game.table.terrain import XY


class Deploy(Order, frozen=True):
    """The card's first model stands at the point, and the others beside it."""

    card: int
    point: XY


class Stack(Order, frozen=True):
    """A side's pile, top first."""

    cards: tuple[int, ...]


class Begin(Order, frozen=True):
    """Which side plays the first card."""

    side: int


class Play(Order, frozen=True):
    """The top card, if there is one, with these from the reserve."""

    held: tuple[int, ...] = ()


class Hold(Order, frozen=True):
    """Put the top card in reserve."""


class Walk(UnitOrder, frozen=True):
    path: tuple[XY, ...]


class Run(UnitOrder, frozen=True):
    path: tuple[XY, ...]


class Charge(UnitOrder, frozen=True):
    target: int
    path: tuple[XY, ...]


class Engage(UnitOrder, frozen=True):
    target: int
    path: tuple[XY, ...]


class Disengage(UnitOrder, frozen=True):
    """The walk that follows if the test is passed."""

    path: tuple[XY, ...]


class Shoot(UnitOrder, frozen=True):
    """With `harassing`, the shot is harder and a move may follow."""

    target: int
    harassing: bool = False


class Use(UnitOrder, frozen=True):
    """A spell, kiho, item or tactical card. `mana` is what a spell is given beyond its cost."""

    power: str
    target: int | None = None
    point: XY | None = None
    mana: int = 0


class Bowl(UnitOrder, frozen=True):
    point: XY


class Throw(UnitOrder, frozen=True):
    target: int


class BreakThrough(UnitOrder, frozen=True):
    """Run off the far edge."""


class Stay(UnitOrder, frozen=True):
    """End this model's activation. Pass ends that of all who are active."""


class Challenge(UnitOrder, frozen=True):
    target: int


class Accept(UnitOrder, frozen=True):
    """By the challenged model, or by a Yojimbo in its place."""


class Decline(Order, frozen=True):
    pass


class Channel(Order, frozen=True):
    """Duel with POW, raised by this much mana. Pass duels with INI."""

    mana: int = 0


class Focus(Order, frozen=True):
    pass


class Strike(Order, frozen=True):
    pass


class Reroll(Order, frozen=True):
    die: int


class Split(Order, frozen=True):
    """A crowd's fights. The first of each stands alone against the rest."""

    fights: tuple[tuple[int, ...], ...]


class Fight(UnitOrder, frozen=True):
    """Which fight is next, named by the model that stands alone in it."""


class Divide(UnitOrder, frozen=True):
    """So many dice attack, and the rest defend."""

    attack: int


class Attack(UnitOrder, frozen=True):
    target: int
    master: bool = False


class Parry(Order, frozen=True):
    dice: int


class Pursue(UnitOrder, frozen=True):
    path: tuple[XY, ...]


ORDERS: tuple[type[Order], ...] = (
    *(Pass, Deploy, Stack, Begin, Play, Hold, Walk, Run, Charge, Engage, Disengage, Shoot, Use, Bowl, Throw),
    *(BreakThrough, Stay, Challenge, Accept, Decline, Channel, Focus, Strike, Reroll),
    *(Split, Fight, Divide, Attack, Parry, Pursue),
)
