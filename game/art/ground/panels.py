"""Cuts a path into short straight lengths, so that a few sprites can build any rail, fence or ridge."""

import cmath
import math
from collections.abc import Iterator
from itertools import pairwise

from game.art.ground.canvas import Canvas
from game.art.outlines import Points


def panels(canvas: Canvas, path: Points, usual: float) -> Iterator[tuple[complex, int, float]]:
    """The middle, angle and length of each panel in view, rounded so that many are alike."""
    for start, end in pairwise(path.tolist()):
        side = end - start
        count = max(1, round(abs(side) / usual))
        angle = round(math.degrees(cmath.phase(side)) / 2) * 2 % 180
        length = max(0.04, round(abs(side) / count * 25) / 25)
        for rank in range(count):
            middle = start + side * (rank + 0.5) / count
            if canvas.sees(middle, usual + 0.6):
                yield middle, angle, length
