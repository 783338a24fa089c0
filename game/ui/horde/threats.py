"""Where the enemy can engage, and whom it can shoot or cast at."""

import shapely

from game.art.livery import Livery
from game.rules.horde.movement import allowance
from game.rules.horde.profiles import STICK
from game.rules.horde.shooting import why_no_shot
from game.rules.horde.state import Horde
from game.table import sight
from game.ui.play.presenter import Drawing
from game.ui.play.threats import reach_around, threat_map
from game.ui.table.overlays import range_ring
from game.ui.table.view import View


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
    reach = [reach_around(horde.table, horde.piece(id), allowance(horde, id), STICK) for id in free]
    shaded = threat_map(horde.ground, shapely.union_all(reach), sightings, theirs)

    def draw(view: View) -> None:
        shaded(view)
        for leader, sticks in ((horde.leader(id), horde.profile(id).range) for id in free):
            if sticks:
                range_ring(view, leader.anchor, sticks * STICK + leader.radius)

    return draw
