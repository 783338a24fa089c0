"""Baked sprites. Until the kiln has the right one, the nearest to hand is turned and scaled."""

from collections.abc import Callable, Hashable, Sequence
from functools import lru_cache, partial
from typing import NamedTuple

import pygame

from game.art.sculpt import Sprite
from game.table.shapes import swing, turn
from game.ui.kiln import BLANK, Kiln
from game.ui.rack import Rack

Bake = Callable[[float, int], Sprite]
"""Makes a sprite for a facing and a number of pixels to the inch. It must pickle."""
Parts = list[tuple[Sprite, complex]]
"""Sprites, each with its offset in inches."""
_VISIBLE = 6
_KEPT_PIXELS = 5_000_000
"""Besides three fifths of a screenful."""
_MERGED_A_FRAME, _LOOKING_UP = 40_000, 500
"""In pixels. Finding that a part is not ready costs about as much as merging so many."""


def unturned(paint: Callable[..., Sprite], *before: object, **after: object) -> Bake:
    """For a painter that takes no facing: `paint(*before, ppi, **after)`."""
    return partial(_unturned, partial(paint, *before, **after))


def _unturned(paint: Callable[[int], Sprite], _: float, ppi: int) -> Sprite:
    return paint(ppi)


def transformed(sprite: Sprite, degrees: float, zoom: float) -> Sprite:
    if not degrees and zoom == 1:
        return sprite
    middle = (sprite.corner + complex(*sprite.image.size) / 2) * turn(degrees) * zoom
    if degrees:
        image = pygame.transform.rotozoom(sprite.image, -degrees, zoom)
    else:
        image = pygame.transform.scale_by(sprite.image, zoom)
    return Sprite(image, middle - complex(*image.size) / 2)


@lru_cache(64)
def _turned(sprite: Sprite, degrees: int) -> Sprite:
    """A marching rank is the same few figures at the same angle, frame after frame."""
    return transformed(sprite, degrees, 1)


def faded(sprite: Sprite, opacity: float) -> Sprite:
    if opacity >= 1:
        return sprite
    image = sprite.image.copy()
    image.set_alpha(round(255 * max(0.0, opacity)))
    return Sprite(image, sprite.corner)


def thinned(sprite: Sprite, opacity: float) -> Sprite:
    """Faded for good, which is quicker to draw."""
    image = sprite.image.copy()
    image.fill((255, 255, 255, round(255 * opacity)), special_flags=pygame.BLEND_RGBA_MULT)
    return Sprite(image, sprite.corner)


def merged(placed: Sequence[tuple[Sprite, complex]]) -> Sprite:
    """Several sprites, each at its own offset in pixels, as one."""
    corners = [complex(round((s.corner + at).real), round((s.corner + at).imag)) for s, at in placed]
    boxes = [s.image.get_rect(topleft=(c.real, c.imag)) for (s, _), c in zip(placed, corners, strict=True)]
    whole = boxes[0].unionall(boxes)
    image = pygame.Surface(whole.size, pygame.SRCALPHA)
    for (sprite, _), box in zip(placed, boxes, strict=True):
        image.blit(sprite.image, box.move(-whole.x, -whole.y))
    used = image.get_bounding_rect(_VISIBLE)
    return Sprite(image.subsurface(used).copy(), complex(whole.x + used.x, whole.y + used.y))


class _Key(NamedTuple):
    name: Hashable
    facing: float
    ppi: int


class Sprites:
    def __init__(self, kiln: Kiln) -> None:
        self._kiln = kiln
        self._rack: Rack[_Key] = Rack(_KEPT_PIXELS)
        self._slots: dict[Hashable, tuple[object, float, Sprite | None]] = {}
        self._slots_before = self._slots
        """For this frame and the last, so that a troop which has gone does not keep its picture."""
        self._scaled: dict[tuple[Sprite, int], Sprite] = {}
        self._scaled_before = self._scaled
        """Stand-ins at the camera's zoom, for this frame and the last."""
        self._budget = self._makeshifts = 0
        self.ppi, self.detail = 1.0, 1

    def suit(self, screen: tuple[int, int]) -> None:
        self._rack.pixels = _KEPT_PIXELS + screen[0] * screen[1] * 3 // 5

    def begin_frame(self, ppi: float, detail: int) -> None:
        self._slots_before, self._slots = self._slots, {}
        self._scaled_before, self._scaled = self._scaled if ppi == self.ppi else {}, {}
        self.ppi, self.detail, self._budget = ppi, detail, _MERGED_A_FRAME

    def get(
        self, name: Hashable, facing: float, bake: Bake, turning: bool = False, like: Hashable = None
    ) -> Sprite:
        """`turning`: this facing will not last, so it is not worth baking. Sprites `like` one another can
        stand in for each other for a few frames."""
        key, rack = _Key(name, round(facing % 360, 1), self.detail), self._rack
        if sprite := rack.get(key):
            return self._fitted(key, sprite, facing)
        stand_in = rack.latest(name)
        if not (turning and stand_in and stand_in[0].ppi == self.detail):
            stand_in = stand_in or rack.latest(like)
            job, paint = key._replace(facing=-1) if turning else key, partial(bake, key.facing, key.ppi)
            if sprite := self._kiln.order(job, paint, lambda s: rack.keep(key, s, name, like), not stand_in):
                return self._fitted(key, sprite, facing)
        self._makeshifts += 1
        return self._fitted(*stand_in, facing) if stand_in else BLANK

    def unchanged(self, slot: Hashable, subject: object) -> Parts:
        """The picture last made in a slot, if it was of this very object. A crowd is slow even to look up."""
        known, ppi, sprite = self._slots[slot] = self._slots_before.get(slot, (None, 0, None))
        return [(sprite, 0j)] if sprite and known is subject and ppi == self.ppi else []

    def group(self, name: Hashable, parts: Callable[[], Parts], slot: Hashable, subject: object) -> Parts:
        """Sprites at offsets in inches, which become one once they are all properly baked."""
        key, rack = _Key(name, 0, self.detail), self._rack
        if sprite := rack.get(key):
            self._slots[slot] = subject, self.ppi, (sprite := self._fitted(key, sprite, 0))
            return [(sprite, 0j)]
        can_merge = self.ppi == self.detail and (self._budget > 0 or self._kiln.patient)
        stale = rack.latest(name)
        if can_merge or not stale:
            before, placed = self._makeshifts, parts()
            if can_merge and self._makeshifts == before:
                sprite = rack.keep(key, merged([(part, at * self.detail) for part, at in placed]), name)
                self._budget -= sprite.image.width * sprite.image.height
                return [(sprite, 0j)]
            if not stale:
                return placed
            self._budget -= len(placed) * _LOOKING_UP
        return [(self._fitted(*stale, 0), 0j)]

    def _fitted(self, key: _Key, sprite: Sprite, facing: float) -> Sprite:
        degrees = round(swing(key.facing, facing)) if key.facing != facing else 0
        if self.ppi == key.ppi:
            return _turned(sprite, degrees) if degrees else sprite
        if (sprite, degrees) not in self._scaled:
            before = self._scaled_before.get((sprite, degrees))
            self._scaled[sprite, degrees] = before or transformed(sprite, degrees, self.ppi / key.ppi)
        return self._scaled[sprite, degrees]
