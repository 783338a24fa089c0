"""The numbers of Skirmish: profiles, abilities, and the powers that a model may carry."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from game.rules.skirmish.vocabulary import (
    Centimetres,
    Deed,
    Down,
    Gives,
    Moment,
    Quantity,
    Rank,
    Small,
    Sort,
    Trigger,
    Wound,
)

CM = 0.4
"""A centimetre, in the table's inches."""
Size = Literal["foot", "mounted", "large", "giant"]
Element = Literal["earth", "water", "fire", "air", "void", "taint"]
Kind = Literal["option", "item", "feat", "kiho", "spell", "terrain", "action", "reaction"]
Target = Literal["self", "friend", "enemy", "point", "friends", "enemies", "everyone", "culprit", "victim"]
RADIUS: dict[Size, float] = {"foot": 0.5, "mounted": 0.75, "large": 1.0, "giant": 1.5}
FORCE: dict[Size, int] = {"foot": 1, "mounted": 2, "large": 2, "giant": 4}
DIES_AT: dict[Size, int] = {"foot": 4, "mounted": 4, "large": 5, "giant": 8}
FOR_GOOD = 99
"""The `rounds` of what lasts the rest of the game."""
_Cost = Annotated[int, Meta(ge=0, le=10_000)]
_Adjustment = Annotated[int, Meta(ge=-1000, le=1000)]
_Lore = Annotated[str, Meta(max_length=300)]


class _Record(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    pass


class Ability(_Record, frozen=True):
    id: str
    name: str
    text: str = ""
    gives: tuple[Gives, ...] = ()
    grants: tuple[Rank, ...] = ()


class Bow(_Record, frozen=True):
    ranges: tuple[Centimetres, Centimetres, Centimetres]
    st: Small


class Profile(_Record, frozen=True):
    """`gives` is what its calling does beyond its abilities. `options` are the ids of those it may take,
    and `feats` of those it has. A mage with a `path` follows no other. `adjust` is part of its cost.
    """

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
    cost: _Cost = 0
    adjust: _Adjustment = 0
    aim: Small = 0
    pow: Small = 0
    potential: Small = 0
    bushi: bool = True
    size: Size = "foot"
    bow: Bow | None = None
    abilities: tuple[Rank, ...] = ()
    gives: tuple[Gives, ...] = ()
    options: tuple[str, ...] = ()
    feats: tuple[str, ...] = ()
    path: Element | None = None
    lore: _Lore = ""
    faction: str | None = None

    @property
    def giant(self) -> bool:
        return self.size == "giant"

    @property
    def large(self) -> bool:
        return self.size in ("large", "giant")


class Power(_Record, frozen=True):
    """A weapon option, item, feat, kiho, spell or tactical card.

    With `rounds`, what it gives and grants goes to its targets for so many rounds, this one included.
    Without, an option or item gives it to its bearer for good. A feat or an item with `upon` acts by itself.
    """

    id: str
    name: str
    kind: Kind
    text: str = ""
    cost: _Cost = 0
    adjust: _Adjustment = 0
    target: Target = "self"
    range: Centimetres = 0
    """For friends, enemies, a culprit or a victim, none means the whole table."""
    radius: Centimetres = 0
    only: Sort | None = None
    difficulty: Small = 0
    """With none there is no test, except for a reaction."""
    mana: Small = 0
    element: Element | None = None
    frequency: Annotated[int, Meta(ge=1, le=9)] = 1
    trigger: Trigger | None = None
    upon: Moment | None = None
    uses: Small = 0
    """In a game. With none, an item that is used works once, and all else has no limit."""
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
    picture: str | None = None
    lore: _Lore = ""
    faction: str | None = None

    @property
    def worn(self) -> bool:
        return self.kind in ("option", "item") and not self.rounds

    @property
    def limit(self) -> int | None:
        """How often it works in a game."""
        return self.uses or (1 if self.kind == "item" and not self.upon else None)

    @property
    def attack(self) -> bool:
        return self.target != "self" and any(isinstance(deed, Down | Wound) for deed in self.deeds)
