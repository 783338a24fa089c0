"""Our geometry against shapely's."""

import pytest
import shapely
from hypothesis import given
from hypothesis import strategies as st
from shapely import affinity

from game.table.shapes import OVERLAP, circle, crosses, gap, overlaps, polygon, rectangle, sweep, turn, within
from tests.support.survey import Footprint

# Half inches and right angles are mixed in because flush and corner cases lie there.
inches = st.integers(-8, 8).map(lambda n: n / 2) | st.floats(-4, 4).map(lambda x: round(x, 4))
sizes = st.integers(1, 6).map(lambda n: n / 2)
angles = st.sampled_from([0, 45, 90, 180]) | st.floats(0, 360).map(lambda x: round(x, 4))
points = st.builds(complex, inches, inches)
rectangles = st.builds(lambda at, a, w, d: rectangle(at, turn(a), -w, 0, w, d), points, angles, sizes, sizes)
bases = rectangles | st.builds(circle, points, sizes)
lines = st.tuples(points, points).filter(lambda ends: ends[0] != ends[1]).map(polygon)


def drawn(shape):
    corners = [(p.real, p.imag) for p in shape.corners or (shape.centre,)]
    return Footprint(shapely.MultiPoint(corners).convex_hull, 0 if shape.corners else shape.radius)


def swept(shape, move):
    start = drawn(shape)
    both = shapely.GeometryCollection([start.core, affinity.translate(start.core, move.real, move.imag)])
    return Footprint(both.convex_hull, start.radius)


@given(bases, bases | lines, st.floats(0, 3))
def test_the_gap_is_between_the_nearest_edges(a, b, limit):
    expected = drawn(a).gap(drawn(b))
    assert max(0, gap(a, b)) == pytest.approx(expected, abs=1e-9) == max(0, gap(b, a))
    assert within(a, b, limit) == (expected <= limit) or expected == pytest.approx(limit, abs=1e-9)


@given(bases, bases | lines)
def test_an_overlap_is_more_than_touching(a, b):
    if drawn(a).cuts(drawn(b)):
        assert overlaps(a, b)
    elif drawn(a).gap(drawn(b)) > 0:
        assert not overlaps(a, b)


@given(bases, points, bases | lines)
def test_a_sweep_goes_as_far_as_it_can_and_through_nothing(shape, move, obstacle):
    if not overlaps(shape, obstacle):
        free = sweep(shape, 2 * move, obstacle)
        assert not swept(shape, 2 * move * free).cuts(drawn(obstacle))
        assert free == 1 or drawn(shape.moved(2 * move * free)).gap(drawn(obstacle)) <= OVERLAP


@given(bases, lines)
def test_a_line_crosses_a_base_only_through_its_inside(shape, line):
    if drawn(shape).cuts(drawn(line)):
        assert crosses(shape, *line.corners)
    elif drawn(shape).gap(drawn(line)) > 0:
        assert not crosses(shape, *line.corners)


def test_a_base_that_starts_flush_may_slide_along_or_leave_but_not_enter():
    base, neighbour = rectangle(0j, 1, 0, 0, 1, 1), rectangle(1 + 0j, 1, 0, -2, 1, 3)
    assert [sweep(base, move, neighbour) for move in (5j, -1, 0.1)] == [1, 1, 0]
