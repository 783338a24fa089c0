"""Hills: terraced washes, lit from the north-west, with brushed contours."""

from functools import lru_cache

import numpy as np
import shapely
from shapely import Polygon

from game.art.brush import Field, ramp
from game.art.ground.canvas import Canvas, Patch
from game.art.ground.lattice import CELLS, downsun, soften, steepness
from game.art.ground.layers import Layer
from game.art.ground.survey import Survey
from game.art.palette import HILL
from game.art.sculpt import Model, Sprite
from game.table.terrain import Terrain

OCCUPANTS = {Terrain.WOODS, Terrain.BUILDING, Terrain.CLIFF, Terrain.FENCE, Terrain.ROAD, Terrain.ROUGH}
TERRACES = ((1.0, "#a3b574", 0.5), (2.1, "#c3c886", 0.55), (3.3, "#dcd99c", 0.6))
"""The depth at which each contour runs, and the wash above it."""


def paint_hills(canvas: Canvas) -> None:
    shapes = [part for hill in canvas.shapes(Terrain.HILL) for part in _with_occupants(hill, canvas.survey)]
    if not shapes:
        return
    hills = canvas.layer(shapes)
    height = hills.depth + canvas.lattice.noise(9, 2.2, 0.9, 0.4) * 0.75 * ramp(hills.depth, -0.3, 1.8)
    dx, dy = np.gradient(soften(height, 1, 2))
    sun, slope = np.asarray(dx * 0.6 + dy * 0.8) * CELLS, steepness(height)
    shadow = soften(downsun(ramp(hills.edge, -0.1, 0.1), 2), 1, 1)
    for patch in canvas.patches(hills.room > -1.2):
        edge, lit = patch.lift(hills.edge), patch.lift(sun)
        inside = patch.above(edge)
        patch.wash("#24483f", patch.lift(shadow) * (1 - inside) * 0.26)
        patch.wash(HILL, inside * 0.68)
        _terraces(patch, patch.lift(height), patch.lift(slope), lit)
        patch.wash("#f6ecb8", ramp(lit, 0, 1) * inside * 0.42)
        patch.wash("#24483f", ramp(lit, 0, -1) * inside * 0.3)
        patch.wash("#26332a", patch.stroke(edge, 0, 0.05 + patch.fine * 0.06 - lit * 0.025) * 0.72)
    _hatch(canvas, hills)


def _terraces(patch: Patch, height: Field, slope: Field, lit: Field) -> None:
    for level, colour, strength in TERRACES:
        if height.max() > level - 0.5:
            beyond = (height - level) / np.maximum(slope, 0.2)
            above = patch.above(beyond)
            patch.wash("#2f5240", ramp(beyond, -0.4, 0) * (1 - above) * ramp(lit, 1, -1) * 0.24)
            patch.wash(colour, above * strength)
            patch.wash("#34472f", patch.stroke(beyond, 0, 0.03 + patch.fine * 0.05) * 0.62)


@lru_cache(maxsize=512)
def _with_occupants(hill: Polygon, survey: Survey) -> list[Polygon]:
    """The hill and what stands on it. Left out, a grove or a shrine would sit in a crater."""
    hull, filled = hill.convex_hull.buffer(0.1), Polygon(hill.exterior).buffer(0.1)
    shapely.prepare([hull, filled])
    return [hill] + [
        plot.shape
        for plot in survey.within(hill.bounds)
        if (plot.terrain in OCCUPANTS or plot.style == "yard")
        and hull.contains(plot.shape)
        and filled.intersects(plot.shape)
    ]


def _hatch(canvas: Canvas, hills: Layer) -> None:
    spots = canvas.scatter_in(hills, 3, 0.24, 0.07)
    spots = spots.where(canvas.lattice.at(hills.edge, spots.places) < 0.26)
    slopes = np.angle(canvas.lattice.uphill(hills.depth, spots.places), deg=True)
    for (place, variant), slope in zip(spots.variants(3), slopes.tolist(), strict=True):
        canvas.stamp(_flick(round(slope / 20) * 20, variant, canvas.ppi), place)


@lru_cache(maxsize=256)
def _flick(uphill: int, variant: int, ppi: int) -> Sprite:
    model = Model(uphill + 18)
    length = 0.2 + variant * 0.13
    model.line([0, length * 0.5 + 0.025j, length], [0.026, 0.004], "#33492f")
    sprite = model.flat(ppi)
    sprite.image.set_alpha(round(min(110, ppi * 3)))
    return sprite
