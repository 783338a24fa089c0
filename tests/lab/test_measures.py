import pytest

from game.lab import engine_bench
from game.lab.measure import Measure, best_seconds


def test_a_target_is_a_ceiling_unless_it_is_a_floor():
    assert [Measure("", value, "", 2).met for value in (1, 2, 3)] == [True, True, False]
    assert [Measure("", value, "", 2, at_least=True).met for value in (1, 2, 3)] == [False, True, True]
    assert Measure("", 1, "").met is None


def test_the_best_run_counts(monkeypatch):
    monkeypatch.setattr("game.lab.measure.perf_counter", iter([0, 3, 10, 11, 20, 22]).__next__)
    assert best_seconds(lambda: None, 3) == 1


@pytest.mark.parametrize(
    ("trial", "targets"),
    [
        (engine_bench.random_play, [75]),
        (engine_bench.forking, [5000, None]),
        (engine_bench.captain, [40]),
        (engine_bench.decisions, [1, 8]),
    ],
)
def test_each_trial_gives_figures_and_targets(scenario, monkeypatch, trial, targets):
    monkeypatch.setattr(engine_bench, "SCENARIO", scenario)
    monkeypatch.setattr(engine_bench, "EQUAL_SIDES", {"battle": scenario})
    monkeypatch.setattr(engine_bench, "_FORKS", 10)
    measures = trial(0.1, 1)
    assert [measure.target for measure in measures] == targets
    assert all(measure.value > 0 for measure in measures)
