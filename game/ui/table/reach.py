"""The outlines of where a piece can go, and of the terrain there."""

from functools import lru_cache
from itertools import pairwise

import numpy as np
import shapely
from contourpy import FillType, LineType, SerialContourGenerator, ZInterp
from numpy.typing import NDArray
from shapely.geometry.base import BaseGeometry

from game.table.clearance import Mask, Points
from game.table.ground import Ground
from game.table.march_planner import MarchPlanner
from game.table.shapes import heading, turn
from game.table.survey import CELL
from game.table.terrain import Terrain
from game.table.walk_planner import WalkPlanner
from game.ui.table.outlines import Outlines, area_of, outlines_of


def march_reach(planner: MarchPlanner) -> Outlines:
    """All the ground that the block's front edge can sweep, and what it can back onto."""
    block = planner.marcher.block

    def front(point: complex, facing: float) -> list[complex]:
        return [point + turn(facing) * side * block.width / 2 for side in (-1, 1)]

    back = -heading(block.facing) * planner.room_behind
    parts = [area_of([*block.bounds.corners, *(corner + back for corner in block.bounds.corners)])]
    quads: list[list[complex]] = []
    for lane in planner.fan:
        edges = [front(*pose) for pose in zip(lane.stride.points, lane.stride.facings, strict=True)]
        edges.append(front(lane.point(lane.room), lane.stride.facing))
        quads += [[*a, *b] for a, b in pairwise(edges[-3:])]
    corners = np.array(quads, np.complex128).view(np.float64).reshape(-1, 4, 2)
    parts.extend(np.asarray(shapely.convex_hull(shapely.linestrings(corners))) if quads else ())
    return outlines_of(shapely.union_all(parts).buffer(0.5, 3).buffer(-0.5, 3))


def walk_reach(planner: WalkPlanner) -> Outlines:
    """All the ground that the leader's base can halt on."""
    cells, widest = round(planner.walker.loose.radius / CELL), planner.wavefronts[-1].points
    rim = cells + 2
    halts = np.zeros([len(widest) + 2 * rim] * 2, bool)
    for mask in planner.halts:
        inset = rim + (len(widest) - len(mask)) // 2
        halts[inset:-inset, inset:-inset] |= mask
    soft = _grown(halts, cells).astype(np.float32)
    soft = soft[2:] + soft[1:-1] + soft[:-2]
    soft = soft[:, 2:] + soft[:, 1:-1] + soft[:, :-2]
    corner, level = complex(widest[0, 0]) - (rim - 1) * CELL * (1 + 1j), 4.4
    outlines = [(corner + line * CELL).tolist() for line in _contours(soft, level)]
    # A wash takes its first outline for an outer one, and the westernmost always is.
    return sorted(outlines, key=lambda outline: min(point.real for point in outline))


def _contours(heights: NDArray[np.float32], level: float) -> list[Points]:
    """The generator is made directly, because contourpy's factory spends longer on checks than on tracing."""
    x, y = (np.asarray(along) for along in np.indices(heights.shape, np.float64))
    generator = SerialContourGenerator(
        x,
        y,
        heights.astype(np.float64),
        np.zeros(heights.shape, bool),
        corner_mask=False,
        line_type=LineType.Separate,
        fill_type=FillType.OuterOffset,
        quad_as_tri=False,
        z_interp=ZInterp.Linear,
    )
    lines = (shapely.linestrings(np.asarray(line)) for line in generator.lines(level))
    simple = (shapely.simplify(line, 0.2, preserve_topology=False) for line in lines)
    return [shapely.get_coordinates(line).view(np.complex128).ravel() for line in simple]


def _grown(mask: Mask, cells: int) -> Mask:
    """By a disc. The mask has a border at least that wide."""
    rows, grown = [mask], np.zeros_like(mask)
    for by in range(1, cells + 1):
        rows.append(wider := rows[-1].copy())
        wider[:, by:] |= mask[:, :-by]
        wider[:, :-by] |= mask[:, by:]
    for by in range(-cells, cells + 1):
        grown[cells + by : len(mask) - cells + by] |= rows[round((cells**2 - by**2) ** 0.5)][cells:-cells]
    return grown


@lru_cache(4)
def _borders(ground: Ground) -> BaseGeometry:
    areas = (area for terrain, area in ground.areas.items() if terrain is not Terrain.BRIDGE)
    return shapely.MultiLineString(list(shapely.get_rings(shapely.get_parts(list(areas))))).simplify(0.03)


def true_edges(ground: Ground, reach: Outlines) -> Outlines:
    """Where the terrain really ends, which trees and shadows blur, in the box round a reach."""
    if not (reach and ground.areas):
        return []
    points = np.concatenate(reach)
    box = points.real.min() - 1, points.imag.min() - 1, points.real.max() + 1, points.imag.max() + 1
    lines = shapely.get_parts(shapely.clip_by_rect(_borders(ground), *box))
    return [shapely.get_coordinates(line).view(np.complex128).ravel().tolist() for line in lines]
