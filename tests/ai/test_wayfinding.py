import pytest

from game.ai.wayfinding import Chart
from game.table.ground import Ground
from game.table.terrain import Region
from tests.support.battles import area, field


def chart(*terrain: Region) -> Chart:
    return Chart(Ground(field(terrain)))


def test_open_ground_costs_the_straight_line() -> None:
    assert chart().field(10 + 10j, 3).inches(34 + 20j) == pytest.approx(26, rel=0.04)


def test_slow_ground_costs_double() -> None:
    marsh = chart(area("rough", 0, 14, 48, 20))
    assert marsh.field(24 + 5j, 3).inches(24 + 30j) == pytest.approx(31, abs=1)


def test_a_wide_front_passes_over_the_narrow_gap_for_the_broad_one() -> None:
    walls = chart(area("cliff", 0, 16, 19, 20), area("cliff", 21, 16, 28, 20), area("cliff", 36, 16, 48, 20))
    assert walls.field(20 + 6j, 1).onward(20 + 28j, 9).real == pytest.approx(20, abs=1)
    assert walls.field(20 + 6j, 5).onward(20 + 28j, 14).real > 28


def test_an_unbridged_river_still_draws_a_piece_to_its_bank() -> None:
    way = chart(area("water", 0, 16, 48, 19)).field(24 + 5j, 3)
    assert way.inches(24 + 22j) < way.inches(24 + 30j)


def test_a_line_knows_what_it_crosses() -> None:
    village = chart(
        area("building", 10, 10, 14, 14), area("water", 20, 10, 24, 14), area("ford", 30, 10, 34, 14)
    )
    assert village.line(12 + 5j, 12 + 20j) == (False, False, 0)
    assert village.line(22 + 5j, 22 + 20j) == (True, False, 0)
    assert village.line(32 + 5j, 32 + 20j) == (True, True, pytest.approx(4))
