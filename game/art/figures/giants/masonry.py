"""Dressed stone: blocks whose bevels catch the sun whichever way they are turned."""

import numpy as np
from numpy.typing import ArrayLike

from game.art.brush import Colour, mix
from game.art.outlines import Points, turn
from game.art.sculpt import Model

_SUNWARD = -0.6 - 0.8j


def block(model: Model, corners: ArrayLike, colour: Colour, z: float, bevel: float = 0.1) -> None:
    """`corners` must outline a convex shape."""
    outer = np.asarray(corners, complex)
    inward = outer.mean() - outer
    inner = outer + inward * np.minimum(0.5, bevel * 1.3 / abs(inward))
    model.solid(outer, colour, z, 0)
    for n in range(len(outer)):
        normal = 1j * (outer[n] - outer[n - 1])
        if (normal * inward[n].conjugate()).real > 0:
            normal = -normal
        normal *= model.axis
        sun = (normal / _SUNWARD).real / abs(normal)
        shade = mix(colour, "#fff8e4", 0.5 * sun) if sun > 0 else mix(colour, "#262438", -0.5 * sun)
        model.paint([outer[n - 1], outer[n], inner[n], inner[n - 1]], shade)


def slab(start: complex, end: complex, near: float, far: float) -> Points:
    """The corners of a chamfered block that runs between two points, and its width at each."""
    along = (end - start) / abs(end - start)
    side = np.array(
        [0.28j * near - 0.3 * near, 0.5j * near - 0.04, 0.5j * far + 0.04, 0.28j * far + 0.3 * far]
    )
    ends = np.array([start, start, end, end])
    return np.concatenate([ends + along * side, (ends + along * side.conj())[::-1]])


def boulder(rng: np.random.Generator, centre: complex, radius: float) -> Points:
    bearings = np.arange(0, 360, 60) + rng.uniform(-18, 18, 6) + rng.uniform(0, 60)
    corners: Points = centre + turn(bearings) * radius * rng.uniform(0.8, 1.1, 6)
    return corners
