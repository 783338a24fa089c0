import multiprocessing

import pytest
from msgspec.structs import replace

from game.engine.errors import BadInput
from game.engine.requests import Concede, Pass
from game.lab.games import Series
from game.lab.simulation import Thinking, simulate
from game.modes.registry import MODES, open_save
from tests.ai import unruly

RANDOM = "random", "random"


@pytest.fixture
def enrol(monkeypatch):
    return lambda player: monkeypatch.setitem(MODES["battle"].players, "guest", player)


def test_the_report_is_the_same_whatever_the_jobs(scenario, monkeypatch):
    monkeypatch.setattr("os.cpu_count", lambda: 2)
    series = Series(scenario, ("rush", "random"), games=18, swap=True)
    alone, together = (replace(simulate(series, jobs), think_ms=[]) for jobs in (1, 2))
    assert alone == together
    assert len(set(alone.digests)) > 2


def test_a_workers_failure_comes_back_and_ends_the_others(scenario, tmp_path, monkeypatch):
    monkeypatch.setattr("os.cpu_count", lambda: 2)
    (tmp_path / "game-0002.json").mkdir()
    before = multiprocessing.active_children()
    with pytest.raises(BadInput, match=r"game-0002\.json: it cannot be written"):
        simulate(Series(scenario, RANDOM, games=500, record=tmp_path), jobs=2)
    assert set(multiprocessing.active_children()) <= set(before)


def test_any_game_can_be_played_again_by_its_seed(scenario):
    third = simulate(Series(scenario, RANDOM, games=3, seed=10)).digests[2]
    assert simulate(Series(scenario, RANDOM, seed=12)).digests == [third]


def test_swapping_repeats_each_seed(scenario):
    a, b, c = simulate(Series(scenario, RANDOM, games=3, swap=True)).digests
    assert a == b != c


def test_wins_follow_the_player_across_a_swap(scenario, enrol, tmp_path):
    enrol(lambda decision, rng: Concede())
    report = simulate(Series(scenario, ("guest", "random"), games=3, swap=True, record=tmp_path))
    assert (report.wins, report.wins_by_side, report.draws, report.decisions) == ([0, 3], [1, 2], 0, 5)
    assert open_save(tmp_path / "game-0002.json")[1].players == ("random", "guest")


@pytest.mark.parametrize(
    ("player", "said"),
    [(lambda decision, rng: 1 / 0, "ZeroDivisionError"), (lambda decision, rng: Pass(), "was refused")],
)
def test_a_players_failure_is_an_error(scenario, enrol, player, said):
    enrol(player)
    with pytest.raises(BadInput, match=f"seed 7, guest against random, round 0: guest's .*{said}"):
        simulate(Series(scenario, ("guest", "random"), seed=7))


def test_a_player_that_never_answers_is_an_error(scenario, enrol, monkeypatch):
    monkeypatch.setattr("game.lab.games.OVERRUN", 0.05)
    enrol(unruly.ponders)
    with pytest.raises(BadInput, match=r"guest's .* overran its 0\.05 seconds"):
        simulate(Series(scenario, ("guest", "random")))


@pytest.mark.parametrize("limit", ["MAX_ROUNDS", "MAX_DECISIONS_A_ROUND"])
def test_a_game_that_does_not_end_is_an_error(scenario, monkeypatch, limit):
    monkeypatch.setattr(f"game.lab.games.{limit}", 1)
    with pytest.raises(BadInput, match="has not ended"):
        simulate(Series(scenario, RANDOM))


def test_thinking_times():
    assert Thinking.of("a", [n / 1000 for n in range(101)]).times == (50, 95, 100)
    assert Thinking.of("a", []).times == (0, 0, 0)
