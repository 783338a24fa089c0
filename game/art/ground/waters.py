"""Rivers, ponds and fords."""

from functools import lru_cache

import numpy as np

from game.art.brush import Field, ramp
from game.art.ground import stones
from game.art.ground.bridges import crossing
from game.art.ground.canvas import Canvas, Patch
from game.art.ground.lattice import soften, steepness
from game.art.ground.layers import Layer
from game.art.palette import DEEP_WATER
from game.art.sculpt import Model, Sprite
from game.table.terrain import Terrain

FOAM = "#e2f1e6"
RIPPLE_SPACING = 0.22


def _wet(canvas: Canvas) -> Layer | None:
    shapes = canvas.shapes(Terrain.WATER, Terrain.FORD)
    shapes += [
        part for bridge in canvas.shapes(Terrain.BRIDGE) for part in crossing(bridge, canvas.survey).water
    ]
    return canvas.layer(shapes) if shapes else None


def paint_banks(canvas: Canvas) -> None:
    if wet := _wet(canvas):
        shore = wet.depth + canvas.fine * 0.15 + canvas.broad * 0.3
        for patch in canvas.patches((shore > -0.75) & (wet.room < 0.4)):
            patch.wash("#e4d6a8", ramp(patch.lift(shore), -0.58, -0.46) * 0.85)


def paint_water(canvas: Canvas) -> None:
    wet = _wet(canvas)
    if wet is None:
        return
    shoal = _shoal(canvas)
    deepness = wet.depth + canvas.broad * 0.26
    slope = steepness(deepness)
    for patch in canvas.patches(wet.edge > -0.36):
        edge, depth = patch.lift(wet.edge), patch.lift(deepness)
        water = patch.above(edge)
        patch.wash("#8a7a52", ramp(edge, -0.24, 0) * 0.42)
        patch.wash("#72a5a3", water)
        patch.wash(DEEP_WATER, water * (ramp(depth, -0.1, 1.25) * 0.7 + ramp(edge, 0, 0.4) * 0.18))
        if shoal is not None:
            _shallows(patch, patch.lift(shoal), water)
        patch.wash(FOAM, _ripples(patch, depth, patch.lift(slope)) * ramp(edge, 0.05, 0.2) * 0.62)
        patch.wash("#283a38", patch.stroke(edge, 0, 0.05 + patch.fine * 0.04) * 0.8)
    spots = canvas.scatter(6, 1.9, 0.35)
    for place, variant in spots.where(canvas.lattice.at(wet.depth, spots.places) > 2).variants(3):
        canvas.stamp(_wavelets(variant, canvas.ppi), place)


def _ripples(patch: Patch, depth: Field, slope: Field) -> Field:
    """Lines that follow the banks. Neighbours swell and vanish out of step, as brush strokes would."""
    rank = np.floor(depth / RIPPLE_SPACING)
    swell = patch.fine * np.cos(rank * 2.4) + patch.broad * np.sin(rank * 2.4) * 0.6
    lines = patch.stroke((depth - (rank + 0.5) * RIPPLE_SPACING) / slope, 0, 0.022 + swell * 0.1)
    return lines * ramp(depth, 2.1, 1) * ramp(slope, 0.25, 0.65)


def _shoal(canvas: Canvas) -> Field | None:
    """Positive on the fords' side of where they meet deep water, right up to the banks."""
    fords = canvas.shapes(Terrain.FORD)
    if not fords:
        return None
    ford = canvas.layer(fords).exact
    lead = ford - canvas.layer(canvas.shapes(Terrain.WATER)).exact - ramp(ford, -0.25, -0.5)
    shoal: Field = soften(lead, 1) / 2 + canvas.lattice.meander * 0.7 + canvas.fine * 0.12
    return shoal


def _shallows(patch: Patch, shoal: Field, water: Field) -> None:
    if shoal.max() > -0.3:
        shallow = ramp(shoal, -0.2, 0.12) * water
        patch.wash("#9fc3b2", shallow)
        patch.wash("#ddd5a4", shallow * ramp(shoal, 0, 0.45) * ramp(patch.fine, -0.6, 0.6) * 0.75)
        patch.wash(FOAM, patch.stroke(shoal, -0.04, 0.025 + patch.fine * 0.1) * water * 0.6)


def paint_fords(canvas: Canvas) -> None:
    if shapes := canvas.shapes(Terrain.FORD):
        fords = canvas.layer(shapes)
        for place, variant in canvas.scatter_in(fords, 7, 0.5, 0.2).variants(6):
            canvas.stamp(stones.grit(variant, canvas.ppi, "#8aa592"), place)
        spots = canvas.scatter_in(fords, 8, 0.8, 0.22, jitter=0.2)
        for place, variant in spots.where(spots.rolls < 0.62).variants(6):
            canvas.stamp(stones.stepping_stone(variant, canvas.ppi), place)


@lru_cache(maxsize=16)
def _wavelets(variant: int, ppi: int) -> Sprite:
    model = Model()
    for row in range(1 + variant):
        crest = np.array([-0.4, -0.2 + 0.04j, -0.09j, 0.2 + 0.04j, 0.4]) * (1 - row * 0.18)
        model.line(crest + row * 0.15j + row % 2 * 0.22, [0.004, 0.04, 0.004], FOAM)
    sprite = model.flat(ppi)
    sprite.image.set_alpha(min(120, ppi * 4))
    return sprite
