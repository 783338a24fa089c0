"""Proposes a loose piece's moves: where it can go, and the legal move that comes nearest to a point."""

import math
from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import cached_property
from itertools import pairwise
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from game.engine.errors import Refusal
from game.table.clearance import Mask, Points, Rims
from game.table.formations import Formation, gap_to_point, near
from game.table.march_planner import STAND_OFF
from game.table.routes import ROAD_BONUS, Route, affordable
from game.table.shapes import CONTACT, OVERLAP, circle, nearest_point, unit, xy
from game.table.survey import CELL
from game.table.terrain import PAVED, XY
from game.table.walking import Walker
from game.table.wavefront import Wavefront, distances

_APPROACHES = 6
_TOO_NEAR = "Any nearer, and it would have to engage."


class WalkPlan(NamedTuple):
    path: tuple[XY, ...]
    route: Route
    hindrance: str | None = None


class WalkPlanner:
    def __init__(self, walker: Walker, allowance: float) -> None:
        self.walker, self.allowance = walker, allowance
        self.start, self.ground = walker.loose.anchor, walker.going
        self._on_road = self.ground.terrain_at(self.start) in PAVED

    @cached_property
    def wavefronts(self) -> list[Wavefront]:
        """One across country, and one along the road if the piece is on one."""
        base = circle(self.start, self.walker.loose.radius)
        reach = self.allowance * (ROAD_BONUS if self._on_road else 1) + base.radius
        nearby = self.walker.table.obstacles(self.start, reach, self.walker.ignoring)
        obstacles = [shape for shape, piece in nearby if piece]
        fronts = [Wavefront(self.ground, base, obstacles, self.allowance, by_road=False)]
        if self._on_road:
            fronts.append(Wavefront(self.ground, base, obstacles, self.allowance * ROAD_BONUS, by_road=True))
        return fronts

    def shorter(self, allowance: float) -> "WalkPlanner":
        """For a smaller allowance, sharing this one's wavefronts."""
        planner, budgets = WalkPlanner(self.walker, allowance), (allowance, allowance * ROAD_BONUS)
        planner.wavefronts = [
            front.within(budget) for front, budget in zip(self.wavefronts, budgets, strict=False)
        ]
        return planner

    @cached_property
    def _enemies(self) -> Rims:
        walker, reach = self.walker, self.allowance * ROAD_BONUS + self._wary
        nearby = walker.table.obstacles(self.start, reach, walker.ignoring) if walker.engages_at else []
        return Rims([shape for shape, owner in nearby if owner and owner.side != walker.piece.side])

    @property
    def _wary(self) -> float:
        return self.walker.loose.radius + self.walker.engages_at + CONTACT

    @cached_property
    def halts(self) -> list[Mask]:
        """For each wavefront, the points that the leader can reach without engaging anyone."""
        halts = [np.isfinite(front.cost) for front in self.wavefronts]
        for front, mask in zip(self.wavefronts, halts, strict=True):
            mask[mask.copy()] = self._enemies.clear(front.points[mask], self._wary)
        return halts

    def straight(self, goal: complex) -> WalkPlan | None:
        """As far towards `goal` as a straight line goes."""
        points = self._afforded([self.start, goal])
        free, obstacle = self.walker.free(self.start, points[-1])
        end = self.start + (points[-1] - self.start) * free
        if self.walker.engages_at:
            line = np.linspace(
                end, self.start, 2 + int(abs(end - self.start) / STAND_OFF), dtype=np.complex128
            )
            clear = self._enemies.clear(line, self._wary)
            if not clear[0]:
                plan = self._settled([self.start, complex(line[clear.argmax()])]) if clear.any() else None
                return plan._replace(hindrance=_TOO_NEAR) if plan else None
        plan = self._settled([self.start, end])
        return plan._replace(hindrance=self.walker.table.in_the_way(obstacle)) if plan and obstacle else plan

    def towards(self, goal: complex) -> WalkPlan | None:
        """The move that brings the leader nearest to `goal`."""
        direct = self.straight(goal)
        if direct and not direct.hindrance:
            end = direct.route.formation.anchor
            plain = abs(direct.route.cost - abs(end - self.start)) < OVERLAP and not self._on_road
            if plain or abs(end - goal) < CONTACT:
                return direct
        best, least = direct, math.inf
        if direct:
            # The grid must not turn a straight walk aside to gain a hair.
            least = abs(direct.route.formation.anchor - goal)
            least -= CELL / 2 * (least > CELL)
        for gap, front, cell in sorted(self._nearest_halts(goal), key=lambda found: found[0]):
            if gap - CELL * (gap < CELL) < least and least > CONTACT:
                points = front.path_to(cell)
                points += [goal] if gap < CELL and self.walker.free(points[-1], goal)[1] is None else []
                plan = self._settled(self._afforded(self._straightened(points)))
                if plan and (gap := abs(plan.route.formation.anchor - goal)) < least:
                    best, least = plan, gap
        if best and direct and abs(best.route.formation.anchor - goal) > CELL:
            return best._replace(hindrance=direct.hindrance)
        return best

    @cached_property
    def _halting_points(self) -> list[tuple[NDArray[np.intp], Points]]:
        return [
            (np.argwhere(mask), front.points[mask])
            for front, mask in zip(self.wavefronts, self.halts, strict=True)
        ]

    def _nearest_halts(self, goal: complex) -> Iterator[tuple[float, Wavefront, tuple[int, int]]]:
        for front, (cells, points) in zip(self.wavefronts, self._halting_points, strict=True):
            if len(points):
                away = points - goal
                i, j = cells[nearest := (away.real**2 + away.imag**2).argmin()].tolist()
                yield abs(away[nearest]), front, (i, j)

    def into_contact(self, friend: Formation) -> WalkPlan | None:
        """A move that ends with the leader's base touching `friend`."""
        for points in self._approaches(friend):
            rim = min(
                (nearest_point(s, points[-1]) for s in friend.shapes), key=lambda p: abs(p - points[-1])
            )
            end = rim + unit(points[-1] - rim) * (self.walker.loose.radius + CONTACT / 2)
            path = tuple(xy(point) for point in (*points[1:], end))
            with suppress(Refusal):
                route = self.walker.follow(path)
                if route.within(self.allowance) and near(route.formation, friend, CONTACT):
                    return WalkPlan(path, route)
        return None

    def _approaches(self, friend: Formation) -> Iterator[list[complex]]:
        if near(self.walker.loose, friend, self.allowance * ROAD_BONUS):
            yield [self.start]
            for front in self.wavefronts:
                gaps = np.min([distances(shape, front.points) for shape in friend.shapes], axis=0)
                close = gaps <= self.walker.loose.radius + 2 * CELL
                yield self._straightened(self._best_path(front, np.where(close, front.cost + gaps, np.inf)))

    def ways_to(self, enemy: Formation, reach: float) -> Iterator[tuple[XY, ...]]:
        """Paths, best first, that leave the leader within `reach` of an enemy and if it can, a rank back."""
        radius, rims = self.walker.loose.radius, Rims(enemy.shapes)
        ideal = radius + (2 * radius + STAND_OFF if self.walker.loose.count > 1 else STAND_OFF)
        gap = gap_to_point(enemy, self.start)
        if gap > self.allowance * (ROAD_BONUS if self._on_road else 1) + radius + reach:
            return
        way = unit(complex(rims.nearest(np.array([self.start]))[0]) - self.start)
        if gap > ideal:
            end = self._afforded([self.start, self.start + way * (gap - ideal)])[-1]
            if self.walker.free(self.start, end)[1] is None:
                yield (xy(end - way * OVERLAP),)
        if gap <= radius + reach:
            yield ()
        for front in self.wavefronts:
            within_reach = np.isfinite(front.cost)
            points = front.points[within_reach]
            gaps = np.abs(points - rims.nearest(points))
            badness = np.full(front.cost.shape, np.inf)
            badness[within_reach] = np.where(gaps < radius + reach, 2 * abs(gaps - ideal), np.inf)
            badness += front.cost
            for _ in range(_APPROACHES):
                if not np.isfinite(badness).any():
                    break
                path = self._best_path(front, badness)
                badness[np.abs(front.points - path[-1]) < 1] = np.inf
                yield tuple(xy(point) for point in self._straightened(path)[1:])

    def _best_path(self, front: Wavefront, badness: NDArray[np.float64]) -> list[complex]:
        badness = np.where(np.isfinite(front.cost), badness, np.inf)
        i, j = np.unravel_index(badness.argmin(), badness.shape)
        return front.path_to((int(i), int(j))) if np.isfinite(badness[i, j]) else [self.start]

    def _straightened(self, points: list[complex]) -> list[complex]:
        """Drop each waypoint that a straight line can skip without costing more or leaving the road."""
        paved = self._on_road and self.ground.paved(points)
        kept, at = [points[0]], 0
        while at < len(points) - 1:
            to = len(points) - 1
            while to > at + 1 and not self._short_cut(points[at : to + 1], paved):
                to = at + max(1, (to - at) * 2 // 3)
            kept.append(points[to])
            at = to
        return kept

    def _short_cut(self, points: Sequence[complex], paved: bool) -> bool:
        ends = points[0], points[-1]
        if self.walker.free(*ends)[1] or (paved and not self.ground.paved(ends)):
            return False
        return not any(self.ground.toll(ends)) or self.walker.cost(ends) <= self.walker.cost(points) + OVERLAP

    def _afforded(self, points: list[complex]) -> list[complex]:
        kept, spent, paved = [points[0]], 0.0, self._on_road
        for a, b in pairwise(points):
            room = affordable(self.ground, a, unit(b - a), self.allowance, spent, paved)
            if room < abs(b - a):
                return [*kept, a + unit(b - a) * room]
            kept.append(b)
            spent, paved = spent + self.walker.cost((a, b)), paved and self.ground.paved((a, b))
        return kept

    def _settled(self, points: list[complex]) -> WalkPlan | None:
        """The path, or as much of it as ends somewhere that the whole piece can stand."""
        for shorter in (0, OVERLAP, STAND_OFF, 0.3, 0.6, 1, 1.5):
            kept = _shortened(points, shorter)
            if len(kept) < 2:
                break
            path = tuple(xy(point) for point in kept[1:])
            with suppress(Refusal):
                if (route := self.walker.walk(path)).within(self.allowance):
                    return WalkPlan(path, route)
        return None


def _shortened(points: list[complex], inches: float) -> list[complex]:
    points = list(points)
    while len(points) > 1 and (last := abs(points[-1] - points[-2])) <= inches + OVERLAP:
        points.pop()
        inches = max(0.0, inches - last)
    if len(points) > 1:
        points[-1] += unit(points[-2] - points[-1]) * inches
    return points
