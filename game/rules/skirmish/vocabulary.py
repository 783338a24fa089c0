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
    # What it is
    "tainted",
    "ashigaru",
    "marked",
    "no_abilities",
    "no_items",
    # Moving and charging
    "force",
    "disengagement",
    "scout",
    "consciousness",
    "ninja",
    "sight_limit",
    "surefooted",
    "rooted",
    "pursuit",
    "momentum",
    "pack_pursuit",
    # Shooting
    "range",
    "concealment",
    "harassment",
    "no_shooting",
    "arrow_st",
    "true_aim",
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
    "reckless",
    # Wounds
    "best_of_three",
    "toughness",
    "numbness",
    "cure",
    "regeneration",
    "undying",
    # Courage
    "fear",
    "fearless",
    "hardened",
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
    "challenges",
    "compels",
    "cut",
    "karma",
    # Powers
    "spells",
    "warrior_mage",
    "spell_ease",
    "spell_dice",
    "casts",
    "ward",
    "kiho",
    "tactician",
]
Sort = Literal[
    "cavalry",
    "infantry",
    "large",
    "tainted",
    "mages",
    "characters",
    "scouts",
    "ashigaru",
    "marked",
    "dishonoured",
    "beset",
]
Condition = Literal[
    "charging",
    "not_charging",
    "charged",
    "first_fight",
    "first_wound",
    "wounded",
    "outnumbered",
    "unmoved",
    "far_off",
    "near_mage",
    "near_character",
    "in_file",
    "in_wilds",
]
Trigger = Literal["assault", "shot", "casting", "challenge", "declining", "tactic", "initiative", "killing"]
"""What the enemy does, for a reaction to be played."""
Moment = Literal["charging", "charged", "parrying", "wounding", "killing", "hitting", "missed", "winning"]
"""What happens to a model, for a feat or an item to act by itself."""
Centimetres = Annotated[float, Meta(ge=0, le=500)]
Small = Annotated[int, Meta(ge=0, le=99)]


class Gives(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """`by` may be "x", the number after an ability's name. `against` is the sort of its opponent."""

    what: Quantity
    by: Annotated[int, Meta(ge=-99, le=99)] | Literal["x"] = 1
    when: tuple[Condition, ...] = ()
    against: Sort | None = None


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


class Terrify(_Deed, frozen=True):
    """A test of Fear, with nobody near to be afraid of."""

    fear: Small


class Mana(_Deed, frozen=True):
    by: Annotated[int, Meta(ge=-99, le=99)]


class Vanish(_Deed, frozen=True):
    """Hides it as a Scout is hidden."""


class Halt(_Deed, frozen=True):
    """Its charge counts only as an engagement."""


class Countercharge(_Deed, frozen=True):
    """For a reaction to an assault: it counts as having charged, and the assailant reels."""


class Delay(_Deed, frozen=True):
    """Its card goes to the bottom of its pile."""


class Forget(_Deed, frozen=True):
    """For a reaction to a spell: the mage cannot cast that one again."""


class Raise(_Deed, frozen=True):
    """One of its side's slain Living Dead rises beside it."""


Deed = (
    Down
    | Wound
    | Stun
    | Heal
    | Push
    | Hasten
    | Mist
    | Steady
    | Dishonour
    | Rehonour
    | Cancel
    | Terrify
    | Mana
    | Vanish
    | Halt
    | Countercharge
    | Delay
    | Forget
    | Raise
)
