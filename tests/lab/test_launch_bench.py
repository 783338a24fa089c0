import pytest

from game.lab import launch_bench


def test_a_new_process_is_clicked_through_to_its_first_order():
    measures = launch_bench.launching(0.125, 1)
    assert [(measure.target, measure.value > 0) for measure in measures] == [(5, True), (16, True), (4, True)]


def test_a_window_that_fails_gives_no_figure():
    with pytest.raises(RuntimeError, match="ended with code 1"):
        list(launch_bench._afresh(iter))


def test_growth_is_that_of_the_last_third():
    assert launch_bench.growth([100, 150, 180, 200, 204, 210]) == pytest.approx(5)
    assert launch_bench.growth([100]) == 0
