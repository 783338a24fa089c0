import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.table.formations import Block, Pose
from tests.support.survey import footprint

blocks = st.builds(
    lambda facing, files, more, depth: Block(Pose(10, 10, facing), files, files + more, 1, depth),
    st.integers(0, 359),
    st.integers(1, 6),
    st.integers(1, 12),
    st.sampled_from([1, 2]),
)


@given(blocks, st.data())
def test_casualties_only_take_bases_away_and_move_none(block, data):
    left = block.without(data.draw(st.integers(1, block.count - 1)))
    assert all(min(abs(place - old) for old in block.places) < 1e-3 for place in left.places)
    assert footprint(left).core.area == pytest.approx(left.count * block.base_depth)


def test_a_last_rank_shrinks_from_alternate_ends():
    rank = Block(Pose(10, 10, 0), 5, 5)
    ends = [[place.real for place in rank.without(lost).places] for lost in range(1, 5)]
    assert ends == [[8, 9, 10, 11], [9, 10, 11], [9, 10], [10]]


@pytest.mark.parametrize(
    ("point", "face"),
    [
        (13.9 + 8j, "front"),
        (14.1 + 8j, "right"),
        (14.1 + 14j, "right"),
        (13.9 + 14j, "rear"),
        (5.9 + 8j, "left"),
    ],
)
def test_lines_at_45_degrees_from_the_corners_divide_front_flanks_and_rear(point, face):
    assert Block(Pose(10, 10, 0), 4, 8).face_towards(point) == face
