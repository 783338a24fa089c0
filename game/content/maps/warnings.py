"""What would spoil a game on a map that is otherwise sound."""

from collections.abc import Iterator, Sequence
from functools import lru_cache

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from game.content.maps.regions import polygons_in
from game.rules.victory import HOLDING_RANGE
from game.table.terrain import IMPASSABLE, Map

_SIDES = "attacker", "defender"
_MODEL, _GIANT = 1, 4
"""Inches across. A unit of four files is as wide as the largest giant."""
_SQUEEZE = 0.01
_STRANDED_AREA = 16
_MOST_CORNERS = 5000
"""Widening more walls than this takes seconds, so on such a map any gap counts as a way."""
_OPEN_A_WAY = "Open one with a bridge, a ford or a gap"


@lru_cache(maxsize=8)
def map_warnings(layout: Map) -> tuple[str, ...]:
    """Sentences for the player, each with its remedy. None stops the map from being played."""
    zones = [_united([shapely.Polygon(outline) for outline in zone]) for zone in layout.zones]
    walls = [shapely.Polygon(r.outline, r.holes) for r in layout.regions if r.terrain in IMPASSABLE]
    if not walls:
        return ()
    ways = _Ways(layout, walls, zones)
    return (*ways.between_zones(), *ways.to_objectives())


def _united(areas: Sequence[BaseGeometry]) -> BaseGeometry:
    valid = shapely.make_valid(np.array(areas, dtype=object), method="structure", keep_collapsed=False)
    return shapely.union_all(valid)


def _between(walls: Sequence[BaseGeometry], table: BaseGeometry) -> BaseGeometry:
    """As `difference` gives it, which takes minutes over thousands of walls that touch at their corners."""
    borders = shapely.node(shapely.GeometryCollection(list(shapely.get_rings([table, *walls]))))
    faces = shapely.get_parts(shapely.polygonize([borders]))
    walled = shapely.STRtree(shapely.point_on_surface(faces)).query(np.array(walls), "contains")[1]
    return shapely.GeometryCollection(list(np.delete(faces, walled)))


class _Ways:
    def __init__(self, layout: Map, walls: Sequence[BaseGeometry], zones: Sequence[BaseGeometry]) -> None:
        self.layout, self.zones = layout, zones
        self.measured = shapely.count_coordinates(walls) <= _MOST_CORNERS
        table = shapely.box(0, 0, layout.width, layout.height)
        self.free = table.difference(_united(walls)) if self.measured else _between(walls, table)
        self.reach = self._reach(_MODEL)

    def _reach(self, width: float) -> list[set[shapely.Polygon]]:
        """For each side, the stretches of ground in which the centre of a round base of its could be."""
        room = self.free.buffer(_SQUEEZE - width / 2, quad_segs=4) if self.measured else self.free
        stretches = shapely.STRtree(polygons_in(room))
        margin = (width - _MODEL) / 2
        return [set(stretches.geometries[stretches.query(z, "dwithin", margin)]) for z in self.zones]

    def _joined(self, width: float) -> bool:
        attacker, defender = self._reach(width)
        return bool(attacker & defender)

    def between_zones(self) -> Iterator[str]:
        attacker, defender = self.reach
        if not (attacker and defender):
            for side in (name for name, reach in zip(_SIDES, self.reach, strict=True) if not reach):
                yield f"The {side}'s zone has no ground to stand on. Move it off the water, cliffs or houses."
        elif not attacker & defender:
            yield f"There is no way from the attacker's zone to the defender's. {_OPEN_A_WAY}."
        else:
            yield from self._stranded(attacker ^ defender)
            if self.measured and (width := next(filter(self._joined, range(_GIANT, 1, -1)), 1)) < _GIANT:
                yield (
                    f"No way between the zones is {width + 1} inches wide, so the largest giants cannot pass "
                    f"and blocks must narrow their front. Widen one to {_GIANT + 1} inches."
                )

    def _stranded(self, apart: set[shapely.Polygon]) -> Iterator[str]:
        for side, zone in zip(_SIDES, self.zones, strict=True):
            parts = [stretch.intersection(zone) for stretch in apart]
            part = max(parts, key=lambda part: (part.area, part.wkb), default=None)
            if part and part.area >= _STRANDED_AREA:
                spot = part.point_on_surface()
                yield (
                    f"Part of the {side}'s zone, at {spot.x:.0f}, {spot.y:.0f}, "
                    f"has no way to the enemy's. {_OPEN_A_WAY}."
                )

    def to_objectives(self) -> Iterator[str]:
        if not (self.layout.objectives and all(self.reach)):
            return
        points = shapely.points(self.layout.objectives)
        within = HOLDING_RANGE + _MODEL / 2 * self.measured
        held = [set(shapely.STRtree(points).query(list(r), "dwithin", within)[1]) for r in self.reach]
        for who, missed in (
            ("Neither side can", set(range(len(points))) - held[0] - held[1]),
            ("Only the attacker can", held[0] - held[1]),
            ("Only the defender can", held[1] - held[0]),
        ):
            if missed:
                yield f"{who} reach {self._named(sorted(missed))}. Move it, or open a way to it."

    def _named(self, objectives: Sequence[int]) -> str:
        x, y = self.layout.objectives[objectives[0]]
        others = f" (and {len(objectives) - 1} more)" if len(objectives) > 1 else ""
        return f"the objective at {x:.0f}, {y:.0f}{others}"
