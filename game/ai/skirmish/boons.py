"""What a lasting power is worth to the model that it lies on, judged by the quantities that it gives."""

from collections.abc import Iterable, Iterator, Mapping

from msgspec.structs import replace

from game.ai.skirmish.outlook import Outlook, Sketch
from game.rules.skirmish import traits
from game.rules.skirmish.circumstances import HOLDS
from game.rules.skirmish.profiles import CM, Ability, Power
from game.rules.skirmish.vocabulary import Condition, Gives, Quantity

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
    "reckless": -0.05,
    "undying": 0.2,
    "momentum": 0.03,
    "pack_pursuit": 0.03,
    "pursuit": 0.003,
    "rooted": -0.02,
}
WITH_A_BOW: Weights = {
    "aim": 0.04,
    "arrow_st": 0.025,
    "range": 0.004,
    "true_aim": 0.04,
    "harassment": 0.02,
    "no_shooting": -0.15,
}
WITH_SPELLS: Weights = {"pow": 0.06, "spell_ease": 0.05, "spell_dice": 0.06, "casts": 0.06}
IN_A_DUEL: Weights = {
    "duel": 0.05,
    "fine_duelling": 0.05,
    "duel_reroll": 0.05,
    "cut": 0.012,
    "karma": 0.15,
    "challenge_range": 0.002,
}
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
CONCEALMENT, WARD, PACE, HUNTED = 0.03, 0.01, 0.008, 0.5
_ONLY_SOMETIMES = 0.5
_LIKELY_FOES = 4
_NUMBERS_TO_MEET = "disengagement", "cure", "consciousness", "leadership", "hardened"
_PLAIN_TO_SEE: tuple[Condition, ...] = "far_off", "in_wilds", "near_mage", "near_character", "in_file"


def _spelt_out(abilities: Iterable[tuple[Ability, int | None]]) -> Iterator[Gives]:
    for ability, x in abilities:
        yield from (replace(each, by=x or 0) if each.by == "x" else each for each in ability.gives)


def _given(outlook: Outlook, power: Power) -> list[Gives]:
    return [*power.gives, *_spelt_out(traits.ranked(outlook.game.setup.abilities, power.grants))]


def _likelihood(outlook: Outlook, own: Sketch, gives: Gives) -> float:
    """That its circumstances will hold, and its opponent be of the sort."""
    game, chance = outlook.game, 1.0
    for when in gives.when:
        if not HOLDS[when](game, own.id):
            hopeless = when in _PLAIN_TO_SEE or (when == "charging" and not own.ready)
            chance *= 0.1 if hopeless else _ONLY_SOMETIMES
    if gives.against == "beset":
        return chance * _ONLY_SOMETIMES
    if gives.against:
        foes = own.foes or [each.id for each in outlook.nearest(own, _LIKELY_FOES)]
        chance *= sum(traits.is_of(game, foe, gives.against) for foe in foes) / max(1, len(foes))
    return chance


def _strikes_at(outlook: Outlook, own: Sketch, cm: float) -> bool:
    return any(own.gap_to(other) <= own.walk + cm * CM for other in outlook.opposed_to(own.id))


def _from_afar(outlook: Outlook, own: Sketch, what: Quantity, by: int) -> float | None:
    """For what bears on arrows and spells."""
    game, muster = outlook.game, outlook.game.muster(own.id)
    others = [game.muster(other.id) for other in outlook.opposed_to(own.id) if not other.foes]
    if what in WITH_A_BOW:
        return WITH_A_BOW[what] * by * (muster.bow is not None)
    if what in WITH_SPELLS:
        reach = max((power.range for power in muster.kit if power.kind == "spell"), default=0)
        return WITH_SPELLS[what] * by * bool(reach and own.model.mana and _strikes_at(outlook, own, reach))
    if what == "concealment":
        # Arrows are spread over all who hide, but gather on one who is exposed.
        bows = sum(other.bow is not None for other in others)
        return CONCEALMENT * by * (min(2, bows) / 2 if by < 0 else bows / max(1, len(others)))
    if what == "ward":
        return WARD * by * any(other.profile.pow for other in others)
    if what == "sight_limit":
        return -0.1 * bool(muster.bow or muster.profile.pow) - 0.02 * (by < 20)
    return None


def _a_round(outlook: Outlook, own: Sketch, what: Quantity, by: int, fighting: float, now: bool) -> float:
    game, id, model, free = outlook.game, own.id, own.model, not own.foes
    if what in IN_A_FIGHT:
        return IN_A_FIGHT[what] * by * fighting
    if what in IN_A_DUEL:
        duellist = free and game.profile(id).type != "regular"
        rivals = (e for e in outlook.opposed_to(id) if game.profile(e.id).type == "character" and not e.foes)
        return IN_A_DUEL[what] * by * fighting * (duellist and any(True for _ in rivals))
    if what in AGAINST_FEAR:
        feared = any(traits.most(game, other.id, "fear") > model.braved for other in outlook.opposed_to(id))
        return AGAINST_FEAR[what] * by * (fighting * (1 if feared else 0.1) + model.routed)
    done = now and model.now.activated and what not in ("concealment", "ward")
    if (share := _from_afar(outlook, own, what, by)) is not None:
        return share * (free and not done)
    if what == "mov":
        return PACE * by * (free and not done)
    if what == "regeneration":
        return 0.03 * (7 - by) * (model.wounds > 0 or fighting)
    if what == "no_abilities":
        lost = (each for each in _spelt_out(traits.abilities(game, id)) if each.what != what)
        return -_share(outlook, own, lost, fighting, now)
    if what == "no_items":
        items = (power for power in traits.kit(game, id) if power.kind == "item")
        return -sum(power.cost for power in items) / game.muster(id).cost * fighting
    if what == "marked":
        return -HUNTED * fighting * _hunted(outlook, own)
    return OTHERWISE * fighting * (1 if what in _NUMBERS_TO_MEET else max(-3, min(3, by)))


def _hunted(outlook: Outlook, own: Sketch) -> float:
    """What those who seek the marked would gain, the more the nearer they are."""
    return sum(
        IN_A_FIGHT.get(each.what, 0) * int(each.by) / (1 + max(0.0, own.gap_to(other)) / (2 * other.walk + 1))
        for other in outlook.opposed_to(own.id)
        for each in _spelt_out(traits.abilities(outlook.game, other.id))
        if each.against == "marked"
    )


def _share(outlook: Outlook, own: Sketch, gives: Iterable[Gives], fighting: float, now: bool) -> float:
    return sum(
        _a_round(outlook, own, each.what, int(each.by), fighting, now) * _likelihood(outlook, own, each)
        for each in gives
    )


def boon(outlook: Outlook, power: Power, id: int, fighting: float) -> float:
    """To its bearer's side. `fighting` is how likely the model is to fight this round."""
    game, own, gives = outlook.game, outlook.all[id], _given(outlook, power)
    if any(charm.power == power.id and charm.target == id for charm in game.charms):
        return 0.0
    share = _share(outlook, own, gives, fighting, now=True)
    if later := min(power.rounds - 1, game.setup.rounds - max(1, game.round)):
        share += later * 0.8 * _share(outlook, own, gives, LATER, now=False)
    return share * game.muster(id).cost
