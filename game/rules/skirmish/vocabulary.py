"""The words from which abilities, cards, spells, kiho and items are written.

What lasts `Gives` to a named quantity, which the rules add up at the moment when it matters. What happens
once is a `Deed`.
"""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from game.engine.requests import snake_case

Stat = Literal["mov", "ini", "at", "st", "df", "rs", "aim", "cou", "dis", "pow"]
Quantity = Literal[
    Stat,
    # Moving and charging
    "force",
    "disengagement",
    "scout",
    "consciousness",
    "ninja",
    "sight_limit",
    # Shooting
    "range",
    "concealment",
    "harassment",
    "no_shooting",
    # Melee
    "dice",
    "fury",
    "undivided",
    "master_strike",
    "master_strength",
    "parry_earns",
    "counter_attack",
    "at_surges",
    "at_never_fails",
    "df_surges",
    # Wounds
    "best_of_three",
    "toughness",
    "numbness",
    "cure",
    "regeneration",
    # Courage
    "fear",
    "fearless",
    "mindless",
    "fanaticism",
    "cou_surges",
    "cou_never_fails",
    "leadership",
    "command",
    # Duels
    "duel",
    "fine_duelling",
    "duel_reroll",
    "challenge_range",
    "intercedes",
    "elite_challenges",
    # Powers
    "spells",
    "warrior_mage",
    "spell_ease",
    "kiho",
    "tactician",
]
Condition = Literal[
    "charging", "not_charging", "charged", "first_fight", "first_wound", "against_cavalry", "against_large"
]
Trigger = Literal["assault", "shot", "casting", "challenge", "declining", "tactic", "initiative"]
Centimetres = Annotated[float, Meta(ge=0, le=500)]
Small = Annotated[int, Meta(ge=0, le=99)]


class Gives(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """`by` may be "x", the number after an ability's name."""

    what: Quantity
    by: Annotated[int, Meta(ge=-99, le=99)] | Literal["x"] = 1
    when: tuple[Condition, ...] = ()


class Rank(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """An ability by its id, with its X if it has one."""

    ability: str
    x: Small | None = None


class _Deed(Struct, frozen=True, tag=snake_case, tag_field="does", forbid_unknown_fields=True):
    pass


class Down(_Deed, frozen=True):
    """Shatters those it falls on."""


class Wound(_Deed, frozen=True):
    st: Small


class Stun(_Deed, frozen=True):
    pass


class Heal(_Deed, frozen=True):
    levels: Small = 1


class Push(_Deed, frozen=True):
    """Straight away from the user."""

    cm: Centimetres


class Hasten(_Deed, frozen=True):
    """A walk at once."""


class Mist(_Deed, frozen=True):
    """A cloud at the point, as wide as the power's radius, which blocks sight while it lasts."""


class Steady(_Deed, frozen=True):
    """Rallies the routed."""


class Dishonour(_Deed, frozen=True):
    pass


class Rehonour(_Deed, frozen=True):
    pass


class Cancel(_Deed, frozen=True):
    """For a reaction: what it interrupts does not happen."""


Deed = Down | Wound | Stun | Heal | Push | Hasten | Mist | Steady | Dishonour | Rehonour | Cancel
