"""Horde's missions, engagements and shots, as the reasons for a move are drawn from them."""

from functools import partial

from game.ai.horde.missions import Missions, frail
from game.ai.horde.outlook import Outlook, Sketch, nearest
from game.ai.horde.ways import Way
from game.ai.horde.weights import CAPTAIN
from game.ai.motives import Errand, Exposure, Motives
from game.rules.horde.profiles import STICK
from game.rules.horde.proposals import Approaches
from game.rules.horde.shooting import range_to, why_no_shot
from game.rules.horde.state import Horde
from game.table.formations import Formation

_CONSIDERED = 4


def sticks(inches: float) -> str:
    count = f"{inches / STICK:.1f}".removesuffix(".0")
    return "1 stick" if count == "1" else f"{count} sticks"


def _engages(horde: Horde, mob: Sketch, target: int) -> bool:
    """By a forced march, if need be."""
    near = range_to(horde, mob.id, target) <= mob.move * 1.5 + 2 * STICK
    return near and Approaches(horde, mob.id).to(target, mob.may_force) is not None


def _exposure(outlook: Outlook, mob: Sketch, place: Formation) -> Exposure:
    horde, id = outlook.horde.copy(), mob.id
    horde.disengage(id)
    horde.change(id, formation=place)
    enemies = nearest(mob, outlook.enemies)
    free = [enemy for enemy in enemies if not set(enemy.foes) - {id}]
    fighters = [enemy for enemy in free if not (enemy.range or frail(enemy))][:_CONSIDERED]
    chargers = [enemy.id for enemy in fighters if _engages(horde, enemy, id)]
    coming = (e for e in fighters if not (e.marked or chargers))
    return Exposure(
        dict.fromkeys(chargers),
        dict.fromkeys(e.id for e in free if e.range and why_no_shot(horde, e.id, id) is None),
        dict.fromkeys(e.id for e in enemies[:_CONSIDERED] if not mob.range and _engages(horde, mob, e.id)),
        dict.fromkeys(e.id for e in enemies if mob.range and why_no_shot(horde, id, e.id) is None),
        [enemy.id for enemy in coming if range_to(horde, enemy.id, id) <= enemy.move + 3 * STICK],
    )


def motives(horde: Horde, id: int) -> Motives:
    outlook = Outlook(horde, horde.units[id].side, CAPTAIN)
    mob = outlook.mobs[id]
    mission = Missions(outlook).of(mob)
    way, goal = mission.lane or Way(horde, id, mission.goal), mission.goal

    def to_go(place: Formation) -> float:
        return way.inches(place.anchor)

    match mission.kind:
        case "hunt":
            prey = min(outlook.enemies, key=lambda enemy: abs(enemy.centre - goal))
            errand = Errand("shoot" if mob.range else "hunt", goal, prey.id, to_go)
        case "escort":
            wards = (outlook.mobs[ward] for ward in outlook.stakes.escorted(outlook.side))
            errand = Errand("guard", goal, min(wards, key=mob.gap_to).id, to_go)
        case kind:
            errand = Errand(kind, goal, None, to_go)
    exposure = partial(_exposure, outlook, mob)
    return Motives(horde.table, id, errand, outlook.stakes.objectives, exposure, sticks, by_leader=True)
