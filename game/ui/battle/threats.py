"""Where the enemy can charge, and whom it can see."""

import shapely
from shapely.geometry.base import BaseGeometry

from game.art.livery import Livery
from game.art.palette import INK
from game.rules.battle import odds, shooting
from game.rules.battle.charges import CHARGE_RANGE
from game.rules.battle.pools import charge_pool
from game.rules.battle.state import Battle
from game.table import sight
from game.table.formations import Block
from game.table.shapes import heading
from game.ui.play.presenter import Drawing
from game.ui.table import overlays
from game.ui.table.view import View


def charge_reach(battle: Battle, id: int) -> BaseGeometry:
    """Where its charge has at least even odds over open ground."""
    formation, size = battle.formation(id), charge_pool(battle, id).size
    inches = max(n for n in range(1, int(CHARGE_RANGE) + 1) if odds.reaches(size, n) >= 0.5)
    if not isinstance(formation, Block):
        return overlays.area_of(formation.places).buffer(inches + formation.radius, 12)
    left, right = formation.edge("front")
    wide = [
        corner + heading(formation.facing + side * 45) * 2 * inches
        for corner, side in ((left, -1), (right, 1))
    ]
    return overlays.area_of((left, right)).buffer(inches, 12) & overlays.area_of([left, right, *wide])


def threats(battle: Battle, side: int, only: int | None, theirs: Livery) -> Drawing:
    """Lines of sight are those of bows and shugenja; or all of one enemy's, or all those to one friend."""
    table = battle.table
    enemies, friends = (
        [unit.id for unit in battle.fielded(which) if not (unit.fleeing and which != side)]
        for which in (1 - side, side)
    )
    enemies, friends = (
        [only] if only in group and only is not None else group for group in (enemies, friends)
    )
    zones = [charge_reach(battle, id) for id in enemies if not battle.in_melee(id)]
    zone = (
        overlays.outlines_of(
            shapely.union_all(zones) & shapely.box(0, 0, table.ground.width, table.ground.height)
        )
        if zones
        else []
    )
    watchers = [
        id
        for id in enemies
        if only is not None
        or shooting.has_bow(battle, id)
        or any(battle.muster(m).spells for m in battle.members(id))
    ]
    lines = [
        (battle.formation(enemy).anchor, battle.spot(friend))
        for enemy in watchers
        for friend in friends
        if sight.hindrance(table, table.pieces[enemy], table.pieces[friend]) is None
    ]

    def draw(view: View) -> None:
        overlays.region(view, zone, theirs.colour, 0.22, theirs.faction.dark)
        for line in lines:
            view.line(line, INK, 1)
            view.dot(line[0], 3, INK)

    return draw
