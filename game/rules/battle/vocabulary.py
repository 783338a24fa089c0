"""The words from which an army's trait and a piece's ability are written."""

from typing import Annotated, Literal, TypeVar

from msgspec import Meta, Struct

from game.engine.requests import snake_case

Ring = Literal["earth", "water", "fire", "air", "void"]
Moment = Literal["melee", "missile", "save", "honour", "charge", "spell", "duel", "throw"]
State = Literal[
    "charging",
    "unbowed",
    "fleeing",
    "shooting",
    "matched",
    "outnumbered",
    "flanked",
    "whole",
    "bloodied",
    "in-the-wild",
    "near-shugenja",
    "mounted",
    "on-foot",
    "heroic",
    "magical",
    "monstrous",
    "tainted",
]
States = Annotated[tuple[State, ...], Meta(max_length=4)]
OPPOSED: tuple[Moment, ...] = "melee", "missile", "save", "duel"
"""The rolls that are made against a particular enemy."""
KEEPING_SOME: tuple[Moment, ...] = "melee", "charge", "spell"
"""Every other roll keeps all its dice."""
NEAR_SHUGENJA = 6.0
MOST_KEPT = 5
"""No trait takes a melee pool beyond this, since exact odds for more would be slow."""
_Inches = Annotated[float, Meta(gt=0, le=48)]
_Few = Annotated[int, Meta(ge=1, le=5)]


class _Word(
    Struct, frozen=True, tag=snake_case, tag_field="does", forbid_unknown_fields=True, omit_defaults=True
):
    pass


class Edge(_Word, frozen=True, tag="dice"):
    """More dice, or fewer. `when` is said of whoever rolls them, and `against` of the enemy in that roll."""

    moment: Moment
    roll: Annotated[int, Meta(ge=-5, le=5)]
    keep: Annotated[int, Meta(ge=0, le=1)] = 0
    when: States = ()
    against: States = ()
    ring: Ring | None = None
    to: Literal["self", "foe", "friends", "enemies"] = "self"
    """A `foe` rolls against the holder. `friends` and `enemies` are `within` so many inches of it."""
    within: _Inches | None = None


class Stubborn(_Word, frozen=True):
    """Losses that an Honour test does not count."""

    losses: _Few
    when: States = ()


class Swift(_Word, frozen=True):
    inches: _Inches


class Surefooted(_Word, frozen=True):
    """Slow ground and fences cost nothing."""


class Watchful(_Word, frozen=True):
    """An enemy gains no dice for its flank or rear."""


class Outrider(_Word, frozen=True):
    """How near an enemy may be without denying it a Reserve move."""

    inches: Annotated[float, Meta(ge=1, le=11)]


class Unhurried(_Word, frozen=True):
    """It need not choose between moving and this."""

    action: Literal["shoot", "cast"]


class Hidden(_Word, frozen=True):
    """It cannot be shot at from farther away."""

    inches: _Inches


class Regrow(_Word, frozen=True):
    """Models or wounds that come back as each round ends."""

    count: _Few


class Relentless(_Word, frozen=True):
    """Its challenge cannot be refused."""


Word = Edge | Stubborn | Swift | Surefooted | Watchful | Outrider | Unhurried | Hidden | Regrow | Relentless
W = TypeVar("W", bound=Word)


class Trait(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """A whole army's, or one piece's ability, for which the price formula adds `koku`."""

    name: Annotated[str, Meta(min_length=1, max_length=30)]
    effects: Annotated[tuple[Word, ...], Meta(min_length=1, max_length=6)]
    lore: Annotated[str, Meta(max_length=300)] = ""
    koku: Annotated[int, Meta(ge=-100, le=100)] = 0
    picture: str | None = None
