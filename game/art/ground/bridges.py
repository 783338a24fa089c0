"""Bridges: a plank deck between vermilion rails, laid across whatever water lies beside it."""

from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

import numpy as np
import shapely
from shapely import Polygon

from game.art.brush import ramp
from game.art.ground.canvas import Canvas, Patch
from game.art.ground.lattice import chance, downsun, soften
from game.art.ground.layers import Layer, short_edges
from game.art.ground.panels import panels
from game.art.ground.survey import Survey, points, polygons, rings
from game.art.outlines import Points, box
from game.art.palette import GOLD, SHADOW
from game.art.sculpt import Model, Sprite
from game.table.terrain import Terrain

PLANK, BOARD = 0.24, 2.7
"""The width and the length of a plank."""
RAIL = "#c9503a"


class Crossing(NamedTuple):
    direction: complex
    deck: Polygon
    rails: list[Points]
    water: list[Polygon]
    """The water beneath."""


@lru_cache(maxsize=1024)
def crossing(bridge: Polygon, survey: Survey) -> Crossing:
    around = bridge.buffer(0.05, join_style="mitre")
    beside = survey.beside(bridge, Terrain.WATER, Terrain.FORD)
    water = shapely.union_all([plot.shape.intersection(around) for plot in beside])
    starts, ends = short_edges(rings([bridge]))
    sides = ends - starts
    outside = (starts + ends) / 2 - 0.02j * sides / abs(sides)
    wet = shapely.contains_xy(water, outside.real, outside.imag)
    frame = points(bridge.minimum_rotated_rectangle)
    axes = sorted([frame[1] - frame[0], frame[2] - frame[1]], key=abs, reverse=True)
    direction = _direction(starts[wet], ends[wet]) or axes[0] / abs(axes[0])
    if bridge.area > abs(axes[0] * axes[1]) * 0.9:
        direction = max((axis / abs(axis) for axis in axes), key=lambda axis: abs((axis / direction).real))
    railed = wet | (abs((sides / direction).real) > abs(sides) * 0.92)
    deck, rails = bridge, _runs(starts[railed], ends[railed])
    if abs((direction**2).imag) > 0.4 and not bridge.interiors:
        outline = _without_steps(points(bridge.exterior.simplify(0.02)))
        eased = Polygon(np.column_stack([outline.real, outline.imag])) if len(outline) > 3 else bridge
        if eased.is_valid and eased.area > bridge.area * 0.8:
            deck, rails = eased, [_without_steps(rail) for rail in rails]
    return Crossing(complex(direction), deck, rails, polygons(water.convex_hull & bridge))


def _without_steps(path: Points) -> Points:
    """A staircase of tiles redrawn through the middles of its steps, as a slanting bridge would be built."""
    eased = []
    for start, end in pairwise(path.tolist()):
        side = end - start
        stepped = abs(side) > 0.99 and abs(side.real * side.imag) < 1e-6
        inset = side / abs(side) / 2 if stepped else 0
        eased += [start + inset, end - inset]
    line = shapely.LineString([(point.real, point.imag) for point in eased])
    return points(line.simplify(0.02)) if line.length > 0.1 else path


def _runs(starts: Points, ends: Points) -> list[Points]:
    """Edges joined end to end."""
    if not len(starts):
        return []
    lines = shapely.multilinestrings(np.stack([starts, ends], 1).round(6).view(float).reshape(-1, 2, 2))
    return [points(run.simplify(0.02)) for run in shapely.get_parts(shapely.line_merge(lines))]


def _direction(starts: Points, ends: Points) -> complex:
    """The way that the wet sides run. Squaring makes opposite sides agree."""
    chords = [run[-1] - run[0] for run in _runs(starts, ends)]
    agreed = complex(sum(chord**2 for chord in chords))
    return (agreed / abs(agreed)) ** 0.5 if abs(agreed) > 1e-6 else 0j


def paint_bridges(canvas: Canvas) -> None:
    crossings = [crossing(plot.shape, canvas.survey) for plot in canvas.showing(Terrain.BRIDGE, 1.5)]
    if not crossings:
        return
    decks = canvas.layer([each.deck for each in crossings])
    over_water = canvas.layer([part for each in crossings for part in each.water])
    shadow = soften(downsun(ramp(over_water.exact, -0.1, 0.1), 2), 1)
    for patch in canvas.patches(soften(shadow, 1) > 0):
        patch.wash(SHADOW, patch.lift(shadow).clip(0, 1) * 0.4)
    for each in crossings:
        for patch in canvas.patches_over(each.deck):
            _planks(patch, each, decks)
    for each in crossings:
        for rail in each.rails:
            for place, angle, length in panels(canvas, rail, 1.1):
                canvas.stamp(_rail(angle, length, canvas.ppi), place)


def _planks(patch: Patch, bridge: Crossing, decks: Layer) -> None:
    span = (points(bridge.deck) / bridge.direction).real
    along = patch.along(span.min() * bridge.direction, bridge.direction)
    edge = patch.lift(decks.exact)
    deck = patch.above(edge, 0.01) * patch.covered(bridge.deck)
    plank = np.floor(along / PLANK + 1e-4)
    sunward = 1 if (bridge.direction / (0.6 + 0.8j)).real > 0 else -1
    arch = (along / float(np.ptp(span)) - 0.5) * sunward
    rank = plank.astype(int)
    across = patch.along(0j, bridge.direction * 1j) + rank % 3 * (BOARD / 3)
    board = np.floor(across / BOARD + 1e-4)
    shade = 0.25 + arch * 0.5 + chance(rank, board.astype(int), 19) * 0.17 + patch.fine * 0.12
    patch.wash("#dcbd8a", deck)
    patch.wash("#6e5340", deck * (shade + patch.above(-edge, -0.16) * 0.3).clip(0, 1))
    gaps = patch.stroke(abs(along - (plank + 0.5) * PLANK), PLANK / 2, 0.022)
    butts = patch.stroke(abs(across - (board + 0.5) * BOARD), BOARD / 2, 0.016)
    patch.wash("#3c2a1e", deck * np.maximum(np.maximum(gaps, butts) * 0.55, ramp(edge, 0.07, 0.02) * 0.7))


@lru_cache(maxsize=64)
def _rail(angle: int, length: float, ppi: int) -> Sprite:
    model = Model(angle)
    model.solid(box(0, length, 0.17), RAIL, 0.25, 0.05, spine=np.array([-1, 1, 1, -1]) * length / 2)
    for end in (-length / 2, length / 2):
        model.solid(box(end, 0.24, 0.24), RAIL, 0.35, 0)
        model.ball(end, 0.09, GOLD, 0.42)
    return model.render(ppi, shadow=0.08, relief=0.7, ink=0.01)
