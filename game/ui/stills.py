"""Parts of the screen that seldom change, kept as pictures between the frames in which they do."""

from collections.abc import Callable, Iterable
from typing import NamedTuple

import pygame
from pygame import FRect, Rect

from game.ui.canvas import Action, Canvas, Hotspot, Lettering


class Panel(NamedTuple):
    name: str
    rect: FRect
    showing: object
    fill: Callable[[Canvas, FRect], object]


class _Still(NamedTuple):
    showing: object
    picture: pygame.Surface
    hotspots: list[Hotspot]
    shortcuts: dict[int, Action]
    lettering: list[Lettering]


class Stills:
    def __init__(self) -> None:
        self._kept: dict[str, _Still] = {}

    def area(
        self, canvas: Canvas, name: str, pixels: Rect, showing: object, fill: Callable[[Canvas], object]
    ) -> None:
        """`fill` must cover the area. It is called again when `showing`, or what the mouse is on, changes."""
        hot = canvas.hot.rect if canvas.hot and pixels.contains(canvas.hot.rect) else None
        still, showing = self._kept.get(name), (showing, pixels, canvas.scale, hot)
        if still and still.showing == showing:
            canvas.surface.blit(still.picture, pixels)
        else:
            part = Canvas(canvas.surface, canvas.scale, canvas.kiln, canvas.hot, canvas.clock)
            canvas.surface.set_clip(pixels)
            fill(part)
            canvas.surface.set_clip(None)
            fits = still and still.picture.size == pixels.size
            picture = still.picture if still and fits else pygame.Surface(pixels.size, depth=32)
            picture.blit(canvas.surface, (0, 0), pixels)
            showing = showing if part.finished else None
            still = self._kept[name] = _Still(showing, picture, part.hotspots, part.shortcuts, part.lettering)
        canvas.hotspots += still.hotspots
        canvas.shortcuts |= still.shortcuts
        canvas.lettering += still.lettering

    def panel(self, canvas: Canvas, panel: Panel) -> None:
        def lacquered(part: Canvas) -> None:
            part.lacquer(panel.rect)
            panel.fill(part, panel.rect)

        canvas.shadow(panel.rect)
        self.area(canvas, panel.name, canvas.pixels(panel.rect), panel.showing, lacquered)


def uncovered(area: Rect, covers: Iterable[Rect]) -> list[Rect]:
    """What is left of an area, as rectangles."""
    parts = [area]
    for cover in covers:
        parts = [piece for part in parts for piece in _around(part, part.clip(cover)) if piece.w and piece.h]
    return parts


def _around(part: Rect, hole: Rect) -> list[Rect]:
    if not hole:
        return [part]
    return [
        Rect(part.x, part.y, part.w, hole.y - part.y),
        Rect(part.x, hole.bottom, part.w, part.bottom - hole.bottom),
        Rect(part.x, hole.y, hole.x - part.x, hole.h),
        Rect(hole.right, hole.y, part.right - hole.right, hole.h),
    ]
