"""Two fixed players to measure the captain by. They are never tuned."""

from random import Random
from typing import Any

from game.ai.skirmish import aiming
from game.ai.skirmish.advice import by_standing_order
from game.ai.skirmish.deploying import deploy
from game.ai.skirmish.outlook import Outlook
from game.ai.skirmish.ways import Way
from game.engine.requests import Decision, Order
from game.rules.skirmish import movement
from game.rules.skirmish.activation import Activation
from game.rules.skirmish.deployment import Deployment
from game.rules.skirmish.melee import Pursuit
from game.rules.skirmish.orders import Charge, Run, Shoot, Stay, Throw


def _routine(decision: Decision[Any], rng: Random) -> Order:
    """Balanced dice, and otherwise the first choice: the top card, to accept, to Strike, or to pass."""
    if isinstance(decision, Deployment):
        return deploy(decision, rng, scouts_ahead=False)
    if decision.kind in ("divide", "attack", "parry"):
        return by_standing_order(decision, "balanced")
    return next(decision.candidates())


def rush(decision: Decision[Any], rng: Random) -> Order:
    """Every model attacks the nearest enemy by the shortest way."""
    if isinstance(decision, Pursuit):
        game, id = decision.game, decision.unit
        nearest = min(game.enemies(id), key=lambda enemy: game.apart(id, enemy))
        return decision.onto(nearest) or _routine(decision, rng)
    if not isinstance(decision, Activation):
        return _routine(decision, rng)
    game, id = decision.game, decision.units[0]
    if game.engaged(id) or not game.enemies(id):
        return Stay(id)
    nearest = min(game.enemies(id), key=lambda enemy: game.apart(id, enemy))
    planner = movement.planner(game, id, 2)
    if assault := decision.assault(planner, nearest):
        return assault
    plan = planner.towards(Way(game, id, game.spot(nearest)).onward(planner.allowance))
    return Run(id, plan.path) if plan and decision.allows(Run(id, plan.path)) else Stay(id)


def hold(decision: Decision[Any], rng: Random) -> Order:
    """Stands, shoots at the best target, and charges only at better than even odds."""
    if not isinstance(decision, Activation):
        return _routine(decision, rng)
    game, id, outlook = decision.game, decision.units[0], Outlook(decision.game, decision.side)
    own, planner = outlook.all[id], movement.planner(game, id, 2)
    for enemy in outlook.nearest(own, 3) if not own.foes else ():
        good = own.gap_to(enemy) <= planner.allowance and outlook.joining(id, enemy.id, charging=True) > 0
        if good and isinstance(assault := decision.assault(planner, enemy.id), Charge):
            return assault
    shots = (aiming.priced(outlook, o) for o in decision.aimed(id) if isinstance(o, Shoot | Throw))
    best = max(shots, key=lambda shot: shot.value, default=None)
    return best.order if best and best.value > 0 else Stay(id)
