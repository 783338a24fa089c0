"""Harm at a distance: shooting, casting, and a giant's throw."""

from functools import partial

from game.engine.errors import Refusal
from game.engine.requests import report
from game.rules import giants
from game.rules.horde.casualties import clear_dust, take_losses
from game.rules.horde.dice import compare_shot, roll
from game.rules.horde.events import SpellCast, ThrowRolled, Volley
from game.rules.horde.orders import Cast, Shoot, Throw
from game.rules.horde.pools import cast_pool, defence_pool, shoot_pool, throw_pool
from game.rules.horde.profiles import STICK
from game.rules.horde.state import Horde
from game.rules.orders import Action
from game.rules.shattering import down, nearest_places
from game.table import sight
from game.table.formations import gap_between
from game.table.shapes import CONTACT

DOWNED_A_HIT = 3


def range_to(horde: Horde, id: int, target: int) -> float:
    """In inches, from the leader's base to the nearest of the target's."""
    return gap_between(horde.leader(id), horde.formation(target))


def why_no_shot(horde: Horde, id: int, target: int) -> str | None:
    """For arrows and spells alike."""
    inches, sticks = range_to(horde, id, target), horde.profile(id).range
    if inches > sticks * STICK + CONTACT:
        return f"That is {inches / STICK:.1f} sticks from the leader, and the range is {sticks}."
    if horde.in_melee(target) and not horde.profile(id).shoots_into_melee:
        return "Nobody shoots or casts into a melee."
    return sight.hindrance(horde.table, horde.piece(id, horde.leader(id)), horde.piece(target))


def plan_shoot(horde: Horde, order: Shoot) -> Action:
    if not horde.profile(order.unit).shoot:
        raise Refusal("It has nothing to shoot with.")
    if reason := why_no_shot(horde, order.unit, horde.enemy(order.unit, order.target)):
        raise Refusal(reason)
    return partial(_shoot, horde, order.unit, order.target)


async def _shoot(horde: Horde, id: int, target: int) -> None:
    await clear_dust(horde, target)
    if horde.present(target):
        arrows = await roll(shoot_pool(horde, id, target), target)
        shields = await roll(defence_pool(horde, target, id, melee=False), id, arrows)
        toll = compare_shot(arrows.hits, shields.hits)
        await report(Volley(arrows, shields, toll.result))
        if toll.defender:
            await report(take_losses(horde, target, toll.defender, "shooting"))


def plan_cast(horde: Horde, order: Cast) -> Action:
    if not horde.profile(order.unit).cast:
        raise Refusal("It knows no spells.")
    if reason := why_no_shot(horde, order.unit, horde.enemy(order.unit, order.target)):
        raise Refusal(reason)
    return partial(_cast, horde, order.unit, order.target)


async def _cast(horde: Horde, id: int, target: int) -> None:
    await clear_dust(horde, target)
    if horde.present(target):
        dice = await roll(cast_pool(horde, id), target)
        await report(SpellCast(dice, target))
        origin = horde.formation(id).anchor
        await down(horde, target, nearest_places(horde, target, origin, DOWNED_A_HIT * dice.hits))


def plan_throw(horde: Horde, order: Throw) -> Action:
    target = horde.enemy(order.unit, order.target)
    if reason := giants.why_no_throw(horde, order.unit, target, horde.in_melee(target)):
        raise Refusal(reason)
    return partial(_throw, horde, order.unit, target)


async def _throw(horde: Horde, id: int, target: int) -> None:
    await clear_dust(horde, target)
    if horde.present(target):
        dice = await roll(throw_pool(horde, id), target)
        await report(ThrowRolled(dice, target))
        await giants.hurl(horde, id, target, dice.hits > 0)
