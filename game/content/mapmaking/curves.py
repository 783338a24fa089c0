"""Outlines that look grown rather than drawn. Points are complex, in inches from the table's middle."""

import cmath
import math
from collections.abc import Callable, Iterable, Sequence
from itertools import pairwise
from random import Random

import shapely
from shapely import LineString, Point, Polygon
from shapely.geometry.base import BaseGeometry

_BLOB_CORNERS = 44


def polygon(points: Iterable[complex]) -> Polygon:
    return Polygon([(point.real, point.imag) for point in points])


def line(points: Iterable[complex]) -> LineString:
    return LineString([(point.real, point.imag) for point in points])


def disc(centre: complex, radius: float) -> Polygon:
    return Point(centre.real, centre.imag).buffer(radius, quad_segs=4)


def corners(shape: BaseGeometry) -> list[complex]:
    points = [complex(x, y) for x, y in shapely.get_coordinates(shape).tolist()]
    return points[:-1] if isinstance(shape, Polygon) else points


def middle(shape: BaseGeometry) -> complex:
    return complex(*shape.centroid.coords[0])


def twin(shape: BaseGeometry) -> BaseGeometry:
    """As the other side has it."""
    return shapely.transform(shape, lambda points: -points)


def oblong(centre: complex, length: float, breadth: float, way: complex = 1) -> Polygon:
    signs = (-1, -1), (1, -1), (1, 1), (-1, 1)
    return polygon(centre + way * complex(x * length, y * breadth) / 2 for x, y in signs)


def blob(
    rng: Random, centre: complex, long: float, short: float, way: complex = 1, *, even: bool = False
) -> Polygon:
    """A ragged oval with these radii. An `even` one is the same when turned half round."""
    lobes = (2, 4, 6) if even else (2, 3, 4, 5, 7)
    waves = [(n, rng.uniform(0.1, 0.3) / n, rng.uniform(0, math.tau)) for n in lobes]
    points = []
    for step in range(_BLOB_CORNERS):
        angle = step * math.tau / _BLOB_CORNERS
        swell = 1 + sum(height * math.sin(n * angle + phase) for n, height, phase in waves)
        points.append(centre + way * swell * complex(long * math.cos(angle), short * math.sin(angle)))
    return polygon(points)


def turned(rng: Random, degrees: float = 180) -> complex:
    return cmath.rect(1, math.radians(rng.uniform(-degrees, degrees)))


def meander(rng: Random, reach: float, sway: float) -> Callable[[float], float]:
    """How far aside a way has strayed at a distance from the middle. It strays oppositely either side."""
    slant, bend = rng.uniform(-0.7, 0.7), rng.choice((-1, 1)) * rng.uniform(0.45, 0.8)
    slow, quick, ripple = rng.uniform(2.6, 4.4), rng.uniform(6, 8), rng.uniform(-0.22, 0.22)

    def aside(distance: float) -> float:
        t = distance / reach
        return sway * (slant * t + bend * math.sin(slow * t) + ripple * math.sin(quick * t))

    return aside


def paces(start: float, end: float, pace: float = 1.2) -> list[float]:
    steps = max(1, round(abs(end - start) / pace))
    return [start + (end - start) * step / steps for step in range(steps + 1)]


def eased(points: Sequence[complex]) -> list[complex]:
    """With its corners cut, again and again, until it is a curve."""
    for _ in range(3):
        cuts = [a + (b - a) * share for a, b in pairwise(points) for share in (0.25, 0.75)]
        points = [points[0], *cuts[1:-1], points[-1]]
    return list(points)


def largest(area: BaseGeometry) -> Polygon:
    """Its largest part, with any holes filled."""
    parts = [part for part in shapely.get_parts(area) if isinstance(part, Polygon) and part.area]
    return Polygon(max(parts, key=lambda part: part.area).exterior) if parts else Polygon()


def rounded(area: BaseGeometry, radius: float) -> Polygon:
    """Its largest part, less any spur or corner that is sharper than `radius`."""
    return largest(area.buffer(-radius, quad_segs=4).buffer(radius, quad_segs=4))


def ragged(rng: Random, area: Polygon, depth: float) -> BaseGeometry:
    """Grown all round, by anything from nothing to `depth`."""
    slow, quick = rng.uniform(0, math.tau), rng.uniform(0, math.tau)
    swellings = []
    for along in paces(0, area.length, depth / 2):
        wave = 0.6 * math.sin(slow + 0.7 * along / depth) + 0.4 * math.sin(quick + 1.2 * along / depth)
        swellings.append(disc(middle(area.exterior.interpolate(along)), depth * (0.51 + wave / 2)))
    return shapely.union_all([area, *swellings]).buffer(depth, quad_segs=4).buffer(-depth, quad_segs=4)
