"""What a spell, kiho, item or tactical card is worth, judged by its deeds and by what it gives."""

import math
from collections.abc import Collection
from contextlib import suppress

from game.ai.skirmish import duelling, stakes
from game.ai.skirmish.boons import boon
from game.ai.skirmish.outlook import Outlook
from game.ai.skirmish.weights import Weights
from game.engine.errors import Refusal
from game.engine.requests import Order, Pass
from game.rules.skirmish import courage, deeds, forecast, magic, odds, powers, reflexes, vocabulary
from game.rules.skirmish.deeds import Aimed
from game.rules.skirmish.orders import Shoot, Use
from game.rules.skirmish.profiles import CM, Power
from game.rules.skirmish.questions import Choice
from game.rules.skirmish.seeing import spotted
from game.rules.skirmish.tactics import Reaction
from game.rules.skirmish.upkeep import most_mana
from game.rules.skirmish.vocabulary import Deed
from game.table.shapes import nearest_on_line

MANA = 0.9
STUN, PUSH, HASTE, SCREEN, HIDING, DELAY, SPELL, RISEN = 0.16, 0.05, 0.05, 0.08, 0.05, 0.1, 0.15, 0.7
"""Shares of the cost of the model that is affected."""
EVASION = 0.7
"""How much of an assault is undone by meeting it with a charge, or by walking away from it."""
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
        case vocabulary.Terrify(fear):
            return -stakes.ROUT * cost * forecast.breaks(game, courage.terror_trial(game, id, "", fear))
        case vocabulary.Mana(by):
            return _of_mana(outlook, id, deeds.mana_after(game, id, by))
        case vocabulary.Vanish() if not (model.hidden or spotted(game, id)):
            return HIDING * cost
        case vocabulary.Delay() if own.ready:
            return -DELAY * cost * soon * len(list(game.on_card(model.card)))
        case vocabulary.Forget():
            return -SPELL * cost * outlook.stakes.rounds_left / 3
        case vocabulary.Raise():
            return sum(RISEN * game.muster(each).cost for each in deeds.graves(game, id)[:1])
        case vocabulary.Countercharge() if (foe := aimed.culprit) is not None:
            turned = outlook.fight(id, [foe], (id, foe)) - outlook.fight(id, [foe], (foe, id))
            return EVASION * outlook.sign(id) * turned
    return 0.0


def _of_mana(outlook: Outlook, id: int, after: int) -> float:
    """More than its bare price, if it gains or loses the means to cast a spell at an enemy in reach."""
    own, muster = outlook.all[id], outlook.game.muster(id)
    gap = min(map(own.gap_to, outlook.opposed_to(id)), default=math.inf) - own.walk
    prices = [
        p.mana for p in muster.kit if p.kind == "spell" and p.target != "friend" and gap <= p.range * CM
    ]
    able = [any(price <= mana for price in prices) for mana in (after, own.model.mana)]
    return MANA * (after - own.model.mana) + SPELL * muster.cost * (able[0] - able[1])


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


def _chance(outlook: Outlook, aimed: Aimed, mana: int = 0) -> float:
    test = magic.power_trial(outlook.game, aimed.user, aimed.power, mana, aimed.target)
    return odds.passes(test) if test else 1.0


def _kept(outlook: Outlook, power: Power) -> float:
    left = outlook.stakes.rounds_left / outlook.game.setup.rounds
    endless = power.kind in ("kiho", "feat") and not power.limit
    return 0.0 if endless else outlook.weights.kept_card * max(4, power.cost) * left


def use(outlook: Outlook, aimed: Aimed) -> tuple[float, int]:
    """Its worth, less that of what it spends, and the extra mana that it is best given."""
    game, id, power, value = outlook.game, aimed.user, aimed.power, effect(outlook, aimed)
    if power.kind != "spell":
        return value * _chance(outlook, aimed) - _kept(outlook, power), 0
    mana = game.units[id].mana

    def worth(extra: int) -> float:
        # Mana that upkeep would spill, or that the end of the game would, is free.
        dear = min(mana, most_mana(game, id) - 1) - (mana - power.mana - extra)
        spent = MANA * max(0, dear) * bool(outlook.stakes.rounds_left) + 0.01 * extra
        return value * _chance(outlook, aimed, extra) - spent

    extra = max(range(max(0, mana - power.mana) + 1), key=worth)
    return worth(extra), extra


def terrain(decision: Choice) -> Order:
    game, outlook = decision.game, Outlook(decision.game, decision.side)

    def worth(order: Order) -> float:
        if not isinstance(order, Use):
            return -1e-9
        return effect(outlook, powers.aim(game, order, game.power(order.power)))

    return max(decision.options, key=worth)


def reaction(decision: Reaction, weights: Weights) -> Order:
    if len(decision.options) == 1:
        return Pass()
    game, outlook = decision.game, Outlook(decision.game, decision.side, weights)
    parties = [id for id in (decision.culprit, decision.victim) if id is not None]
    fighting = parties if decision.trigger in ("assault", "challenge") else ()

    def worth(order: Order) -> float:
        if not isinstance(order, Use):
            return 0.0
        card = game.power(order.power)
        aimed = powers.aim(game, order, card, decision.culprit, decision.victim)
        value = effect(outlook, aimed, fighting)
        if vocabulary.Cancel() in card.deeds:
            value += _stopping(outlook, decision)
        elif vocabulary.Hasten() in card.deeds and decision.trigger == "assault":
            value += EVASION * _stopping(outlook, decision)
        return value * _chance(outlook, aimed) - _kept(outlook, card)

    return max(decision.options, key=worth)


def _stopping(outlook: Outlook, decision: Reaction) -> float:
    """What it is worth that the thing interrupted should not happen."""
    game, culprit, victim, power = outlook.game, decision.culprit, decision.victim, decision.power
    if power:
        with suppress(Refusal):
            named = victim if power.target in ("friend", "enemy") else None
            return -effect(outlook, powers.aim(game, Use(culprit, power.id, named), power))
        return max(power.cost, 3 * power.mana)
    if decision.trigger == "killing":
        return HASTE * game.muster(culprit).cost
    if victim is None:
        return INITIATIVE * sum(own.price * outlook.imminence(own.id) for own in outlook.all.values())
    if decision.trigger == "assault":
        return -outlook.joining(culprit, victim, charging=True)
    if decision.trigger == "challenge":
        return duelling.challenge(game, culprit, victim, outlook.weights)
    if decision.trigger == "declining":
        return duelling.forced(game, victim, culprit) + duelling.declining(game, victim, culprit)
    with suppress(Refusal):
        return -outlook.harm(forecast.shot(game, Shoot(culprit, victim)))
    return 0.0


def upon_a_charge(outlook: Outlook, id: int, target: int) -> tuple[float, bool]:
    """What the feats and items that a charge sets off are worth, and whether one of them halts it."""
    game = outlook.game
    due = [*reflexes.due(game, target, "charged", id), *reflexes.due(game, id, "charging", target)]
    halted = any(vocabulary.Halt() in aimed.power.deeds for aimed in due)
    return sum(effect(outlook, aimed, (id, target)) for aimed in due), halted
