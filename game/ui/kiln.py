"""Bakes sprites in another process, since one figure can take longer than a whole frame should."""

import pickle
from collections.abc import Callable, Hashable, Sequence
from concurrent.futures import BrokenExecutor, Future, ProcessPoolExecutor
from functools import partial
from itertools import islice
from typing import NamedTuple

import pygame

from game.art.sculpt import Sprite
from game.ui.rack import Rack
from game.ui.workshop import Pixels, packed, unpacked, workshop

Paint = Callable[..., Sprite | pygame.Surface]
"""It must pickle. A surface is taken for a sprite with its origin at the top left."""
BLANK = Sprite(pygame.Surface((1, 1), pygame.SRCALPHA), 0j)
"""Stands in where nothing else can."""
_Batch = list[tuple[Pixels, complex]]
_BATCH, _BATCH_AHEAD, _BATCHES = 6, 2, 2
_KEPT_PIXELS = 6_000_000


class _Order(NamedTuple):
    paint: Paint
    deliver: Callable[[Sprite], object]


def _baked(paint: Paint) -> Sprite:
    made = paint()
    return made if isinstance(made, Sprite) else Sprite(made, 0j)


def _bake_batch(batch: Sequence[Paint]) -> _Batch:
    return [(packed(image), corner) for image, corner in map(_baked, batch)]


def _warm_up() -> None:
    import game.ui.table.effects  # noqa: F401 (for the painters that it imports)


class Kiln:
    """An order lapses with its frame, so only what is still wanted is baked. `patient`: here, at once."""

    def __init__(self, patient: bool) -> None:
        self.patient = patient
        self.loading = False
        """In the first frame of a scene or at a new size, what has no stand-in is worth waiting for."""
        self._pool: ProcessPoolExecutor | None = None
        self._lacking: dict[Hashable, _Order] = {}
        self._wanted: dict[Hashable, _Order] = {}
        self._foreseen: dict[Hashable, _Order] = {}
        self._firing: list[tuple[dict[Hashable, _Order], Future[_Batch]]] = []
        self._pictures: Rack[Hashable] = Rack(_KEPT_PIXELS)

    def light(self) -> None:
        """Start the process, without waiting for it."""
        if self._pool is None and not self.patient:
            try:
                self._pool = workshop()
                self._pool.submit(_warm_up)
            except (OSError, BrokenExecutor):
                self.patient = True

    def order(
        self, job: Hashable, paint: Paint, deliver: Callable[[Sprite], object], urgent: bool
    ) -> Sprite | None:
        """None unless it was baked at once: order it again next frame. `urgent`: nothing stands in for it."""
        if self.patient or (urgent and self.loading):
            # So that a painter which could not be sent fails in any test that draws it.
            pickle.dumps(paint)
            deliver(sprite := _baked(paint))
            return sprite
        (self._lacking if urgent else self._wanted).setdefault(job, _Order(paint, deliver))
        return None

    def picture(self, paint: Paint, args: tuple[Hashable, ...], like: Hashable) -> tuple[Sprite, bool]:
        """`paint(*args)` or a stand-in, the last shown that is `like` it; and whether it is the real one."""
        job, rack = (paint, args), self._pictures
        if (sprite := rack.get(job)) is None:
            stand_in = rack.latest(like)
            sprite = self.order(job, partial(paint, *args), partial(rack.keep, job), urgent=not stand_in)
            if sprite is None:
                return stand_in[1] if stand_in else BLANK, False
        rack.name(job, like)
        return sprite, True

    def foresee(self, paint: Paint, *args: Hashable) -> None:
        """A picture that may soon be wanted is baked if the kiln has nothing else to do."""
        if not (self.patient or self._pictures.get(job := (paint, args))):
            self._foreseen[job] = _Order(partial(paint, *args), partial(self._pictures.keep, job))

    def collect(self) -> None:
        """Before a frame is drawn."""
        while self._firing and self._firing[0][1].done():
            orders, future = self._firing.pop(0)
            try:
                for order, (pixels, corner) in zip(orders.values(), future.result(), strict=True):
                    order.deliver(Sprite(unpacked(pixels), corner))
            except BrokenExecutor:
                self.patient = True

    def fire(self) -> None:
        """After it is drawn, so that the sending is done between frames."""
        orders, most = self._lacking | self._wanted, _BATCH
        if not (orders or self._firing):
            orders, most = self._foreseen, _BATCH_AHEAD
        self._lacking, self._wanted, self._foreseen, self.loading = {}, {}, {}, False
        fresh = (job for job in orders if not any(job in sent for sent, _ in self._firing))
        if len(self._firing) < _BATCHES and (batch := {job: orders[job] for job in islice(fresh, most)}):
            self._send(batch)

    def _send(self, batch: dict[Hashable, _Order]) -> None:
        self.light()
        try:
            if self._pool:
                future = self._pool.submit(_bake_batch, [order.paint for order in batch.values()])
                self._firing.append((batch, future))
        except (OSError, BrokenExecutor):
            self.patient = True

    def close(self) -> None:
        if self._pool:
            self._pool.shutdown(cancel_futures=True)
