"""The rows that need a process of their own: how soon the game starts, and how much memory it takes.

That process imports this module, so it imports nothing that a launch would not.
"""

import multiprocessing
import os
import signal
from collections.abc import Callable, Iterator
from functools import partial
from itertools import pairwise
from multiprocessing.connection import Connection
from pathlib import Path
from tempfile import TemporaryDirectory
from time import perf_counter

from game.lab.measure import Measure

STATUS = Path("/proc/self/status")
MOST_GROWTH = 5
"""In per cent."""
_GAMES_A_REPEAT = 10
Errand = Callable[[], Iterator[float]]


def launching(loop: float, repeats: int) -> list[Measure]:
    launches = [[later - earlier for earlier, later in pairwise(_moments(_launch))] for _ in range(repeats)]
    menu, first_order, _, again = (min(times) / loop for times in zip(*launches, strict=True))
    return [
        Measure("Launch to menu", menu, "loops", 5),
        Measure("Menu to first order", first_order, "loops", 16),
        Measure("Menu to first order, with the ground cached", again, "loops", 4),
    ]


def memory(_loop: float, repeats: int) -> list[Measure]:
    """Nothing, on a system that has no /proc to ask."""
    if not STATUS.exists():
        return []
    peaks = list(peaks_in_attract_mode(_GAMES_A_REPEAT * repeats))
    return [
        Measure(f"Most memory in the window's process over {len(peaks)} games", peaks[-1], "MB", 400),
        Measure("Its growth in the last third of them", growth(peaks), "%", MOST_GROWTH),
    ]


def peaks_in_attract_mode(games: int) -> Iterator[float]:
    """After each game, the most megabytes that have been resident so far."""
    return _afresh(partial(_attract, games))


def growth(peaks: list[float]) -> float:
    return 100 * (peaks[-1] / peaks[2 * (len(peaks) - 1) // 3] - 1)


def _moments(errand: Errand) -> list[float]:
    return [perf_counter(), *(perf_counter() for _ in _afresh(errand))]


def _launch() -> Iterator[float]:
    from game.ui.launch_bench import launch_and_begin

    return (0 for _ in launch_and_begin())


def _attract(games: int) -> Iterator[float]:
    from game.ui.launch_bench import attract

    for _ in attract(games):
        peak = next(line for line in STATUS.read_text().splitlines() if line.startswith("VmHWM"))
        yield int(peak.split()[1]) / 1024


def _afresh(errand: Errand) -> Iterator[float]:
    """What it yields in a new interpreter, for a new player with no display or speaker."""
    context = multiprocessing.get_context("spawn")
    results, pipe = context.Pipe(duplex=False)
    with TemporaryDirectory() as home, results:
        process = context.Process(target=_serve, args=(errand, home, pipe))
        process.start()
        pipe.close()
        try:
            while True:
                yield results.recv()
        except EOFError:
            process.join()
        finally:
            process.kill()
            process.join()
    if process.exitcode:
        raise RuntimeError(f"The benchmark's window ended with code {process.exitcode}.")


def _serve(errand: Errand, home: str, pipe: Connection) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    os.environ.update(GUNBAI_HOME=home, SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")
    for result in errand():
        pipe.send(result)
