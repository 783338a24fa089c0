"""A map's regions as polygons, indexed so that a window finds its own quickly."""

from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

import numpy as np
import shapely
from shapely import Polygon
from shapely.geometry.base import BaseGeometry

from game.art.outlines import Points
from game.table.terrain import Map, Terrain

Bounds = tuple[float, float, float, float]

STYLES: dict[Terrain, tuple[str, ...]] = {
    Terrain.OPEN: ("meadow", "yard", "flowers"),
    Terrain.BRIDGE: (),
    Terrain.ROAD: (),
    Terrain.HILL: (),
    Terrain.WOODS: ("mixed", "pine", "maple", "bamboo", "sakura"),
    Terrain.ROUGH: ("paddy", "marsh", "rubble"),
    Terrain.FORD: (),
    Terrain.FENCE: ("bamboo", "wall"),
    Terrain.WATER: (),
    Terrain.BUILDING: ("thatch", "tiled", "shrine"),
    Terrain.CLIFF: (),
}
"""The first style of each terrain is its default."""


class Plot(NamedTuple):
    terrain: Terrain
    style: str
    shape: Polygon


class Survey:
    def __init__(self, layout: Map) -> None:
        self.plots = [
            Plot(region.terrain, _known_style(region.terrain, region.style), shape)
            for region in layout.regions
            for shape in polygons(shapely.make_valid(Polygon(region.outline, region.holes)))
        ]
        self._tree = shapely.STRtree([plot.shape for plot in self.plots])

    def within(self, bounds: Bounds) -> list[Plot]:
        """The plots whose bounding boxes meet `bounds`, in the map's order."""
        return [self.plots[index] for index in sorted(self._tree.query(shapely.box(*bounds)))]

    def beside(self, shape: BaseGeometry, *terrains: Terrain) -> list[Plot]:
        found = sorted(self._tree.query(shape, "dwithin", 0.05))
        return [self.plots[index] for index in found if self.plots[index].terrain in terrains]


@lru_cache(maxsize=2)
def survey(layout: Map) -> Survey:
    return Survey(layout)


def _known_style(terrain: Terrain, style: str) -> str:
    known = STYLES[terrain] or ("",)
    name = style.strip().lower()
    return name if name in known else known[0]


def polygons(shape: BaseGeometry) -> list[Polygon]:
    parts = shapely.get_parts(shapely.get_parts(shape))
    return [part for part in parts if isinstance(part, Polygon) and not part.is_empty]


def points(shape: BaseGeometry) -> Points:
    pairs = shapely.get_coordinates(shape)
    return pairs[:, 0] + 1j * pairs[:, 1]


def rings(shapes: Iterable[Polygon]) -> list[Points]:
    """Every outline and hole, unclosed. The inside lies a quarter turn (1j) from each edge."""
    oriented = shapely.orient_polygons(np.array(list(shapes), object))
    return [points(ring)[:-1] for ring in shapely.get_rings(oriented)]
