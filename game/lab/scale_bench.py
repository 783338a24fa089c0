"""How the cost of a frame and of a decision grows with the number of figures."""

from collections.abc import Iterable
from itertools import count
from typing import Any, NamedTuple

import numpy as np
from msgspec.structs import replace

from game.engine.match import Match
from game.lab.games import play_on
from game.lab.measure import Measure
from game.modes.mode import DEFAULT_OPPONENT, Mode
from game.modes.registry import open_scenario
from game.rules.battle.setup import Army, Setup
from game.rules.battle.state import Battle
from game.table.terrain import XY, Map, Outline

SCENARIO = "battle/open-field"
TIMES, _TABLES, _MOST = 10, 4, 12
_SEED, _ROUNDS = 1, 2
_FRAMES_A_REPEAT, _POSITIONS_A_REPEAT = 240, 3
_SPELL = 6
"""The decisions that Captains make from each position."""


class _Costs(NamedTuple):
    """In seconds: the median frame, and the mean and 95th percentile of the decisions."""

    figures: int
    frame: float
    decision: float
    slow_decision: float


def scaling(_loop: float, repeats: int) -> list[Measure]:
    mode, setup = open_scenario(SCENARIO)
    usual, great = (_costs(mode, each, repeats) for each in (setup, multiplied(setup)))
    return [
        Measure("Figures in the usual battle", usual.figures, "figures"),
        Measure("Figures in the tenfold battle", great.figures, "figures"),
        Measure("Its frame, median", great.frame / usual.frame, "times the usual", _MOST),
        Measure("Its decision by Captain, mean", great.decision / usual.decision, "times the usual", _MOST),
        Measure(
            "Its decision by Captain, 95th percentile",
            great.slow_decision / usual.slow_decision,
            "times the usual",
            _MOST,
        ),
    ]


def _costs(mode: Mode, setup: Setup, repeats: int) -> _Costs:
    from game.ui.bench import time_a_crowd

    match: Match[Any] = Match.begin(mode.ruleset, setup)
    positions: list[Match[Any]] = []

    def noted(battle: Battle) -> bool:
        positions.extend([match.fork()] if battle.round else [])
        return battle.round <= _ROUNDS

    play_on(mode, match, ("rush", "rush"), _SEED, SCENARIO, noted)
    spread = np.linspace(0, len(positions), _POSITIONS_A_REPEAT * repeats, endpoint=False, dtype=int)
    decisions = [seconds for index in spread for seconds in _captains_take_over(mode, positions[index])]
    frames, figures = time_a_crowd(mode, positions[0], match, _FRAMES_A_REPEAT * repeats)
    slow = float(np.percentile(decisions, 95))
    return _Costs(figures, float(np.median(frames)), float(np.mean(decisions)), slow)


def _captains_take_over(mode: Mode, position: Match[Any]) -> list[float]:
    """A side's first decision is not counted: it charts ground that a Captain in play would already know."""
    decisions = count()
    sides = play_on(
        mode, position.fork(), (DEFAULT_OPPONENT,) * 2, _SEED, SCENARIO, lambda _: next(decisions) < _SPELL
    )
    return [seconds for side in sides for seconds in side[1:]]


def multiplied(setup: Setup) -> Setup:
    """Every unit ten times over, on as many copies of the table as the widest map holds."""
    attacker, defender = map(_multiplied, setup.armies)
    return replace(setup, armies=(attacker, defender), map=_side_by_side(setup.map))


def _multiplied(army: Army) -> Army:
    units = (replace(unit, name=f"{unit.name} {copy + 1}") for copy in range(TIMES) for unit in army.units)
    return replace(army, units=tuple(units))


def _side_by_side(layout: Map) -> Map:
    """The zones are stretched across the joins, so that the armies start as far apart as ever."""
    shifts = [layout.width * table for table in range(_TABLES)]

    def shifted(points: Iterable[XY], by: int) -> Outline:
        return tuple((x + by, y) for x, y in points)

    def stretched(zone: Iterable[Outline]) -> tuple[Outline, ...]:
        return tuple(tuple((x + shifts[-1] * (2 * x > layout.width), y) for x, y in part) for part in zone)

    regions = (
        replace(each, outline=shifted(each.outline, by), holes=tuple(shifted(h, by) for h in each.holes))
        for by in shifts
        for each in layout.regions
    )
    return replace(
        layout,
        width=layout.width * _TABLES,
        regions=tuple(regions),
        zones=(stretched(layout.zones[0]), stretched(layout.zones[1])),
        objectives=tuple(point for by in shifts for point in shifted(layout.objectives, by)),
        ornaments=tuple(replace(each, x=each.x + by) for by in shifts for each in layout.ornaments),
    )
