"""Synthesises sounds in another process, where it cannot hold the interpreter's lock against the window."""

from collections.abc import Iterable
from concurrent.futures import BrokenExecutor, Future, ProcessPoolExecutor
from functools import cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from game.art.sounds.effects import EFFECTS, sound
from game.art.sounds.music import music
from game.ui.mixing_desk import Envelope, envelope
from game.ui.workshop import workshop

MUSIC = "music"
_NICENESS = 10
"""It gives way to the painter, since a game waits for its ground and not for its sounds."""


class Recording(NamedTuple):
    takes: list[NDArray[np.int16]]
    envelopes: list[Envelope]


@cache
def _record(name: str) -> Recording:
    if name == MUSIC:
        return Recording([music()], [])
    takes = [sound(name, take) for take in range(EFFECTS[name].takes)]
    return Recording(takes, [envelope(take) for take in takes])


class Studio:
    """A patient one, or one whose process has failed, makes each sound when it is first wanted."""

    def __init__(self, patient: bool) -> None:
        self.patient = patient
        self._pool: ProcessPoolExecutor | None = None
        self._orders: dict[str, Future[Recording]] = {}

    def order(self, names: Iterable[str]) -> None:
        """Any that are not ordered already. The process ends when it has nothing left to make."""
        try:
            for name in names:
                if not (self.patient or name in self._orders):
                    self._pool = self._pool or workshop(_NICENESS)
                    self._orders[name] = self._pool.submit(_record, name)
        except (OSError, BrokenExecutor):
            self.patient = True
        if self._pool and all(order.done() for order in self._orders.values()):
            self._pool.shutdown(wait=False)
            self._pool = None

    def recording(self, name: str) -> Recording | None:
        """None until it is ready."""
        if self.patient:
            return _record(name)
        order = self._orders.get(name)
        try:
            return order.result() if order and order.done() else None
        except BrokenExecutor:
            self.patient = True
            return None

    def close(self) -> None:
        if self._pool:
            self._pool.shutdown(cancel_futures=True)
