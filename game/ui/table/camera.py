"""Which part of the table is in view. It zooms by whole steps, so that what is drawn for one can be kept."""

import cmath
import math
from collections.abc import Sequence
from typing import NamedTuple

from pygame import Rect

_ZOOM_STEP = 1.18
_CLOSEST = 80
"""Layout units to the inch."""
_GLIDE = 9.0
_MARGIN = 1.5
_SETTLING, _RATTLE = 6.0, 14.0
"""How fast a shaken table comes to rest, and how many radians it swings through as it does."""


class Shot(NamedTuple):
    centre: complex
    level: int


class Camera:
    """`clear` is the part of the window that no panel covers; every inch can be brought into it."""

    def __init__(self, width: int, height: int, glide: float = _GLIDE) -> None:
        self.table, self._glide = complex(width, height), glide
        self.clear, self.levels = Rect(0, 0, 1, 1), [1]
        self.shot = Shot(self.table / 2, 0)
        self.centre, self.ppi = self.shot.centre, 1.0
        self._tremor = 0.0
        self.cuts = False
        """It never glides."""

    def fit(self, clear: Rect, scale: float) -> bool:
        """Returns whether the window has changed."""
        if clear == self.clear:
            return False
        self.clear = clear
        widest = max(1, int(min(clear.w / self.table.real, clear.h / self.table.imag)))
        steps = int(math.log(max(1, _CLOSEST * scale / widest), _ZOOM_STEP))
        self.levels = sorted({round(widest * _ZOOM_STEP**step) for step in range(steps + 1)})
        self.go(self.shot)
        self.arrive()
        return True

    @property
    def detail(self) -> int:
        """The pixels to the inch that it is zooming to."""
        return self.levels[self.shot.level]

    @property
    def zooming(self) -> bool:
        return self.ppi != self.detail

    @property
    def origin(self) -> complex:
        corner = complex(*self.clear.center) - self.centre * self.ppi
        if self._tremor:
            corner += self._tremor * self.ppi * cmath.exp(1j * _RATTLE * math.log(self._tremor))
        return complex(round(corner.real), round(corner.imag))

    def on_screen(self, point: complex) -> complex:
        return self.origin + point * self.ppi

    def on_table(self, position: tuple[float, float]) -> complex:
        return (complex(*position) - self.origin) / self.ppi

    def go(self, shot: Shot) -> None:
        level = max(0, min(len(self.levels) - 1, shot.level))
        slack = _MARGIN if level else 0

        def held(at: float, length: float, pixels: int) -> float:
            half = min(length / 2, pixels / 2 / self.levels[level] - slack)
            return max(half, min(length - half, at))

        centre = shot.centre
        x = held(centre.real, self.table.real, self.clear.w)
        y = held(centre.imag, self.table.imag, self.clear.h)
        self.shot = Shot(complex(x, y), level)

    def arrive(self) -> None:
        self.centre, self.ppi = self.shot.centre, self.detail

    def shake(self, inches: float) -> None:
        self._tremor = max(self._tremor, inches)

    def update(self, seconds: float) -> None:
        if self.cuts:
            self.arrive()
        self._tremor *= math.exp(-_SETTLING * seconds) * (self._tremor * self.ppi > 0.5)
        # Inches to the pixel glide in step with the centre, which keeps a point under the cursor still.
        share = 1 - math.exp(-self._glide * seconds)
        self.centre += (self.shot.centre - self.centre) * share
        if self.zooming:
            self.ppi = 1 / (1 / self.ppi + (1 / self.detail - 1 / self.ppi) * share)
        if abs(self.ppi / self.detail - 1) < 0.003 and abs(self.centre - self.shot.centre) * self.ppi < 2:
            self.arrive()

    def pan(self, pixels: complex) -> None:
        before = self.shot.centre
        self.go(Shot(before + pixels / self.ppi, self.shot.level))
        self.centre += self.shot.centre - before

    def zoom(self, steps: int, position: tuple[float, float] | None = None) -> None:
        position = position or self.clear.center
        level = max(0, min(len(self.levels) - 1, self.shot.level + steps))
        offset = complex(*position) - complex(*self.clear.center)
        self.go(Shot(self.on_table(position) - offset / self.levels[level], level))

    def overview(self) -> None:
        self.go(Shot(self.table / 2, 0))

    def framing(self, points: Sequence[complex], closest: float) -> Shot:
        """The nearest view, of at most `closest` pixels to the inch, that holds all the points."""
        xs, ys = [p.real for p in points], [p.imag for p in points]
        width, height = max(xs) - min(xs) + 2 * _MARGIN, max(ys) - min(ys) + 2 * _MARGIN
        most = min(closest, self.clear.w / width, self.clear.h / height)
        level = max(0, sum(ppi <= most for ppi in self.levels) - 1)
        return Shot(complex(max(xs) + min(xs), max(ys) + min(ys)) / 2, level)

    def shows(self, points: Sequence[complex]) -> bool:
        offsets = ((point - self.shot.centre) * self.detail for point in points)
        return all(abs(o.real) <= self.clear.w / 2 and abs(o.imag) <= self.clear.h / 2 for o in offsets)

    def reveal(self, points: Sequence[complex]) -> None:
        """Move no more than it takes to have the points in clear view."""
        if not self.shows(points):
            framing = self.framing(points, self.detail)
            half = complex(*self.clear.size) / 2 / self.levels[framing.level] - complex(_MARGIN, _MARGIN)
            centre = self.shot.centre
            x = _nearest_holding(centre.real, [point.real for point in points], half.real)
            y = _nearest_holding(centre.imag, [point.imag for point in points], half.imag)
            self.go(Shot(complex(x, y), framing.level))


def _nearest_holding(centre: float, values: Sequence[float], half: float) -> float:
    return max(max(values) - half, min(min(values) + half, centre))
