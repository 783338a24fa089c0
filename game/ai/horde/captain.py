"""The captain: it picks the mob that most needs to act, and gives it the order that is worth most."""

from random import Random
from typing import Any

from game.ai.horde import options
from game.ai.horde.bowling import bowls
from game.ai.horde.deploying import deploy
from game.ai.horde.foresight import HordeForesight
from game.ai.horde.initiative import in_order, misjudged
from game.ai.horde.manoeuvres import moves
from game.ai.horde.missions import Missions
from game.ai.horde.options import Option
from game.ai.horde.outlook import Outlook
from game.ai.horde.prospects import Prospects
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
    missions, foresight = Missions(outlook), HordeForesight(outlook) if weights.foresight else None
    first, *others = in_order(outlook, missions, decision.units)
    order = _best(Prospects(outlook, first, missions.of(first), foresight), decision, always_bowls)
    if others and isinstance(order, Move | Rest) and misjudged(outlook, first):
        return _best(Prospects(outlook, others[0], missions.of(others[0]), foresight), decision, always_bowls)
    return order


def _best(prospects: Prospects, activation: Activation, always_bowls: bool) -> Order:
    id = prospects.mob.id
    if activation.horde.units[id].shattered:
        return ClearDust(id)
    found = list(bowls(prospects))
    if not (always_bowls and found):
        found += _other_options(prospects, activation, found)
    ranked = (option.order for option in sorted(found, key=lambda option: -option.value))
    return next(filter(activation.allows, ranked), activation.standing_order(id))


def _other_options(prospects: Prospects, activation: Activation, rivals: list[Option]) -> list[Option]:
    found = [
        *options.standing(prospects),
        *options.breakthroughs(prospects, activation),
        *options.shots(prospects, activation),
        *options.engagements(prospects),
    ]
    return [*found, *moves(prospects, max(option.value for option in (*found, *rivals)))]
