"""The painted ground at the camera's zoom, kept in chunks."""

from collections import OrderedDict
from collections.abc import Iterator

import pygame
from pygame import Rect

from game.art.palette import MEADOW
from game.table.terrain import Map
from game.ui.table.camera import Camera
from game.ui.table.painter import Painter, Window, base_ppi

_CHUNK = 1000, 180
"""In pixels. Long rows are quicker to copy."""
_SMOOTHED_A_FRAME = 1
_STRETCH = 1.1
"""How far the whole map's picture may be enlarged before a chunk is worth painting afresh."""


class GroundLayer:
    def __init__(self, layout: Map, painter: Painter) -> None:
        self.layout, self.painter = layout, painter
        self.base: pygame.Surface | None = None
        self._chunks: OrderedDict[tuple[int, Window], pygame.Surface] = OrderedDict()
        self._budget = 0

    def draw(self, surface: pygame.Surface, camera: Camera, parts: list[Rect]) -> None:
        self.base = self.base or self.painter.whole(self.layout)
        view = surface.get_clip()
        corner = camera.on_table(view.topleft)
        seen = Rect(
            int(corner.real), int(corner.imag), int(view.w / camera.ppi) + 2, int(view.h / camera.ppi) + 2
        )
        seen = seen.clip(0, 0, self.layout.width, self.layout.height)
        if not seen:
            return
        if self.base is None:
            surface.fill(MEADOW, self._on_screen(camera, seen))
        elif camera.zooming:
            target = self._on_screen(camera, seen)
            surface.blit(pygame.transform.scale(self._part(self.base, seen), target.size), target)
        else:
            for picture, place in self._chunks_in(camera, self.base, seen):
                showing = (place.clip(parts[index]) for index in place.collidelistall(parts))
                surface.blits([(picture, part, part.move(-place.x, -place.y)) for part in showing])

    def _on_screen(self, camera: Camera, inches: Rect) -> Rect:
        corner = camera.on_screen(complex(*inches.topleft))
        return Rect(
            round(corner.real), round(corner.imag), round(inches.w * camera.ppi), round(inches.h * camera.ppi)
        )

    def _part(self, base: pygame.Surface, inches: Rect) -> pygame.Surface:
        return base.subsurface([side * base_ppi(self.layout) for side in inches])

    def _chunks_in(
        self, camera: Camera, base: pygame.Surface, seen: Rect
    ) -> Iterator[tuple[pygame.Surface, Rect]]:
        across, down = (max(3, pixels // camera.detail) for pixels in _CHUNK)
        self._budget = _SMOOTHED_A_FRAME
        chunks = [
            Rect(x, y, across, down).clip(0, 0, self.layout.width, self.layout.height)
            for x in range(seen.x // across * across, seen.right, across)
            for y in range(seen.y // down * down, seen.bottom, down)
        ]
        for chunk in sorted(chunks, key=lambda chunk: abs(complex(*chunk.center) - camera.centre)):
            yield self._chunk(base, chunk, camera.detail), self._on_screen(camera, chunk)
        while len(self._chunks) > max(40, 2 * len(chunks)):
            self._chunks.popitem(last=False)

    def _chunk(self, base: pygame.Surface, inches: Rect, ppi: int) -> pygame.Surface:
        window = inches.x, inches.y, inches.w, inches.h
        if ppi > base_ppi(self.layout) * _STRETCH and (
            sharp := self.painter.picture(self.layout, ppi, window)
        ):
            return sharp
        if (ppi, window) not in self._chunks:
            size = inches.w * ppi, inches.h * ppi
            if not (self._budget or self.painter.patient):
                return pygame.transform.scale(self._part(base, inches), size)
            self._budget -= 1
            self._chunks[ppi, window] = pygame.transform.smoothscale(self._part(base, inches), size)
        self._chunks.move_to_end((ppi, window))
        return self._chunks[ppi, window]
