"""Small growing things, as sprites."""

from functools import lru_cache

import numpy as np

from game.art.outlines import oval, turn
from game.art.sculpt import Model, Sprite

STAR = turn(np.arange(0, 360, 36)) * np.resize([1, 0.48], 10)
PETALS = ("#fbf6e4", "#f0d264", "#e9b3bd", "#a99bcb")


@lru_cache(maxsize=64)
def tuft(variant: int, ppi: int, colour: str, height: float) -> Sprite:
    model, rng = Model(), np.random.default_rng(variant)
    for lean in np.linspace(-0.6, 0.7, 4) + rng.uniform(-0.15, 0.15, 4):
        blade = np.array([0.2 * lean, 0.35 * lean - 0.6j, lean - 1j]) * height * rng.uniform(0.6, 1.1)
        model.line(blade, [0.032, 0.004], colour)
    return thinned(model.flat(ppi), ppi)


@lru_cache(maxsize=64)
def reeds(variant: int, ppi: int, height: float) -> Sprite:
    model, rng = Model(), np.random.default_rng(variant)
    for rank, lean in enumerate(np.linspace(-0.45, 0.55, 7) + rng.uniform(-0.1, 0.1, 7)):
        stem = np.array([0.45 * lean, 0.5 * lean - 0.6j, lean - 1j]) * height * rng.uniform(0.6, 1.1)
        model.line(stem, [0.034, 0.008], ("#475f36", "#63783e")[rank % 2])
        if rank % 3 == variant % 3:
            model.paint(oval(stem[-1], 0.024, 0.06), ("#6b4528", "#eadfb4")[variant % 2])
    return thinned(model.flat(ppi), ppi)


@lru_cache(maxsize=32)
def flowers(variant: int, ppi: int) -> Sprite:
    model, rng = Model(), np.random.default_rng(variant)
    for head in turn(rng.uniform(0, 360, 4)) * rng.uniform(0.06, 0.26, 4):
        model.line([head, head + 0.14j + rng.uniform(-0.05, 0.05)], [0.015, 0.03], "#6a8050")
        model.paint(head + STAR * turn(rng.uniform(0, 72)) * 0.075, PETALS[variant % 4])
        model.paint(oval(head, 0.014), "#c9923e")
    return thinned(model.flat(ppi), ppi)


@lru_cache(maxsize=96)
def litter(variant: int, ppi: int, colour: str) -> Sprite:
    """Fallen leaves or petals."""
    model, rng = Model(), np.random.default_rng(variant)
    for leaf in turn(rng.uniform(0, 360, 5)) * rng.uniform(0.05, 0.3, 5):
        model.paint(leaf + STAR * turn(rng.uniform(0, 72)) * rng.uniform(0.035, 0.065), colour)
    return thinned(model.flat(ppi), ppi)


def thinned(sprite: Sprite, ppi: int) -> Sprite:
    """No mark is drawn under a pixel wide, so at small scales fine ones must be paler instead."""
    sprite.image.set_alpha(min(255, 40 + ppi * 6))
    return sprite
