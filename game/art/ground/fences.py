"""Fences and low walls, built along the middle of their regions."""

from functools import lru_cache

import numpy as np
import shapely
from shapely import LineString, Polygon
from shapely.ops import nearest_points

from game.art.brush import mix, ramp
from game.art.ground.canvas import Canvas
from game.art.ground.panels import panels
from game.art.ground.stones import MOSS, STONE, lump
from game.art.ground.survey import Survey, points
from game.art.outlines import Points, box, curve
from game.art.sculpt import Model, Sprite
from game.table.terrain import Terrain


def paint_fences(canvas: Canvas) -> None:
    showing = canvas.showing(Terrain.FENCE, 2)
    if not showing:
        return
    verge = canvas.layer(canvas.shapes(Terrain.FENCE))
    for patch in canvas.patches(verge.exact > -0.4):
        patch.wash("#7d7c4a", ramp(patch.lift(verge.exact) + patch.fine * 0.1, -0.12, 0.1) * 0.3)
    for plot in showing:
        build = _wall if plot.style == "wall" else _palings
        for path in _course(plot.shape, canvas.survey):
            for place, angle, length in panels(canvas, path, 1.0):
                canvas.stamp(build(angle, length, canvas.ppi), place)


@lru_cache(maxsize=2048)
def _course(shape: Polygon, survey: Survey) -> list[Points]:
    """A fence's middle line, and spurs to wherever it meets another, as tiles laid diagonally do."""
    others = [plot.shape for plot in survey.beside(shape, Terrain.FENCE) if plot.shape != shape]
    joints = [(shape.buffer(0.06) & other.buffer(0.06)).centroid for other in others]
    lines = middle_lines(shape)
    if joints and shape.length**2 < shape.area * 20:
        centre = points(shape.centroid)
        spurs = [np.append(centre, points(joint)) for joint in joints]
        return spurs if len(spurs) > 1 else [*spurs, 2 * centre - spurs[0]]
    middle = shapely.multilinestrings(lines)
    spurs = [np.append(points(nearest_points(middle, joint)[0]), points(joint)) for joint in joints]
    return [points(line) for line in lines] + [spur for spur in spurs if abs(spur[1] - spur[0]) > 0.15]


def middle_lines(shape: Polygon) -> list[LineString]:
    """The medial axis of a thin shape, without the forks that it has at corners."""
    half_girth = shape.length / 2
    width = (half_girth - max(0.0, half_girth**2 - 4 * shape.area) ** 0.5) / 2
    frame = points(shape.minimum_rotated_rectangle)[:4]
    if abs(frame[1] - frame[0]) > abs(frame[2] - frame[1]):
        frame = np.roll(frame, 1)
    straight = [_line(np.array([frame[:2].mean(), frame[2:].mean()]))]
    if shape.area > abs((frame[1] - frame[0]) * (frame[2] - frame[1])) * 0.93:
        return straight
    ribs = shapely.get_parts(
        shapely.voronoi_polygons(shape.segmentize(max(width / 3, 0.05)), only_edges=True)
    )
    core = shape.buffer(-width * 0.22)
    shapely.prepare(core)
    branches = _joined(list(ribs[shapely.contains(core, ribs)]))
    trunks = _joined(
        [line for line in branches if line.length > width * 0.8 or not _loose_ends(line, branches)]
    )
    return [_lengthened(line, trunks, shape, min(0.2, width * 0.25)) for line in trunks] or straight


def _line(path: Points) -> LineString:
    return LineString(np.column_stack([path.real, path.imag]))


def _joined(lines: list[LineString]) -> list[LineString]:
    return list(shapely.get_parts(shapely.line_merge(shapely.multilinestrings(lines)))) if lines else []


def _loose_ends(line: LineString, network: list[LineString]) -> list[int]:
    tips = shapely.get_coordinates([shapely.get_point(network, 0), shapely.get_point(network, -1)])
    return [end for end in (0, -1) if (tips == line.coords[end]).all(1).sum() == 1]


def _lengthened(line: LineString, network: list[LineString], shape: Polygon, tolerance: float) -> LineString:
    """A medial axis stops half a width short of each end."""
    path = points(line.simplify(tolerance))
    for end in _loose_ends(line, network):
        onward = path[end] - path[1 if end == 0 else -2]
        path[end] += onward / abs(onward) * shape.boundary.distance(shapely.Point(line.coords[end])) * 0.9
    return _line(path)


@lru_cache(maxsize=256)
def _palings(angle: int, length: float, ppi: int) -> Sprite:
    """Crossed bamboo stakes, lashed to a rail between two posts."""
    model = Model(angle)
    count = max(1, round(length / 0.25))
    for lean, colour, z in ((0.11, "#a08a48", 0.15), (-0.11, "#dcc67c", 0.22)):
        for x in (np.arange(count) + 0.5) * length / count - length / 2:
            model.limb([x - lean - 0.17j, x + lean + 0.17j], 0.05, colour, z)
    model.limb([-length / 2, length / 2], 0.075, "#8a6238", 0.3)
    for end in (-length / 2, length / 2):
        model.ball(end, 0.08, "#5f4129", 0.36)
    return model.render(ppi, shadow=0.11, relief=0.6, ink=0.009)


@lru_cache(maxsize=256)
def _wall(angle: int, length: float, ppi: int) -> Sprite:
    model, rng = Model(angle), np.random.default_rng(angle)
    model.paint(box(0, length - 0.12, 0.26), "#57564e")
    count = max(1, round(length / 0.22))
    for row, shift, z in ((-0.1j, 0.0, 0.15), (0.1j, 0.5, 0.15), (0j, 0.25, 0.26)):
        for x in (np.arange(count) + shift + 0.25) * length / count - length / 2:
            tone = mix(STONE, MOSS if rng.random() < 0.12 else "#d8d2bc", rng.uniform(0, 0.4) + z)
            model.solid(curve(x + row + lump(rng, 0.135, 5), closed=True)[::3], tone, z, 0.04)
    return model.render(ppi, shadow=0.11, relief=0.6, ink=0.008)
