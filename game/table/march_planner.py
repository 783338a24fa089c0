"""Proposes a block's moves: where it can go, and the legal move that comes nearest to a point."""

import cmath
import math
from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import cached_property
from typing import NamedTuple

from game.engine.errors import Refusal
from game.table.marching import Leg, Marcher, Stride
from game.table.routes import ROAD_BONUS, Route, affordable
from game.table.shapes import CONTACT, dot, heading, swing, turn
from game.table.table import first_met
from game.table.terrain import PAVED

STAND_OFF = 5 * CONTACT
_FAN_STEP = 7.5
_TRIES = 12


class Plan(NamedTuple):
    """`hindrance` says why the move stops short of the point asked for, if something is in its way."""

    legs: tuple[Leg, ...]
    route: Route
    hindrance: str | None = None


class Lane(NamedTuple):
    """After `legs` and one more wheel, the block can go `room` inches straight on."""

    legs: tuple[Leg, ...]
    wheel: float
    stride: Stride
    room: float
    hindrance: str | None

    def run_towards(self, goal: complex) -> float:
        return min(self.room, max(0.0, dot(goal - self.stride.point, heading(self.stride.facing))))

    def point(self, run: float) -> complex:
        return self.stride.point + heading(self.stride.facing) * run


def aim(marcher: Marcher, stride: Stride, goal: complex) -> float:
    """The wheel after which the middle of the front edge heads for `goal`."""
    local, radius = (goal - stride.point) / turn(stride.facing), marcher.block.width / 2
    side = 1 if local.real >= 0 else -1
    from_pivot = complex(abs(local.real) - radius, local.imag)
    tangent = math.acos(min(1.0, radius / max(abs(from_pivot), 1e-9)))
    angle = math.degrees(cmath.phase(-from_pivot) - tangent)
    return side * (max(0.0, angle) if local.imag <= 0 and from_pivot.real < 0 else angle % 360)


