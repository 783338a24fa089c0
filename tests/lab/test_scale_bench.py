import pytest

from game.lab import scale_bench
from game.lab.scale_bench import SCENARIO, multiplied
from game.modes.registry import open_scenario


def test_the_tenfold_battle_has_ten_times_the_figures_and_starts_as_far_apart():
    usual = open_scenario(SCENARIO)[1]
    great = multiplied(usual)
    assert sum(unit.models for unit in great.musters) == 10 * sum(unit.models for unit in usual.musters)
    assert len({unit.name for unit in great.musters}) == len(great.musters)
    gaps = [setup.ground.zones[0].distance(setup.ground.zones[1]) for setup in (usual, great)]
    assert gaps[0] == gaps[1]
    assert great.ground.impassable.area == pytest.approx(4 * usual.ground.impassable.area)


def test_the_costs_are_given_as_multiples_of_the_usual(monkeypatch):
    for name, value in {"TIMES": 2, "_ROUNDS": 1, "_FRAMES_A_REPEAT": 4, "_POSITIONS_A_REPEAT": 1}.items():
        monkeypatch.setattr(scale_bench, name, value)
    monkeypatch.setattr(scale_bench, "_TABLES", 1)

    def a_frame_for_each_figure(mode, start, later, frames):
        figures = sum(unit.models for unit in start.state.units)
        return [figures] * frames, figures

    monkeypatch.setattr("game.ui.bench.time_a_crowd", a_frame_for_each_figure)
    usual, great, *ratios = scale_bench.scaling(0.125, 1)
    assert ratios[0].value == 2
    assert great.value == 2 * usual.value
    assert [(ratio.target, ratio.value > 0) for ratio in ratios] == [(12, True)] * 3
