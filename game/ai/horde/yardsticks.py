"""Fixed opponents to measure the captain against. They deploy as it does, and are never tuned."""

from random import Random
from typing import Any

from game.ai.horde.deploying import deploy
from game.ai.horde.options import FORECASTS
from game.ai.horde.ways import Way, walk
from game.engine.requests import Decision, Order
from game.rules.distributions import mean
from game.rules.horde import forecast, movement, proposals
from game.rules.horde.activation import Activation
from game.rules.horde.deployment import Deployment
from game.rules.horde.orders import Cast, Shoot, Throw
from game.rules.horde.state import Horde
from game.table.formations import gap_to_point


def _nearest_first(horde: Horde, id: int) -> list[int]:
    here, enemies = horde.formation(id).anchor, horde.fielded(1 - horde.units[id].side)
    return sorted((e.id for e in enemies), key=lambda e: gap_to_point(horde.formation(e), here))


def rush(decision: Decision[Any], rng: Random) -> Order:
    """Every mob attacks the nearest enemy by the shortest way. The foremost go first."""
    if isinstance(decision, Deployment):
        return deploy(decision, rng)
    assert isinstance(decision, Activation)
    horde = decision.horde
    anchors = [horde.formation(enemy.id).anchor for enemy in horde.fielded(1 - decision.side)]
    if not anchors:
        return decision.standing_order(decision.units[0])
    id = min(decision.units, key=lambda id: min(abs(at - horde.formation(id).anchor) for at in anchors))
    if horde.units[id].shattered or horde.in_melee(id):
        return decision.standing_order(id)
    enemies, approaches = _nearest_first(horde, id), proposals.Approaches(horde, id)
    for enemy in enemies[:3]:
        if found := approaches.to(enemy, may_force=False):
            return found[0]
    planner = movement.planner(horde, id)
    move = walk(horde, planner, Way(horde, id, horde.formation(enemies[0]).anchor).onward(planner.allowance))
    return move[0] if move else decision.standing_order(id)


def hold(decision: Decision[Any], rng: Random) -> Order:
    """Stands, shoots or casts at the best target, and engages only at better than even odds."""
    if isinstance(decision, Deployment):
        return deploy(decision, rng)
    assert isinstance(decision, Activation)
    horde, id = decision.horde, decision.units[0]
    if horde.units[id].shattered or horde.in_melee(id):
        return decision.standing_order(id)
    shots = [
        (mean(FORECASTS[type(order)](horde, id, order.target).losses), order)
        for order in proposals.aimed(horde, id)
        if isinstance(order, Shoot | Cast | Throw) and decision.allows(order)
    ]
    if shots:
        return max(shots, key=lambda shot: shot[0])[1]
    approaches = proposals.Approaches(horde, id)
    for enemy in _nearest_first(horde, id)[:3]:
        if _better_than_even(horde, id, enemy) and (found := approaches.to(enemy, may_force=False)):
            return found[0]
    return decision.standing_order(id)


def _better_than_even(horde: Horde, id: int, enemy: int) -> bool:
    """Whether its attack takes a greater share of the enemy than the enemy's would of it."""
    dealt, taken = (
        mean(forecast.fight(horde, a, b).enemy.losses) / horde.strength(b)[0]
        for a, b in ((id, enemy), (enemy, id))
    )
    return dealt > taken
