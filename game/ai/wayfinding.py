"""Finding the way across a map. A chart knows only the ground: it guides, and the rules judge each move."""

import math
from functools import cached_property, lru_cache
from typing import NamedTuple

import numpy as np
import shapely
from numpy.typing import NDArray

from game.table.ground import FENCE_COST, Ground
from game.table.shapes import unit
from game.table.sight import WOODS_DEPTH
from game.table.survey import terrain_mask
from game.table.terrain import IMPASSABLE, OPAQUE, SLOW, Terrain

Cell = tuple[int, int]
Grid = NDArray[np.float32]
_STEPS = [(x, y) for x in range(-2, 3) for y in range(-2, 3) if math.gcd(x, y) == 1]
_SQUEEZE = 8.0
"""What an inch costs for each inch by which a front is too wide for the gap."""
_CORNERS = 0.5
"""The extra cost of passing within an inch of a wall, where a block has no room to wheel."""
_BARRED = 200.0
"""Dear but finite, so that a goal across an unbridged river still draws a piece to the nearer bank."""
_STEEPEST = 4.0
_GOAL_RADIUS = 1.5


class Line(NamedTuple):
    """What the ground does to a straight line."""

    clear: bool
    passable: bool
    toll: float


class Field:
    """How many inches of marching it takes to reach one goal from anywhere."""

    def __init__(self, cost: Grid) -> None:
        self._cost = cost
        self._columns, self._rows = cost.shape

    def inches(self, point: complex) -> float:
        x = min(max(point.real - 0.5, 0.0), self._columns - 1.0)
        y = min(max(point.imag - 0.5, 0.0), self._rows - 1.0)
        i, j, at = int(x), int(y), self._cost.item
        k, m = min(i + 1, self._columns - 1), min(j + 1, self._rows - 1)
        corners = at(i, j), at(k, j), at(i, m), at(k, m)
        # A cell inside a wall must not make the free ground beside it look far away.
        most = min(corners) + _STEEPEST
        a, b, c, d = (min(corner, most) for corner in corners)
        x, y = x - i, y - j
        return float((a + (b - a) * x) * (1 - y) + (c + (d - c) * x) * y)

    def onward(self, point: complex, inches: float) -> complex:
        """Where the way leads after about so many inches."""
        i = min(max(int(point.real), 0), self._columns - 1)
        j = min(max(int(point.imag), 0), self._rows - 1)
        while inches > 0 and (step := self._downhill(i, j)):
            i, j, inches = i + step[0], j + step[1], inches - math.hypot(*step)
        return complex(i + 0.5, j + 0.5)

    def _downhill(self, i: int, j: int) -> Cell | None:
        at, best, steepest = self._cost.item, None, 0.0
        here = at(i, j)
        for x, y in _STEPS:
            if 0 <= i + x < self._columns and 0 <= j + y < self._rows:
                slope = (here - at(i + x, j + y)) / math.hypot(x, y)
                if slope > steepest:
                    best, steepest = (x, y), slope
        return best


