"""The speed of a table with a thousand figures on it, in floors."""

from contextlib import suppress
from functools import partial
from typing import Any

from game.engine.errors import Refusal
from game.engine.match import Match
from game.lab.games import play_on
from game.lab.measure import Measure, seconds
from game.lab.window_bench import in_floors, the_floor
from game.modes.mode import DEFAULT_OPPONENT
from game.modes.registry import open_scenario
from game.rules.horde import movement
from game.rules.horde.profiles import MAX_MODELS_IN_MOB
from game.rules.horde.state import Horde
from game.table.formations import Loose
from game.table.shapes import heading
from game.table.walking import Walker

SCENARIO = "horde/last-stand"
_SEED = 1
_FRAMES_A_REPEAT = 240


def crowd(_loop: float, repeats: int) -> list[Measure]:
    from game.ui.bench import floor_seconds, time_a_crowd

    mode, setup = open_scenario(SCENARIO)
    start: Match[Any] = Match.begin(mode.ruleset, setup)
    later = start.fork()
    play_on(mode, later, (DEFAULT_OPPONENT,) * 2, _SEED, SCENARIO, lambda horde: horde.round < 2)
    floor = floor_seconds(repeats)
    placing = [seconds(place) for place in _placings(later.state)]
    frames, figures = time_a_crowd(mode, start, later, _FRAMES_A_REPEAT * repeats)
    return [
        the_floor(floor),
        Measure("Figures in view", figures, "figures", 1000, at_least=True),
        in_floors(floor, "Frame with them all, median", frames, 50, 12),
        in_floors(floor, "Placing a 40-model mob, 95th percentile", placing, 95, 6),
    ]


def _placings(horde: Horde) -> list[partial[None]]:
    """Each mob of forty, at points all round it where its leader has room to stand."""
    found = []
    for mob in (mob for mob in horde.fielded() if mob.models == MAX_MODELS_IN_MOB):
        walker = movement.walker(horde, mob.id)
        for facing in range(0, 360, 15):
            point = walker.loose.anchor + heading(facing) * (2 + facing % 4)
            if not horde.table.misfit(walker.piece, Loose.of([point], facing, walker.loose.radius)):
                found.append(partial(_place, walker, point, facing))
    return found


def _place(walker: Walker, point: complex, facing: float) -> None:
    with suppress(Refusal):
        walker.halt(point, facing)
