"""Outlines are arrays of complex points (x + yj, y down the page), so `p * turn(30)` rotates one."""

import cmath
import math
from functools import lru_cache
from typing import Any, overload

import numpy as np
from numpy.typing import ArrayLike, NDArray

Points = NDArray[np.complexfloating[Any, Any]]
SIDES = (-1, 1)


@overload
def turn(degrees: float) -> complex: ...
@overload
def turn(degrees: NDArray[Any]) -> Points: ...
def turn(degrees: float | NDArray[Any]) -> complex | Points:
    if isinstance(degrees, np.ndarray):
        rays: Points = np.exp(1j * np.radians(degrees))
        return rays
    return cmath.rect(1, math.radians(degrees))


@lru_cache(maxsize=128)
def _arc(start: float, end: float) -> Points:
    return turn(np.linspace(start, end, 40))


def oval(centre: complex, rx: float, ry: float | None = None, start: float = 0, end: float = 360) -> Points:
    arc = _arc(start, end)
    points: Points = centre + (arc.real * rx + arc.imag * (1j * ry) if ry else arc * rx)
    return points


def box(centre: complex, w: float, h: float) -> Points:
    across, down = w / 2, h * 0.5j
    corners: Points = centre + np.array([-across - down, across - down, across + down, down - across])
    return corners


@lru_cache(maxsize=64)
def _corner_cutter(count: int, closed: bool) -> NDArray[np.float64]:
    """Three rounds of Chaikin's corner cutting, as one matrix."""
    rows = np.eye(count)
    for _ in range(3):
        a, b = (rows, np.roll(rows, -1, 0)) if closed else (rows[:-1], rows[1:])
        cut = np.stack([0.75 * a + 0.25 * b, 0.25 * a + 0.75 * b], 1).reshape(-1, count)
        rows = cut if closed else np.vstack([rows[0], cut, rows[-1]])
    return rows


def curve(points: ArrayLike, closed: bool = False) -> Points:
    """Round the corners off a few hand-placed points."""
    corners = np.asarray(points, complex)
    rounded: Points = np.einsum("ij,j->i", _corner_cutter(len(corners), closed), corners)
    return rounded


def flip(points: ArrayLike, side: int) -> Points:
    """The points as they are for side 1, and reflected left to right for side -1."""
    given = np.asarray(points, complex)
    return given if side > 0 else -given.conj()


def mirrored(half: ArrayLike) -> Points:
    right = np.asarray(half, complex)
    return np.concatenate([right, -right.conj()[::-1]])


@lru_cache(maxsize=1024)
def _half_widths(count: int, widths: tuple[float, ...]) -> NDArray[np.float64]:
    return np.interp(np.linspace(0, len(widths) - 1, count), range(len(widths)), widths) / 2


def ribbon(path: ArrayLike, widths: ArrayLike) -> Points:
    """Outline of a brush stroke whose width swells and tapers through `widths`."""
    spine = np.asarray(path, complex)
    ends = np.concatenate([spine[:1], spine, spine[-1:]])
    step = ends[2:] - ends[:-2]
    half = _half_widths(len(spine), tuple(np.ravel(widths).tolist()))
    side = step * (1j * half / (abs(step) + 1e-9))
    return np.concatenate([spine + side, (spine - side)[::-1]])
