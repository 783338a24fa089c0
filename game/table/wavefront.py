"""The cost of walking to every point near a start, on a quarter-inch grid. It proposes; it never judges."""

import math
from copy import copy

import numpy as np
import shapely
from numpy.typing import NDArray

from game.table.clearance import Mask, Points
from game.table.ground import FENCE_COST, Ground
from game.table.shapes import Shape
from game.table.terrain import IMPASSABLE, PAVED, SLOW, Terrain

CELL = 0.25
_MARGIN = 0.06
"""Obstacles are grown by this, or a path between two free cells could clip a corner."""
_STEPS = [(x, y) for x in range(-2, 3) for y in range(-2, 3) if math.gcd(x, y) == 1]


def terrain_mask(ground: Ground, kinds: frozenset[Terrain], points: Points) -> Mask:
    mask = np.zeros(points.shape, bool)
    for terrain, area in ground.areas.items():
        if terrain in kinds:
            mask |= shapely.intersects_xy(area, points.real, points.imag)
    return mask


def distances(shape: Shape, points: Points) -> NDArray[np.float64]:
    """From each point to a shape; zero or less inside it."""
    if not shape.corners:
        return np.asarray(np.abs(points - shape.centre) - shape.radius)
    nearest, turns = np.full(points.shape, np.inf), np.zeros(points.shape)
    for a, b in shape.edges():
        local = (points - a) / (b - a)
        nearest = np.minimum(nearest, np.abs(local - local.real.clip(0, 1)) * abs(b - a))
        turns += np.sign(local.imag)
    return np.where(np.abs(turns) == len(shape.corners), 0, nearest)


class Wavefront:
    """`cost[i, j]` is what it takes a base to reach `points[i, j]`, or infinity beyond the budget."""

    def __init__(
        self, ground: Ground, base: Shape, obstacles: list[Shape], budget: float, by_road: bool
    ) -> None:
        self._half = half = math.ceil(budget / CELL)
        axis = np.arange(-half, half + 1) * CELL
        self.points: Points = base.centre + axis[:, None] + 1j * axis[None, :]
        free = self._free(ground, base, obstacles)
        if by_road:
            free &= terrain_mask(ground, PAVED, self.points)
        self._prices = self._step_prices(ground, free)
        self.cost = self._spread(budget)

    def _free(self, ground: Ground, base: Shape, obstacles: list[Shape]) -> Mask:
        free = ~terrain_mask(ground, IMPASSABLE, self.points)
        for shape in obstacles:
            offset, reach = (shape.centre - base.centre) / CELL, (shape.radius + base.radius) / CELL + 2
            window = tuple(
                slice(max(0, int(self._half + at - reach)), max(0, int(self._half + at + reach) + 1))
                for at in (offset.real, offset.imag)
            )
            # A base that starts flush is already inside the margin, and must be able to step out of it.
            margin = np.where(np.abs(self.points[window] - base.centre) < 1.5 * CELL, -1e-3, _MARGIN)
            free[window] &= distances(shape, self.points[window]) >= base.radius + margin
        free[self._half, self._half] = True
        return free

    def _step_prices(self, ground: Ground, free: Mask) -> NDArray[np.float32]:
        pace = np.pad(
            np.where(free, 1.0 + terrain_mask(ground, SLOW, self.points), np.inf), 2, constant_values=np.inf
        )
        fence = np.pad(terrain_mask(ground, frozenset({Terrain.FENCE}), self.points), 2)
        # Thickened, so that a knight's move cannot hop a thin fence for nothing.
        fence |= np.roll(fence, 1, 0) | np.roll(fence, 1, 1)
        here = self._window(0, 0)
        prices = [
            (pace[here] + pace[there]) * (math.hypot(*step) * CELL / 2)
            + FENCE_COST * (fence[here] & ~fence[there])
            for step in _STEPS
            for there in [self._window(*step)]
        ]
        return np.array(prices, np.float32)

    def _window(self, x: int, y: int) -> tuple[slice, slice]:
        size = 2 * self._half + 1
        return slice(2 + x, 2 + x + size), slice(2 + y, 2 + y + size)

    def _spread(self, budget: float) -> NDArray[np.float32]:
        padded = np.full([2 * self._half + 5] * 2, np.inf, np.float32)
        cost = padded[self._window(0, 0)]
        cost[self._half, self._half] = 0
        sources = [padded[self._window(*step)] for step in _STEPS]
        while True:
            before = cost.copy()
            for source, price in zip(sources, self._prices, strict=True):
                np.minimum(cost, source + price, out=cost)
            cost[cost > budget] = np.inf
            if np.array_equal(before, cost):
                self._sources = sources
                return cost

    def within(self, budget: float) -> "Wavefront":
        """The same ground for a shorter move, with nothing worked out again."""
        part = copy(self)
        part.cost = np.where(self.cost <= budget, self.cost, np.float32(np.inf))
        return part

    def path_to(self, cell: tuple[int, int]) -> list[complex]:
        """The cheapest way from the start to a cell that can be reached."""
        i, j = cell
        path = [complex(self.points[i, j])]
        while self.cost[i, j] > 0:
            totals = [source[i, j] for source in self._sources] + self._prices[:, i, j]
            x, y = _STEPS[int(totals.argmin())]
            i, j = i + x, j + y
            path.append(complex(self.points[i, j]))
        return path[::-1]
