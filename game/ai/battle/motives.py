"""Battle's missions, charges and shots, as the reasons for a move are drawn from them."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from functools import partial

from game.ai.battle.missions import plan
from game.ai.battle.outlook import LONGEST_CHARGE, Outlook
from game.ai.footprints import Footprint
from game.ai.motives import Errand, Exposure, Motives
from game.engine.errors import Refusal
from game.rules.battle import forecast, odds, shooting
from game.rules.battle.charges import charge_run
from game.rules.battle.pools import charge_pool
from game.rules.battle.state import Battle
from game.rules.distributions import at_least
from game.table.formations import Formation, near

Pairs = Iterable[tuple[int, int]]


def inches(length: float) -> str:
    return f'{length:.1f}"' if length < 0.95 else f'{length:.0f}"'


def charges(battle: Battle, pairs: Pairs) -> Iterator[tuple[int, int, float]]:
    """Each that the rules allow, with its chance of reaching."""
    for id, target in pairs:
        if near(battle.formation(id), battle.formation(target), LONGEST_CHARGE):
            with suppress(Refusal):
                needed = odds.needed(charge_run(battle, id, target).distance)
                yield id, target, odds.reaches(charge_pool(battle, id).size, needed)


def shots(battle: Battle, ids: Iterable[int], only: int | None = None) -> Iterator[tuple[int, int, float]]:
    """Each that the rules allow, with its chance of causing a loss."""
    for id in (id for id in ids if shooting.has_bow(battle, id) and not battle.in_melee(id)):
        for target in shooting.targets(battle, id):
            if only in (None, target) and (shot := forecast.volley(battle, id, target)):
                yield id, target, at_least(shot.harm.casualties, 1)


def _exposure(outlook: Outlook, id: int, place: Formation) -> Exposure:
    battle = outlook.battle.copy()
    battle.change(id, formation=place)
    free = [enemy.id for enemy in outlook.enemies if enemy.free]
    prey = [enemy.id for enemy in outlook.enemies if outlook.forces[id].role == "fighter"]
    return Exposure(
        {enemy: chance for enemy, _, chance in charges(battle, ((enemy, id) for enemy in free))},
        {enemy: chance for enemy, _, chance in shots(battle, free, id)},
        {enemy: chance for _, enemy, chance in charges(battle, ((id, enemy) for enemy in prey))},
        {enemy: chance for _, enemy, chance in shots(battle, [id])},
    )


def motives(battle: Battle, id: int) -> Motives:
    outlook = Outlook(battle, battle.units[id].side)
    force, (task, goal, _, other) = outlook.forces[id], plan(outlook)[id]

    def to_go(place: Formation) -> float:
        return outlook.field(force, goal).inches(Footprint.of(place).front)

    match task:
        case "attack":
            errand = Errand("hunt", goal, other, to_go)
        case "support":
            errand = Errand("guard", goal, other, to_go)
        case "break through":
            errand = Errand("run", goal, other, to_go)
        case _:
            errand = Errand(task, goal, other, to_go)
    return Motives(battle.table, id, errand, outlook.objectives, partial(_exposure, outlook, id), inches)
