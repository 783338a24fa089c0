"""Cliffs: dark rock, heaped with crags."""

from functools import lru_cache

import numpy as np

from game.art.brush import mix, ramp
from game.art.ground.canvas import Canvas
from game.art.ground.lattice import downsun, soften
from game.art.ground.stones import MOSS, lump
from game.art.ground.woods import settle
from game.art.outlines import Points
from game.art.palette import SHADOW
from game.art.sculpt import Model, Sprite
from game.table.terrain import Terrain

DARK, PALE, CRACK = "#3e4346", "#d3c9aa", "#26262a"
TIERS = ((0.45, 0.33), (0.85, 0.62), (1.6, 1.05))
"""The spacing and radius of crags, from the foot to the summit."""


def paint_cliffs(canvas: Canvas) -> None:
    shapes = canvas.shapes(Terrain.CLIFF)
    if not shapes:
        return
    cliffs = canvas.layer(shapes)
    solid = ramp(cliffs.edge, -0.1, 0.1)
    shadow = soften(np.maximum(downsun(solid, 2), downsun(solid, 4) * 0.7), 1)
    for patch in canvas.patches(soften(solid + shadow, 1, 2) > 0):
        edge = patch.lift(cliffs.edge)
        patch.wash(SHADOW, patch.lift(shadow).clip(0, 1) * 0.42)
        patch.wash("#4e5052", patch.above(edge))
        patch.wash(CRACK, patch.stroke(edge, 0.02, 0.06))
    for tier, (spacing, radius) in enumerate(TIERS):
        spots = settle(canvas, cliffs, canvas.scatter(13 + tier, spacing, 0.3, 2.5), radius * 1.15, 0.4)
        for place, variant in spots.variants(5):
            canvas.stamp(_crag(variant, radius, canvas.ppi), place)


@lru_cache(maxsize=64)
def _crag(variant: int, radius: float, ppi: int) -> Sprite:
    """A sheer block, tipped so that its south faces show."""
    model, rng = Model(), np.random.default_rng(variant + round(radius * 100))
    foot = lump(rng, radius)
    top = foot * rng.uniform(0.5, 0.72, len(foot)) - radius * (0.06 + 0.36j)
    model.solid(foot, DARK, 0.1, 0)
    for side in np.argsort((foot + np.roll(foot, -1)).imag).tolist():
        following = (side + 1) % len(foot)
        _face(model, rng, np.array([foot[side], foot[following], top[following], top[side]]))
    model.solid(top, mix(DARK, PALE, rng.uniform(0.66, 0.98)), 0.2, 0)
    if variant % 2 and radius > 0.5:
        for centre in top[:3] * 0.72 + top.mean() * 0.28:
            for speck in centre + lump(rng, radius * 0.1, 4):
                model.paint(speck + lump(rng, radius * 0.085), mix(MOSS, DARK, rng.uniform(0, 0.3)))
    model.line([top[0], top.mean() * 0.6 + top[1] * 0.4, top.mean()], [0.022, 0.004], mix(DARK, PALE, 0.3))
    return model.render(ppi, shadow=radius * 0.2, relief=0, ink=0.011, oversample=2 if ppi > 20 else 4)


def _face(model: Model, rng: np.random.Generator, corners: Points) -> None:
    left, right, top_right, top_left = corners
    outward = (right - left) / abs(right - left) * -1j
    tone = mix(DARK, PALE, 0.42 - outward.real * 0.36 - outward.imag * 0.16)
    model.solid(corners, tone, 0.1, 0)
    for t in rng.uniform(0.15, 0.85, 2):
        high, low = top_left + (top_right - top_left) * t, left + (right - left) * t
        model.line([high, high + (low - high) * rng.uniform(0.5, 0.9)], [0.035, 0.004], mix(tone, CRACK, 0.5))
