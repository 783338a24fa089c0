"""The ground that each province covers, whether it was drawn as a shape or marked by a point."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np
import shapely
from numpy.typing import NDArray
from shapely.geometry.base import BaseGeometry

from game.content.maps.marks import area_of, centre_of, coordinates_of
from game.content.maps.objects import Object
from game.content.maps.regions import GRID, polygons_in
from game.content.names import quoted
from game.table.intricacy import Effort, vet_outlines
from game.table.terrain import XY, Region, Terrain

WET = frozenset({Terrain.WATER, Terrain.FORD, Terrain.BRIDGE})
WIDEST_RIVER = 3.2
LEAST_GAP = 2
_LEAST_AREA = 1
_STEP = 0.5
# Each row is a wave: how fast it turns along x and along y, and how far it pushes along each.
_WAVES = np.array(
    [(0.31, 0.83, 0.3, -0.1), (0.79, -0.37, 0.1, 0.3), (1.1, 1.9, 0.1, -0.06), (2.1, -0.9, 0.05, 0.1)]
)


class Claim(NamedTuple):
    found: Object
    name: str
    sea: bool

    @property
    def marked(self) -> bool:
        """By a point. A click with Tiled's rectangle tool leaves one too."""
        return len(set(self.found.points)) == 1

    @property
    def point(self) -> XY:
        return centre_of(self.found)


def share_out(
    claims: Sequence[Claim], regions: Sequence[Region], table: shapely.Polygon
) -> list[shapely.Polygon]:
    """Shapes take their ground first: land before sea, and later before earlier. Points share the rest."""
    vet_outlines([coordinates_of(claim.found) for claim in claims])
    areas: dict[int, shapely.Polygon] = {}
    free: BaseGeometry = table
    for id in sorted(range(len(claims)), key=lambda id: (claims[id].sea, -id)):
        if not claims[id].marked:
            areas[id] = _largest(claims[id], area_of(claims[id].found, Effort()).intersection(free))
            free = free.difference(areas[id])
    waiting = {id: claim for id, claim in enumerate(claims) if claim.marked}
    _check_gaps(list(waiting.values()))
    for ground, at_sea in _grounds(free, regions, waiting):
        shapely.prepare(ground)
        here = [id for id, claim in waiting.items() if shapely.intersects_xy(ground, *claim.point)]
        if here := [id for id in here if waiting[id].sea or not at_sea]:
            shares = _shares(ground, [waiting.pop(id).point for id in here], table.centroid)
            areas |= {id: _largest(claims[id], share) for id, share in zip(here, shares, strict=True)}
    for claim in waiting.values():
        problem = f"the point of {quoted(claim.name)} is in water, off the map or in another province's shape"
        raise claim.found.node.error(problem, "Move it onto ground of its own.")
    return [areas[id] for id in range(len(claims))]


def _largest(claim: Claim, area: BaseGeometry) -> shapely.Polygon:
    parts = polygons_in(shapely.set_precision(area, GRID))
    if parts and (largest := max(parts, key=shapely.area)).area >= _LEAST_AREA:
        return shapely.set_precision(largest, 0)
    problem = f"{quoted(claim.name)} has less than a tile of ground"
    raise claim.found.node.error(problem, "Make it larger, or move it onto the map and clear of the others.")


def _check_gaps(claims: Sequence[Claim]) -> None:
    for count, claim in enumerate(claims):
        for other in claims[:count]:
            if abs(claim.found.points[0] - other.found.points[0]) < LEAST_GAP:
                problem = f"{quoted(claim.name)} is within {LEAST_GAP} tiles of {quoted(other.name)}"
                raise claim.found.node.error(problem, "Move them apart: 7 tiles leaves room for chits.")


def _grounds(
    free: BaseGeometry, regions: Sequence[Region], marked: dict[int, Claim]
) -> Iterator[tuple[shapely.Polygon, bool]]:
    """Each stretch of land or water that points may share, and whether it is water."""
    if not marked:
        return
    water = shapely.union_all([shapely.Polygon(r.outline, r.holes) for r in regions if r.terrain in WET])
    yield from ((part, False) for part in polygons_in(free.difference(water)))
    # A sea stops at a river's mouth, unless its point is in water as narrow as a river.
    broad = water.buffer(-WIDEST_RIVER / 2, quad_segs=3).buffer(WIDEST_RIVER / 2 + 0.1, join_style="mitre")
    for wet in (broad.intersection(water), water):
        yield from ((part, True) for part in polygons_in(wet.intersection(free)))


def _shares(ground: shapely.Polygon, points: Sequence[XY], middle: shapely.Point) -> list[BaseGeometry]:
    if len(points) == 1:
        return [ground]
    frame = ground.envelope.buffer(LEAST_GAP, join_style="mitre")
    diagram = shapely.voronoi_polygons(shapely.MultiPoint(points), extend_to=frame, ordered=True)
    cells = shapely.segmentize(shapely.intersection(shapely.get_parts(diagram), frame), _STEP)
    bent = shapely.make_valid(shapely.transform(cells, lambda xy: _wander(xy, (middle.x, middle.y))))
    shares: list[BaseGeometry] = []
    strays: list[shapely.Polygon] = []
    for cell, point in zip(np.asarray(bent), points, strict=True):
        parts = polygons_in(shapely.intersection(cell, ground, grid_size=GRID))
        parts.sort(key=shapely.Point(point).distance)
        shares.append(parts[0] if parts else shapely.Polygon())
        strays += parts[1:]
    for stray in strays:
        # Cut off from its point by a bay or a river, it joins the province that it touches most.
        heir = int(np.argmax(shapely.area(shapely.intersection(shares, stray.buffer(0.05)))))
        shares[heir] = shares[heir].union(stray.buffer(10 * GRID, join_style="mitre"))
    return shares


def _wander(points: NDArray[np.float64], middle: XY) -> NDArray[np.float64]:
    """Makes straight borders wind. Sines are odd, so a map that is the same turned half round stays so."""
    return np.asarray(points + np.sin((points - middle) @ _WAVES[:, :2].T) @ _WAVES[:, 2:])
