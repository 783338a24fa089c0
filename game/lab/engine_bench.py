"""The speeds that need no window: the rules, forking, and the computer's thinking."""

from functools import partial
from typing import Any, NamedTuple

import numpy as np

from game.engine.match import Match
from game.lab.games import play_on
from game.lab.measure import REPEATS, Measure, best_seconds, seconds
from game.modes.registry import EQUAL_SIDES, MODES, open_scenario

SCENARIO = "battle/open-field"
_SEED = 1
_FORKS = 2000
_MOST_LOOPS = {"captain": 1, "daimyo": 8}


class _Game(NamedTuple):
    seconds: float
    thinking: list[float]


def _game(player: str, scenario: str, seed: int = _SEED) -> _Game:
    """The scenario is read afresh, so that no game profits from what another learnt of its ground."""
    mode, setup = open_scenario(scenario)
    thinking: list[float] = []

    def play() -> None:
        for side in play_on(mode, Match.begin(mode.ruleset, setup), (player, player), seed, scenario):
            thinking.extend(side)

    return _Game(seconds(play), thinking)


def random_play(loop_seconds: float, repeats: int = REPEATS) -> list[Measure]:
    rate = max(
        len(game.thinking) / game.seconds for game in (_game("random", SCENARIO) for _ in range(repeats))
    )
    return [Measure("Battle played at random", rate * loop_seconds, "decisions a loop", 75, at_least=True)]


def forking(loop_seconds: float, repeats: int = REPEATS) -> list[Measure]:
    """A fork puts off its work until it is used, so that cost is shown beside it."""
    mode, setup = open_scenario(SCENARIO)
    match = Match.begin(mode.ruleset, setup)
    play_on(mode, match, ("random", "random"), _SEED, SCENARIO, lambda state: state.round < 3)
    bare, used = (
        _FORKS * loop_seconds / best_seconds(partial(_fork, match, use), repeats) for use in (False, True)
    )
    return [
        Measure("Forking a position", bare, "forks a loop", 5000, at_least=True),
        Measure("Forking, then reading its request", used, "forks a loop"),
    ]


def _fork(match: Match[Any], use: bool) -> object:
    return [match.fork().request if use else match.fork() for _ in range(_FORKS)]


def captain(loop_seconds: float, repeats: int = REPEATS) -> list[Measure]:
    best = min(_game("captain", SCENARIO).seconds for _ in range(repeats))
    return [Measure("A game of Captain against Captain", best / loop_seconds, "loops", 40)]


def decisions(loop_seconds: float, repeats: int = REPEATS) -> list[Measure]:
    """Each repeat is a different game, and every decision in them counts."""
    measures = []
    for ruleset, scenario in EQUAL_SIDES.items():
        for level, target in _MOST_LOOPS.items():
            games = [_game(level, scenario, _SEED + repeat) for repeat in range(repeats)]
            slow = float(np.percentile([each for game in games for each in game.thinking], 95))
            name = f"A decision by {level.title()} in {MODES[ruleset].name}, 95th percentile"
            measures.append(Measure(name, slow / loop_seconds, "loops", target))
    return measures
