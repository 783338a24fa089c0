"""Playing a series' games in several processes, none of which outlives the first."""

import multiprocessing
import os
import signal
import threading
from collections import deque
from collections.abc import Generator, Iterator
from concurrent.futures.process import BrokenProcessPool, ProcessPoolExecutor
from contextlib import contextmanager
from functools import cache

from game.engine.errors import BadInput
from game.lab.games import Result, Series, play_game
from game.modes.registry import open_scenario

_MOST_ON_WINDOWS = 61
_opened = cache(open_scenario)


def worth_starting(jobs: int, games: int) -> int:
    return min(jobs, games, os.cpu_count() or 1, _MOST_ON_WINDOWS)


def in_parallel(series: Series, workers: int) -> Generator[Result, None, None]:
    """The results, in the order of the games."""
    strangers = set(multiprocessing.active_children())
    with ProcessPoolExecutor(workers, multiprocessing.get_context("spawn"), _prepare) as pool:
        try:
            yield from _results(pool, series, ahead=min(8 * workers, series.games))
        except BrokenProcessPool:
            problem = "a process that was playing games stopped, perhaps for lack of memory"
            raise BadInput("--jobs", problem, "Try fewer jobs.") from None
        except BaseException:
            # The pool itself would wait for the games in progress.
            for worker in set(multiprocessing.active_children()) - strangers:
                worker.terminate()
            raise


def _results(pool: ProcessPoolExecutor, series: Series, ahead: int) -> Iterator[Result]:
    with _ctrl_c_ignored():
        waiting = deque(pool.submit(_play, series, index) for index in range(ahead))
    for index in range(ahead, series.games):
        yield waiting.popleft().result()
        waiting.append(pool.submit(_play, series, index))
    yield from (game.result() for game in waiting)


@contextmanager
def _ctrl_c_ignored() -> Iterator[None]:
    """Workers inherit this, so that one interrupted while still importing prints no traceback."""
    if threading.current_thread() is not threading.main_thread():
        yield
        return
    handler = signal.signal(signal.SIGINT, signal.SIG_IGN)
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, handler)


def _prepare() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_die_with_parent, daemon=True).start()


def _die_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)


def _play(series: Series, index: int) -> Result:
    return play_game(*_opened(series.scenario, series.choices), series, index)
