"""What a spell, kiho, item or tactical card is worth, judged by its deeds and by what it gives."""

from collections.abc import Collection
from contextlib import suppress

from game.ai.skirmish import duelling, stakes
from game.ai.skirmish.boons import boon
from game.ai.skirmish.outlook import Outlook
from game.engine.errors import Refusal
from game.engine.requests import Order, Pass
from game.rules.skirmish import forecast, magic, odds, powers, vocabulary
from game.rules.skirmish.deeds import Aimed
from game.rules.skirmish.orders import Shoot, Use
from game.rules.skirmish.profiles import CM, Power
from game.rules.skirmish.questions import Choice
from game.rules.skirmish.tactics import Reaction
from game.rules.skirmish.upkeep import most_mana
from game.rules.skirmish.vocabulary import Deed
from game.table.shapes import nearest_on_line

MANA = 0.9
KEPT = 0.45
"""What a card or an item is worth unspent at the start of the game, as a share of its cost."""
STUN, PUSH, HASTE, SCREEN = 0.16, 0.05, 0.05, 0.08
"""Shares of the cost of the model that is affected."""
INITIATIVE = 0.015
"""For each point of the models that could fight this round."""


def effect(outlook: Outlook, aimed: Aimed, fighting: Collection[int] = ()) -> float:
    """If it works. Those in `fighting` are about to, wherever they stand."""
    power, value = aimed.power, 0.0
    if any(isinstance(deed, vocabulary.Wound | vocabulary.Down) for deed in power.deeds):
        chance, harms = forecast.power(outlook.game, aimed)
        value += outlook.harm(harms) / chance if chance else 0.0
    for id in aimed.affected:
        soon = 1.0 if id in fighting else outlook.imminence(id)
        good = sum(_good_done(outlook, aimed, deed, id, soon) for deed in power.deeds)
        value += outlook.sign(id) * (good + (boon(outlook, power, id, soon) if power.rounds else 0))
    return value + (_screening(outlook, aimed) if vocabulary.Mist() in power.deeds else 0)


def _good_done(outlook: Outlook, aimed: Aimed, deed: Deed, id: int, soon: float) -> float:
    game, own = outlook.game, outlook.all[id]
    model, cost = own.model, game.muster(id).cost
    match deed:
        case vocabulary.Stun() if not model.now.stunned:
            return -STUN * cost * soon
        case vocabulary.Heal(levels):
            (left, full), healed = game.strength(id), min(levels, model.wounds)
            return own.price * stakes.losses(left + healed, full)[healed]
        case vocabulary.Push() if id != aimed.user:
            return -outlook.sign(id) * outlook.in_melee(id) if own.foes else -PUSH * cost * soon
        case vocabulary.Hasten() if not (own.foes or model.routed):
            return HASTE * cost * (0.3 if game.muster(id).bow else 1)
        case vocabulary.Steady() if model.routed:
            return stakes.ROUT * cost
        case vocabulary.Dishonour():
            return -duelling.dishonour(game, id)
        case vocabulary.Rehonour() if model.dishonoured:
            return stakes.DISHONOUR * cost
    return 0.0


def _screening(outlook: Outlook, aimed: Aimed) -> float:
    """A cloud is worth the shots and spells that it stops, each taken to be at the nearest enemy."""
    game, value = outlook.game, 0.0
    for own in outlook.all.values():
        muster, waiting = game.muster(own.id), own.ready + (aimed.power.rounds > 1 and not own.foes)
        if waiting and (muster.bow or muster.profile.pow) and own.id != aimed.user:
            for mark in outlook.nearest(own, 1):
                miss = abs(nearest_on_line(aimed.point, own.spot, mark.spot) - aimed.point)
                value -= (
                    outlook.sign(own.id) * SCREEN * muster.cost * waiting * (miss < aimed.power.radius * CM)
                )
    return value


def _chance(outlook: Outlook, id: int, power: Power, mana: int = 0) -> float:
    test = magic.power_trial(outlook.game, id, power, mana)
    return odds.passes(test) if test else 1.0


def _kept(outlook: Outlook, power: Power) -> float:
    left = outlook.stakes.rounds_left / outlook.game.setup.rounds
    return 0.0 if power.kind == "kiho" else KEPT * max(4, power.cost) * left


def use(outlook: Outlook, aimed: Aimed) -> tuple[float, int]:
    """Its worth, less that of what it spends, and the extra mana that it is best given."""
    game, id, power, value = outlook.game, aimed.user, aimed.power, effect(outlook, aimed)
    if power.kind != "spell":
        return value * _chance(outlook, id, power) - _kept(outlook, power), 0
    mana = game.units[id].mana

    def worth(extra: int) -> float:
        # Mana that upkeep would spill, or that the end of the game would, is free.
        dear = min(mana, most_mana(game, id) - 1) - (mana - power.mana - extra)
        spent = MANA * max(0, dear) * bool(outlook.stakes.rounds_left) + 0.01 * extra
        return value * _chance(outlook, id, power, extra) - spent

    extra = max(range(max(0, mana - power.mana) + 1), key=worth)
    return worth(extra), extra


def terrain(decision: Choice) -> Order:
    game, outlook = decision.game, Outlook(decision.game, decision.side)

    def worth(order: Order) -> float:
        if not isinstance(order, Use):
            return -1e-9
        return effect(outlook, powers.aim(game, order, game.power(order.power)))

    return max(decision.options, key=worth)


def reaction(decision: Reaction) -> Order:
    if len(decision.options) == 1:
        return Pass()
    game, outlook = decision.game, Outlook(decision.game, decision.side)
    parties = [id for id in (decision.culprit, decision.victim) if id is not None]
    fighting = parties if decision.trigger in ("assault", "challenge") else ()

    def worth(order: Order) -> float:
        if not isinstance(order, Use):
            return 0.0
        card = game.power(order.power)
        value = effect(outlook, powers.aim(game, order, card, decision.culprit, decision.victim), fighting)
        value += _stopping(outlook, decision) if vocabulary.Cancel() in card.deeds else 0
        return value * _chance(outlook, order.unit, card) - _kept(outlook, card)

    return max(decision.options, key=worth)


def _stopping(outlook: Outlook, decision: Reaction) -> float:
    """What it is worth that the thing interrupted should not happen."""
    game, culprit, victim, power = outlook.game, decision.culprit, decision.victim, decision.power
    if power:
        with suppress(Refusal):
            named = victim if power.target in ("friend", "enemy") else None
            return -effect(outlook, powers.aim(game, Use(culprit, power.id, named), power))
        return max(power.cost, 3 * power.mana)
    if victim is None:
        return INITIATIVE * sum(own.price * outlook.imminence(own.id) for own in outlook.all.values())
    if decision.trigger == "assault":
        return -outlook.joining(culprit, victim, charging=True)
    if decision.trigger == "challenge":
        return duelling.challenge(game, culprit, victim)
    if decision.trigger == "declining":
        return duelling.forced(game, victim, culprit) + duelling.declining(game, victim, culprit)
    with suppress(Refusal):
        return -outlook.harm(forecast.shot(game, Shoot(culprit, victim)))
    return 0.0
