"""A giant's orders in Battle: bowling in place of a move, and throwing in place of shooting."""

from collections.abc import Iterator
from functools import partial

from game.engine.errors import Refusal
from game.engine.requests import report
from game.rules import giants
from game.rules.battle.casualties import survivor
from game.rules.battle.charges import cut_down_the_fleeing
from game.rules.battle.dice import roll
from game.rules.battle.dust import clear_dust
from game.rules.battle.events import ThrowRolled
from game.rules.battle.movement import allowance
from game.rules.battle.odds import needed
from game.rules.battle.orders import Bowl, Throw
from game.rules.battle.pools import throw_pool
from game.rules.battle.shooting import enemy_named, range_to
from game.rules.battle.state import Battle
from game.rules.orders import Action


def bowling(battle: Battle, order: Bowl) -> giants.Bowling:
    """Raises Refusal if the bowl cannot be made."""
    id = battle.body(order.unit).id
    move = allowance(battle, id)
    return giants.plan_bowl(battle, id, order.point, move, move * battle.rules.momentum)


def plan_bowl(battle: Battle, order: Bowl) -> Action:
    return partial(_bowl, battle, order.unit, bowling(battle, order))


async def _bowl(battle: Battle, id: int, plan: giants.Bowling) -> None:
    await giants.bowl(battle, id, plan)
    await cut_down_the_fleeing(battle, id)


def bowls(battle: Battle, id: int) -> Iterator[Bowl]:
    """Orders worth checking."""
    return (Bowl(id, point) for point in giants.aims(battle, id, allowance(battle, id)))


def throw_targets(battle: Battle, id: int) -> Iterator[int]:
    for enemy in battle.fielded(1 - battle.units[id].side):
        if giants.why_no_throw(battle, id, enemy.id, battle.in_melee(enemy.id)) is None:
            yield enemy.id


def plan_throw(battle: Battle, order: Throw) -> Action:
    id, target = battle.body(order.unit).id, enemy_named(battle, order.unit, order.target)
    if reason := giants.why_no_throw(battle, id, target, battle.in_melee(target)):
        raise Refusal(reason)
    return partial(_throw, battle, id, target)


async def _throw(battle: Battle, id: int, aimed_at: int) -> None:
    number, members = needed(range_to(battle, id, aimed_at)), battle.members(aimed_at)
    await clear_dust(battle, aimed_at)
    if (target := survivor(battle, members)) is not None:
        dice = await roll(throw_pool(battle, id), target, number)
        await report(ThrowRolled(id, target, dice, number))
        await giants.hurl(battle, id, target, dice.total >= number)
