"""Parts of the screen that seldom change, kept as pictures between the frames in which they do."""

import math
from collections import Counter
from collections.abc import Callable, Iterable
from functools import lru_cache
from typing import NamedTuple

import pygame
from pygame import FRect, Rect

from game.ui.canvas import Action, Canvas, Hotspot, Lettering

_LONGEST_WAIT = 4
"""In frames."""


class Panel(NamedTuple):
    name: str
    rect: FRect
    showing: object
    fill: Callable[[Canvas, FRect], object]
    can_wait: bool = False
    """Only one that gives no orders may be a few frames out of date."""


class _Still(NamedTuple):
    showing: object
    pixels: Rect
    picture: pygame.Surface
    hotspots: list[Hotspot]
    shortcuts: dict[int, Action]
    lettering: list[Lettering]


class Stills:
    def __init__(self) -> None:
        self._kept: dict[str, _Still] = {}
        self._waited: Counter[str] = Counter()
        self.redraws = math.inf
        """How many more of the areas that can wait may be drawn afresh. It is set for each frame."""

    def area(
        self,
        canvas: Canvas,
        name: str,
        pixels: Rect,
        showing: object,
        fill: Callable[[Canvas], object],
        can_wait: bool,
    ) -> None:
        """`fill` must cover the area. It is called again when `showing`, or what the mouse is on, changes."""
        hot = canvas.hot.rect if canvas.hot and pixels.contains(canvas.hot.rect) else None
        still, showing = self._kept.get(name), (showing, canvas.scale, hot, canvas.enter_is_lent)
        still = still if still and still.pixels == pixels else None
        if still and (still.showing == showing or (can_wait and self._waits(name))):
            canvas.surface.blit(still.picture, pixels)
        else:
            part = canvas.part()
            canvas.surface.set_clip(pixels)
            fill(part)
            canvas.surface.set_clip(None)
            self._waited[name] = 0
            picture = still.picture if still else pygame.Surface(pixels.size, depth=32)
            picture.blit(canvas.surface, (0, 0), pixels)
            showing = showing if part.finished else None
            still = self._kept[name] = _Still(
                showing, pixels, picture, part.hotspots, part.shortcuts, part.lettering
            )
        canvas.hotspots += still.hotspots
        canvas.shortcuts |= still.shortcuts
        canvas.lettering += still.lettering

    def _waits(self, name: str) -> bool:
        self.redraws -= 1
        self._waited[name] += 1
        return self.redraws < 0 and self._waited[name] <= _LONGEST_WAIT

    def panel(self, canvas: Canvas, panel: Panel) -> None:
        def lacquered(part: Canvas) -> None:
            part.lacquer(panel.rect)
            panel.fill(part, panel.rect)

        canvas.shadow(panel.rect)
        self.area(canvas, panel.name, canvas.pixels(panel.rect), panel.showing, lacquered, panel.can_wait)


def uncovered(area: Rect, covers: Iterable[Rect]) -> list[Rect]:
    """What is left of an area, as rectangles, which must not be changed."""
    return _uncovered(tuple(area), *map(tuple, covers))


@lru_cache(4)
def _uncovered(area: tuple[int, ...], *covers: tuple[int, ...]) -> list[Rect]:
    parts = [Rect(area)]
    for cover in covers:
        parts = [piece for part in parts for piece in around(part, Rect(cover))]
    return parts


def around(part: Rect, hole: Rect) -> list[Rect]:
    if not (hole := part.clip(hole)):
        return [part]
    pieces = [
        Rect(part.x, part.y, part.w, hole.y - part.y),
        Rect(part.x, hole.bottom, part.w, part.bottom - hole.bottom),
        Rect(part.x, hole.y, hole.x - part.x, hole.h),
        Rect(hole.right, hole.y, part.right - hole.right, hole.h),
    ]
    return [piece for piece in pieces if piece.w and piece.h]
