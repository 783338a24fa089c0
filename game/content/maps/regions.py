"""Sheets of terrain laid one over another, flattened into regions that never overlap."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

import numpy as np
import shapely
from numpy.typing import NDArray
from shapely.geometry.base import BaseGeometry

from game.content.maps.vocabulary import Surface
from game.table.terrain import Outline, Region, Terrain

GRID = 1e-4
MAX_CORNERS = 300_000
MAX_CROSSINGS = 10_000
_BARE = Surface(Terrain.OPEN)
_SPECK = 1e-3
_BATCH = 100


class Patch(NamedTuple):
    """Ground that merges with its like. Each building has a number, so that it keeps its own roof."""

    surface: Surface
    number: int = 0


Sheet = dict[Patch, BaseGeometry]
"""Areas that do not overlap each other: one object, or a grid of tiles."""


class TooIntricate(Exception):
    """The ground has more corners or crossings than could be played on."""


def within_limit(corners: int) -> int:
    if corners > MAX_CORNERS:
        raise TooIntricate
    return corners


def polygons_in(area: BaseGeometry) -> list[shapely.Polygon]:
    parts = shapely.get_parts(shapely.get_parts(area))
    return list(parts[shapely.area(parts) > 0])


def outline_of(ring: BaseGeometry) -> Outline:
    return tuple((x, y) for x, y in (shapely.get_coordinates(ring)[:-1].round(4) + 0.0).tolist())


def regions_of(sheets: Iterable[Sheet], table: shapely.Polygon) -> tuple[Region, ...]:
    """Later sheets cover earlier ones."""
    laid: list[Sheet] = []
    corners = 0
    for sheet in sheets:
        laid.append(
            {patch: _clipped(area, table) for patch, area in (sheet if laid else _marked(sheet)).items()}
        )
        corners = within_limit(corners + _corners(laid[-1]))
    visible = _covered(laid[0], *_flattened(laid[1:])) if len(laid) > 1 else laid[0]
    regions = (_region(patch.surface, polygon) for patch, polygon in _snapped(_marked(visible)))
    return tuple(sorted(regions, key=lambda region: (region.terrain, region.style, region.outline)))


def _region(surface: Surface, polygon: shapely.Polygon) -> Region:
    outline, *holes = map(outline_of, shapely.get_rings(polygon))
    return Region(surface.terrain, outline, tuple(holes), surface.style)


def _marked(sheet: Sheet) -> Sheet:
    return {patch: area for patch, area in sheet.items() if patch.surface != _BARE}


def _corners(sheet: Sheet) -> int:
    return shapely.count_coordinates(list(sheet.values()))


def _clipped(area: BaseGeometry, table: shapely.Polygon) -> BaseGeometry:
    return area if table.covers(area.envelope) else _solid(area.intersection(table))


def _solid(area: BaseGeometry) -> BaseGeometry:
    """Without the stray lines and points that are left where shapes only touch."""
    return area if area.geom_type.endswith("Polygon") else shapely.MultiPolygon(polygons_in(area))


def _flattened(laid: Sequence[Sheet]) -> tuple[Sheet, BaseGeometry]:
    """What shows, and all the ground that is covered. By halves, because one by one is quadratic."""
    if len(laid) == 1:
        return laid[0], shapely.union_all(list(laid[0].values()))
    half = len(laid) // 2
    (below, covered), (above, cover) = _flattened(laid[:half]), _flattened(laid[half:])
    return _covered(below, above, cover), _solid(covered.union(cover))


def _covered(below: Sheet, above: Sheet, cover: BaseGeometry) -> Sheet:
    _check_crossings(below, above)
    shapely.prepare(cover)
    visible = dict(above)
    for patch, area in below.items():
        showing = _solid(area.difference(cover)) if cover.intersects(area) else area
        visible[patch] = _solid(above[patch].union(showing)) if patch in above else showing
    within_limit(_corners(visible))
    return visible


def _check_crossings(below: Sheet, above: Sheet) -> None:
    """A thousand thin shapes across a thousand others make millions of corners: count before cutting."""
    if _corners(below) * _corners(above) <= MAX_CROSSINGS:
        return
    lower, upper, crossings = _edges(below), shapely.STRtree(_edges(above)), 0
    for start in range(0, len(lower), _BATCH):
        crossings += upper.query(lower[start : start + _BATCH], "crosses").shape[1]
        if crossings > MAX_CROSSINGS:
            raise TooIntricate


def _edges(sheet: Sheet) -> NDArray[np.object_]:
    rings = shapely.get_rings(shapely.get_parts(list(sheet.values())))
    points, ring = shapely.get_coordinates(rings, return_index=True)
    return np.asarray(shapely.linestrings(np.stack([points[:-1], points[1:]], axis=1)[ring[:-1] == ring[1:]]))


def _snapped(visible: Sheet) -> Iterator[tuple[Patch, shapely.Polygon]]:
    """On the grid of stored positions. Borders are rounded together, so neighbours still share theirs."""
    parts = [(patch, part) for patch, area in visible.items() for part in polygons_in(area)]
    polygons = shapely.simplify(np.array([part for _, part in parts], dtype=object), 0)
    owners = list(range(len(parts)))
    if (shapely.get_coordinates(polygons) % 1).any():
        borders = shapely.union_all(shapely.multilinestrings(shapely.get_rings(polygons)), grid_size=GRID)
        faces = shapely.get_parts(shapely.polygonize([borders]))
        holders, held = shapely.STRtree(shapely.point_on_surface(faces)).query(polygons, "contains")
        held, first = np.unique(held, return_index=True)
        polygons, owners = shapely.simplify(faces[held], 0), holders[first].tolist()
    for owner, polygon in zip(owners, shapely.normalize(polygons), strict=True):
        if polygon.area > _SPECK:
            yield parts[owner][0], polygon
