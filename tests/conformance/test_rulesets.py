"""Every registered ruleset, in every scenario that it ships."""

import os
import subprocess
import sys
from functools import cache
from random import Random

import pytest
from msgspec.structs import replace

from game.content.scenarios import shipped_scenarios
from game.engine.saves import write_save
from game.modes.registry import MODES, open_scenario
from game.rules.campaign.setup import Setup as WarSetup
from tests.support import conformance

SCENARIOS = {id: [s.id for s in shipped_scenarios() if s.ruleset == id] for id in MODES}
FIGURE_ROUNDS = 1200
"""A game with many figures is cut short, to keep the suite quick. The soak plays it in full."""
REPLAY = """
import sys
from pathlib import Path
from game.modes.registry import open_save
from tests.support.conformance import random_play
mode, save = open_save(Path(sys.argv[1]))
*_, replayed = save.replay()
*_, (played_again, _) = random_play(mode.ruleset, save.setup, 2)
print(replayed.digest(), played_again.digest())
"""


def figures(setup):
    if isinstance(setup, WarSetup):
        return 5 * len(setup.board.provinces)
    return sum(muster.models for muster in setup.musters)


def short(setup):
    if isinstance(setup, WarSetup):
        return replace(setup, rounds=3)
    return replace(
        setup, armies=tuple(replace(army, units=army.units[:3]) for army in setup.armies), rounds=3
    )


@cache
def smallest(ruleset):
    return min(map(open_scenario, SCENARIOS[ruleset]), key=lambda opened: figures(opened[1]))


@pytest.mark.parametrize("ruleset", MODES)
def test_a_ruleset_ships_a_scenario(ruleset):
    assert SCENARIOS[ruleset]


@pytest.mark.parametrize("scenario", [scenario for ids in SCENARIOS.values() for scenario in ids])
def test_random_play_ends_and_keeps_every_promise_of_the_engine(scenario, tmp_path):
    (mode, setup), rng = open_scenario(scenario), Random(scenario)
    rounds = min(setup.rounds, max(1, FIGURE_ROUNDS // figures(setup)))
    setup = replace(setup, rules=conformance.varied(setup.rules, rng), rounds=rounds)
    for match, answer in conformance.random_play(mode.ruleset, setup, 1, conformance.watchers()):
        if rng.random() < 0.04 or answer is None:
            conformance.check_fork(match, answer)
            conformance.check_save(match, answer, tmp_path / "save.json")
            conformance.check_refusals(match, rng)
            conformance.check_candidates(match, rng)
    assert match.outcome
    conformance.check_replay(match, tmp_path / "save.json")


@pytest.mark.parametrize("ruleset", MODES)
def test_forks_and_saves_equal_their_parent_at_every_request_of_a_short_game(ruleset, tmp_path):
    mode, setup = smallest(ruleset)
    asked = set()
    for match, answer in conformance.random_play(mode.ruleset, short(setup), 4):
        conformance.check_fork(match, answer)
        conformance.check_save(match, answer, tmp_path / "save.json")
        asked.add(isinstance(answer, tuple))
    assert asked == {True, False}, "both rolls and orders"


@pytest.mark.parametrize("ruleset", MODES)
def test_another_process_with_another_hash_seed_replays_and_plays_to_the_same_digest(
    ruleset, tmp_path, pytestconfig
):
    mode, setup = smallest(ruleset)
    *_, (match, _) = conformance.random_play(mode.ruleset, replace(setup, rounds=4), 2)
    write_save(path := tmp_path / "save.json", match, ("random", "random"))
    hash_seed = "2" if os.environ.get("PYTHONHASHSEED") == "1" else "1"
    printed = subprocess.check_output(
        [sys.executable, "-c", REPLAY, path],
        env=os.environ | {"PYTHONHASHSEED": hash_seed},
        cwd=pytestconfig.rootpath,
        text=True,
    )
    assert printed.split() == [match.digest()] * 2
