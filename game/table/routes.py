"""A move that has been checked: where it ends, how it gets there and what it costs."""

from collections.abc import Callable
from typing import NamedTuple

from game.engine.errors import Refusal
from game.table.formations import Formation, Pose
from game.table.ground import FENCE_COST, Ground
from game.table.shapes import OVERLAP
from game.table.terrain import PAVED, SLOW, Terrain

ROAD_BONUS = 1.5
MAX_STEPS = 64
"""The most legs or waypoints that one order may have."""


class Route(NamedTuple):
    formation: Formation
    track: tuple[Pose, ...]
    cost: float = 0.0
    paved: bool = False

    def limit(self, allowance: float) -> float:
        return allowance * ROAD_BONUS if self.paved else allowance

    def within(self, allowance: float) -> bool:
        return self.cost <= self.limit(allowance) + OVERLAP

    def afforded(self, allowance: float) -> "Route":
        if not self.within(allowance):
            raise Refusal(f'That takes {self.cost:.1f}" of a {self.limit(allowance):g}" move.')
        return self


def affordable(
    ground: Ground, start: complex, ahead: complex, allowance: float, spent: float, paved: bool
) -> float:
    """How far a straight line can go on what is left. `paved`: the move so far has kept to a road."""
    left = allowance - spent
    by_road = allowance * ROAD_BONUS - spent if paved else 0.0
    if max(left, by_road) <= 0:
        return 0.0
    stretches = ground.stretches(start, start + ahead * max(left, by_road))
    by_road = min(by_road, next((s.start for s in stretches if s.terrain not in PAVED), by_road) - OVERLAP)
    reached, last = 0.0, ground.terrain_at(start)
    for terrain, begins, ends in stretches:
        if terrain is Terrain.FENCE and last is not Terrain.FENCE:
            left -= FENCE_COST
        if left <= 0:
            reached -= OVERLAP
            break
        pace = 2 if terrain in SLOW else 1
        reached = min(ends, begins + left / pace)
        left, last = left - (reached - begins) * pace, terrain
    return max(0.0, reached, by_road)


def furthest(limit: float, legal: Callable[[float], bool], step: float = 0.25) -> float | None:
    """About the greatest distance up to `limit` that is legal, searching back from there."""
    bad = good = limit
    while not legal(good):
        if good <= 0:
            return None
        bad, good = good, max(0.0, good - step)
    while bad - good > 0.005:
        middle = (good + bad) / 2
        good, bad = (middle, bad) if legal(middle) else (good, middle)
    return good
