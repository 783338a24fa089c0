"""Where the enemy can engage, and whom it can shoot or cast at."""

import shapely
from shapely.geometry.base import BaseGeometry

from game.art.livery import Livery
from game.rules.horde.movement import allowance
from game.rules.horde.profiles import STICK
from game.rules.horde.shooting import why_no_shot
from game.rules.horde.state import Horde
from game.table import sight
from game.ui.play.presenter import Drawing
from game.ui.play.threats import threat_map
from game.ui.table.overlays import straight_run

_RAY_STEP = 6


def engaging_reach(horde: Horde, id: int) -> BaseGeometry:
    """Without a forced march. It allows for ground, but not for other pieces."""
    leader, going = horde.leader(id), horde.table.going(horde.piece(id))
    rim = [straight_run(going, leader.anchor, way, allowance(horde, id)) for way in range(0, 360, _RAY_STEP)]
    return shapely.Polygon([(point.real, point.imag) for point in rim]).buffer(STICK + leader.radius)


def threats(horde: Horde, side: int, only: int | None, theirs: Livery) -> Drawing:
    """Of all the enemy, or of one; and on all one's own, or on one."""
    groups = ([mob.id for mob in horde.fielded(whose)] for whose in (1 - side, side))
    enemies, friends = ([id for id in group if id == only] or group for group in groups)
    free = [id for id in enemies if not horde.in_melee(id)]
    sightings = (
        sight.sighting(horde.table, horde.piece(id, horde.leader(id)), horde.piece(friend))
        for id in free
        for friend in (friends if horde.profile(id).range else ())
        if why_no_shot(horde, id, friend) is None
    )
    return threat_map(
        horde.ground, shapely.union_all([engaging_reach(horde, id) for id in free]), sightings, theirs
    )
