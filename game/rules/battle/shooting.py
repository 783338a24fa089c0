"""Air: shooting."""

from collections.abc import Iterator
from functools import partial

from game.engine.errors import Refusal
from game.engine.requests import report
from game.rules.battle.casualties import survivor, take_hits, unsaved
from game.rules.battle.dice import roll, volley_hits
from game.rules.battle.dust import clear_dust
from game.rules.battle.events import Volley
from game.rules.battle.honour import honour_test
from game.rules.battle.odds import needed
from game.rules.battle.orders import Shoot
from game.rules.battle.pools import missile_pool
from game.rules.battle.state import Battle
from game.rules.battle.vocabulary import Hidden
from game.rules.orders import Action
from game.table import sight
from game.table.formations import gap_between, near
from game.table.shapes import OVERLAP

SCREENING_RANGE = 3.0


def has_bow(battle: Battle, id: int) -> bool:
    return any(battle.profile(member).bow for member in battle.members(id))


def range_to(battle: Battle, id: int, target: int) -> float:
    return gap_between(battle.formation(id), battle.formation(target))


def enemy_named(battle: Battle, id: int, target: int) -> int:
    """The enemy piece on the table that an order means."""
    if battle.named(target).side == battle.units[id].side:
        raise Refusal(f"{battle.name(target)} is on your own side.")
    return battle.body(target).id


def _no_shot(battle: Battle, id: int, target: int) -> str | None:
    if battle.in_melee(target):
        return "Nobody may shoot into a melee."
    for trait, hidden in battle.words(target, Hidden):
        if not near(battle.formation(id), battle.formation(target), hidden.inches):
            return f'{trait}: {battle.name(target)} cannot be shot at from more than {hidden.inches:g}".'
    return sight.hindrance(battle.table, battle.piece(id), battle.piece(target))


def _screened(battle: Battle, id: int, target: int) -> bool:
    """A lone personality near friendly followers can be shot at only if it is the nearest target."""
    if not battle.profile(target).personality or battle.profile(target).giant:
        return False
    friends = [unit.id for unit in battle.fielded(battle.units[target].side) if unit.id != target]
    followers = (friend for friend in friends if not battle.profile(friend).personality)
    if not any(near(battle.formation(target), battle.formation(f), SCREENING_RANGE) for f in followers):
        return False
    nearer = range_to(battle, id, target) - OVERLAP
    return any(range_to(battle, id, f) < nearer and not _no_shot(battle, id, f) for f in friends)


def is_a_target(battle: Battle, id: int, enemy: int) -> bool:
    return not _no_shot(battle, id, enemy) and not _screened(battle, id, enemy)


def targets(battle: Battle, id: int) -> Iterator[int]:
    enemies = battle.fielded(1 - battle.units[id].side)
    return (enemy.id for enemy in enemies if is_a_target(battle, id, enemy.id))


def has_a_target(battle: Battle, id: int) -> bool:
    """The nearest are tried first, since they are the likeliest to be in sight."""
    piece = battle.piece(id)
    here = piece.formation.anchor
    enemies = sorted(battle.table.enemies_of(piece), key=lambda enemy: abs(enemy.formation.anchor - here))
    return any(is_a_target(battle, id, enemy.id) for enemy in enemies)


def plan_shoot(battle: Battle, order: Shoot) -> Action:
    id = battle.body(order.unit).id
    target = enemy_named(battle, id, order.target)
    if not has_bow(battle, id):
        raise Refusal("It has nothing to shoot with.")
    if battle.in_melee(id):
        raise Refusal("A unit in melee cannot shoot.")
    if reason := _no_shot(battle, id, target):
        raise Refusal(reason)
    if _screened(battle, id, target):
        raise Refusal(f"{battle.name(target)} is screened by followers, and is not the nearest target.")
    return partial(_shoot, battle, id, target)


async def _shoot(battle: Battle, id: int, aimed_at: int) -> None:
    number, members = needed(range_to(battle, id, aimed_at)), battle.members(aimed_at)
    await clear_dust(battle, aimed_at)
    target = survivor(battle, members)
    if target is None or (pool := missile_pool(battle, id, target)) is None:
        return
    dice = await roll(pool, target, number)
    hits = volley_hits(dice.faces, number)
    await report(Volley(id, target, dice, number, hits))
    if left := await unsaved(battle, target, hits, (id,)):
        losses = take_hits(battle, target, left)
        await report(losses)
        if battle.rules.missile_morale:
            await honour_test(battle, losses)
