"""The one formula for the cost of a piece, an item, a feat or a tactical card. See docs/costs.md."""

from collections.abc import Iterable, Mapping

from game.rules.skirmish import vocabulary
from game.rules.skirmish.profiles import Ability, Bow, Power, Profile, Size, Target
from game.rules.skirmish.traits import ranked
from game.rules.skirmish.vocabulary import Deed, Gives, Quantity, Rank

Abilities = Mapping[str, Ability]
BASE, SKILL, BODY, NERVE, ARCHERY, MOUNT = -21.85, 0.88, 0.57, 1.68, 0.92, 9.91
"""Fitted by least squares to the sixteen common profiles. All that follows is stated, and not fitted."""
CHARACTER = 8
SIZES: Mapping[Size, float] = {"foot": 0, "mounted": MOUNT, "large": 21, "giant": 58}
FACTIONS_OWN = 0.88
"""At the full price, a crowd of common pieces beats a warband of a faction's own."""
LEAST_PIECE, LEAST_POWER, CARD = 6, 2, 3
LONGBOW = 60
POTENTIAL = 0.5
_STATS: Mapping[Quantity, float] = {
    "mov": 1.0,
    "ini": SKILL,
    "at": SKILL,
    "df": SKILL,
    "st": BODY,
    "rs": BODY,
    "cou": NERVE,
    "dis": NERVE,
    "pow": 2.0,
}
WORTH: Mapping[Quantity, float] = {
    **_STATS,
    "tainted": 0,
    "ashigaru": 0,
    "marked": -2,
    "no_abilities": -8,
    "no_items": -5,
    "force": 1,
    "scout": 3,
    "consciousness": 0.1,
    "ninja": 2,
    "surefooted": 2,
    "rooted": -2,
    "pursuit": 0.3,
    "momentum": 2,
    "pack_pursuit": 2,
    "aim": ARCHERY,
    "range": 0.15,
    "concealment": 1,
    "harassment": 1.5,
    "no_shooting": -4,
    "arrow_st": ARCHERY,
    "true_aim": 3,
    "dice": 6,
    "fury": 1,
    "undivided": 2,
    "master_strike": 1,
    "master_strength": 1,
    "parry_earns": 3,
    "counter_attack": 1,
    "at_surges": 0.5,
    "at_never_fails": 1,
    "df_surges": 2,
    "reckless": -3,
    "best_of_three": 6,
    "toughness": 1,
    "numbness": 1.5,
    "undying": 10,
    "fear": 0.8,
    "fearless": 2,
    "hardened": 0.2,
    "mindless": 0,
    "fanaticism": 0.5,
    "cou_surges": 0.5,
    "cou_never_fails": 0.5,
    "leadership": 0.3,
    "command": 7,
    "duel": 1.5,
    "fine_duelling": 0.5,
    "duel_reroll": 0.5,
    "challenge_range": 0.15,
    "intercedes": 1,
    "elite_challenges": 0,
    "challenges": 3,
    "compels": 4,
    "cut": 0.5,
    "karma": 6,
    "spells": 1,
    "warrior_mage": 0.5,
    "spell_ease": 2,
    "spell_dice": 3,
    "casts": 4,
    "ward": 0.7,
    "kiho": 2,
    "tactician": 2,
}
"""Points for each 1 of a quantity, held all game."""
UNDER: Mapping[Quantity, tuple[int, float]] = {
    "cure": (7, 0.75),
    "regeneration": (7, 1.5),
    "disengagement": (10, 0.4),
    "sight_limit": (60, -0.1),
}
"""Where lower is stronger: points for each 1 under the number."""
SOMETIMES = 0.5
FIGHTING_ROUNDS = 3
TESTED, EVERY_ROUND = 0.7, 2.5
_HOSTILE: tuple[Target, ...] = "enemy", "enemies", "culprit", "point"
_DEEDS: Mapping[type[Deed], float] = {
    vocabulary.Down: 5,
    vocabulary.Stun: 1.5,
    vocabulary.Hasten: 3,
    vocabulary.Mist: 1,
    vocabulary.Steady: 0.7,
    vocabulary.Dishonour: 7,
    vocabulary.Rehonour: 0.5,
    vocabulary.Cancel: 3,
    vocabulary.Vanish: 1.5,
    vocabulary.Halt: 2,
    vocabulary.Countercharge: 4,
    vocabulary.Delay: 2,
    vocabulary.Forget: 5,
    vocabulary.Raise: 7,
}


def _given(gives: Iterable[Gives], x: int = 0) -> float:
    def one(each: Gives) -> float:
        by = x if each.by == "x" else each.by
        points = (
            UNDER[each.what][1] * max(0, UNDER[each.what][0] - by)
            if each.what in UNDER
            else WORTH[each.what] * by
        )
        return points * (SOMETIMES if each.when or each.against else 1)

    return sum(map(one, gives))


def lasting(gives: Iterable[Gives], ranks: Iterable[Rank], known: Abilities) -> float:
    return _given(gives) + sum(_given(ability.gives, x or 0) for ability, x in ranked(known.values(), ranks))


def _archery(bow: Bow | None, aim: int) -> float:
    return ARCHERY * (aim + bow.st) * bow.ranges[-1] / LONGBOW if bow else 0


def _deed(deed: Deed) -> float:
    match deed:
        case vocabulary.Wound(st):
            return 1 + 0.5 * st
        case vocabulary.Heal(levels):
            return 2.5 * levels
        case vocabulary.Push(cm):
            return 0.15 * cm
        case vocabulary.Terrify(fear):
            return 0.2 * fear
        case vocabulary.Mana(by):
            return 0.8 * abs(by)
    return _DEEDS[type(deed)]


def _models(power: Power) -> float:
    """How many it is taken to fall on."""
    crowd = power.target in ("friends", "enemies", "everyone")
    count = min(6, 1 + (power.range or LONGBOW) / 7) if crowd else 1 + power.radius / 5
    return count * (SOMETIMES if power.only else 1)


def power_worth(power: Power, known: Abilities) -> float:
    held = lasting(power.gives, power.grants, known)
    once = sum(map(_deed, power.deeds))
    if not power.worn:
        good = abs(held) / 2 if power.target == "everyone" else -held if power.target in _HOSTILE else held
        once += good * min(1, power.rounds / FIGHTING_ROUNDS)
    card = power.kind in ("terrain", "action", "reaction")
    uses = 1 if card else min(EVERY_ROUND, power.limit or EVERY_ROUND)
    used = once * _models(power) * uses * (TESTED if power.difficulty else SOMETIMES if power.upon else 1)
    return CARD * card + used + (held + _archery(power.bow, 0) if power.worn else 0)


def power_cost(power: Power, known: Abilities) -> int:
    """Spells and kiho are paid for in their user's profile."""
    if power.kind in ("spell", "kiho"):
        return 0
    return max(LEAST_POWER, round(power_worth(power, known)) + power.adjust)


def piece_worth(profile: Profile, known: Abilities) -> float:
    """Without its feats."""
    stats = sum(points * int(getattr(profile, stat)) for stat, points in _STATS.items())
    stats += POTENTIAL * profile.potential + _archery(profile.bow, profile.aim)
    stated = SIZES[profile.size] + CHARACTER * (profile.type == "character")
    return BASE + stats + stated + lasting(profile.gives, profile.abilities, known)


def piece_cost(profile: Profile, known: Abilities, feats: Iterable[Power]) -> int:
    worth = piece_worth(profile, known) * (FACTIONS_OWN if profile.faction else 1)
    points = round(worth) + sum(feat.cost for feat in feats) + profile.adjust
    return max(LEAST_PIECE, points)
