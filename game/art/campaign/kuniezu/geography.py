"""A board's coasts, provinces and links as they are painted: in pixels, and a little unsteady."""

from collections.abc import Iterable
from functools import cached_property, lru_cache

import numpy as np
import shapely
from numpy.typing import NDArray
from shapely.geometry.base import BaseGeometry

from game.art.campaign.layout import Layout
from game.art.ground.survey import polygons
from game.art.sculpt import pixels
from game.content.campaign.borders import WET
from game.table.terrain import Outline, Region

_XYs = NDArray[np.float64]
# In tiles: how finely a coast is traced, and how far its corners are worn down if it was painted in tiles.
_STEP, _WEAR = 0.25, 0.6
# Each row is a wave, by the chit: how fast it turns along x and along y, and how far it pushes along each.
_TREMOR = np.array([(3.1, 4.3, 0.03, -0.02), (-5.9, 2.7, 0.012, 0.028), (9.7, 11.3, 0.012, -0.01)])


class Geography:
    def __init__(self, layout: Layout) -> None:
        self.layout, self.chit = layout, layout.chit
        self.sheet = shapely.box(*layout.frame.topleft, *layout.frame.bottomright)

    @cached_property
    def water(self) -> BaseGeometry:
        """Wet terrain and sea provinces. It runs on past the frame, so that no shore is painted there."""
        board = self.layout.board
        shores = [self._shore(part) for part in polygons(self._wet)]
        scale = self.layout.frame.width / board.width, self.layout.frame.height / board.height
        water = shapely.transform(
            shapely.union_all(shores), lambda xy: xy * scale + self.layout.frame.topleft
        )
        return self._run_on(self._unsteady(water))

    @cached_property
    def land(self) -> BaseGeometry:
        return self.sheet.difference(self.water)

    @cached_property
    def grounds(self) -> tuple[BaseGeometry, ...]:
        """By province: its land up to the painted coast, or for a sea its water."""
        tile = self.layout.frame.width / self.layout.board.width
        areas = [self._unsteady(area) for area in self.layout.areas]
        grounds = []
        for province, area in zip(self.layout.board.provinces, areas, strict=True):
            margin: BaseGeometry = area.buffer(_WEAR * tile, quad_segs=3)
            if province.sea:
                margin = margin.intersection(self.water).difference(self._others(areas, area, sea=True))
                ground = area.union(margin).intersection(self.water).intersection(self.sheet)
            else:
                margin = margin.difference(self._others(areas, area, sea=False))
                ground = area.union(margin).intersection(self.land)
            inner = area.buffer(-0.2 * tile, quad_segs=2)
            parts = [part for part in polygons(ground.buffer(0.05, quad_segs=1)) if part.intersects(inner)]
            grounds.append(shapely.MultiPolygon(parts).simplify(0.1) if parts else area)
        return tuple(grounds)

    @cached_property
    def courses(self) -> tuple[shapely.LineString, ...]:
        """By link."""
        return tuple(shapely.LineString(pixels(self.layout.course(link))) for link in self.layout.board.links)

    @cached_property
    def ways(self) -> BaseGeometry:
        """The strips that links are painted on."""
        return shapely.union_all([course.buffer(0.1 * self.chit, quad_segs=2) for course in self.courses])

    def realm(self, provinces: Iterable[int]) -> BaseGeometry:
        """Their grounds as one, running on past the frame as the water does."""
        seam = 0.04 * self.chit
        joined = _union(self.grounds[id].buffer(seam, quad_segs=1) for id in provinces)
        return self._run_on(joined.buffer(-seam, quad_segs=1))

    def area_of(self, region: Region) -> BaseGeometry:
        outline, *holes = (pixels(self.layout.trace(ring)) for ring in (region.outline, *region.holes))
        return shapely.Polygon(outline, holes)

    @cached_property
    def _wet(self) -> BaseGeometry:
        """In tiles."""
        board = self.layout.board
        wet = _union(_valid(r.outline, r.holes) for r in board.regions if r.terrain in WET)
        lands = [_valid(p.outline) for p in board.provinces if not p.sea]
        seas = _union(_valid(p.outline) for p in board.provinces if p.sea).difference(_union(lands))
        # A province drawn as a shape on open water is an island.
        islands = [land for land in lands if land.intersection(wet).area > land.area / 2]
        # A sea marked by a point is cut from the water already, and would only add slivers.
        seas = seas.difference(wet).buffer(-0.05).buffer(0.06, join_style="mitre")
        return wet.union(seas).difference(_union(islands))

    def _run_on(self, shape: BaseGeometry) -> BaseGeometry:
        edge = shape.intersection(self.sheet.exterior.buffer(0.5))
        beyond = edge.buffer(self.chit, quad_segs=2).difference(self.sheet.buffer(0.8))
        return _union([shape, edge.buffer(1.5, quad_segs=1), beyond])

    def _others(self, areas: list[BaseGeometry], own: BaseGeometry, sea: bool) -> BaseGeometry:
        near = own.envelope.buffer(self.chit, quad_segs=1)
        provinces = self.layout.board.provinces
        return _union(
            area
            for area, province in zip(areas, provinces, strict=True)
            if province.sea == sea and area is not own and near.intersects(area.envelope)
        )

    def _shore(self, water: shapely.Polygon) -> BaseGeometry:
        outline, *holes = (self._worn(ring) for ring in (water.exterior, *water.interiors))
        return shapely.Polygon(outline, holes).buffer(0)

    def _worn(self, ring: shapely.LinearRing) -> _XYs:
        """The staircase of a coast that was painted in tiles becomes a curve."""
        xy, board = shapely.get_coordinates(ring), self.layout.board
        if (abs(xy - xy.round()) < 0.07).all(1).mean() < 0.5:
            return xy
        xy = shapely.get_coordinates(ring.segmentize(_STEP))[:-1]
        free = (xy > 0.01) & (xy < (board.width - 0.01, board.height - 0.01))
        for _ in range(round(2 * (min(_WEAR, ring.length / 16) / _STEP) ** 2)):
            xy = xy + free * (np.roll(xy, 1, 0) + np.roll(xy, -1, 0) - 2 * xy) / 4
        return xy

    def _unsteady(self, shape: BaseGeometry) -> BaseGeometry:
        """The push depends only on the place, so that neighbours still meet."""
        frame = self.layout.frame

        def pushed(xy: _XYs) -> _XYs:
            push = np.sin(xy / self.chit @ _TREMOR[:, :2].T) @ _TREMOR[:, 2:] * self.chit
            room = np.minimum(xy - frame.topleft, frame.bottomright - xy)
            return np.asarray(xy + push * np.clip(room / (0.2 * self.chit), 0, 1))

        return shapely.transform(shape.segmentize(max(2, 0.14 * self.chit)), pushed).buffer(0)


@lru_cache(maxsize=4)
def geography(layout: Layout) -> Geography:
    return Geography(layout)


def _valid(outline: Outline, holes: tuple[Outline, ...] = ()) -> BaseGeometry:
    return shapely.Polygon(outline, holes).buffer(0)


def _union(shapes: Iterable[BaseGeometry]) -> BaseGeometry:
    return shapely.union_all([shapely.Polygon(), *shapes])
