"""Playing games in several processes, none of which outlives the first."""

import multiprocessing
import os
import signal
import threading
from collections import deque
from collections.abc import Callable, Generator, Iterator, Sequence
from concurrent.futures.process import BrokenProcessPool, ProcessPoolExecutor
from contextlib import contextmanager
from typing import TypeVar

from game.engine.errors import BadInput

_MOST_ON_WINDOWS = 61
G = TypeVar("G")
R = TypeVar("R")


def every_core() -> int:
    return os.cpu_count() or 1


def worth_starting(jobs: int, games: int) -> int:
    return min(jobs, games, every_core(), _MOST_ON_WINDOWS)


def in_parallel(play: Callable[[G], R], games: Sequence[G], workers: int) -> Generator[R, None, None]:
    """The results, in the order of the games. `play` and the games must pickle."""
    strangers = set(multiprocessing.active_children())
    with ProcessPoolExecutor(workers, multiprocessing.get_context("spawn"), _prepare) as pool:
        try:
            yield from _results(pool, play, games, ahead=8 * workers)
        except BrokenProcessPool:
            problem = "a process that was playing games stopped, perhaps for lack of memory"
            raise BadInput("--jobs", problem, "Try fewer jobs.") from None
        except BaseException:
            # The pool itself would wait for the games in progress.
            for worker in set(multiprocessing.active_children()) - strangers:
                worker.terminate()
            raise


def _results(
    pool: ProcessPoolExecutor, play: Callable[[G], R], games: Sequence[G], ahead: int
) -> Iterator[R]:
    with _ctrl_c_ignored():
        waiting = deque(pool.submit(play, game) for game in games[:ahead])
    for game in games[ahead:]:
        yield waiting.popleft().result()
        waiting.append(pool.submit(play, game))
    yield from (future.result() for future in waiting)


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
