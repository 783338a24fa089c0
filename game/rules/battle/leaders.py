"""Personalities joining followers, and the ranks making room."""

from functools import partial

from msgspec.structs import replace

from game.engine.errors import Refusal
from game.engine.requests import report
from game.rules.battle.events import Joined
from game.rules.battle.movement import allowance, step_out, walk_planner, walker
from game.rules.battle.orders import Join
from game.rules.battle.state import Battle
from game.rules.orders import Action
from game.table.formations import Block, Formation, Pose, near
from game.table.gathering import gather
from game.table.shapes import CONTACT


def swelled(battle: Battle, id: int, extra: int) -> Formation | None:
    """A unit with more models, if there is room for them without starting or ending any contact."""
    formation, piece, table = battle.formation(id), battle.piece(id), battle.table
    count = formation.count + extra
    if not isinstance(formation, Block):
        return gather(table, piece, formation, count)
    # A unit worn down to a part of one rank fills that rank again before it starts another.
    widest = max(formation.files, min(count, battle.muster(id).files)) if formation.ranks == 1 else 0
    for files in filter(None, (widest, formation.files, formation.files + 1)):
        block = replace(formation, count=count, files=min(files, count))
        touching = table.enemies_touching(piece, block)
        if sorted(touching) == sorted(table.touching(id)) and not table.misfit(piece, block, fighting=True):
            return block
    return None


def with_leader(battle: Battle, id: int, host: int) -> Formation:
    """The host's formation once the personality has taken its place; raises Refusal if it cannot."""
    unit = battle.named(host)
    if not battle.profile(id).personality:
        raise Refusal("Only a personality can join a unit.")
    if battle.profile(id).giant:
        raise Refusal("A giant cannot join a unit.")
    if unit.side != battle.units[id].side or battle.profile(host).personality:
        raise Refusal("A personality can join only friendly followers.")
    if unit.leader is not None:
        raise Refusal(f"{battle.name(unit.leader)} already leads {battle.name(host)}.")
    if unit.shattered:
        raise Refusal(f"Nobody can join {battle.name(host)} until the dust clears.")
    vacated = battle.copy()
    if battle.present(id):
        step_out(vacated, id)
        vacated.change(id, formation=None)
    formation = swelled(vacated, host, 1)
    if formation is None:
        raise Refusal("There is no room for the ranks to take one more.")
    return formation


async def join(battle: Battle, id: int, host: int, formation: Formation, track: tuple[Pose, ...]) -> None:
    """From now on they act and bow together, so the unit has acted if the personality has."""
    if battle.present(id):
        step_out(battle, id)
    hero, unit = battle.units[id], battle.units[host]
    battle.change(id, status="leading", host=host, formation=None, bowed=False, reserve_spent=False)
    battle.change(host, leader=id, formation=formation, bowed=unit.bowed or hero.bowed)
    battle.change(host, reserve_spent=unit.reserve_spent or hero.reserve_spent)
    await report(Joined(id, host, track))


def plan_join(battle: Battle, order: Join) -> Action:
    formation = with_leader(battle, order.unit, order.host)
    route = walker(battle, order.unit).follow(order.path).afforded(allowance(battle, order.unit))
    if not near(route.formation, battle.formation(order.host), CONTACT):
        raise Refusal(f"{battle.name(order.unit)} must move into contact to join.")
    return partial(join, battle, order.unit, order.host, formation, route.track)


def join_order(battle: Battle, id: int, host: int) -> Join:
    """The way to walk there; raises Refusal if there is none."""
    with_leader(battle, id, host)
    plan = walk_planner(battle, id).into_contact(battle.formation(host))
    if plan is None:
        raise Refusal(f"{battle.name(host)} is too far away to join.")
    return Join(id, host, plan.path)
