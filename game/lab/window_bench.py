"""The window's speed, in floors: a floor is one opaque full-screen blit at 1920 x 1080."""

import numpy as np

from game.lab.measure import Measure

_FRAMES_A_REPEAT = 240


def frames(_loop: float, repeats: int) -> list[Measure]:
    from game.ui.bench import floor_seconds, time_the_window

    floor = floor_seconds(repeats)
    timings = time_the_window(_FRAMES_A_REPEAT * repeats)

    def floors(name: str, seconds: list[float], percentile: float, target: float) -> Measure:
        return Measure(name, float(np.percentile(seconds, percentile)) / floor, "floors", target)

    return [
        Measure("Floor", 1000 * floor, "ms"),
        floors("Frame while panning, median", timings.panning, 50, 7),
        floors("Frame while panning, 99th percentile", timings.panning, 99, 16),
        Measure("Frame at 60 a second, median", 1000 * float(np.median(timings.paced)), "ms"),
        floors("Worst frame while zooming", timings.zooming, 100, 25),
        floors("Selecting a unit, 95th percentile", timings.selecting, 95, 30),
        floors("Move preview, 95th percentile", timings.previewing, 95, 5),
    ]