class MarchPlanner:
    """For one block and one allowance. `begun` are legs that the player has already fixed."""

    def __init__(self, marcher: Marcher, forward: float, backward: float, begun: Sequence[Leg] = ()) -> None:
        self.marcher, self.forward, self.begun = marcher, forward, tuple(begun)
        self.backward = 0.0 if begun else backward
        self.start = marcher.follow(begun)

    def _on_road(self, stride: Stride) -> bool:
        ground = self.marcher.going
        return all(ground.terrain_at(point) in PAVED for point in stride.points)

    def lane(self, legs: tuple[Leg, ...], stride: Stride, wheel: float) -> Lane | None:
        """None if the wheel is blocked or costs too much."""
        wheel = math.trunc(wheel * 100) / 100
        if stride.cost + self.marcher.block.width * math.radians(abs(wheel)) > self.forward * ROAD_BONUS:
            return None
        try:
            stride = self.marcher.wheel(stride, wheel)
        except Refusal:
            return None
        paved, table = self._on_road(stride), self.marcher.table
        if stride.cost > self.forward * (ROAD_BONUS if paved else 1):
            return None
        room = affordable(
            self.marcher.going, stride.point, heading(stride.facing), self.forward, stride.cost, paved
        )
        for free, obstacle in self.marcher.lane(stride, room + STAND_OFF):
            enemy = obstacle.piece and obstacle.piece.side != self.marcher.piece.side
            if (stop := max(0.0, free - STAND_OFF if enemy else free)) < room:
                return Lane(legs, wheel, stride, stop, table.in_the_way(obstacle))
        return Lane(legs, wheel, stride, room, None)

    def _fan(self, legs: tuple[Leg, ...], stride: Stride, step: float) -> Iterator[Lane]:
        for side in (-1, 1):
            for i in range(1, int(180 / step) + 1):
                if (lane := self.lane(legs, stride, side * i * step)) is None:
                    last = self.lane(legs, stride, side * self._widest_wheel(stride))
                    yield from [last] if last and abs(last.wheel) < i * step else []
                    break
                yield lane

    def _widest_wheel(self, stride: Stride) -> float:
        return min(180.0, max(0.0, math.degrees((self.forward - stride.cost) / self.marcher.block.width)))

    @cached_property
    def fan(self) -> list[Lane]:
        """One wheel and a straight, from the leftmost to the rightmost."""
        ahead = self.lane(self.begun, self.start, 0)
        lanes = [*([ahead] if ahead else []), *self._fan(self.begun, self.start, _FAN_STEP)]
        return sorted(lanes, key=lambda lane: lane.wheel)

    @cached_property
    def doglegs(self) -> list[Lane]:
        """A straight before the wheel, which gets a block past a neighbour or a corner."""
        ahead = next((lane for lane in self.fan if not lane.wheel), None)
        lanes: list[Lane] = []
        for share in (0.25, 0.5, 0.75) if ahead and ahead.room >= 1 else ():
            run = _trimmed(ahead.room * share) if ahead else 0.0
            stride = self.marcher.advance(self.start, run)
            lanes += self._fan((*self.begun, Leg(0, run)), stride, 2 * _FAN_STEP)
        return lanes

    @cached_property
    def room_behind(self) -> float:
        table, block = self.marcher.table, self.marcher.block
        back = -heading(block.facing)
        room = affordable(self.marcher.going, block.anchor, back, self.backward, 0, self._on_road(self.start))
        nearby = table.obstacles(block.bounds.centre, block.bounds.radius + room, (self.marcher.piece.id,))
        return room * first_met(block.shapes, back * room, nearby)[0]

    def attempt(self, legs: Sequence[Leg], hindrance: str | None = None) -> Plan | None:
        legs = tuple(leg for leg in legs if leg.wheel or leg.advance)
        with suppress(Refusal):
            route = self.marcher.march(legs)
            if legs and route.within(self.backward if legs[0].advance < 0 else self.forward):
                return Plan(legs, route, hindrance)
        return None

    def along(self, lane: Lane, run: float, last_wheel: float = 0.0) -> Plan | None:
        legs = (*lane.legs, Leg(lane.wheel, _trimmed(run)), Leg(last_wheel))
        return self.attempt(legs, lane.hindrance if run >= lane.room else None)

    def back(self, inches: float) -> Plan | None:
        inches = min(inches, self.room_behind)
        return self.attempt([Leg(0, -_trimmed(inches))]) or self.attempt(
            [Leg(0, -_trimmed(inches - STAND_OFF))]
        )

    def towards(self, goal: complex) -> Plan | None:
        """The move that brings the middle of the front edge nearest to `goal`."""
        behind = -dot(goal - self.start.point, heading(self.start.facing))
        if behind > 0 and self.backward and self.marcher.block.face_towards(goal) == "rear":
            return self.back(behind)
        direct = self.lane(self.begun, self.start, aim(self.marcher, self.start, goal))
        if direct:
            run = direct.run_towards(goal)
            if (run < direct.room or not direct.hindrance) and (plan := self.along(direct, run)):
                return plan
        lanes = [*([direct] if direct else []), *self.fan, *self.doglegs]
        options = [(lane, lane.run_towards(goal)) for lane in lanes]
        options += [(lane, run) for lane, end in options for run in (end - 0.5, lane.room) if 0 <= run != end]
        options.sort(key=lambda option: abs(option[0].point(option[1]) - goal))
        plan = next(filter(None, (self.along(*option) for option in options[: 3 * _TRIES])), None)
        if plan and direct and abs(plan.route.formation.anchor - goal) > STAND_OFF:
            return plan._replace(hindrance=plan.hindrance or direct.hindrance)
        return plan

    def towards_facing(self, goal: complex, facing: float) -> Plan | None:
        """The move that ends on `facing`, or as near it as can be, and then nearest to `goal`."""
        wanted, widest = swing(self.start.facing, facing), self._widest_wheel(self.start)
        total = max(-widest, min(widest, wanted))
        for share in (1, 0.75, 0.5, 0.25, 0):
            if plan := self._turning(goal, total * share):
                return plan
        return None

    def _turning(self, goal: complex, total: float) -> Plan | None:
        options, half = [], self.marcher.block.width / 2
        whole = self.lane(self.begun, self.start, total)
        for lane in [*([whole] if whole else []), *self.fan]:
            last = math.trunc((total - lane.wheel) * 100) / 100
            price = 2 * half * math.radians(abs(last))
            spare = self.forward - lane.stride.cost - price
            if spare >= 0:
                arm = turn(lane.stride.facing) * math.copysign(half, last)
                shift = arm - arm * turn(last)
                run = min(lane.run_towards(goal - shift), spare)
                for tried in dict.fromkeys((run, run / 2)):
                    options.append((abs(lane.point(tried) + shift - goal) + price / 100, lane, tried, last))
        options.sort(key=lambda option: option[0])
        return next(filter(None, (self.along(*option[1:]) for option in options[:_TRIES])), None)


def _trimmed(inches: float) -> float:
    """Rounded down, so that an order is short to write and never goes further than was checked."""
    return max(0.0, math.floor(inches * 1000 + 1e-6) / 1000)
