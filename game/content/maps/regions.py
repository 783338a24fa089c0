"""Patches of terrain laid one over another, flattened into regions that never overlap."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from game.content.maps.vocabulary import Surface
from game.table.terrain import Outline, Region, Terrain

GRID = 1e-4
MAX_CORNERS = 250_000
_BARE = Surface(Terrain.OPEN)
_SPECK = 1e-3


class Patch(NamedTuple):
    surface: Surface
    area: BaseGeometry
    apart: bool = False
    """Not merged with its like, so that each building keeps its own roof."""


class TooIntricate(Exception):
    """The ground has more corners than could be played on."""


_Key = tuple[Surface, int]
_Visible = dict[_Key, BaseGeometry]


def polygons_in(area: BaseGeometry) -> list[shapely.Polygon]:
    parts = shapely.get_parts(shapely.get_parts(area))
    return [part for part in parts if isinstance(part, shapely.Polygon) and not part.is_empty]


def outline_of(ring: shapely.LinearRing) -> Outline:
    return tuple((x, y) for x, y in (shapely.get_coordinates(ring)[:-1].round(4) + 0.0).tolist())


def regions_of(patches: Iterable[Patch], table: shapely.Polygon) -> tuple[Region, ...]:
    """Later patches cover earlier ones."""
    laid: list[tuple[_Key, BaseGeometry]] = []
    corners = 0
    for i, patch in enumerate(patches):
        area = patch.area if table.covers(patch.area) else _solid(patch.area.intersection(table))
        corners = _counted(corners + shapely.count_coordinates(area))
        if not area.is_empty and (laid or patch.surface != _BARE):
            laid.append(((patch.surface, i if patch.apart else -1), area))
    visible, _ = _flattened(laid) if laid else ({}, None)
    regions = [
        Region(
            surface.terrain, outline_of(part.exterior), tuple(map(outline_of, part.interiors)), surface.style
        )
        for (surface, _), area in _snapped({k: v for k, v in visible.items() if k[0] != _BARE}).items()
        for part in polygons_in(shapely.normalize(area))
        if part.area > _SPECK
    ]
    return tuple(sorted(regions, key=lambda region: (region.terrain, region.style, region.outline)))


def _counted(corners: int) -> int:
    if corners > MAX_CORNERS:
        raise TooIntricate
    return corners


def _solid(area: BaseGeometry) -> BaseGeometry:
    """Without the stray lines and points that are left where shapes only touch."""
    return area if area.geom_type.endswith("Polygon") else shapely.MultiPolygon(polygons_in(area))


def _flattened(laid: Sequence[tuple[_Key, BaseGeometry]]) -> tuple[_Visible, BaseGeometry]:
    """What shows of each kind of ground, and all that is covered. By halves, as one by one is quadratic."""
    if len(laid) == 1:
        return dict(laid), laid[0][1]
    (below, covered), (visible, cover) = (
        _flattened(laid[: len(laid) // 2]),
        _flattened(laid[len(laid) // 2 :]),
    )
    shapely.prepare(cover)
    for key, area in below.items():
        showing = _solid(area.difference(cover)) if cover.intersects(area) else area
        visible[key] = _solid(visible[key].union(showing)) if key in visible else showing
    _counted(shapely.count_coordinates(list(visible.values())))
    return visible, _solid(covered.union(cover))


def _snapped(visible: _Visible) -> _Visible:
    """On the grid of stored positions. Borders are rounded together, so neighbours still share theirs."""
    parts = [(key, part) for key, area in visible.items() for part in polygons_in(area)]
    if not parts:
        return {}
    polygons = np.array([part for _, part in parts])
    borders = shapely.multilinestrings(shapely.get_rings(shapely.simplify(polygons, 0)))
    faces = shapely.get_parts(shapely.polygonize([shapely.union_all([borders], grid_size=GRID)]))
    owners, inside = shapely.STRtree(shapely.point_on_surface(faces)).query(polygons, predicate="contains")
    owned: dict[_Key, list[BaseGeometry]] = {}
    for face, owner in dict(zip(inside.tolist(), owners.tolist(), strict=True)).items():
        owned.setdefault(parts[owner][0], []).append(faces[face])
    return {key: shapely.simplify(shapely.union_all(found), 0) for key, found in owned.items()}
