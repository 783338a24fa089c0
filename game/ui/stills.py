"""Panels that seldom change, kept as pictures between the frames in which they do."""

from collections.abc import Callable
from typing import NamedTuple

import pygame
from pygame import FRect

from game.ui.canvas import Canvas, Hotspot, Lettering


class _Still(NamedTuple):
    showing: object
    picture: pygame.Surface
    hotspots: list[Hotspot]
    lettering: list[Lettering]


class Stills:
    def __init__(self) -> None:
        self._kept: dict[str, _Still] = {}

    def panel(
        self, canvas: Canvas, name: str, rect: FRect, showing: object, fill: Callable[[], object]
    ) -> None:
        """`fill` draws within the panel, and is called again only when `showing` or the mouse's place in it
        changes."""
        pixels, still = canvas.pixels(rect), self._kept.get(name)
        hot = canvas.hot.rect if canvas.hot and pixels.contains(canvas.hot.rect) else None
        showing = showing, pixels, canvas.scale, hot
        if still and still.showing == showing:
            canvas.panel(rect, still.picture)
            canvas.hotspots += still.hotspots
            canvas.lettering += still.lettering
            return
        canvas.panel(rect)
        spots, lines = len(canvas.hotspots), len(canvas.lettering)
        fill()
        picture = pygame.Surface(pixels.size, depth=32)
        picture.blit(canvas.surface, (0, 0), pixels)
        self._kept[name] = _Still(showing, picture, canvas.hotspots[spots:], canvas.lettering[lines:])
