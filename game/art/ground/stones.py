"""Stones of every size, as sprites."""

from functools import lru_cache

import numpy as np

from game.art.brush import mix
from game.art.ground.plants import thinned
from game.art.outlines import Points, curve, oval, turn
from game.art.sculpt import Model, Sprite

STONE = "#a3a08d"
MOSS = "#748c52"


def lump(rng: np.random.Generator, radius: float, corners: int = 7) -> Points:
    rays = turn(
        (np.arange(corners) + rng.uniform(-0.25, 0.25, corners)) * 360 / corners + rng.uniform(0, 360)
    )
    return rays * radius * rng.uniform(0.78, 1.1, corners)


@lru_cache(maxsize=128)
def grit(variant: int, ppi: int, colour: str) -> Sprite:
    model, rng = Model(), np.random.default_rng(variant)
    for place in turn(rng.uniform(0, 360, 3)) * rng.uniform(0.04, 0.2, 3):
        model.paint(place + lump(rng, rng.uniform(0.018, 0.048), 6), colour)
    return thinned(model.flat(ppi), ppi)


@lru_cache(maxsize=64)
def rocks(variant: int, ppi: int, scale: float) -> Sprite:
    model, rng = Model(), np.random.default_rng(variant)
    heap = (0j, 0.27), (0.27 * turn(variant * 70), 0.16), (0.32 * turn(variant * 70 + 80), 0.1)
    for centre, radius in heap:
        tone = mix("#8f8c7a", "#b9b196", rng.random())
        model.solid((centre + lump(rng, radius)) * scale, tone, 0.1, radius * scale * 0.6)
    if scale > 1:
        model.paint(curve(lump(rng, 0.09) - 0.06 - 0.05j, closed=True) * scale, MOSS)
    return model.render(ppi, shadow=0.08 * scale, relief=0.8, ink=0.009)


@lru_cache(maxsize=32)
def stepping_stone(variant: int, ppi: int) -> Sprite:
    model, rng = Model(), np.random.default_rng(variant)
    radius = 0.12 + variant * 0.022
    for start in (variant * 60, variant * 60 + 190):
        model.line(
            oval(0.02j, radius + 0.08, radius + 0.05, start, start + 130), [0.004, 0.026, 0.004], "#f0f7ea"
        )
    outline = lump(rng, radius * 1.1, 8) * (1 + 0.15 * turn(np.arange(8) * 90).real)
    model.paint(outline * 1.1 + 0.02 + 0.035j, "#6a8f88")
    model.solid(outline, mix("#8c8a78", "#c2b796", rng.random()), 0.1, 0.02)
    return model.render(ppi, shadow=0, relief=0.6, ink=0.006)
