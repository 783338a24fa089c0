"""A map made ready for questions: what is here, what a line crosses, what stands in the way."""

import atexit
import math
from collections.abc import Iterator, Sequence
from functools import cached_property
from itertools import pairwise
from typing import NamedTuple
from weakref import WeakSet

import numpy as np
import pymunk
import shapely
from msgspec.structs import replace
from numpy.typing import NDArray
from shapely.geometry.base import BaseGeometry

from game.table.shapes import CONTACT, GRAZE, Shape, polygon, within, xy
from game.table.terrain import IMPASSABLE, PAVED, SLOW, Map, Outline, Terrain

FENCE_COST = 2.0
_ANY = pymunk.ShapeFilter()
_SLIVER = 1e-6
_MANY_PARTS = 1000
_DISTRICT = 8
"""In inches: the side of the squares that are looked into at one time."""
_LINES_REMEMBERED = 8192
_STREWN_REMEMBERED = 4
_BURIED = frozenset({Terrain.ROAD, Terrain.BRIDGE, Terrain.HILL})


class Stretch(NamedTuple):
    """Part of a line that lies in one terrain, in inches from the line's start."""

    terrain: Terrain
    start: float
    end: float


class _District(NamedTuple):
    """Its square inches; and for each terrain in it, which of them that meets and which it covers."""

    squares: NDArray[np.object_]
    reaches: list[tuple[Terrain, NDArray[np.bool_], NDArray[np.bool_]]]


