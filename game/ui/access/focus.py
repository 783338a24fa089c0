"""The keyboard among a screen's hotspots."""

import math
from collections import deque
from weakref import ref

import pygame
from pygame import Rect

from game.ui.access.host import Host
from game.ui.access.stops import Stop, stops_on, towards
from game.ui.canvas import Hotspot

_REMEMBERED = 6


class Focus:
    """Hotspots are made afresh each frame, so it finds its own again by label and place."""

    def __init__(self, host: Host) -> None:
        self._host = host
        self.stop: Stop | None = None
        self._layer: object = None
        self._left: deque[tuple[object, Stop]] = deque(maxlen=_REMEMBERED)
        """Where it was on the screens that it may come back to."""

    def forget(self) -> None:
        self.stop = self._layer = None
        self._left.clear()

    def keep(self) -> None:
        """After each frame, since that may have moved or taken away what it was on."""
        host = self._host
        if (layer := ref(host.layer)) != self._layer:
            self._left += [(self._layer, self.stop)] if self.stop else []
            self.stop = next((stop for left, stop in reversed(self._left) if left == layer), None)
            self._layer = layer
        if self.stop and (spot := host.canvas.spot_at(self.stop.at)) and spot.rect == self.stop.spot.rect:
            self._go(Stop(spot, self.stop.at))
        elif stops := stops_on(host.canvas):
            self._go(min(stops, key=self._unlikeness))
        else:
            self.stop = None

    def _unlikeness(self, stop: Stop) -> tuple[float, ...]:
        """On a new screen it starts from whatever Enter would have pressed."""
        spot, was = stop.spot, self.stop
        if was:
            return not (spot.label and spot.label == was.spot.label), math.dist(stop.at, was.at)
        usual = self._host.canvas.shortcuts.get(pygame.K_RETURN)
        return not (usual and spot.action == usual), spot.key != pygame.K_RETURN, not spot.action

    def _go(self, stop: Stop) -> None:
        self.stop = stop
        if self._host.mouse != stop.at:
            self._host.mimic(pygame.MOUSEMOTION, stop.at)

    def step(self, way: int) -> None:
        if stops := stops_on(self._host.canvas):
            now = next((n for n, each in enumerate(stops) if self.stop and each.at == self.stop.at), -1)
            self._go(stops[(now + way) % len(stops)])

    def move(self, way: complex) -> None:
        if self.stop is None:
            return
        spot = self.stop.spot
        if spot.slide and way.real:
            spot.slide(max(0.0, min(1.0, spot.notch.along + way.real * spot.notch.step)))
            return
        # A list is passed over for its rows, but one with no rows that act is scrolled from its own stop.
        stops = [stop for stop in stops_on(self._host.canvas) if not stop.spot.rect.contains(spot.rect)]
        found = towards(spot.rect, way, [stop.spot.rect for stop in stops])
        ahead = None if found is None else stops[found]
        if not self._scrolls_on(way, ahead) and ahead:
            self._go(ahead)

    def _scrolls_on(self, way: complex, ahead: Stop | None) -> bool:
        """At the last row in view, the list moves and the focus stays."""
        under = self.scroller
        if not (way.imag and under and under.scroll and under.travel):
            return False
        if ahead and under.rect.collidepoint(ahead.at) and not ahead.spot.label.startswith("Scroll "):
            return False
        if more := under.travel.below if way.imag > 0 else under.travel.above:
            under.scroll(-round(way.imag))
        return more

    @property
    def scroller(self) -> Hotspot | None:
        return self._host.canvas.scroller_at(self.stop.at) if self.stop else None

    @property
    def rect(self) -> Rect | None:
        return self.stop.spot.rect if self.stop else None
