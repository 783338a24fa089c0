"""Many points against many shapes at once. Crowds of round bases are too slow to test one by one."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from game.table.shapes import Shape

Mask = NDArray[np.bool_]
Points = NDArray[np.complex128]


class Rims:
    """The outlines of some shapes. A point deep inside a polygon is far from its rim, and counts as clear."""

    def __init__(self, shapes: Sequence[Shape]) -> None:
        discs = [shape for shape in shapes if not shape.corners]
        self._centres = np.array([disc.centre for disc in discs], complex)
        self._radii = np.array([disc.radius for disc in discs], float)
        edges = [
            edge
            for shape in shapes
            if shape.corners
            for edge in (shape.edges() if len(shape.corners) > 2 else (shape.corners,))
        ]
        self._starts = np.array([a for a, _ in edges], complex)
        self._spans = np.array([b - a for a, b in edges], complex)

    def clear(self, points: Points, by: float) -> Mask:
        """Which points are at least `by` from every rim."""
        clear = np.ones(len(points), bool)
        if len(self._centres):
            # |p - c|^2 - r^2, multiplied out so that one matrix product does every pair.
            centres = self._centres
            terms = -2 * centres.real, -2 * centres.imag, np.abs(centres) ** 2 - (self._radii + by) ** 2
            powers = np.column_stack((points.real, points.imag, np.ones(len(points)))) @ np.array(terms)
            clear &= powers.min(axis=1) + np.abs(points) ** 2 >= 0
        if len(self._starts):
            off = self._off_edges(points)
            clear &= (off.real**2 + off.imag**2).min(axis=1) >= by**2
        return clear

    def nearest(self, points: Points) -> Points:
        """For each point, the nearest point of any rim."""
        away = points[:, None] - self._centres
        off_discs = away * (1 - self._radii / np.maximum(np.abs(away), 1e-9))
        off = np.hstack((off_discs, self._off_edges(points)))
        return np.asarray(points - off[np.arange(len(points)), np.abs(off).argmin(axis=1)])

    def _off_edges(self, points: Points) -> Points:
        away = points[:, None] - self._starts
        return np.asarray(away - (away * (1 / self._spans)).real.clip(0, 1) * self._spans)
