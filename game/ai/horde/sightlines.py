"""What archers and casters could see and hit from a place, by the rules' own lines of sight."""

from collections.abc import Iterator

from game.ai.horde.outlook import Outlook, Sketch, nearest
from game.rules.horde.shooting import why_no_shot
from game.table import sight
from game.table.formations import Loose, gap_to_point
from game.table.shapes import turn
from game.table.terrain import Terrain

FIGHTING = 0.25
"""The chance that an enemy in a melee can be shot at next round."""
ONCOMING = 0.5
"""The chance that an enemy within a move of the range comes into it."""
SECOND_TARGET = 0.4
"""The weight of another target, since the first may be engaged or gone before the shot."""
_LOOKS = 4
_HILLTOPS = 4


def sees(outlook: Outlook, there: Sketch, enemy: Sketch) -> bool:
    horde = outlook.horde
    eye = horde.piece(there.id, Loose.of([there.leader], 0, there.profile.base / 2))
    return sight.hindrance(horde.table, eye, horde.piece(enemy.id)) is None


def best_shot(outlook: Outlook, mob: Sketch) -> float:
    """What the best shot that it has now is worth."""
    near = (enemy for enemy in nearest(mob, outlook.enemies) if mob.may_shoot_at(enemy))
    targets = (enemy for enemy in near if why_no_shot(outlook.horde, mob.id, enemy.id) is None)
    return max((outlook.shot(mob, enemy) for enemy in targets), default=0.0)


def field_of_fire(outlook: Outlook, there: Sketch, enemies: list[Sketch]) -> float:
    """What next round's shot from there is likely to be worth."""
    hopes = [(_chance(outlook, there, enemy) * outlook.shot(there, enemy), enemy) for enemy in enemies]
    hopes.sort(key=lambda hope: -hope[0])
    seen = (hope for hope, enemy in hopes[:_LOOKS] if hope and sees(outlook, there, enemy))
    return next(seen, 0.0) + SECOND_TARGET * next(seen, 0.0)


def _chance(outlook: Outlook, there: Sketch, enemy: Sketch) -> float:
    beyond = gap_to_point(outlook.horde.formation(enemy.id), there.leader) - there.range
    if beyond <= 0:
        return 1.0 if there.may_shoot_at(enemy) else FIGHTING
    return 0.0 if enemy.foes else ONCOMING * max(0.0, 1 - beyond / enemy.move)


def hilltops(outlook: Outlook, mob: Sketch) -> Iterator[complex]:
    """High ground within a move, from which it would see over other mobs."""
    ring = (mob.leader + turn(way) * mob.move * share for way in range(0, 360, 30) for share in (0.5, 0.95))
    high = [point for point in ring if outlook.horde.ground.terrain_at(point) is Terrain.HILL]
    yield from high[:: 1 + len(high) // (_HILLTOPS + 1)]