class Chart:
    """One map on a one-inch grid. Ends are rounded before anything is worked out, so caching is invisible."""

    def __init__(self, ground: Ground) -> None:
        self.ground = ground
        self._points = (np.arange(ground.width) + 0.5)[:, None] + 1j * (np.arange(ground.height) + 0.5)
        self._line = lru_cache(30_000)(self._trace)
        self._prices = lru_cache(8)(self._step_prices)
        self._field = lru_cache(max(32, 1_500_000 // self._points.size))(self._spread)

    def line(self, a: complex, b: complex) -> Line:
        return self._line((round(a.real), round(a.imag)), (round(b.real), round(b.imag)))

    def field(self, goal: complex, frontage: float) -> Field:
        return self._field((round(goal.real), round(goal.imag)), math.ceil(frontage))

    def _trace(self, start: Cell, end: Cell) -> Line:
        a, b = complex(*start), complex(*end)
        stretches = self.ground.stretches(a, b)
        ends = [*stretches[:1], *stretches[-1:]]
        high = any(stretch.terrain is Terrain.HILL for stretch in ends)
        clear, passable, toll = True, True, 0.0
        for stretch in stretches:
            terrain, length = stretch.terrain, stretch.end - stretch.start
            wooded = terrain is Terrain.WOODS and (stretch not in ends or length > WOODS_DEPTH)
            clear &= not (wooded or terrain in OPAQUE or (terrain is Terrain.HILL and not high))
            passable &= terrain not in IMPASSABLE
            toll += length if terrain in SLOW else FENCE_COST * (terrain is Terrain.FENCE)
        return Line(clear, passable, toll)

    @cached_property
    def _clearance(self) -> NDArray[np.float64]:
        points, ground = self._points, self.ground
        x, y = points.real, points.imag
        inland = np.minimum(np.minimum(x, ground.width - x), np.minimum(y, ground.height - y))
        if ground.impassable.is_empty:
            return np.asarray(inland)
        return np.asarray(np.minimum(inland, shapely.distance(ground.impassable, shapely.points(x, y))))

    @cached_property
    def _pace(self) -> NDArray[np.float64]:
        pace = 1.0 + terrain_mask(self.ground, SLOW, self._points)
        if fences := self.ground.areas.get(Terrain.FENCE):
            points = shapely.points(self._points.real, self._points.imag)
            pace += FENCE_COST * shapely.dwithin(fences, points, 0.5)
        return np.where(self._clearance > 0, pace, _BARRED)

    def _window(self, x: int, y: int) -> tuple[slice, slice]:
        return slice(2 + x, 2 + x + self.ground.width), slice(2 + y, 2 + y + self.ground.height)

    def _flat(self, padded: Grid, x: int, y: int) -> Grid:
        """The same window as one unbroken run, with some padding in it, which numpy works on much faster."""
        column = self.ground.height + 4
        start = (2 + x) * column + 2 + y
        return padded.ravel()[start : start + self.ground.width * column - 4]

    def _step_prices(self, frontage: int) -> list[Grid]:
        short = frontage / 2 - self._clearance
        pace = self._pace + _SQUEEZE * short.clip(0) + _CORNERS * (short + 1).clip(0, 1)
        padded = np.pad(pace, 2, constant_values=np.inf)
        prices = []
        for x, y in _STEPS:
            # A knight's move also pays for the cell that it jumps.
            passed = pace + padded[self._window(x, y)] + 2 * padded[self._window(int(x / 2), int(y / 2))]
            mean = passed / 4 if abs(x * y) == 2 else (pace + padded[self._window(x, y)]) / 2
            price = np.pad((mean * math.hypot(x, y)).astype(np.float32), 2, constant_values=np.inf)
            prices.append(self._flat(price, 0, 0))
        return prices

    def _spread(self, goal: Cell, frontage: int) -> Field:
        padded = np.full((self.ground.width + 4, self.ground.height + 4), np.inf, np.float32)
        cost, direct = padded[self._window(0, 0)], np.abs(self._points - complex(*goal))
        arrived = direct <= direct.min() + _GOAL_RADIUS
        cost[arrived] = direct[arrived]
        sources, flat = [self._flat(padded, *step) for step in _STEPS], self._flat(padded, 0, 0)
        while True:
            before = flat.copy()
            for source, price in zip(sources, self._prices(frontage), strict=True):
                np.minimum(flat, source + price, out=flat)
            if np.array_equal(before, flat):
                return Field(cost.copy())


@lru_cache(4)
def chart_of(ground: Ground) -> Chart:
    return Chart(ground)


class Course:
    """From a start to a goal, knowing the ground alone. Where the straight line is open, it has no field."""

    coarse: int
    """Goals are rounded to so many inches, so that a moving enemy seldom needs a new distance field."""
    start: complex
    goal: complex
    field: Field | None = None

    @property
    def rough_goal(self) -> complex:
        return self.coarse * complex(round(self.goal.real / self.coarse), round(self.goal.imag / self.coarse))

    def inches(self, point: complex) -> float:
        direct = abs(self.goal - point)
        return max(direct, self.field.inches(point) - self.coarse / 2) if self.field else direct

    def onward(self, inches: float) -> complex:
        if self.field and self.inches(self.start) > inches:
            return self.field.onward(self.start, inches)
        return self.start + unit(self.goal - self.start) * min(inches, abs(self.goal - self.start))
