"""One game between two sets of weights, scored finely enough to tune by."""

from collections import defaultdict
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from functools import cache
from typing import Any

import msgspec

from game.ai.levels import Level
from game.ai.player import Player, ask
from game.engine.dice import SeededDice
from game.engine.match import Match
from game.engine.requests import Roll
from game.lab.tuning import Trial
from game.modes.mode import Mode
from game.modes.registry import open_scenario
from game.rules.battle import rounds as battle
from game.rules.campaign.state import War
from game.rules.horde import rounds as horde
from game.rules.skirmish import rounds as skirmish
from game.rules.victory import Standing, points_fielded, points_lost

WINNING = 0.25
"""What winning adds to a lead. The margin says more about the play than the result does."""
_opened = cache(open_scenario)


def _on_the_table(standings: Callable[[Any], Sequence[Standing]]) -> Callable[[Any], float]:
    def margin(state: Any) -> float:
        units = standings(state)
        return points_lost(units, 1) / points_fielded(units, 1) - points_lost(units, 0) / points_fielded(
            units, 0
        )

    return margin


def _on_the_map(war: War) -> float:
    first, second = war.income(0), war.income(1)
    return (first - second) / max(1, first + second)


_MARGINS: Mapping[str, Callable[[Any], float]] = {
    "battle": _on_the_table(battle.standings),
    "horde": _on_the_table(horde.standings),
    "skirmish": _on_the_table(skirmish.standings),
    "campaign": _on_the_map,
}


def daimyo(mode: Mode) -> Level[Any]:
    player = mode.players["daimyo"]
    assert isinstance(player, Level)
    return player


def play_trial(scenario: str, seed: int, weights: tuple[dict[str, float], dict[str, float]]) -> Trial:
    """Daimyo against Daimyo. Luck is how far each kind of roll fell above the mean, less the enemy's."""
    mode, setup = _opened(scenario)
    level = daimyo(mode)
    players: list[Player] = [
        replace(level, weights=msgspec.structs.replace(level.weights, **w)) for w in weights
    ]
    match, dice = Match.begin(mode.ruleset, setup), SeededDice(seed)
    luck: dict[str, float] = defaultdict(float, {f"first in {scenario}": 1.0})
    while request := match.request:
        if isinstance(request, Roll):
            match.answer(faces := dice.roll(request))
            luck[request.kind] += (sum(faces) - request.count * (request.sides + 1) / 2) * (
                1 - 2 * request.side
            )
        else:
            match.answer(ask(players[request.side], match, seed))
    winner = match.outcome.winner if match.outcome else None
    won = 0 if winner is None else 1 - 2 * winner
    return Trial(weights, WINNING * won + _MARGINS[mode.ruleset.id](match.state), dict(luck))
