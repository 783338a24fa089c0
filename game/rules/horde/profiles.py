"""The numbers of Horde. Its distances are in sticks."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from game.rules.horde.abilities import Ability, TrueFlight

STICK = 3.0
"""Three base widths, in inches."""
MAX_MODELS_IN_MOB = 40
Speed = Literal["slow", "medium", "fast"]
STICKS: dict[Speed, int] = {"slow": 1, "medium": 2, "fast": 3}
Models = Annotated[int, Meta(ge=1, le=MAX_MODELS_IN_MOB)]
Skill = Annotated[int, Meta(ge=0, le=8)]
_Koku = Annotated[int, Meta(ge=0, le=10_000)]


class Profile(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """A kind of mob. One with `wounds` is a giant. It costs `koku`, plus `koku_per_model` for each model."""

    id: str
    name: str
    figure: str
    models: Models
    """How many it has unless an army list says otherwise."""
    speed: Speed
    dice: Annotated[int, Meta(ge=1, le=12)]
    melee: Skill
    defence: Skill
    koku: _Koku
    koku_per_model: _Koku = 0
    shoot: Skill = 0
    cast: Skill = 0
    range: Annotated[int, Meta(ge=0, le=20)] = 0
    """Of its shooting or its casting, in sticks."""
    morale: Annotated[int, Meta(ge=0, le=10)] = 0
    counts_as: Annotated[int, Meta(ge=1, le=3)] = 1
    """What each model or wound counts as for the slaughter margin."""
    wounds: Annotated[int, Meta(ge=0, le=20)] = 0
    hardy: bool = False
    base: Annotated[float, Meta(ge=1, le=4)] = 1.0
    """Inches across."""
    leader: str | None = None
    """The figure of its leader, if it is not like the rest."""
    faction: str | None = None
    ability: Ability | None = None
    lore: Annotated[str, Meta(max_length=300)] = ""

    @property
    def giant(self) -> bool:
        return self.wounds > 0

    @property
    def shoots_into_melee(self) -> bool:
        return isinstance(self.ability, TrueFlight)
