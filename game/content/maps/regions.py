"""Sheets of terrain laid one over another, flattened into regions that never overlap."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from game.content.maps.vocabulary import Surface
from game.table.intricacy import Edges, Effort, within_limit
from game.table.terrain import Outline, Region, Terrain

GRID = 1e-4
_BARE = Surface(Terrain.OPEN)
_SPECK = 1e-3
_FEW_PAIRS = 2500


class Patch(NamedTuple):
    """Ground that merges with its like. Each building has a number, so that it keeps its own roof."""

    surface: Surface
    number: int = 0


Sheet = dict[Patch, BaseGeometry]
"""Areas that do not overlap each other: one object, or a grid of tiles."""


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
    effort = Effort()
    visible = _covered(laid[0], *_flattened(laid[1:], effort), effort) if len(laid) > 1 else laid[0]
    regions = (_region(patch.surface, polygon) for patch, polygon in _snapped(_marked(visible)))
    return tuple(sorted(regions, key=lambda region: (region.terrain, region.style, region.outline)))


def _region(surface: Surface, polygon: shapely.Polygon) -> Region:
    rings = shapely.get_rings(polygon) if shapely.get_num_interior_rings(polygon) else [polygon]
    outline, *holes = map(outline_of, rings)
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


def _flattened(laid: Sequence[Sheet], effort: Effort) -> tuple[Sheet, BaseGeometry]:
    """What shows, and all the ground that is covered. By halves, because one by one is quadratic."""
    if len(laid) == 1:
        return laid[0], shapely.union_all(list(laid[0].values()))
    half = len(laid) // 2
    (below, covered), (above, cover) = _flattened(laid[:half], effort), _flattened(laid[half:], effort)
    return _covered(below, above, cover, effort), _solid(covered.union(cover))


def _covered(below: Sheet, above: Sheet, cover: BaseGeometry, effort: Effort) -> Sheet:
    # A thousand thin shapes across a thousand others make millions of corners: count before cutting.
    if _corners(below) * _corners(above) > _FEW_PAIRS:
        effort.spend(_edges(below), _edges(above))
    shapely.prepare(cover)
    visible = dict(above)
    for patch, area in below.items():
        showing = _solid(area.difference(cover)) if cover.intersects(area) else area
        visible[patch] = _solid(above[patch].union(showing)) if patch in above else showing
    within_limit(_corners(visible))
    return visible


def _edges(sheet: Sheet) -> Edges:
    rings = shapely.get_rings(shapely.get_parts(list(sheet.values())))
    coordinates, ring = shapely.get_coordinates(rings, return_index=True)
    points = coordinates @ (1, 1j)
    return np.asarray(np.stack([points[:-1], points[1:]], axis=1)[ring[:-1] == ring[1:]])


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
