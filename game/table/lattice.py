"""The places round a leader, on a hexagonal lattice too fine for a base to step over anything.

A set of places is one integer with a bit for each, so that a flood takes a few shifts a step.
"""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from random import Random

import numpy as np
from numpy.typing import NDArray

from game.table.clearance import Mask, Points
from game.table.shapes import turn

ELBOW_ROOM = 0.24
_NEIGHBOURS = (1, 0), (0, 1), (-1, 1), (-1, 0), (0, -1), (1, -1)
_TOO_CLOSE = (*_NEIGHBOURS, (1, 1), (-1, 2), (-2, 1), (-1, -1), (1, -2), (2, -1))


class Lattice:
    """`even` are the places as offsets from the leader. `offsets` are the same, jogged to look like a mob."""

    def __init__(self, radius: float, limit: float) -> None:
        self.step = radius + ELBOW_ROOM / 2
        self._rings = rings = int(limit / self.step)
        self._width = 2 * rings + 5
        span = range(-rings, rings + 1)
        nodes = [(q, r) for r in span for q in span if abs(q + r) <= rings]
        self._cells = [self._cell(*node) for node in nodes]
        self.even: Points = np.array([q + r * turn(60) for q, r in nodes]) * self.step
        rng, most = Random(0), 0.45 * ELBOW_ROOM * min(1, 2 * radius)
        self.offsets: Points = self.even + [most * turn(rng.uniform(0, 360)) * any(node) for node in nodes]
        # Every second place packs evenly, so those come first: the nearest, and the rear before the front.
        odd = np.array([q % 2 or r % 2 for q, r in nodes])
        self.precedence: NDArray[np.float64] = np.round(
            limit * odd + np.abs(self.even) - self.even.imag / 100, 6
        )
        self._crowded = sum(1 << self._cell(q - rings, r - rings) for q, r in _TOO_CLOSE)

    def _cell(self, q: int, r: int) -> int:
        return (r + self._rings + 2) * self._width + q + self._rings + 2

    def walk(self, free: Mask) -> NDArray[np.float64]:
        """The inches from the leader to each place by way of free ones; infinity if there is no way."""
        width, board = self._width, np.zeros(self._width**2, bool)
        board[self._cells] = free
        packed = np.packbits(board, bitorder="little")
        passable, reached, stages = int.from_bytes(packed, "little"), 1 << self._cell(0, 0), b""
        for _ in range(self._rings + 1):
            stages += reached.to_bytes(len(packed), "little")
            down = reached << 1 | reached << width - 1 | reached << width
            reached |= (down | reached >> 1 | reached >> width - 1 | reached >> width) & passable
        bits = np.unpackbits(np.frombuffer(stages, np.uint8), bitorder="little")
        times = bits.reshape(self._rings + 1, -1).sum(axis=0)[self._cells]
        return np.where(times > 0, (self._rings + 1.0 - times) * self.step, np.inf)

    def spaced(self, wanted: Iterable[int]) -> Iterator[int]:
        """Those of the places that leave elbow room to all that were taken before them."""
        crowded, corner = 0, self._cell(-self._rings, -self._rings)
        for place in wanted:
            if not crowded >> self._cells[place] & 1:
                crowded |= self._crowded << self._cells[place] - corner
                yield place


lattice = lru_cache(16)(Lattice)
