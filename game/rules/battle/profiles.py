"""The numbers of Battle: pieces, their equipment, and spells."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from game.engine.requests import snake_case
from game.rules.battle.vocabulary import Moment, Ring, Trait

Stat = Annotated[int, Meta(ge=0, le=10)]
Inches = Annotated[float, Meta(gt=0, le=200)]
Lore = Annotated[str, Meta(max_length=300)]


class Equipment(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """A melee weapon if it has `keep`, a missile weapon if it has `missile`; the rest are bonuses."""

    name: str
    roll: Stat = 0
    keep: Annotated[int, Meta(ge=0, le=4)] = 0
    missile: Stat = 0
    save: Stat = 0
    honour: Stat = 0
    water: Stat = 0
    mount: bool = False
    stops_cavalry: bool = False
    picture: str | None = None


class Profile(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """A kind of piece. A unit of it costs `koku`, plus `koku_per_model` for each model."""

    id: str
    name: str
    figure: str
    water: Annotated[int, Meta(ge=1, le=10)]
    fire: Stat
    air: Stat
    earth: Annotated[int, Meta(ge=1, le=10)]
    void: Stat
    honour: Stat
    equipment: tuple[Equipment, ...]
    koku: Annotated[int, Meta(ge=0, le=10_000)]
    koku_per_model: Annotated[int, Meta(ge=0, le=10_000)] = 0
    personality: bool = False
    shugenja: bool = False
    loose: bool = False
    large: bool = False
    faction: str | None = None
    giant: bool = False
    tainted: bool = False
    ability: Trait | None = None
    lore: Lore = ""

    @property
    def weapon(self) -> Equipment:
        weapons = (item for item in self.equipment if item.keep)
        return max(weapons, key=lambda item: (item.keep, item.roll), default=BARE_HANDS)

    @property
    def bow(self) -> Equipment | None:
        return max((item for item in self.equipment if item.missile), key=lambda b: b.missile, default=None)

    @property
    def mounted(self) -> bool:
        return any(item.mount for item in self.equipment)

    @property
    def pace(self) -> int:
        """Water, with what a steed adds."""
        return self.water + sum(item.water for item in self.equipment)

    @property
    def ranked(self) -> bool:
        return not (self.loose or self.personality)

    def ring(self, ring: Ring) -> int:
        value: int = getattr(self, ring)
        return value


BARE_HANDS = Equipment("Bare hands", roll=1, keep=1)


class _Effect(Struct, frozen=True, tag=snake_case, tag_field="does", forbid_unknown_fields=True):
    """A word of the vocabulary from which spells are written."""


class Down(_Effect, frozen=True):
    """Downs models of the target, and one more for each `more_per` by which the number was beaten."""

    models: Stat
    more_per: Stat = 0

    def extra(self, margin: int) -> int:
        return margin // self.more_per if self.more_per else 0


class Quake(_Effect, frozen=True):
    """Downs the models nearest a point, friend or foe."""

    models: Stat
    radius: Inches


class Boon(_Effect, frozen=True):
    """More dice at a named moment, while the spell lasts."""

    moment: Moment
    roll: Stat = 0
    keep: Annotated[int, Meta(ge=0, le=1)] = 0


class Hasten(_Effect, frozen=True):
    """A forward move at once."""


class Mend(_Effect, frozen=True):
    """Heals a personality's wounds, or returns lost followers."""

    wounds: Stat
    models: Stat


class Push(_Effect, frozen=True):
    inches: Inches


class Mist(_Effect, frozen=True):
    """A cloud that blocks sight while the spell lasts."""

    diameter: Inches


class Steady(_Effect, frozen=True):
    """Rallies the target."""


class Unravel(_Effect, frozen=True):
    """Ends a spell, or stops a shugenja casting while this one lasts."""


Effect = Down | Quake | Boon | Hasten | Mend | Push | Mist | Steady | Unravel


class Spell(Struct, frozen=True, forbid_unknown_fields=True):
    id: str
    name: str
    ring: Ring
    number: Annotated[int, Meta(ge=1, le=100)]
    range: Inches
    target: Literal["enemy", "friend", "point", "spell"]
    effects: Annotated[tuple[Effect, ...], Meta(min_length=1)]
    faction: str | None = None
    lore: Lore = ""
    picture: str | None = None
    text: str = ""
    """A roster that leaves it out has it written from the effects."""

    @property
    def attack(self) -> bool:
        return any(isinstance(effect, Down | Quake | Push) for effect in self.effects)
