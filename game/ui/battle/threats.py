"""Where the enemy can charge, and whom it can see."""

import shapely
from shapely.geometry.base import BaseGeometry

from game.art.livery import Livery
from game.rules.battle import odds, shooting
from game.rules.battle.charges import CHARGE_RANGE
from game.rules.battle.pools import charge_pool
from game.rules.battle.state import Battle
from game.table import sight
from game.table.formations import Block
from game.ui.play.presenter import Drawing
from game.ui.play.threats import threat_map
from game.ui.table import overlays

_RAY_STEP = 5


def charge_reach(battle: Battle, id: int) -> BaseGeometry:
    """Where its charge has about even odds or better. It allows for ground, but not for other pieces."""
    formation, size = battle.formation(id), charge_pool(battle, id).size
    inches = max(n for n in range(1, int(CHARGE_RANGE) + 1) if odds.reaches(size, n) >= 0.5)
    going = battle.table.going(battle.piece(id))
    if isinstance(formation, Block):
        left, right = formation.edge("front")
        turns = [(left, turn) for turn in range(-45, 1, _RAY_STEP)] + [(formation.anchor, 0)]
        turns += [(right, turn) for turn in range(0, 46, _RAY_STEP)]
        rim = [
            left,
            *(overlays.straight_run(going, start, formation.facing + t, inches) for start, t in turns),
            right,
        ]
    else:
        reach = inches + formation.bounds.radius
        rim = [
            overlays.straight_run(going, formation.anchor, facing, reach)
            for facing in range(0, 360, _RAY_STEP)
        ]
    return shapely.Polygon([(point.real, point.imag) for point in rim]).buffer(0)


def _watchful(battle: Battle, id: int) -> bool:
    return shooting.has_bow(battle, id) or any(battle.muster(member).spells for member in battle.members(id))


def threats(battle: Battle, side: int, only: int | None, theirs: Livery) -> Drawing:
    """Lines of sight are those of bows and shugenja; or all of one enemy's, or all those to one friend."""
    table = battle.table
    enemies = [unit.id for unit in battle.fielded(1 - side) if not unit.fleeing]
    friends = [unit.id for unit in battle.fielded(side)]
    enemies, friends = ([id for id in group if id == only] or group for group in (enemies, friends))
    reach = shapely.union_all([charge_reach(battle, id) for id in enemies if not battle.in_melee(id)])
    watchers = [table.pieces[id] for id in enemies if only is not None or _watchful(battle, id)]
    sightings = (sight.sighting(table, watcher, table.pieces[id]) for watcher in watchers for id in friends)
    return threat_map(table.ground, reach, sightings, theirs)
