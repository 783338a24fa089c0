"""The cost of walking to every point near a start, on a quarter-inch grid. It proposes; it never judges."""

import math
from copy import copy
from itertools import chain, cycle
from typing import Any

import numpy as np
from numpy.typing import NDArray

from game.table.clearance import Mask, Points
from game.table.ground import FENCE_COST, Ground
from game.table.shapes import GRAZE, OVERLAP, Shape
from game.table.survey import CELL, Survey, survey

_BORDER = 2
"""Cells kept closed all round, so that no step leads off one side of the grid and onto the other."""
_MARGIN = 0.06
"""Obstacles are grown by this, or a path between two free cells could clip a corner."""
_STEPS = [(x, y) for x in range(-2, 3) for y in range(-2, 3) if math.gcd(x, y) == 1]
_OPENING, _MOPPING_UP = (8, 8, 4, 2), (1, 4, 2)
_ROUNDING = 1e-4
_Costs = NDArray[np.float32]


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
    """`cost[i, j]` is what it takes a base to reach `points[i, j]`, or infinity beyond the budget.

    The grid is worked on flat, where a step in any direction is one shift of a whole array.
    """

    def __init__(self, ground: Ground, base: Shape, bases: list[Shape], budget: float, by_road: bool) -> None:
        half, self._start = math.ceil(budget / CELL) + _BORDER + 1, base.centre
        x, y = (round(along / CELL) - half for along in (base.centre.real, base.centre.imag))
        land = survey(ground, x, y, 2 * half + 1)
        self.points, self._shifts = land.points, [dx * len(land.points) + dy for dx, dy in _STEPS]
        free = self._free(land, base, bases) & (land.paved if by_road else True)
        cells = np.flatnonzero(free)
        self._inner = slice(cells[0], cells[-1] + 1) if len(cells) else slice(free.size // 2, free.size // 2)
        pace = np.where(free, np.float32(1) + land.slow, np.float32(np.inf))
        away = np.abs(land.points - base.centre)
        self._first = np.where(away < 1.5 * CELL, np.maximum(away, OVERLAP) * pace, np.inf).astype(np.float32)
        self._prices = self._step_prices(pace.ravel(), land.fence)
        self._costs = self._spread(budget)
        self.cost = self._costs.reshape(land.points.shape)

    def _free(self, land: Survey, base: Shape, bases: list[Shape]) -> Mask:
        # A base that starts flush is already inside the margin, and must be able to step out of it.
        needed = base.radius + np.where(np.abs(land.points - base.centre) < 1.5 * CELL, -GRAZE, _MARGIN)
        free, corner = land.room >= needed, complex(land.points[0, 0])
        for shape in bases:
            offset, reach = (shape.centre - corner) / CELL, (shape.radius + base.radius) / CELL + 1
            window = tuple(
                slice(max(0, int(at - reach)), max(0, int(at + reach) + 1))
                for at in (offset.real, offset.imag)
            )
            free[window] &= distances(shape, land.points[window]) >= needed[window]
        free[:_BORDER] = free[-_BORDER:] = free[:, :_BORDER] = free[:, -_BORDER:] = False
        return np.asarray(free)

    def _shifted(self, flat: NDArray[Any]) -> list[NDArray[Any]]:
        return [flat[self._inner.start + shift : self._inner.stop + shift] for shift in self._shifts]

    def _step_prices(self, pace: NDArray[np.float32], fence: Mask) -> NDArray[np.float32]:
        lengths = (np.float32(math.hypot(*step) * CELL / 2) for step in _STEPS)
        prices = [
            (pace[self._inner] + there) * length
            for there, length in zip(self._shifted(pace), lengths, strict=True)
        ]
        if fence.any():
            # Thickened, so that a knight's move cannot hop a thin fence for nothing.
            thick = (fence | np.roll(fence, 1, 0) | np.roll(fence, 1, 1)).ravel()
            for price, there in zip(prices, self._shifted(thick), strict=True):
                price[thick[self._inner] & ~there] += FENCE_COST
        return np.array(prices)

    def _strides(self, cost: _Costs, longest: int) -> dict[int, list[tuple[_Costs, _Costs, _Costs]]]:
        """For 1, 2, 4... steps in one direction: the cells reached, the cells left, and the price."""
        strides: dict[int, list[tuple[_Costs, _Costs, _Costs]]] = {}
        for shift, whole in zip(self._shifts, self._prices, strict=True):
            steps, span, price = 1, abs(shift), whole[:-shift] if shift > 0 else whole[-shift:]
            while steps <= longest and len(price):
                near, far = cost[:-span], cost[span:]
                strides.setdefault(steps, []).append((near, far, price) if shift > 0 else (far, near, price))
                steps, span, price = 2 * steps, 2 * span, price[:-span] + price[span:]
        return strides

    def _spread(self, budget: float) -> _Costs:
        """Long strides cover open ground in a few passes. It is done when single steps gain nothing."""
        costs = self._first.ravel().copy()
        cost = costs[self._inner]
        strides, trial = self._strides(cost, _OPENING[0]), np.empty_like(cost)
        for steps in chain(_OPENING, cycle(_MOPPING_UP)):
            before = np.minimum(cost, budget) if steps == 1 else None
            for reached, left, price in strides.get(steps, ()):
                np.minimum(reached, np.add(left, price, trial[: len(price)]), out=reached)
            if before is not None and not (cost < before - _ROUNDING).any():
                break
        cost[cost > budget] = np.inf
        return costs

    def within(self, budget: float) -> "Wavefront":
        """The same ground for a shorter move, with nothing worked out again."""
        part = copy(self)
        part.cost = np.where(self.cost <= budget, self.cost, np.float32(np.inf))
        return part

    def path_to(self, cell: tuple[int, int]) -> list[complex]:
        """The cheapest way from the start to a cell that can be reached."""
        at, first, path = cell[0] * len(self.points) + cell[1], self._first.ravel(), []
        shifts = np.array(self._shifts)
        while True:
            path.append(complex(self.points.flat[at]))
            if self._costs[at] >= first[at]:
                return [self._start, *(point for point in reversed(path) if point != self._start)]
            at += int(shifts[(self._costs[at + shifts] + self._prices[:, at - self._inner.start]).argmin()])
