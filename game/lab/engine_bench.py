"""The speeds that need no window: the rules, forking, and Captain's thinking."""

from functools import partial
from typing import Any, NamedTuple

import numpy as np

from game.engine.match import Match
from game.lab.games import play_on
from game.lab.measure import REPEATS, Measure, best_seconds, seconds
from game.modes.registry import open_scenario

SCENARIO = "battle/open-field"
_SEED = 1
_FORKS = 2000


class _Game(NamedTuple):
    seconds: float
    thinking: list[float]


def _game(player: str) -> _Game:
    """The scenario is read afresh, so that no game profits from what another learnt of its ground."""
    mode, setup = open_scenario(SCENARIO)
    thinking: list[float] = []

    def play() -> None:
        for side in play_on(mode, Match.begin(mode.ruleset, setup), (player, player), _SEED, SCENARIO):
            thinking.extend(side)

    return _Game(seconds(play), thinking)


def random_play(loop_seconds: float, repeats: int = REPEATS) -> list[Measure]:
    rate = max(len(game.thinking) / game.seconds for game in (_game("random") for _ in range(repeats)))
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
    games = [_game("captain") for _ in range(repeats)]
    slow = min(float(np.percentile(game.thinking, 95)) for game in games)
    return [
        Measure("A decision by Captain, 95th percentile", slow / loop_seconds, "loops", 1),
        Measure(
            "A game of Captain against Captain", min(g.seconds for g in games) / loop_seconds, "loops", 40
        ),
    ]
