"""Turns polygons into distance fields, whose levels are banks, ripples, ruts and contours."""

from collections.abc import Sequence
from functools import cached_property

import numpy as np
import shapely
from shapely import Polygon

from game.art.brush import Field, ramp
from game.art.ground.lattice import APRON, CELLS, Flags, Lattice, soften
from game.art.ground.survey import polygons, rings
from game.art.outlines import Points

NEAR = 0.5
FAR = 4.5
LICENCE = 0.22
"""How far, in inches, a painted edge may stray from the true one."""
WELD = 0.004


class Layer:
    """Distances in inches from the edge of some shapes, positive inside. The table's edge is no edge."""

    def __init__(self, lattice: Lattice, shapes: Sequence[Polygon]) -> None:
        self.lattice = lattice
        starts, ends = short_edges(_outlines(lattice, shapes))
        apron = APRON * CELLS
        xs, ys = lattice.xs[apron:-apron], lattice.ys[apron:-apron]
        self.inside: Flags = np.pad(enclosed(starts, ends, xs, ys), apron, "edge")
        real = ~_on_border((starts + ends) / 2, lattice)
        gap = np.pad(_distances(starts[real], ends[real], xs, ys), apron, "edge")
        self.exact: Field = np.where(self.inside, gap, -gap)
        """From the edge that the rules use, but only as far as NEAR."""

    @cached_property
    def edge(self) -> Field:
        """From the edge as a hand would paint it: flowing, yet within LICENCE of the exact one."""
        blurred = soften(ramp(self.exact, -0.15, 0.15), 1, 2, 4, 1)
        # Adding back what a second blur takes away keeps small shapes from shrinking.
        flowing = 2 * blurred - soften(blurred, 1, 2, 4) - 0.5
        # A brook or a spit of land would be blurred away, so slender things keep their exact shape.
        bulk = np.minimum(_highest_near(flowing), _highest_near(-flowing))
        freedom = soften(ramp(bulk, 0.02, 0.3), 1)
        stray = (flowing + self.lattice.meander * ramp(abs(flowing), 0.5, 0.3) - self.exact) * freedom
        stray = stray.clip(-LICENCE, LICENCE)
        # Like a taut string, this smooths away the nibs left where the licence ran out.
        for _ in range(3):
            painted = self.exact + stray
            stray = (stray + (soften(painted, 1) - painted) * np.maximum(freedom, 0.3)).clip(
                -LICENCE, LICENCE
            )
        return self.exact + stray

    @cached_property
    def room(self) -> Field:
        """Nearly exact as far as FAR inside, and an inch and a half outside."""
        far = np.where(self.inside, _reach(~self.inside, FAR), -_reach(self.inside, 1.5))
        return np.where(abs(self.exact) < NEAR, self.exact, far)

    @cached_property
    def depth(self) -> Field:
        """`room`, blurred until no staircase of tiles shows in it."""
        return soften(self.room, 1, 2, 4, 3)


def _highest_near(field: Field) -> Field:
    for _ in range(2):
        for stride in (1, 3):
            highest = field.copy("K")
            np.maximum(highest[stride:], field[:-stride], out=highest[stride:])
            np.maximum(highest[:-stride], field[stride:], out=highest[:-stride])
            field = highest
        field = field.T
    return field


def _outlines(lattice: Lattice, shapes: Sequence[Polygon]) -> list[Points]:
    if not shapes:
        return []
    frame = shapely.box(*lattice.bounds)
    # Grown by a hair, so that neighbours whose shared edge differs by rounding become one.
    grown = shapely.buffer(shapely.intersection(shapes, frame), WELD, join_style="mitre")
    return rings(polygons(shapely.union_all(grown).intersection(frame)))


def _on_border(places: Points, lattice: Lattice) -> Flags:
    left, top, right, bottom = lattice.bounds
    x, y = places.real, places.imag
    border: Flags = np.minimum(np.minimum(x - left, right - x), np.minimum(y - top, bottom - y)) < 1e-7
    return border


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
