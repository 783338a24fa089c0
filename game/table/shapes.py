"""Exact geometry of convex shapes. Points are complex numbers (x + yj, y down the table)."""

import cmath
import math
from collections.abc import Iterable, Sequence
from itertools import pairwise
from typing import NamedTuple

CONTACT = 0.02
"""Bases this close touch."""
OVERLAP = 0.001
"""Bases that cut into each other by more than this overlap."""
GRAZE = OVERLAP / 2
"""The most that a move may cut into anything, so that rounding its result leaves it under OVERLAP."""
DIGITS = 4
"""Stored positions are rounded to this many decimals."""


class Shape(NamedTuple):
    """A convex polygon, or with two corners a line, or with none a circle. `radius` bounds any of them."""

    centre: complex
    radius: float
    corners: tuple[complex, ...] = ()
    axes: tuple[complex, ...] = ()

    def moved(self, by: complex) -> "Shape":
        return Shape(self.centre + by, self.radius, tuple(p + by for p in self.corners), self.axes)

    def edges(self) -> Iterable[tuple[complex, complex]]:
        return zip(self.corners, self.corners[1:] + self.corners[:1], strict=True)


def circle(centre: complex, radius: float) -> Shape:
    return Shape(centre, radius)


def polygon(corners: Sequence[complex]) -> Shape:
    if len(corners) == 2:
        return line(*corners)
    centre = sum(corners) / len(corners)
    axes = tuple(unit((b - a) * 1j) for a, b in pairwise((*corners, corners[0])) if a != b)
    return Shape(centre, max(abs(p - centre) for p in corners), tuple(corners), axes)


def line(a: complex, b: complex) -> Shape:
    normal = unit((b - a) * 1j)
    return Shape((a + b) / 2, abs(b - a) / 2, (a, b), (normal, normal * 1j) if normal else ())


def rectangle(origin: complex, axis: complex, left: float, top: float, right: float, bottom: float) -> Shape:
    """Corners in the order top left, top right, bottom right, bottom left, in a turned frame."""
    a, b = origin + axis * complex(left, top), origin + axis * complex(right, top)
    c, d = origin + axis * complex(right, bottom), origin + axis * complex(left, bottom)
    return Shape((a + c) / 2, abs(c - a) / 2, (a, b, c, d), (axis, axis * 1j))


def turn(degrees: float) -> complex:
    """Multiply by this to rotate clockwise as the table is seen."""
    return cmath.rect(1, math.radians(degrees))


def heading(facing: float) -> complex:
    """One inch ahead, for a facing in degrees clockwise from the top of the table."""
    return turn(facing) * -1j


def bearing(direction: complex) -> float:
    return math.degrees(cmath.phase(direction * 1j)) % 360


def swing(start: float, end: float) -> float:
    """The shorter turn from one facing to another; positive is clockwise."""
    return (end - start + 180) % 360 - 180


def unit(vector: complex) -> complex:
    return vector / abs(vector) if vector else 0j


def dot(a: complex, b: complex) -> float:
    return a.real * b.real + a.imag * b.imag


def stored(value: float) -> float:
    return round(value, DIGITS) + 0.0  # adding zero turns -0.0 into 0.0, which a digest would tell apart


def xy(point: complex) -> tuple[float, float]:
    return stored(point.real), stored(point.imag)


def nearest_on_line(point: complex, a: complex, b: complex) -> complex:
    if a == b:
        return a
    along = ((point - a) / (b - a)).real
    return a if along <= 0 else b if along >= 1 else a + (b - a) * along


def contains(shape: Shape, point: complex) -> bool:
    if abs(point - shape.centre) > shape.radius or len(shape.corners) == 2:
        return False
    sides = {((point - a) * (b - a).conjugate()).imag > 0 for a, b in shape.edges()}
    return len(sides) < 2


def nearest_point(shape: Shape, point: complex) -> complex:
    """The point of the shape's rim that is nearest to `point`."""
    if not shape.corners:
        return shape.centre + (unit(point - shape.centre) or 1) * shape.radius
    return min((nearest_on_line(point, a, b) for a, b in shape.edges()), key=lambda p: abs(p - point))


def distance(shape: Shape, point: complex) -> float:
    """From the rim to a point; negative inside."""
    if not shape.corners:
        return abs(point - shape.centre) - shape.radius
    length = abs(nearest_point(shape, point) - point)
    return -length if contains(shape, point) else length


def nearest_points(a: Shape, b: Shape) -> tuple[complex, complex]:
    """The ends of the shortest line from `a` to `b`, which must not overlap."""
    if not a.corners:
        on_b = nearest_point(b, a.centre)
        return nearest_point(a, on_b), on_b
    if not b.corners:
        on_a = nearest_point(a, b.centre)
        return on_a, nearest_point(b, on_a)
    pairs = [(p, nearest_on_line(p, c, d)) for c, d in b.edges() for p in a.corners]
    pairs += [(nearest_on_line(p, c, d), p) for c, d in a.edges() for p in b.corners]
    return min(pairs, key=lambda pair: abs(pair[0] - pair[1]))


