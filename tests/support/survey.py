"""Bases measured by shapely from the stored numbers alone, as a second opinion on the game's geometry."""

from functools import lru_cache
from itertools import combinations
from typing import NamedTuple

import shapely
from shapely import affinity
from shapely.geometry.base import BaseGeometry

from game.table.formations import Block, Formation
from game.table.terrain import IMPASSABLE, Map

OVERLAP = 0.001
CONTACT = 0.02


class Footprint(NamedTuple):
    """All that lies within `radius` of `core`."""

    core: BaseGeometry
    radius: float

    def gap(self, other: "Footprint") -> float:
        return max(0.0, self.core.distance(other.core) - self.radius - other.radius)

    def cuts(self, other: "Footprint") -> bool:
        apart = self.core.distance(other.core)
        if self.radius or other.radius:
            return apart < self.radius + other.radius - OVERLAP
        return not apart and self.core.buffer(-OVERLAP, join_style="mitre").intersects(other.core)


@lru_cache(512)
def footprint(formation: Formation) -> Footprint:
    if not isinstance(formation, Block):
        return Footprint(shapely.MultiPoint(formation.spots), formation.radius)
    files, width, depth = formation.files, formation.base_width, formation.base_depth
    full, short = divmod(formation.count, files)
    ranks = shapely.box(-files * width / 2, 0, files * width / 2, full * depth)
    if short:
        left = ((files - short) // 2 - files / 2) * width
        ranks |= shapely.box(left, full * depth, left + short * width, (full + 1) * depth)
    turned = affinity.rotate(ranks, formation.pose.facing, origin=(0, 0))
    return Footprint(affinity.translate(turned, formation.pose.x, formation.pose.y), 0)


def closed_ground(layout: Map) -> Footprint:
    """Impassable terrain, and a wide margin round the table."""
    width, height = layout.width, layout.height
    margin = shapely.box(-500, -500, width + 500, height + 500) - shapely.box(0, 0, width, height)
    closed = [shapely.Polygon(r.outline, r.holes) for r in layout.regions if r.terrain in IMPASSABLE]
    return Footprint(shapely.union_all([margin, *closed]), 0)


def crowds_itself(formation: Formation) -> bool:
    if isinstance(formation, Block):
        return False
    points = map(shapely.Point, formation.spots)
    return any(a.distance(b) < 2 * formation.radius - OVERLAP for a, b in combinations(points, 2))
