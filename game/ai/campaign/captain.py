"""Each order is weighed by the position that follows it."""

from random import Random
from typing import Any

from game.ai.campaign.levies import Levies
from game.ai.campaign.manoeuvres import Manoeuvres
from game.ai.campaign.outlook import Outlook
from game.ai.campaign.weights import CAPTAIN, Weights
from game.engine.requests import Decision, Order, Pass
from game.rules.campaign import mustering
from game.rules.campaign.field import FallingBack
from game.rules.campaign.marching import Advancing
from game.rules.campaign.orders import Advance, Attack, FallBack, March
from game.rules.campaign.turns import Turn

_WORTH_A_MARCH = 0.05


def captain(decision: Decision[Any], rng: Random, weights: Weights = CAPTAIN) -> Order:
    if not isinstance(decision, Turn | Advancing | FallingBack):
        return next(decision.candidates())
    war = decision.war
    outlook = Outlook(war, decision.side, weights)
    if isinstance(decision, FallingBack):
        stack, manoeuvres = war.stack(decision.province), Manoeuvres(outlook)
        return FallBack(
            max(decision.refuges, key=lambda id: manoeuvres.gain(stack[: war.room(id, decision.side)], id))
        )
    if isinstance(decision, Advancing):
        return _advance(decision, Manoeuvres(outlook))
    if decision.kind == "march":
        return _march_or_attack(Manoeuvres(outlook))
    return Levies(outlook).choose(list(mustering.purchases(war)))


def _advance(decision: Advancing, manoeuvres: Manoeuvres) -> Order:
    def gain(order: Order) -> float:
        chits = [decision.war.chits[id] for id in order.chits] if isinstance(order, Advance) else []
        return manoeuvres.gain(chits, decision.province) if chits else 0.0

    return max(decision.candidates(), key=gain)


def _march_or_attack(manoeuvres: Manoeuvres) -> Order:
    """Marches on the front come first. The reserves wait to see how the attacks go."""
    marches = manoeuvres.marches()
    if manoeuvres.outlook.weights.foresight:
        marches = manoeuvres.with_sequels(marches)
    marches = [march for march in marches if march.gain > _WORTH_A_MARCH]
    plan = manoeuvres.offensives.plan(manoeuvres.outlook.own)
    for march in marches:
        if not plan or manoeuvres.on_the_front(march.to) or manoeuvres.on_the_front(march.chits[0].province):
            return March(tuple(chit.id for chit in march.chits), march.to)
    if not plan:
        return Pass()
    # The last blow earns a promotion, which a veteran cannot use. An engine's breach helps all who follow.
    war = manoeuvres.war
    chits = sorted(plan[0].chits, key=lambda chit: (war.kind(chit).die != "siege", not chit.veteran))
    return Attack(tuple(chit.id for chit in chits), plan[0].province)
