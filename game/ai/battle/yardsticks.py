"""Two fixed opponents against which the others are measured. They are never to be tuned."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from itertools import chain
from random import Random
from typing import Any

from game.ai.battle.deploying import Front, frontage
from game.ai.battle.drill import face_the_enemy, nearest_enemy, routine
from game.ai.wayfinding import chart_of
from game.engine.errors import Refusal
from game.engine.requests import Decision, Order, Pass
from game.rules.battle import forecast, shooting
from game.rules.battle.activation import Activation
from game.rules.battle.deployment import Deployment
from game.rules.battle.honour import ChooseFacing
from game.rules.battle.movement import march_planner, walk_planner
from game.rules.battle.orders import Charge, Join, March, Reform, Shoot, Walk
from game.rules.battle.state import Battle
from game.rules.distributions import mean
from game.table.formations import Block, near
from game.table.shapes import bearing, swing

ONE_DIE = 10.0
"""`rush` charges as soon as a single die could reach."""
_ABOUT_FACE = 60
_ELBOW_ROOM = 2


def rush(decision: Decision[Any], rng: Random) -> Order:
    """Every unit attacks the nearest enemy by the shortest way."""
    return _play(decision, _rush)


def hold(decision: Decision[Any], rng: Random) -> Order:
    """Stands, shoots at the best target, and charges only at better than even odds."""
    return _play(decision, _hold)


def _play(decision: Decision[Any], orders: Callable[[Battle, int], Iterator[Order]]) -> Order:
    """Neither casts nor challenges. Both accept a challenge, and Strike at once."""
    match decision:
        case Deployment():
            return line_up(decision)
        case ChooseFacing():
            return face_the_enemy(decision)
        case Activation(battle=battle):
            free = (id for id in decision.units if battle.units[id].formation and not battle.in_melee(id))
            own = (order for id in free for order in orders(battle, id))
            return next(filter(decision.allows, chain(routine(decision), own)), Pass())
    return next(decision.candidates())


def line_up(decision: Deployment) -> Order:
    """Followers stand in a row in the order of the list, and each personality leads the first unled unit."""
    battle = decision.battle
    row = [u.id for u in battle.units if u.side == decision.side and not battle.profile(u.id).personality]
    id = next((id for id in row if id in decision.units), decision.units[0])
    if join := next(filter(decision.allows, (Join(id, host) for host in row)), None):
        return join
    if battle.ground.zones[decision.side].is_empty:
        return next(decision.candidates())
    widths = [frontage(battle.muster(other)) + 1 for other in row]
    place = row.index(id) if id in row else None
    return Front(decision).stand(
        id, 0 if place is None else sum(widths[:place]) + (widths[place] - sum(widths)) / 2
    )


def _rush(battle: Battle, id: int) -> Iterator[Order]:
    enemy = nearest_enemy(battle, id)
    if enemy is None or battle.phase not in ("water", "reserve"):
        return
    own = battle.formation(id)
    if near(own, battle.formation(enemy), ONE_DIE):
        yield Charge(id, enemy)
    alone = frontage(battle.muster(id)) if battle.profile(id).giant else 1
    gap = own.width + _ELBOW_ROOM if isinstance(own, Block) else alone
    chart = chart_of(battle.table.going(battle.piece(id)))
    goal = chart.field(battle.spot(enemy), gap).onward(own.anchor, 2 * battle.water(id) + 1)
    if not isinstance(own, Block):
        if walk := walk_planner(battle, id).towards(goal):
            yield Walk(id, walk.path)
        return
    facing = round(bearing(goal - own.bounds.centre)) % 360
    if abs(swing(own.facing, facing)) > _ABOUT_FACE:
        yield Reform(id, facing, own.files)
    if march := march_planner(battle, id, backward=False).towards(goal):
        yield March(id, march.legs)
    if abs(swing(own.facing, facing)) > 1:
        yield Reform(id, facing, own.files)


def _hold(battle: Battle, id: int) -> Iterator[Order]:
    if battle.phase == "air":
        volleys = filter(None, (forecast.volley(battle, id, enemy) for enemy in shooting.targets(battle, id)))
        if best := max(volleys, key=lambda volley: mean(volley.harm.casualties), default=None):
            yield Shoot(id, best.harm.unit)
    for enemy in battle.fielded(1 - battle.units[id].side) if battle.phase == "water" else ():
        if near(battle.formation(id), battle.formation(enemy.id), ONE_DIE):
            with suppress(Refusal):
                if _better_than_even(forecast.charge(battle, id, enemy.id)):
                    yield Charge(id, enemy.id)


def _better_than_even(charge: forecast.ChargeForecast) -> bool:
    """It will probably reach, and the enemy is likelier to be beaten than the charger."""
    if charge.reaches <= 0.5 or charge.melee is None:
        return charge.reaches > 0.5
    own, enemy = charge.melee.own, charge.melee.enemy
    return enemy.breaks + enemy.destroyed > own.breaks + own.destroyed
