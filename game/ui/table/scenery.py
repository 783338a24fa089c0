"""The ground and the gold round it, kept as one picture for as long as the camera rests."""

import pygame

from game.ui.canvas import Canvas
from game.ui.table.camera import Camera
from game.ui.table.ground_layer import GroundLayer
from game.ui.table.surround import draw_surround

_RESTING = 3
"""In frames. A shorter rest would not repay the copying."""


class Scenery:
    """One copy of whole rows takes a third of the time of the many small ones that make it up."""

    def __init__(self, ground: GroundLayer) -> None:
        self._ground = ground
        self._picture: pygame.Surface | None = None
        self._showing: object = None
        self._rested = 0

    def draw(self, canvas: Canvas, camera: Camera, seen: list[pygame.Rect]) -> None:
        surface, area = canvas.surface, canvas.surface.get_clip()
        showing = camera.origin, camera.ppi, camera.detail, canvas.scale, surface.size, area, seen
        if showing != self._showing:
            self._showing, self._rested = showing, 0
        if self._picture and self._rested == _RESTING:
            surface.blit(self._picture, area)
            return
        draw_surround(canvas, camera, seen)
        self._rested = self._rested + 1 if self._ground.draw(surface, camera, seen) else 0
        if self._rested == _RESTING:
            if not (self._picture and self._picture.size == area.size):
                self._picture = pygame.Surface(area.size, depth=32)
            self._picture.blit(surface, (0, 0), area)
