"""A limit on the processor time that one piece of work may take."""

import signal
import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from time import process_time


@contextmanager
def deadline(seconds: float) -> Iterator[None]:
    """Raises TimeoutError: at once where there are timer signals, and elsewhere when the work is done."""

    def overran(*_: object) -> None:
        raise TimeoutError(f"it overran its {seconds:g} seconds")

    began = process_time()
    if sys.platform == "win32" or threading.current_thread() is not threading.main_thread():
        yield
    else:
        handler = signal.signal(signal.SIGVTALRM, overran)
        signal.setitimer(signal.ITIMER_VIRTUAL, seconds)
        try:
            yield
        finally:
            signal.setitimer(signal.ITIMER_VIRTUAL, 0)
            signal.signal(signal.SIGVTALRM, handler)
    if process_time() - began > seconds:
        overran()
