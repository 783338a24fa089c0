"""Roads and rivers, and the places where they cross."""

import math
from collections.abc import Callable

from game.content.mapmaking.curves import eased, meander, oblong, paces, polygon
from game.content.mapmaking.land import Land
from game.table.terrain import Terrain

Course = Callable[[float], complex]
"""The point at a distance from the table's middle, along the way's main direction."""
HIGHWAY, BYWAY = 2.3, 1.7
_BEYOND = 1.5
"""Ways run this far off the table, so that their ends do not show."""


def heading_of(course: Course, distance: float) -> complex:
    step = course(distance + 0.1) - course(distance - 0.1)
    return step / abs(step)


def highway(land: Land, sway: float = 3.5) -> Course:
    """From one side's edge to the other's, through the middle."""
    aside, reach = meander(land.rng, land.bottom, sway * land.unit), land.bottom + _BEYOND

    def course(y: float) -> complex:
        return complex(aside(y), y)

    land.road([course(y) for y in paces(-reach, reach)], HIGHWAY)
    return course


def crossroad(land: Land, sway: float = 2.6) -> Course:
    """From flank to flank, through the middle."""
    aside, reach = meander(land.rng, land.right, sway * land.unit), land.right + _BEYOND

    def course(x: float) -> complex:
        return complex(x, aside(x))

    land.road([course(x) for x in paces(-reach, reach)], BYWAY)
    return course


def byway(land: Land, main: Course) -> None:
    """Leaves the highway, and winds off by a flank."""
    rng, flank = land.rng, land.rng.choice((-1, 1))
    start = main(land.front * rng.uniform(0.6, 0.9))
    end = complex(flank * (land.right + _BEYOND), land.front * rng.uniform(0.55, 1.0))
    bends = [start + (end - start) * share + 2j * land.unit * rng.uniform(-1, 1) for share in (0.3, 0.65)]
    land.road(eased([start, *bends, end]), BYWAY)


def road_through(land: Land, place: complex, way: complex, straight: float) -> None:
    """From the attacker's edge. It runs along `way`, which is southward, either side of `place`."""
    rng = land.rng
    gate = complex(rng.uniform(-5, 5) * land.unit, land.bottom + _BEYOND)
    fork = complex(gate.real + rng.uniform(-2, 2), land.front + 1)
    near = [place + way * straight, fork, gate]
    if rng.random() < 0.5:
        far = [-gate, -fork]
    else:
        far = [
            complex(land.right + _BEYOND, -land.front * rng.uniform(0.7, 1)),
            place * 1.2 - 0.8j * land.front,
        ]
    land.road(eased([*far, place - way * straight, place, *near]), BYWAY + 0.3)


class River:
    """From flank to flank, through the middle."""

    def __init__(self, land: Land) -> None:
        rng, self.land = land.rng, land
        self._aside = meander(rng, land.right, land.front * 0.3)
        self._breadth, self._swell = rng.uniform(2.7, 3.4), rng.uniform(0.18, 0.32) / land.unit
        reach = land.right + _BEYOND
        land.lay_once(Terrain.WATER, polygon(self._banks(-reach, reach, 0)))

    def course(self, x: float) -> complex:
        return complex(x, self._aside(x))

    def breadth(self, x: float) -> float:
        return self._breadth * (1 - 0.18 * math.cos(self._swell * x))

    def across(self, x: float) -> complex:
        return heading_of(self.course, x) * 1j

    def _banks(self, start: float, end: float, extra: float) -> list[complex]:
        sections = [
            (self.course(x), self.across(x) * (self.breadth(x) / 2 + extra)) for x in paces(start, end, 0.8)
        ]
        return [at + half for at, half in sections] + [at - half for at, half in reversed(sections)]

    def ford(self, x: float) -> None:
        half = self.land.lane / 2 + 0.7
        # A little wider than the river, so that no sliver of deep water is left along a bank.
        self._cross(Terrain.FORD, x, self._banks(x - half, x + half, 0.1))

    def bridge(self, x: float) -> None:
        way, half = self.across(x), self.land.lane / 2 + 0.15
        banks = self._banks(x - half - 0.3, x + half + 0.3, 0.35)
        reach = max(abs(((point - self.course(x)) / way).real) for point in banks)
        ends = (-reach, -half), (reach, -half), (reach, half), (-reach, half)
        self._cross(Terrain.BRIDGE, x, [self.course(x) + way * complex(*end) for end in ends])
        for along, aside in ends:
            post = self.course(x) + way * complex(along + math.copysign(0.8, along), aside)
            self.land.ornament("lantern", *((post, -post) if x else (post,)))

    def _cross(self, terrain: Terrain, x: float, outline: list[complex]) -> None:
        land = self.land
        for sign in (1, -1) if x else (1,):
            land.lay_once(terrain, polygon(sign * point for point in outline))
        land.keep_clear(oblong(self.course(x), self.breadth(x) + 6, land.lane, self.across(x)))
