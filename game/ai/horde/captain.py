"""The captain: it picks the mob that most needs to act, and gives it the order that is worth most."""

from random import Random
from typing import Any

from game.ai.horde import options
from game.ai.horde.bowling import bowls
from game.ai.horde.deploying import deploy
from game.ai.horde.initiative import in_order, misjudged
from game.ai.horde.manoeuvres import moves
from game.ai.horde.missions import Missions
from game.ai.horde.outlook import Option, Outlook
from game.ai.horde.prospects import Prospects
from game.ai.horde.rehearsal import best_rehearsed
from game.ai.horde.weights import CAPTAIN, Weights
from game.engine.requests import Decision, Order
from game.rules.horde.activation import Activation
from game.rules.horde.deployment import Deployment
from game.rules.horde.orders import ClearDust, Move, Rest


def captain(decision: Decision[Any], rng: Random, weights: Weights = CAPTAIN) -> Order:
    return _command(decision, rng, weights, always_bowls=False)


def bowler(decision: Decision[Any], rng: Random) -> Order:
    """The captain, except that a giant makes its best bowl whenever one would down an enemy."""
    return _command(decision, rng, CAPTAIN, always_bowls=True)


def _command(decision: Decision[Any], rng: Random, weights: Weights, always_bowls: bool) -> Order:
    if isinstance(decision, Deployment):
        return deploy(decision, rng)
    assert isinstance(decision, Activation)
    outlook = Outlook(decision.horde, decision.side, weights)
    missions = Missions(outlook)
    for mob in in_order(outlook, missions, decision.units)[:2]:
        prospects = Prospects(outlook, mob, missions.of(mob))
        ranked = _ranked(prospects, decision, always_bowls)
        first = (option.order for option in ranked if decision.allows(option.order))
        order = next(first, decision.standing_order(mob.id))
        if not (isinstance(order, Move | Rest) and misjudged(outlook, mob)):
            break
    # A rehearsal knows nothing of the far edge.
    if weights.rehearsed and outlook.enemies and prospects.mission.kind != "run":
        return best_rehearsed(outlook, ranked, decision.allows, rng) or order
    return order


def _ranked(prospects: Prospects, activation: Activation, always_bowls: bool) -> list[Option]:
    mob = prospects.mob
    if activation.horde.units[mob.id].shattered:
        return [Option(0.0, ClearDust(mob.id), mob)]
    found = list(bowls(prospects))
    if not (always_bowls and found):
        found += [
            *options.standing(prospects),
            *options.breakthroughs(prospects, activation),
            *options.shots(prospects, activation),
            *options.engagements(prospects),
        ]
        found += moves(prospects, max(option.value for option in found))
    return sorted(found, key=lambda option: -option.value)