class _Edges:
    """The borders of some ground, in a pymunk space that is only ever queried."""

    def __init__(self, areas: Sequence[BaseGeometry]) -> None:
        self._space = pymunk.Space()
        self._index: dict[pymunk.Shape, int] = {}
        self.lines: list[Shape] = []
        for area in areas:
            for ring in shapely.get_rings(shapely.get_parts(area)):
                for a, b in pairwise(ring.coords):
                    if a != b:
                        segment = pymunk.Segment(self._space.static_body, a, b, 0)
                        self._index[segment] = len(self.lines)
                        self.lines.append(polygon((complex(*a), complex(*b))))
        self._space.add(*self._index)
        self._districts: dict[tuple[int, int, int], list[tuple[float, float, float, float, Shape]]] = {}
        _OPEN_SPACES.add(self)

    def close(self) -> None:
        del self._space, self._index

    def near(self, centre: complex, radius: float) -> list[Shape]:
        """The lines whose boxes meet the circle's. The space is slow to ask, so a district asks once."""
        x, y = centre.real, centre.imag
        district = int(x // _DISTRICT), int(y // _DISTRICT), int(radius // _DISTRICT)
        if (boxed := self._districts.get(district)) is None:
            boxed = self._districts[district] = self._round(*district)
        x0, y0, x1, y1 = x - radius, y - radius, x + radius, y + radius
        return [line for a, b, c, d, line in boxed if a <= x1 and x0 <= c and b <= y1 and y0 <= d]

    def _round(self, across: int, down: int, reach: int) -> list[tuple[float, float, float, float, Shape]]:
        middle = (across + 0.5) * _DISTRICT, (down + 0.5) * _DISTRICT
        found = self._space.bb_query(pymunk.BB.newForCircle(middle, (reach + 1.5) * _DISTRICT), _ANY)
        return [
            (*each.bb, self.lines[self._index[each]]) for each in sorted(found, key=self._index.__getitem__)
        ]

    def crossings(self, a: complex, b: complex) -> list[float]:
        """Fractions of the way from `a` to `b`."""
        hits = self._space.segment_query((a.real, a.imag), (b.real, b.imag), 0, _ANY)
        return sorted(hit.alpha for hit in hits)


_OPEN_SPACES: WeakSet[_Edges] = WeakSet()


@atexit.register
def _close_spaces() -> None:
    """A space that a cache keeps alive until pymunk itself is torn down prints a traceback as it goes."""
    for edges in _OPEN_SPACES:
        edges.close()


class Ground:
    def __init__(self, layout: Map, rubble: Sequence[Shape] = ()) -> None:
        self.map = layout
        self.width, self.height = layout.width, layout.height
        parts: dict[Terrain, list[BaseGeometry]] = {}
        for region in layout.regions:
            if region.terrain is not Terrain.OPEN:
                parts.setdefault(region.terrain, []).append(_area(region.outline, region.holes))
        self.areas = {terrain: _merged(areas) for terrain, areas in parts.items()}
        if rubble:
            self._roughen(_merged([_area(tuple(map(xy, shape.corners))) for shape in rubble]))
        self.impassable = _merged([area for terrain, area in self.areas.items() if terrain in IMPASSABLE])
        table = shapely.box(0, 0, self.width, self.height)
        self.zones = tuple(_merged([_within(table, _area(o)) for o in zone]) for zone in layout.zones)
        self._cells: dict[tuple[int, int], Terrain | list[Terrain]] = {}
        self._districts: dict[tuple[int, int], _District] = {}
        self._lines: dict[tuple[complex, complex], list[Stretch]] = {}
        self._points: dict[complex, Terrain] = {}
        self._strewn: dict[tuple[Shape, ...], Ground] = {}

    def _roughen(self, rubble: BaseGeometry) -> None:
        """Ground that is already as bad as rough, or worse, stays as it is."""
        for terrain, area in self.areas.items():
            if terrain in _BURIED:
                self.areas[terrain] = _merged([area.difference(rubble)])
            elif terrain is not Terrain.ROUGH:
                rubble = rubble.difference(area)
        self.areas[Terrain.ROUGH] = _merged([rubble, self.areas.get(Terrain.ROUGH, rubble)])

    def strewn(self, rubble: tuple[Shape, ...]) -> "Ground":
        """With these polygons made rough. Only for pricing moves, since it also levels hills there."""
        if not rubble:
            return self
        if rubble not in self._strewn:
            if len(self._strewn) >= _STREWN_REMEMBERED:
                self._strewn.clear()
            self._strewn[rubble] = Ground(self.map, rubble)
        return self._strewn[rubble]

    @cached_property
    def trodden(self) -> "Ground":
        """As a giant finds it: with no woods, rough, fords or fences."""
        noticed = (r for r in self.map.regions if r.terrain not in SLOW and r.terrain is not Terrain.FENCE)
        return Ground(replace(self.map, regions=tuple(noticed)))

    @cached_property
    def _borders(self) -> _Edges:
        return _Edges(list(self.areas.values()))

    @cached_property
    def _walls(self) -> _Edges:
        return _Edges([self.impassable])

    @cached_property
    def _fences(self) -> _Edges:
        return _Edges([area for terrain, area in self.areas.items() if terrain is Terrain.FENCE])

    @cached_property
    def rim(self) -> tuple[Shape, ...]:
        """The table's four edges."""
        corners = 0j, complex(self.width, 0), complex(self.width, self.height), complex(0, self.height), 0j
        return tuple(polygon(edge) for edge in pairwise(corners))

    def terrain_at(self, point: complex) -> Terrain:
        if not isinstance(found := self._square(point), list):
            return found
        if point not in self._points:
            if len(self._points) >= _LINES_REMEMBERED:
                self._points.clear()
            inside = (t for t in found if shapely.intersects_xy(self.areas[t], point.real, point.imag))
            self._points[point] = next(inside, Terrain.OPEN)
        return self._points[point]

    def _survey(self, x: int, y: int) -> Terrain | list[Terrain]:
        """The one terrain of a square inch, or the several that share it."""
        district = x // _DISTRICT, y // _DISTRICT
        if district not in self._districts:
            self._districts[district] = self._survey_district(*district)
        (squares, reaches), at = self._districts[district], (x % _DISTRICT, y % _DISTRICT)
        present = [
            (terrain, covers[at])
            for terrain, meets, covers in reaches
            if meets[at] and (covers[at] or not self.areas[terrain].touches(squares[at]))
        ]
        if not present:
            return Terrain.OPEN
        return present[0][0] if present[0][1] else [terrain for terrain, _ in present]

    def _survey_district(self, across: int, down: int) -> _District:
        """Shapely answers for a whole district in about the time that it takes for a few squares."""
        x, y = np.indices((_DISTRICT, _DISTRICT)) + np.reshape((across, down), (2, 1, 1)) * _DISTRICT
        squares, reaches = np.asarray(shapely.box(x, y, x + 1, y + 1)), []
        whole = shapely.box(x[0, 0], y[0, 0], x[0, 0] + _DISTRICT, y[0, 0] + _DISTRICT)
        for terrain, area in self.areas.items():
            if area.intersects(whole):
                reaches.append((terrain, shapely.intersects(area, squares), shapely.covers(area, squares)))
        return _District(squares, reaches)

    def wholly(self, point: complex) -> Terrain | None:
        """The terrain of the square inch that a point is in, if it has only one."""
        found = self._square(point)
        return None if isinstance(found, list) else found

    def _square(self, point: complex) -> Terrain | list[Terrain]:
        cell = math.floor(point.real), math.floor(point.imag)
        found = self._cells.get(cell)
        if found is None:
            found = self._cells[cell] = self._survey(*cell)
        return found

    def stretches(self, a: complex, b: complex) -> Sequence[Stretch]:
        """Remembered, because the same lines of sight are tried again after every move by any piece."""
        found = self._lines.get((a, b))
        if found is None:
            if len(self._lines) >= _LINES_REMEMBERED:
                self._lines.clear()
            found = self._lines[a, b] = self._trace(a, b)
        return found

    def _trace(self, a: complex, b: complex) -> list[Stretch]:
        length = abs(b - a)
        found: list[Stretch] = []
        for t0, t1 in pairwise([0.0, *self._borders.crossings(a, b), 1.0]) if length else ():
            if (t1 - t0) * length > _SLIVER:
                terrain = self.terrain_at(a + (b - a) * (t0 + t1) / 2)
                start = found.pop().start if found and found[-1].terrain is terrain else t0 * length
                found.append(Stretch(terrain, start, t1 * length))
        return found

    def _along(self, path: Sequence[complex]) -> Iterator[Stretch]:
        for a, b in pairwise(path):
            yield from self.stretches(a, b)

    def toll(self, path: Sequence[complex]) -> tuple[float, float]:
        """What a path costs beyond its length: for slow ground, and for the fences that it climbs."""
        slow = fences = 0.0
        last = self.terrain_at(path[0])
        for terrain, start, end in self._along(path):
            if terrain in SLOW:
                slow += end - start
            elif terrain is Terrain.FENCE and last is not Terrain.FENCE:
                fences += FENCE_COST
            last = terrain
        return slow, fences

    def paved(self, path: Sequence[complex]) -> bool:
        """Whether a path keeps to a road, which may run over a bridge."""
        if self.terrain_at(path[0]) not in PAVED:
            return False
        crossed = {stretch.terrain for stretch in self._along(path)}
        return Terrain.ROAD in crossed and crossed <= PAVED

    def passable(self, a: complex, b: complex) -> bool:
        return not any(stretch.terrain in IMPASSABLE for stretch in self.stretches(a, b))

    def walls_near(self, centre: complex, radius: float) -> list[Shape]:
        """The edges of impassable ground that may come within `radius`."""
        return self._walls.near(centre, radius) if self._walls.lines else []

    def obstacle_by(self, wall: Shape) -> Terrain:
        """The impassable terrain that a wall is the edge of."""
        sides = (self.terrain_at(wall.centre + wall.axes[0] * step) for step in (GRAZE, -GRAZE))
        return next((terrain for terrain in sides if terrain in IMPASSABLE), Terrain.CLIFF)

    def touches_fence(self, shape: Shape) -> bool:
        if Terrain.FENCE not in self.areas:
            return False
        rails = self._fences.near(shape.centre, shape.radius + CONTACT)
        return self.terrain_at(shape.centre) is Terrain.FENCE or any(within(shape, r, CONTACT) for r in rails)

    def holds(self, shape: Shape) -> bool:
        """Whether a shape is wholly on the table."""
        margin = (0.0 if shape.corners else shape.radius) - GRAZE
        return all(
            margin <= p.real <= self.width - margin and margin <= p.imag <= self.height - margin
            for p in shape.corners or (shape.centre,)
        )

    def in_zone(self, side: int, shape: Shape) -> bool:
        zone = self.zones[side]
        if shape.corners:
            inner = [p + (shape.centre - p) * (2 * GRAZE / shape.radius) for p in shape.corners]
            return zone.covers(shapely.Polygon([(p.real, p.imag) for p in inner]))
        centre = shapely.Point(shape.centre.real, shape.centre.imag)
        return zone.covers(centre) and zone.boundary.distance(centre) >= shape.radius - GRAZE


def _area(outline: Outline, holes: Sequence[Outline] = ()) -> BaseGeometry:
    return shapely.make_valid(shapely.Polygon(outline, holes), method="structure", keep_collapsed=False)


def _within(table: BaseGeometry, area: BaseGeometry) -> BaseGeometry:
    return area if table.covers(area) else area.intersection(table).buffer(0)


def _merged(areas: Sequence[BaseGeometry]) -> BaseGeometry:
    merged = shapely.simplify(_united(areas), 0) if areas else shapely.Polygon()
    shapely.prepare(merged)
    return merged


def _united(areas: Sequence[BaseGeometry]) -> BaseGeometry:
    """Uniting thousands of areas takes many seconds, though few of them touch."""
    if len(parts := shapely.get_parts(areas)) < _MANY_PARTS:
        return shapely.union_all(areas)
    whole = shapely.MultiPolygon(list(parts))
    return whole if whole.is_valid else shapely.disjoint_subset_union_all(parts)