def _span(shape: Shape, axis: complex) -> tuple[float, float]:
    across, low, high = axis.conjugate(), math.inf, -math.inf
    # The hottest loop in the game: a list with min and max takes twice as long.
    for corner in shape.corners:
        along = (corner * across).real
        if along < low:
            low = along
        if along > high:
            high = along
    return low, high


def _separation(a: Shape, b: Shape, enough: float = math.inf) -> float:
    """Of two polygons: minus the depth if they overlap, and otherwise no more than their gap.

    The search stops at the first separation above `enough`.
    """
    widest = -math.inf
    for axis in a.axes + b.axes:
        a0, a1 = _span(a, axis)
        b0, b1 = _span(b, axis)
        if b0 - a1 > widest:
            widest = b0 - a1
        if a0 - b1 > widest:
            widest = a0 - b1
        if widest > enough:
            break
    return widest


def gap(a: Shape, b: Shape) -> float:
    """Between the nearest edges; negative by the depth of an overlap."""
    if not a.corners:
        return distance(b, a.centre) - a.radius
    if not b.corners:
        return distance(a, b.centre) - b.radius
    if (separation := _separation(a, b)) <= 0:
        return separation
    p, q = nearest_points(a, b)
    return abs(p - q)


def within(a: Shape, b: Shape, limit: float) -> bool:
    """Whether gap(a, b) <= limit, found as cheaply as possible."""
    if abs(a.centre - b.centre) - a.radius - b.radius > limit:
        return False
    if a.corners and b.corners:
        separation = _separation(a, b, limit)
        if separation > limit or separation <= 0:
            return separation <= limit
        p, q = nearest_points(a, b)
        return abs(p - q) <= limit
    return gap(a, b) <= limit


def overlaps(a: Shape, b: Shape) -> bool:
    return within(a, b, -GRAZE)


def crosses(shape: Shape, a: complex, b: complex) -> bool:
    """Whether the line from `a` to `b` passes through the shape's inside."""
    if abs(nearest_on_line(shape.centre, a, b) - shape.centre) >= shape.radius - GRAZE:
        return False
    if not shape.corners:
        return True
    normal = unit((b - a) * 1j)
    for axis in (normal, normal * 1j, *shape.axes) if normal else shape.axes:
        low, high = _span(shape, axis)
        start, end = (a * axis.conjugate()).real, (b * axis.conjugate()).real
        if start > end:
            start, end = end, start
        if low - end >= -GRAZE or start - high >= -GRAZE:
            return False
    return True


def sweep(shape: Shape, move: complex, obstacle: Shape) -> float:
    """The fraction of `move` that `shape` can slide before it meets `obstacle`.

    A shape that starts flush may leave or slide along, but not enter.
    """
    passing = nearest_on_line(obstacle.centre, shape.centre, shape.centre + move)
    if not move or abs(passing - obstacle.centre) >= shape.radius + obstacle.radius:
        return 1.0
    if not shape.corners:
        return _sweep_circle(shape, move, obstacle)
    if not obstacle.corners:
        return _sweep_circle(obstacle, -move, shape)
    touch, enter, leave = 0.0, 0.0, 1.0
    for axis in shape.axes + obstacle.axes:
        (a0, a1), (b0, b1) = _span(shape, axis), _span(obstacle, axis)
        speed, ahead, behind = dot(move, axis), b0 - a1, b1 - a0
        if speed < 0:
            speed, ahead, behind = -speed, -behind, -ahead
        if speed < 1e-12:
            if ahead > -GRAZE or behind < GRAZE:
                return 1.0
            continue
        touch, enter = max(touch, ahead / speed), max(enter, (ahead + GRAZE) / speed)
        leave = min(leave, (behind - GRAZE) / speed)
    return touch if enter < leave else 1.0


def _sweep_circle(disc: Shape, move: complex, obstacle: Shape) -> float:
    start, radius = disc.centre, disc.radius
    path = line(start, start + move)
    if not within(path, obstacle, radius - GRAZE):
        return 1.0
    if not obstacle.corners:
        return _meet_circle(start, move, obstacle.centre, radius + obstacle.radius)
    first = min(_meet_circle(start, move, corner, radius) for corner in obstacle.corners)
    for a, b in obstacle.edges():
        along = unit(b - a).conjugate()
        at, step = (start - a) * along, move * along
        if at.imag * step.imag < 0:
            when = max(0.0, (abs(at.imag) - radius) / abs(step.imag))
            if 0 <= at.real + step.real * when <= abs(b - a):
                first = min(first, when)
    return first


def _meet_circle(start: complex, move: complex, centre: complex, radius: float) -> float:
    local, length = (centre - start) / unit(move), abs(move)
    if local.real <= 0 or abs(local.imag) >= radius:
        return 1.0
    return min(1.0, max(0.0, (local.real - math.sqrt(radius**2 - local.imag**2)) / length))
