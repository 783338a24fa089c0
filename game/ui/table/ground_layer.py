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
_PIECES, _SMOOTHED_A_FRAME = 3, 1
"""A chunk is smoothed in pieces, since a whole one takes as long as all the rest of a frame."""
_STRETCH = 1.1
"""How far the whole map's picture may be enlarged before a chunk is worth painting afresh."""


class GroundLayer:
    def __init__(self, layout: Map, painter: Painter) -> None:
        self.layout, self.painter = layout, painter
        self.base: pygame.Surface | None = None
        self._chunks: OrderedDict[tuple[int, Window], tuple[pygame.Surface, int]] = OrderedDict()
        """Each with the inches of its width that have been smoothed."""
        self._budget, self._finished = 0, False

    def draw(self, surface: pygame.Surface, camera: Camera, parts: list[Rect]) -> bool:
        """Returns whether it is finished, with nothing standing in for a picture that is yet to come."""
        self.base = self.base or self.painter.whole(self.layout)
        view = surface.get_clip()
        corner = camera.on_table(view.topleft)
        seen = Rect(
            int(corner.real), int(corner.imag), int(view.w / camera.ppi) + 2, int(view.h / camera.ppi) + 2
        )
        seen = seen.clip(0, 0, self.layout.width, self.layout.height)
        if not seen:
            return False
        if self.base is None:
            surface.fill(MEADOW, self._on_screen(camera, seen))
            return False
        self.painter.suit(surface.size)
        self._finished = not camera.zooming
        whole = [(None, self._on_screen(camera, seen))]
        for picture, place in whole if camera.zooming else self._chunks_in(camera, self.base, seen):
            for part in (place.clip(parts[index]) for index in place.collidelistall(parts)):
                if picture:
                    surface.blit(picture, part, part.move(-place.x, -place.y))
                else:
                    self._stretch(self.base, surface, camera, part.clip(view))
        return self._finished

    def _stretch(self, base: pygame.Surface, surface: pygame.Surface, camera: Camera, part: Rect) -> None:
        """Rough but quick, and straight on to the screen if its pixels are of the same kind."""
        start, end = (camera.on_table(at) * base_ppi(self.layout) for at in (part.topleft, part.bottomright))
        left, top = round(start.real), round(start.imag)
        source = Rect(left, top, max(1, round(end.real) - left), max(1, round(end.imag) - top))
        if not (part and (source := source.clamp(base.get_rect()).clip(base.get_rect()))):
            return
        if (surface.get_bitsize(), surface.get_masks()) == (base.get_bitsize(), base.get_masks()):
            pygame.transform.scale(base.subsurface(source), part.size, surface.subsurface(part))
        else:
            surface.blit(pygame.transform.scale(base.subsurface(source), part.size), part)

    def _on_screen(self, camera: Camera, inches: Rect) -> Rect:
        corner = camera.on_screen(complex(*inches.topleft))
        return Rect(
            round(corner.real), round(corner.imag), round(inches.w * camera.ppi), round(inches.h * camera.ppi)
        )

    def _part(self, base: pygame.Surface, inches: Rect) -> pygame.Surface:
        return base.subsurface([side * base_ppi(self.layout) for side in inches])

    def _chunks_in(
        self, camera: Camera, base: pygame.Surface, seen: Rect
    ) -> Iterator[tuple[pygame.Surface | None, Rect]]:
        across, down = (max(3, pixels // camera.detail) for pixels in _CHUNK)
        self._budget = _SMOOTHED_A_FRAME
        chunks = [
            Rect(x, y, across, down).clip(0, 0, self.layout.width, self.layout.height)
            for x in range(seen.x // across * across, seen.right, across)
            for y in range(seen.y // down * down, seen.bottom, down)
        ]
        ppi, origin = camera.detail, camera.origin
        afresh = ppi > base_ppi(self.layout) * _STRETCH
        for chunk in sorted(chunks, key=lambda chunk: abs(complex(*chunk.center) - camera.centre)):
            x, y, w, h = chunk
            sharp = self.painter.picture(self.layout, ppi, (x, y, w, h)) if afresh else None
            place = Rect(origin.real + x * ppi, origin.imag + y * ppi, w * ppi, h * ppi)
            picture = sharp or self._smoothed(base, chunk, ppi)
            self._finished &= bool(sharp if afresh else picture)
            yield picture, place
        while len(self._chunks) > max(30, 3 * len(chunks) // 2):
            self._chunks.popitem(last=False)

    def _smoothed(self, base: pygame.Surface, inches: Rect, ppi: int) -> pygame.Surface | None:
        """None until all of it has been."""
        window = inches.x, inches.y, inches.w, inches.h
        picture, done = self._chunks.get((ppi, window), (None, 0))
        while done < inches.w and (self._budget > 0 or self.painter.patient):
            picture = picture or pygame.Surface((inches.w * ppi, inches.h * ppi), depth=32)
            piece = Rect(inches.x + done, inches.y, -(-inches.w // _PIECES), inches.h).clip(inches)
            into = picture.subsurface(done * ppi, 0, piece.w * ppi, picture.height)
            pygame.transform.smoothscale(self._part(base, piece), into.size, into)
            done, self._budget = done + piece.w, self._budget - 1
        if picture:
            self._chunks[ppi, window] = picture, done
            self._chunks.move_to_end((ppi, window))
        return picture if done == inches.w else None
