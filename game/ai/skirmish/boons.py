"""What a lasting power is worth to the model that it lies on, judged by the quantities that it gives."""

from collections.abc import Iterator, Mapping

from game.ai.skirmish.outlook import Outlook
from game.rules.skirmish import traits
from game.rules.skirmish.profiles import Power
from game.rules.skirmish.vocabulary import Condition, Quantity

Weights = Mapping[Quantity, float]
"""For one point, for one round in which it matters, as a share of the model's cost."""
IN_A_FIGHT: Weights = {
    "ini": 0.035,
    "at": 0.06,
    "st": 0.04,
    "df": 0.05,
    "rs": 0.04,
    "toughness": 0.04,
    "dice": 0.14,
    "fury": 0.07,
    "undivided": 0.04,
    "master_strike": 0.06,
    "master_strength": 0.015,
    "force": 0.02,
    "parry_earns": 0.08,
    "counter_attack": 0.05,
    "at_surges": 0.04,
    "at_never_fails": 0.04,
    "df_surges": 0.04,
    "best_of_three": 0.08,
    "numbness": 0.03,
    "fear": 0.015,
}
WITH_A_BOW: Weights = {"aim": 0.04, "range": 0.003, "harassment": 0.02, "no_shooting": -0.15}
WITH_SPELLS: Weights = {"pow": 0.06, "spell_ease": 0.06}
IN_A_DUEL: Weights = {"duel": 0.04, "fine_duelling": 0.04, "duel_reroll": 0.04, "challenge_range": 0.003}
AGAINST_FEAR: Weights = {
    "cou": 0.035,
    "dis": 0.015,
    "fearless": 0.12,
    "fanaticism": 0.05,
    "cou_surges": 0.02,
    "cou_never_fails": 0.04,
}
LATER = 0.5
"""How likely a model is to fight in each later round."""
OTHERWISE = 0.01
_ONLY_SOMETIMES = 0.5
_NUMBERS_TO_MEET = "disengagement", "cure", "regeneration", "consciousness", "leadership"


def _given(outlook: Outlook, power: Power) -> Iterator[tuple[Quantity, int, tuple[Condition, ...]]]:
    sources = [(power.gives, 0)]
    sources += [
        (ability.gives, x or 0) for ability, x in traits.ranked(outlook.game.setup.abilities, power.grants)
    ]
    for gives, x in sources:
        yield from ((each.what, x if each.by == "x" else each.by, each.when) for each in gives)


def _a_round(outlook: Outlook, id: int, what: Quantity, by: int, fighting: float) -> float:
    game, muster, others = outlook.game, outlook.game.muster(id), outlook.opposed_to(id)
    free = not outlook.all[id].foes
    if what in IN_A_FIGHT:
        return IN_A_FIGHT[what] * by * fighting
    if what in WITH_A_BOW:
        return WITH_A_BOW[what] * by * (free and muster.bow is not None)
    if what in WITH_SPELLS:
        return WITH_SPELLS[what] * by * (free and muster.profile.pow > 0)
    if what in IN_A_DUEL:
        return IN_A_DUEL[what] * by * (free and muster.profile.type != "regular") * fighting
    if what in AGAINST_FEAR:
        feared = any(traits.most(game, other.id, "fear") > game.units[id].braved for other in others)
        return AGAINST_FEAR[what] * by * (fighting * (1 if feared else 0.1) + game.units[id].routed)
    if what == "concealment":
        return (
            0.03
            * by
            * free
            * sum(game.muster(other.id).bow is not None for other in others)
            / max(1, len(others))
        )
    if what == "sight_limit":
        return -0.1 * free * bool(muster.bow or muster.profile.pow) - 0.02 * free * (by < 20)
    if what == "mov":
        return 0.008 * by * (free and not game.units[id].now.activated)
    if what == "regeneration":
        return 0.03 * (7 - by) * (game.units[id].wounds > 0 or fighting)
    return OTHERWISE * (1 if what in _NUMBERS_TO_MEET else max(-3, min(3, by)))


def boon(outlook: Outlook, power: Power, id: int, fighting: float) -> float:
    """To its bearer's side. `fighting` is how likely the model is to fight this round."""
    game = outlook.game
    if any(charm.power == power.id and charm.target == id for charm in game.charms):
        return 0.0
    later = min(power.rounds - 1, game.setup.rounds - max(1, game.round))
    share = sum(
        (_a_round(outlook, id, what, by, fighting) + later * 0.8 * _a_round(outlook, id, what, by, LATER))
        * (_ONLY_SOMETIMES if when else 1)
        for what, by, when in _given(outlook, power)
    )
    return share * game.muster(id).cost
