"""How a ranked block moves: straights and wheels, checked exactly.

Only the front edge's sweep must be free of friends and terrain, since all else that a block covers going
forward is its rear swinging out, which may pass over them if it ends clear. Nothing passes over an enemy.
"""

import math
from collections.abc import Sequence
from typing import NamedTuple

from msgspec import Struct

from game.engine.errors import Refusal
from game.table.formations import Block, Pose
from game.table.routes import MAX_STEPS, Route
from game.table.shapes import GRAZE, Shape, heading, overlaps, polygon, turn
from game.table.table import Obstacle, Piece, Table, first_met

_ARC_STEP = 7.5
"""Degrees between the points that stand for an arc: a six-inch radius strays by a hundredth of an inch."""
MAX_WHEEL = 360
MAX_STRAIGHT = 1000


class Leg(Struct, frozen=True, omit_defaults=True):
    """A wheel in degrees (positive to the right), then a straight in inches (negative backward)."""

    wheel: float = 0.0
    advance: float = 0.0


class Stride(NamedTuple):
    """A march under way. The middle of the front edge has passed through `points`."""

    points: tuple[complex, ...]
    facings: tuple[float, ...]
    cost: float = 0.0

    @property
    def point(self) -> complex:
        return self.points[-1]

    @property
    def facing(self) -> float:
        return self.facings[-1]

    @property
    def track(self) -> tuple[Pose, ...]:
        return tuple(map(Pose.of, self.points, self.facings))


class Marcher:
    """Moves one block about a table on which nothing else changes."""

    def __init__(self, table: Table, piece: Piece, block: Block) -> None:
        self.table, self.piece, self.block = table, piece, block
        self.going = table.going(piece)
        self.start = Stride((block.anchor,), (block.facing,))

    def standing(self, stride: Stride) -> Block:
        return self.block.at(stride.point, stride.facing)

    def pivot(self, stride: Stride, degrees: float) -> complex:
        return stride.point + turn(stride.facing) * math.copysign(self.block.width / 2, degrees)

    def wheel(self, stride: Stride, degrees: float) -> Stride:
        if not degrees:
            return stride
        pivot, steps = self.pivot(stride, degrees), max(1, math.ceil(abs(degrees) / _ARC_STEP))
        angles = [degrees * i / steps for i in range(steps + 1)]
        points = [pivot + (stride.point - pivot) * turn(angle) for angle in angles]
        facings = [stride.facing + angle for angle in angles]
        self._check_wheel(pivot, points, facings)
        slow, fences = self.going.toll(points)
        # The outer corner sets the price, and it travels twice as far as the middle, which finds the terrain.
        cost = self.block.width * math.radians(abs(degrees)) + 2 * slow + fences
        return Stride((*stride.points, *points[1:]), (*stride.facings, *facings[1:]), stride.cost + cost)

    def _check_wheel(self, pivot: complex, points: list[complex], facings: list[float]) -> None:
        reach = math.hypot(self.block.width, self.block.depth)
        obstacles = self.table.obstacles(pivot, reach, (self.piece.id,))
        arc = [2 * point - pivot for point in points]
        for first in range(0, len(arc) - 1, 12) if obstacles else ():
            sector = polygon([pivot, *arc[first : first + 13]])
            for obstacle in obstacles:
                if overlaps(sector, obstacle.shape):
                    raise Refusal(self.table.in_the_way(obstacle))
        enemies = self._enemies(obstacles)
        for point, facing in zip(points[1:], facings[1:], strict=True) if enemies else ():
            for shape in self.block.at(point, facing).shapes:
                for enemy in enemies:
                    if overlaps(shape, enemy.shape):
                        raise Refusal(self.table.in_the_way(enemy))

    def _enemies(self, obstacles: list[Obstacle]) -> list[Obstacle]:
        return [o for o in obstacles if o.piece and o.piece.side != self.piece.side]

    def lane(self, stride: Stride, inches: float) -> list[tuple[float, Obstacle]]:
        """What the front edge would meet within `inches` straight ahead, nearest first."""
        half, ahead = self.block.width / 2, heading(stride.facing)
        middle = stride.point + ahead * inches / 2
        met = []
        for obstacle in self.table.obstacles(middle, math.hypot(half, inches / 2), (self.piece.id,)):
            room = _room_before(obstacle.shape, stride.point, ahead.conjugate(), half - GRAZE)
            if room < inches - GRAZE:
                met.append((room, obstacle))
        return sorted(met, key=lambda found: found[0])

    def advance(self, stride: Stride, inches: float) -> Stride:
        if not inches:
            return stride
        move = heading(stride.facing) * inches
        if inches < 0:
            body = self.standing(stride)
            nearby = self.table.obstacles(body.bounds.centre, body.bounds.radius - inches, (self.piece.id,))
            _, obstacle = first_met(body.shapes, move, nearby)
        else:
            obstacle = next((obstacle for _, obstacle in self.lane(stride, inches)), None)
        if obstacle:
            raise Refusal(self.table.in_the_way(obstacle))
        end = stride.point + move
        cost = abs(inches) + sum(self.going.toll((stride.point, end)))
        return Stride((*stride.points, end), (*stride.facings, stride.facing), stride.cost + cost)

    def follow(self, legs: Sequence[Leg]) -> Stride:
        if len(legs) > MAX_STEPS:
            raise Refusal(f"A move has at most {MAX_STEPS} legs.")
        stride = self.start
        for leg in legs:
            if not (abs(leg.wheel) <= MAX_WHEEL and abs(leg.advance) <= MAX_STRAIGHT):
                raise Refusal("That is much too far.")
            if leg.advance < 0 and (leg.wheel or len(legs) > 1):
                raise Refusal("A move backward is one straight, with no wheel.")
            stride = self.advance(self.wheel(stride, leg.wheel), leg.advance)
        return stride

    def halt(self, stride: Stride) -> Route:
        """End the march here, which must leave the block clear of everything."""
        block = self.standing(stride)
        if reason := self.table.misfit(self.piece, block):
            raise Refusal(reason)
        return Route(block, stride.track, stride.cost, self.going.paved(stride.points))

    def march(self, legs: Sequence[Leg]) -> Route:
        return self.halt(self.follow(legs))


def _room_before(shape: Shape, origin: complex, to_lane: complex, half_width: float) -> float:
    """How far along a lane a shape begins. In the lane's frame, real is ahead and imag is across."""
    if not shape.corners:
        centre = (shape.centre - origin) * to_lane
        aside = max(0.0, abs(centre.imag) - half_width)
        if aside >= shape.radius:
            return math.inf
        bulge = math.sqrt(shape.radius**2 - aside**2)
        ends = [centre.real - bulge, centre.real + bulge]
    else:
        corners = [(corner - origin) * to_lane for corner in shape.corners]
        ends = [p.real for p in corners if abs(p.imag) <= half_width]
        for a, b in zip(corners, corners[1:] + corners[:1], strict=True):
            for side in (-half_width, half_width):
                if (a.imag - side) * (b.imag - side) < 0:
                    ends.append(a.real + (b.real - a.real) * (side - a.imag) / (b.imag - a.imag))
    return max(0.0, min(ends)) if ends and max(ends) > -GRAZE else math.inf
