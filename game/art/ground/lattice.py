"""A coarse grid fixed to the table. Shapes and noise are worked out on it, then lifted to pixels."""

from functools import cached_property, lru_cache
from typing import Any

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray

from game.art.brush import Field
from game.art.outlines import Points

Window = tuple[int, int, int, int]
Flags = NDArray[np.bool_]

CELLS = 6
"""Cells to the inch."""
MARGIN = 8
"""Nothing farther than this many inches from a window changes how it looks."""
APRON = 1
"""Inches by which fields run on past the table's edge, so that its last pixels can be interpolated."""

_DICE = np.random.default_rng(1575).random((251, 241), "f4")


def chance(i: NDArray[Any], j: NDArray[Any], salt: int) -> Field:
    """A fixed random number from 0 to 1 for each pair of whole numbers."""
    rolled: Field = _DICE[(i + salt * 37) % 251, (j + salt * 101) % 241]
    return rolled


class Lattice:
    def __init__(self, window: Window, table: tuple[int, int]) -> None:
        x, y, w, h = window
        left, top = max(0, x - MARGIN), max(0, y - MARGIN)
        right, bottom = min(table[0], x + w + MARGIN), min(table[1], y + h + MARGIN)
        self.bounds = left, top, right, bottom
        self.left, self.top = left - APRON, top - APRON
        self.xs = (np.arange(self.left * CELLS, (right + APRON) * CELLS) + 0.5) / CELLS
        self.ys = (np.arange(self.top * CELLS, (bottom + APRON) * CELLS) + 0.5) / CELLS

    @cached_property
    def meander(self) -> Field:
        """How far, in inches, a painted edge would like to wander."""
        return self.noise(7, 1.3, 0.5) * 0.24 + self.noise(8, 0.2) * 0.05

    def noise(self, salt: int, *sizes: float) -> Field:
        """Smooth noise within about -1..1: one octave for each size in inches, each weaker than the last."""
        total = np.zeros((len(self.xs), len(self.ys)), "f4")
        for octave, size in enumerate(sizes):
            total += 0.6**octave * self._octave(salt * 7 + octave, size)
        return total

    def _octave(self, salt: int, size: float) -> Field:
        columns, rows = (
            np.arange(int(at[0] // size) - 1, int(at[-1] // size) + 3) for at in (self.xs, self.ys)
        )
        grid = chance(columns[:, None], rows[None, :], salt) * 2 - 1
        return _spline(_spline(grid.T, self.ys / size).T, self.xs / size)

    def at(self, field: Field, places: Points) -> Field:
        """The field's value at each place."""
        x = np.clip((places.real - self.left) * CELLS - 0.5, 0, field.shape[0] - 1.001)
        y = np.clip((places.imag - self.top) * CELLS - 0.5, 0, field.shape[1] - 1.001)
        i, j = x.astype(int), y.astype(int)
        u, v = x - i, y - j
        upper = field[i, j] + (field[i + 1, j] - field[i, j]) * u
        lower = field[i, j + 1] + (field[i + 1, j + 1] - field[i, j + 1]) * u
        # Rounded so that two windows, whose arithmetic differs in the last digit, make the same choices.
        values: Field = np.round(upper + (lower - upper) * v, 4)
        return values

    def uphill(self, field: Field, places: Points) -> Points:
        """The field's gradient at each place."""
        dx, dy = (self.at(field, places + step) - self.at(field, places - step) for step in (0.125, 0.125j))
        return (dx + 1j * dy) * 4

    def cells(self, field: NDArray[Any], window: Window, border: int = 0) -> NDArray[Any]:
        x, y = (window[0] - self.left) * CELLS, (window[1] - self.top) * CELLS
        return field[x - border : x + window[2] * CELLS + border, y - border : y + window[3] * CELLS + border]

    def lift(self, field: Field, window: Window, ppi: int) -> Field:
        """The field at every pixel of a window, in a Surface's memory order."""
        return _stretch(_stretch(self.cells(field, window, 2), ppi).T, ppi).T


def _spline(grid: Field, places: Field) -> Field:
    """Cubic B-spline through the rows of a grid whose second row lies at the floor of the first place."""
    whole = np.floor(places)
    index, t = (whole - whole[0]).astype(int), (places - whole).astype("f4")[:, None]
    s = 1 - t
    weights = s**3, 3 * t**3 - 6 * t**2 + 4, 3 * s**3 - 6 * s**2 + 4, t**3
    total: Field = np.sum([grid[index + k] * (weight / 6) for k, weight in enumerate(weights)], axis=0)
    return total


@lru_cache(maxsize=16)
def _inch_weights(ppi: int) -> Field:
    """Catmull-Rom weights from the cells of one inch, and two more each side, to its pixels."""
    gap = abs((np.arange(ppi)[:, None] + 0.5) * CELLS / ppi + 1.5 - np.arange(CELLS + 4))
    near, far = (1.5 * gap - 2.5) * gap**2 + 1, ((2.5 - 0.5 * gap) * gap - 4) * gap + 2
    return np.where(gap < 1, near, np.where(gap < 2, far, 0)).astype("f4")


def _stretch(rows: Field, ppi: int) -> Field:
    inches = sliding_window_view(np.ascontiguousarray(rows, "f4"), CELLS + 4, axis=0)[::CELLS]
    stretched: Field = _inch_weights(ppi) @ inches.transpose(0, 2, 1)
    return stretched.reshape(-1, rows.shape[1])


def soften(field: Field, *strides: int) -> Field:
    """Blur by a 1-2-1 kernel at each stride. Unlike a running sum, it rounds alike in every window."""
    for stride in strides:
        for _ in range(2):
            total = field * 2
            total[stride:] += field[:-stride]
            total[:stride] += field[:1]
            total[:-stride] += field[stride:]
            total[-stride:] += field[-1:]
            total *= 0.25
            field = total.T
    return field


def steepness(field: Field) -> Field:
    """Change per inch. Dividing by it keeps a contour line from spreading where the field levels out."""
    slope: Field = np.maximum(np.hypot(*np.gradient(field)) * CELLS, 0.08)
    return slope


def downsun(field: Field, cells: int) -> Field:
    """The field moved to the south-east, where shadows fall."""
    across = field.take(np.arange(field.shape[0]) - round(cells * 0.7), 0, mode="clip")
    return across.take(np.arange(field.shape[1]) - cells, 1, mode="clip")
