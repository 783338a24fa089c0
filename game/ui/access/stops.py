"""The places on a screen at which the keyboard's focus stops, and which of them lies which way."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from pygame import Rect

from game.ui.access.host import Pixel
from game.ui.canvas import Canvas, Hotspot

_SHARES = 0.5, 0.25, 0.75, 0.08, 0.92, 0.01, 0.99
_ASIDE = 3
"""How much farther a place seems for lying to one side of the way."""


class Stop(NamedTuple):
    spot: Hotspot
    at: Pixel
    """A point of it that nothing covers."""


def worth_a_stop(spot: Hotspot) -> bool:
    """A list is scrolled from its rows, so it needs no stop of its own if it shows all of them."""
    scrolls = spot.scroll and (spot.travel is None or spot.travel.above or spot.travel.below)
    return bool(spot.action or spot.slide or spot.tip or scrolls)


def stops_on(canvas: Canvas) -> list[Stop]:
    """In the order in which they were drawn, which keeps those of a panel together."""
    return [stop for index in range(len(canvas.hotspots)) for stop in _stop(canvas, index)]


def _stop(canvas: Canvas, index: int) -> Iterator[Stop]:
    spot = canvas.hotspots[index]
    if not worth_a_stop(spot) or not (rect := spot.rect.clip(canvas.surface.get_rect())):
        return
    covers = [other.rect for other in canvas.hotspots[index + 1 :] if other.rect.colliderect(rect)]
    for down in _SHARES:
        for across in _SHARES:
            at = rect.x + int(rect.w * across), rect.y + int(rect.h * down)
            if Rect(at, (1, 1)).collidelist(covers) < 0:
                yield Stop(spot, at)
                return


def towards(start: Rect, way: complex, places: Sequence[Rect]) -> int | None:
    """The index of the nearest place that lies that way. One that is in line beats one that is not."""

    def span(rect: Rect, across: bool) -> tuple[float, float]:
        low, high = (rect.left, rect.right) if bool(way.real) != across else (rect.top, rect.bottom)
        return (low, high) if across or way.real + way.imag > 0 else (-high, -low)

    (back, front), (left, right) = span(start, False), span(start, True)
    costs = []
    for index, place in enumerate(places):
        (near, far), (low, high) = span(place, False), span(place, True)
        if near + far > back + front and near > back and far > front:
            aside, off_centre = max(0, low - right + 1, left - high + 1), abs(low + high - left - right)
            costs.append((max(0, near - front) + _ASIDE * aside + off_centre / 50, index))
    return min(costs)[1] if costs else None
