"""Which mob to activate next: strikes first, and last those that gain by seeing the enemy move."""

from game.ai.horde.missions import Missions, frail
from game.ai.horde.outlook import Outlook, Sketch, detour, nearest
from game.ai.horde.sightlines import best_shot
from game.table.shapes import unit

_LOOKED_AT = 4


def in_order(outlook: Outlook, missions: Missions, ids: list[int]) -> list[Sketch]:
    mobs = [outlook.mobs[id] for id in ids]
    if len(mobs) == 1:
        return mobs
    urgency = {mob.id: _urgency(outlook, mob) for mob in mobs}
    enemies = {mob.id: nearest(mob, outlook.enemies, 1) for mob in mobs}
    foremost = sorted(mobs, key=lambda mob: sum(map(mob.gap_to, enemies[mob.id])))
    for rank, mob in enumerate(foremost):
        if urgency[mob.id] <= 0 and not frail(mob):
            # It queues behind a friend that has yet to move out of its way.
            way = unit(enemies[mob.id][0].centre - mob.leader) if enemies[mob.id] else missions.ahead
            for other in nearest(mob, foremost[:rank], 3):
                if not other.foes and detour(mob.leader, mob.leader + way * mob.reach, [other]):
                    urgency[mob.id] = min(urgency[mob.id], urgency[other.id])
    return sorted(foremost, key=lambda mob: -urgency[mob.id])


def misjudged(outlook: Outlook, mob: Sketch) -> bool:
    """Said of a mob that has found no strike: whether it was put first for the sake of one."""
    return not (frail(mob) or mob.range) and _urgency(outlook, mob) > 0


def _urgency(outlook: Outlook, mob: Sketch) -> float:
    enemies, weights = nearest(mob, outlook.enemies, _LOOKED_AT), outlook.weights
    fresh = mob._replace(may_force=False)
    if mob.range and not mob.foes:
        strike = weights.fleeting * best_shot(outlook, mob)
    else:
        strike = max(
            (outlook.menace(fresh, e) * (weights.spent if e.marked else 1) for e in enemies), default=0.0
        )
    ready = [enemy for enemy in enemies if not enemy.marked]
    peril = max((outlook.menace(enemy, mob) for enemy in ready), default=0.0)
    if strike or mob.foes:
        return strike + weights.peril * peril
    if frail(mob) or (mob.range and peril):
        return weights.peril * peril
    # Whoever steps within reach first is struck first, so the best fighters wait longest.
    watched = any(mob.gap_to(e) <= mob.move + max(e.reach, mob.range) + e.move for e in ready if not e.foes)
    return -mob.fighter.worth() * watched
