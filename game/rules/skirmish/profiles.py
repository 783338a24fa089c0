"""The numbers of Skirmish: profiles, abilities, and the powers that a model may carry."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from game.rules.skirmish.vocabulary import Centimetres, Deed, Gives, Quantity, Rank, Small, Trigger

CM = 0.4
"""A centimetre, in the table's inches."""
Size = Literal["foot", "mounted", "large", "giant"]
Element = Literal["earth", "water", "fire", "air", "void", "taint"]
Kind = Literal["option", "item", "kiho", "spell", "terrain", "action", "reaction"]
Target = Literal["self", "friend", "enemy", "point", "friends", "enemies", "everyone", "culprit", "victim"]
RADIUS: dict[Size, float] = {"foot": 0.5, "mounted": 0.75, "large": 1.0, "giant": 1.5}
FORCE: dict[Size, int] = {"foot": 1, "mounted": 2, "large": 2, "giant": 4}
DIES_AT: dict[Size, int] = {"foot": 4, "mounted": 4, "large": 5, "giant": 8}
_Cost = Annotated[int, Meta(ge=0, le=10_000)]


class _Record(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    pass


class Ability(_Record, frozen=True):
    id: str
    name: str
    text: str
    gives: tuple[Gives, ...] = ()
    grants: tuple[Rank, ...] = ()


class Bow(_Record, frozen=True):
    ranges: tuple[Centimetres, Centimetres, Centimetres]
    st: Small


class Profile(_Record, frozen=True):
    """`gives` is what its calling does beyond its abilities. `options` are the ids of those it may take."""

    id: str
    name: str
    figure: str
    type: Literal["character", "elite", "regular"]
    mov: Annotated[int, Meta(ge=1, le=50)]
    ini: Small
    at: Small
    st: Small
    df: Small
    rs: Small
    cou: Small
    dis: Small
    cost: _Cost
    aim: Small = 0
    pow: Small = 0
    potential: Small = 0
    bushi: bool = True
    size: Size = "foot"
    bow: Bow | None = None
    abilities: tuple[Rank, ...] = ()
    gives: tuple[Gives, ...] = ()
    options: tuple[str, ...] = ()
    faction: str | None = None

    @property
    def giant(self) -> bool:
        return self.size == "giant"

    @property
    def large(self) -> bool:
        return self.size in ("large", "giant")


class Power(_Record, frozen=True):
    """A weapon option, item, kiho, spell or tactical card.

    With `rounds`, what it gives and grants goes to its targets for so many rounds, this one included.
    Without, an option or item gives it to its bearer for good. An item with deeds or rounds works once.
    """

    id: str
    name: str
    kind: Kind
    text: str
    cost: _Cost = 0
    target: Target = "self"
    range: Centimetres = 0
    """For friends, enemies, a culprit or a victim, none means the whole table."""
    radius: Centimetres = 0
    difficulty: Small = 0
    """With none there is no test, except for a reaction."""
    mana: Small = 0
    element: Element | None = None
    frequency: Annotated[int, Meta(ge=1, le=9)] = 1
    trigger: Trigger | None = None
    rounds: Small = 0
    deeds: tuple[Deed, ...] = ()
    gives: tuple[Gives, ...] = ()
    grants: tuple[Rank, ...] = ()
    bow: Bow | None = None
    weapon: str | None = None
    """What its bearer's figure is shown holding."""
    needs: Quantity | None = None
    """What some model of the warband must have, for it to be bought."""
    look: Literal["night", "fog"] | None = None
    """How the table is shown while it lasts."""
    faction: str | None = None

    @property
    def worn(self) -> bool:
        return self.kind in ("option", "item") and not self.rounds
