"""A finger on the screen. It cannot hover, so its first tap on the table does that, and a second clicks."""

import math

import pygame

from game.art.palette import INK, PALE_GOLD
from game.ui.access.host import Host, Pixel
from game.ui.canvas import Canvas, Hotspot
from game.ui.widgets import tag

LONG_PRESS = 0.5
_SLIP, _SAME_PLACE = 14, 26
"""In layout units: how far a tap may wander, and how near to the first a second must land."""


class Finger:
    """Nothing is pressed until it lifts, since until then it may mean to scroll, or to read a tip."""

    def __init__(self, host: Host) -> None:
        self._host = host
        self.previewing: Pixel | None = None
        """Where a first tap has shown an order."""
        self._landed: Pixel | None = None
        self._at: Pixel = 0, 0
        self._when = self._scrolled = 0.0
        self._list: Hotspot | None = None
        self._moved = self._dragging = False

    @property
    def confirming(self) -> bool:
        """It is down where it last previewed."""
        return self._landed is not None and self._at == self.previewing

    def takes(self, event: pygame.Event) -> bool:
        if not getattr(event, "touch", False) or event.type == pygame.MOUSEWHEEL:
            if event.type in (pygame.KEYDOWN, pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN):
                self.previewing = None
            return False
        if (at := self._host.mouse) is None:
            return True
        if event.type == pygame.MOUSEBUTTONDOWN:
            self._land(at)
        elif self._landed is None:
            self._host.mouse = self._snapped(at)
        elif event.type == pygame.MOUSEMOTION:
            self._move(self._landed, at)
        else:
            self._lift(at)
            self._landed = None
        return True

    def _snapped(self, at: Pixel) -> Pixel:
        """A second tap gives the order that was shown, and not one a hair to the side of it."""
        shown, canvas = self.previewing, self._host.canvas
        near = shown and math.dist(at, shown) <= _SAME_PLACE * canvas.scale and not canvas.spot_at(at)
        return shown if shown and near else at

    def _land(self, at: Pixel) -> None:
        host = self._host
        self._landed, self._at, self._when = at, self._snapped(at), host.clock
        self._moved, self._dragging, self._scrolled = False, False, 0
        self._list = host.canvas.scroller_at(at)
        host.mimic(pygame.MOUSEMOTION, self._at)

    def _move(self, landed: Pixel, at: Pixel) -> None:
        host, under = self._host, self._list
        if not self._moved and math.dist(at, landed) <= _SLIP * host.canvas.scale:
            host.mouse = self._at
            return
        spot = host.canvas.spot_at(self._at)
        if under and under.scroll and under.travel and not (spot and spot.slide):
            rows = round((at[1] - landed[1]) / under.travel.row - self._scrolled)
            under.scroll(rows)
            self._scrolled += rows
            host.mouse = None
        else:
            if not self._moved and not (spot and spot.action):
                self._dragging = True
                host.mimic(pygame.MOUSEBUTTONDOWN, self._at)
            host.mimic(pygame.MOUSEMOTION, at)
        self._moved = True

    def _lift(self, at: Pixel) -> None:
        host, again = self._host, self.confirming
        self.previewing = None
        if self._moved:
            if self._dragging:
                host.mimic(pygame.MOUSEBUTTONUP, at)
            host.mouse = at if self._dragging and not again else None
            return
        host.mouse = self._at
        spot, held = host.hot, host.clock - self._when >= LONG_PRESS
        commits = spot is None and host.field is not None and host.field.commits
        if commits and not again:
            self.previewing = self._at
        elif not (held and spot and spot.tip):
            host.mimic(pygame.MOUSEBUTTONDOWN, self._at)
            host.mimic(pygame.MOUSEBUTTONUP, self._at)
            if commits or (spot and (spot.action or spot.slide)):
                host.mouse = None
                return
        host.mimic(pygame.MOUSEMOTION, self._at)

    def draw(self, canvas: Canvas) -> None:
        if self.previewing is None or self._host.mouse != self.previewing:
            return
        if not ((field := self._host.field) and field.commits):
            self.previewing = None
            return
        for colour, radius, width in (INK, _SAME_PLACE + 1.5, 5), (PALE_GOLD, _SAME_PLACE, 2):
            pygame.draw.aacircle(canvas.surface, colour, self.previewing, canvas.px(radius), canvas.px(width))
        # At the far edge, clear of the preview's own words, the banner and the threats' legend.
        area = field.area
        y = (
            area.bottom / canvas.scale - 44
            if self.previewing[1] < area.centery
            else area.top / canvas.scale + 90
        )
        at = area.centerx / canvas.scale, y
        tag(canvas, "Tap inside the ring again to give this order", at, PALE_GOLD, 17)
