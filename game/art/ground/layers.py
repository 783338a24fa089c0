"""Turns polygons into distance fields, whose levels are banks, ripples, ruts and contours."""

from collections.abc import Sequence
from functools import cached_property

import numpy as np
import shapely
from shapely import Polygon

from game.art.brush import Field
from game.art.ground.lattice import APRON, CELLS, Flags, Lattice, soften
from game.art.ground.survey import polygons, rings
from game.art.outlines import Points

NEAR = 0.5
FAR = 4.5
ROUNDING = 0.2
"""How far a rounded corner may lie from the true one. With the wobble of the brush it stays under a quarter inch."""
WELD = 0.004


class Layer:
    """Signed distances in inches from the edge of some shapes, positive inside. The table's edge is no edge."""

    def __init__(self, lattice: Lattice, shapes: Sequence[Polygon], rounded: bool = True) -> None:
        outlines = _outlines(lattice, shapes)
        if rounded:
            outlines = [_round_corners(outline, lattice) for outline in outlines]
        starts, ends = short_edges(outlines)
        apron = APRON * CELLS
        xs, ys = lattice.xs[apron:-apron], lattice.ys[apron:-apron]
        self.inside: Flags = np.pad(enclosed(starts, ends, xs, ys), apron, "edge")
        real = ~_on_border((starts + ends) / 2, lattice)
        gap = np.pad(_distances(starts[real], ends[real], xs, ys), apron, "edge")
        self.edge: Field = np.where(self.inside, gap, -gap)
        """Exact, but only as far as NEAR."""

    @cached_property
    def room(self) -> Field:
        """Nearly exact as far as FAR inside, and an inch and a half outside."""
        far = np.where(self.inside, _reach(~self.inside, FAR), -_reach(self.inside, 1.5))
        return np.where(abs(self.edge) < NEAR, self.edge, far)

    @cached_property
    def depth(self) -> Field:
        """`room`, blurred until no staircase of tiles shows in it."""
        return soften(self.room, 1, 2, 4, 3)


def _outlines(lattice: Lattice, shapes: Sequence[Polygon]) -> list[Points]:
    if not shapes:
        return []
    frame = shapely.box(*lattice.bounds)
    # Grown by a hair, so that neighbours whose shared edge differs by rounding become one.
    grown = shapely.buffer(shapely.intersection(shapes, frame), WELD, join_style="mitre")
    return rings(polygons(shapely.union_all(grown).intersection(frame).simplify(1e-6)))


def _on_border(places: Points, lattice: Lattice) -> Flags:
    left, top, right, bottom = lattice.bounds
    x, y = places.real, places.imag
    border: Flags = np.minimum(np.minimum(x - left, right - x), np.minimum(y - top, bottom - y)) < 1e-7
    return border


def _round_corners(corners: Points, lattice: Lattice) -> Points:
    back, on = np.roll(corners, 1) - corners, np.roll(corners, -1) - corners
    free = ~_on_border(corners, lattice)
    back, on = (free * side * np.minimum(0.5, 0.9 / (abs(side) + 1e-9)) for side in (back, on))
    shrink = np.minimum(1, ROUNDING / (abs(back + on) / 4 + 1e-9))
    back, on = back * shrink, on * shrink
    # Short steps have room to spare, which is spent on flattening the curve towards its chord.
    flatten = np.clip(ROUNDING / (abs(back + on) / 4 + 1e-9) - 1, 0, 0.6)
    t = np.linspace(0, 1, 7)[:, None]
    arcs = back * (1 - t) ** 2 + on * t**2 + (back + on) * flatten * 4 * (t * (1 - t)) ** 2
    rounded: Points = (corners + arcs).T.ravel()
    return rounded


def short_edges(outlines: Sequence[Points]) -> tuple[Points, Points]:
    """The starts and ends of the outlines' edges, cut to a third of an inch or less."""
    if not outlines:
        return np.zeros(0, complex), np.zeros(0, complex)
    corners = np.concatenate(outlines)
    sides = np.concatenate([np.roll(outline, -1) for outline in outlines]) - corners
    counts = np.ceil(abs(sides) * 3 - 1e-9).astype(int)
    owner = np.repeat(np.arange(len(corners)), counts)
    rank = np.arange(len(owner)) - (counts.cumsum() - counts)[owner]
    step = sides[owner] / counts[owner]
    starts = corners[owner] + step * rank
    return np.round(starts, 9), np.round(starts + step, 9)


def enclosed(starts: Points, ends: Points, xs: Field, ys: Field) -> Flags:
    """Which points of a grid lie inside closed outlines, by counting crossings along each row."""
    first, last = np.sort(np.searchsorted(ys + 1.234e-6, [starts.imag, ends.imag]), axis=0)
    counts = last - first
    owner = np.repeat(np.arange(len(starts)), counts)
    row = first[owner] + np.arange(len(owner)) - (counts.cumsum() - counts)[owner]
    start, side = starts[owner], (ends - starts)[owner]
    crossing = start.real + (ys[row] + 1.234e-6 - start.imag) * side.real / side.imag
    flips = np.zeros((len(xs) + 1, len(ys)), np.uint8)
    np.add.at(flips, (np.searchsorted(xs, crossing), row), 1)
    inside: Flags = flips.cumsum(0, np.uint8)[:-1] % 2 == 1
    return inside


def _distances(starts: Points, ends: Points, xs: Field, ys: Field) -> Field:
    """Each short edge measures only the cells around it."""
    nearest = np.full(len(xs) * len(ys), NEAR, "f4")
    around = np.arange(-3, 5)
    for first in range(0, len(starts), 1024):
        start, end = starts[first : first + 1024, None, None], ends[first : first + 1024, None, None]
        middle, side = (start + end) / 2, end - start
        i = (np.floor((middle.real - xs[0]) * CELLS).astype(int) + around[:, None]).clip(0, len(xs) - 1)
        j = (np.floor((middle.imag - ys[0]) * CELLS).astype(int) + around).clip(0, len(ys) - 1)
        offset = xs[i] - start + 1j * ys[j]
        along = ((offset * side.conj()).real / (abs(side) ** 2 + 1e-18)).clip(0, 1)
        np.minimum.at(nearest, (i * len(ys) + j).ravel(), abs(offset - side * along).astype("f4").ravel())
    return nearest.reshape(len(xs), len(ys))


def _reach(targets: Flags, limit: float) -> Field:
    """Distance to the nearest target cell's edge, up to `limit`."""
    cells = round(limit * CELLS)
    squares = np.where(targets, np.int16(0), np.int16(cells**2))
    for _ in range(2):
        before = squares.copy()
        for step in range(1, cells):
            farther = before + np.int16(step**2)
            np.minimum(squares[step:], farther[:-step], out=squares[step:])
            np.minimum(squares[:-step], farther[step:], out=squares[:-step])
        squares = np.ascontiguousarray(squares.T)
    distance: Field = np.maximum((np.sqrt(squares, dtype="f4") - 0.4) / CELLS, NEAR)
    return distance
