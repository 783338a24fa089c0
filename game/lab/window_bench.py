"""The window's speed, in floors: a floor is one opaque full-screen blit at 1920 x 1080."""

from functools import partial

import numpy as np

from game.lab.measure import Measure
from game.modes.registry import EQUAL_SIDES, MODES

_FRAMES_A_REPEAT = 240


def in_floors(floor: float, name: str, seconds: list[float], percentile: float, target: float) -> Measure:
    return Measure(name, float(np.percentile(seconds, percentile)) / floor, "floors", target)


def the_floor(floor: float) -> Measure:
    """It is taken afresh for each row, since a busy machine's changes from minute to minute."""
    return Measure("Floor", 1000 * floor, "ms")


def frames(_loop: float, repeats: int) -> list[Measure]:
    from game.ui.bench import floor_seconds, time_the_window

    floor = floor_seconds(repeats)
    timings = time_the_window(_FRAMES_A_REPEAT * repeats)

    floors = partial(in_floors, floor)
    return [
        the_floor(floor),
        floors("Frame while panning, median", timings.panning, 50, 7),
        floors("Frame while panning, 99th percentile", timings.panning, 99, 16),
        Measure("Frame at 60 a second, median", 1000 * float(np.median(timings.paced)), "ms"),
        floors("Worst frame while zooming", timings.zooming, 100, 25),
        floors("Selecting a unit, 95th percentile", timings.selecting, 95, 30),
        floors("Move preview, 95th percentile", timings.previewing, 95, 5),
    ]


def thinking(_loop: float, repeats: int) -> list[Measure]:
    from game.ui.bench import floor_seconds, time_thinking

    floor, frames = floor_seconds(repeats), _FRAMES_A_REPEAT * repeats
    return [the_floor(floor)] + [
        in_floors(
            floor,
            f"Worst frame while Daimyo thinks, {MODES[ruleset].name}",
            time_thinking(scenario, frames),
            100,
            25,
        )
        for ruleset, scenario in EQUAL_SIDES.items()
    ]


def skirmish_pointing(_loop: float, repeats: int) -> list[Measure]:
    from game.ui.bench import floor_seconds, time_activations

    floor = floor_seconds(repeats)
    floors, timings = partial(in_floors, floor), time_activations("skirmish/open-field", "activation")
    return [
        the_floor(floor),
        floors("Selecting a model in Skirmish, 95th percentile", timings.selecting, 95, 30),
        floors("Previewing its path, 95th percentile", timings.previewing, 95, 5),
    ]
