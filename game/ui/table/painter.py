"""Paints slow pictures in another process, so that the window never waits for one."""

from collections import OrderedDict
from collections.abc import Callable, Hashable
from concurrent.futures import BrokenExecutor, Future, ProcessPoolExecutor
from contextlib import suppress
from functools import partial
from importlib import import_module

import pygame

from game.table.terrain import Map
from game.ui.workshop import Pixels, packed, unpacked, workshop

Window = tuple[int, int, int, int]
Paint = Callable[[], pygame.Surface]
_BASE_PIXELS = 1920 * 1440
_BASE_PPI = 40
_KEPT_PIXELS = 6_000_000
"""Besides a screenful."""
_KEPT_MAPS = 8


def _ground(layout: Map, ppi: int, window: Window) -> pygame.Surface:
    from game.art.ground import paint_ground

    return paint_ground(layout, ppi, window)


def _import_painters() -> None:
    import_module("game.art.ground")


def _pixels(paint: Paint) -> Pixels:
    return packed(paint())._replace(opaque=True)


def base_ppi(layout: Map) -> int:
    """The finest at which a whole map is painted; closer views are painted a chunk at a time."""
    return max(2, min(_BASE_PPI, int((_BASE_PIXELS / (layout.width * layout.height)) ** 0.5)))


class Painter:
    """Paints one picture at a time, the first that is still wanted. `patient`: in this process, at once."""

    def __init__(self, patient: bool = False) -> None:
        self.patient = patient
        self._pool: ProcessPoolExecutor | None = None
        self._busy: tuple[Hashable, Future[Pixels]] | None = None
        self._pictures: OrderedDict[Hashable, pygame.Surface] = OrderedDict()
        self._maps: list[tuple[int, Map]] = []
        self._room = _KEPT_PIXELS + 3840 * 2160

    def wake(self) -> None:
        """Its process takes a while to start, which is best spent before a picture is wanted."""
        if not (self.patient or self._pool):
            with suppress(OSError):
                self._pool = workshop()
                self._pool.submit(_import_painters)

    def suit(self, screen: tuple[int, int]) -> None:
        """A smaller screen needs fewer pictures kept."""
        self._room = _KEPT_PIXELS + screen[0] * screen[1]

    def whole(self, layout: Map) -> pygame.Surface | None:
        return self.picture(layout, base_ppi(layout), (0, 0, layout.width, layout.height))

    def picture(self, layout: Map, ppi: int, window: Window) -> pygame.Surface | None:
        return self.painted((self._number(layout), ppi, window), partial(_ground, layout, ppi, window))

    def painted(self, job: Hashable, paint: Paint) -> pygame.Surface | None:
        """None until it is ready: ask again next frame. `job` names the picture, and `paint` must pickle."""
        self._collect()
        if job not in self._pictures and self.patient:
            self._keep(job, _pixels(paint))
        if job in self._pictures:
            self._pictures.move_to_end(job)
            return self._pictures[job]
        if self._busy is None:
            self._begin(job, paint)
        return None

    def _number(self, layout: Map) -> int:
        for index, (number, known) in enumerate(self._maps):
            if known is layout or known == layout:
                self._maps[index] = number, layout
                return number
        self._maps = [(self._maps[0][0] + 1 if self._maps else 0, layout), *self._maps[:_KEPT_MAPS]]
        return self._maps[0][0]

    def _begin(self, job: Hashable, paint: Paint) -> None:
        try:
            self._pool = self._pool or workshop()
            self._busy = job, self._pool.submit(_pixels, paint)
        except (OSError, BrokenExecutor):
            self.patient = True

    def _collect(self) -> None:
        if self._busy and self._busy[1].done():
            (job, future), self._busy = self._busy, None
            try:
                self._keep(job, future.result())
            except BrokenExecutor:
                self.patient = True

    def _keep(self, job: Hashable, pixels: Pixels) -> None:
        self._pictures[job] = unpacked(pixels)
        while sum(kept.width * kept.height for kept in self._pictures.values()) > self._room:
            self._pictures.popitem(last=False)

    def close(self) -> None:
        if self._pool:
            self._pool.shutdown(cancel_futures=True)
