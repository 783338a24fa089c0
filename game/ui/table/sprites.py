"""Baked sprites. A frame bakes only a few; for the rest, the nearest to hand is turned and scaled."""

from collections import OrderedDict
from collections.abc import Callable, Hashable, Sequence
from functools import lru_cache
from typing import NamedTuple

import pygame

from game.art.sculpt import Sprite
from game.table.shapes import swing, turn

Bake = Callable[[float, int], Sprite]
"""Makes a sprite for a facing and a number of pixels to the inch."""
Parts = list[tuple[Sprite, complex]]
"""Sprites, each with its offset in inches."""
_VISIBLE = 6
_KEPT_PIXELS = 10_000_000
_BAKED_A_FRAME = 110
"""In pixels to the inch, which is roughly how a bake's cost grows."""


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
    def __init__(self, patient: bool) -> None:
        self._patient = patient
        self._baked: OrderedDict[_Key, Sprite] = OrderedDict()
        self._latest: dict[Hashable, _Key] = {}
        self._slots: dict[Hashable, tuple[object, float, Sprite | None]] = {}
        self._pixels = self._budget = self._makeshifts = 0
        self.ppi, self.detail = 1.0, 1

    def begin_frame(self, ppi: float, detail: int) -> None:
        self.ppi, self.detail, self._budget = ppi, detail, _BAKED_A_FRAME

    def get(
        self, name: Hashable, facing: float, bake: Bake, turning: bool = False, like: Hashable = None
    ) -> Sprite:
        """`turning`: this facing will not last, so it is not worth baking. Sprites `like` one another can
        stand in for each other for a few frames."""
        key = _Key(name, round(facing % 360, 1), self.detail)
        if key not in self._baked:
            spent = self._budget <= 0 and not self._patient
            stand_in = self._latest.get(name) if turning or spent else None
            stand_in = stand_in or (self._latest.get(like) if spent else None)
            if stand_in and stand_in in self._baked and (spent or stand_in.ppi == self.detail):
                key, self._makeshifts = stand_in, self._makeshifts + 1
            else:
                self._keep(key, bake(key.facing, key.ppi))
                self._budget, self._latest[name] = self._budget - self.detail, key
                if like:
                    self._latest[like] = key
        return self._fitted(key, facing)

    def unchanged(self, slot: Hashable, subject: object) -> Parts:
        """The picture last made in a slot, if it was of this very object. A crowd is slow even to look up."""
        known, ppi, sprite = self._slots.get(slot, (None, 0, None))
        return [(sprite, 0j)] if sprite and known is subject and ppi == self.ppi else []

    def group(self, name: Hashable, parts: Callable[[], Parts], slot: Hashable, subject: object) -> Parts:
        """Sprites at offsets in inches, which become one once they are all properly baked."""
        key = _Key(name, 0, self.detail)
        if key in self._baked:
            self._slots[slot] = subject, self.ppi, (sprite := self._fitted(key, 0))
            return [(sprite, 0j)]
        hurried = self.ppi != self.detail or (self._budget <= 0 and not self._patient)
        if hurried and (stale := self._latest.get(name)):
            return [(self._fitted(stale, 0), 0j)]
        before, placed = self._makeshifts, parts()
        if self._makeshifts == before and self.ppi == self.detail:
            self._keep(key, merged([(sprite, at * self.detail) for sprite, at in placed]))
            self._budget, self._latest[name] = self._budget - len(placed) // 4, key
            return [(self._baked[key], 0j)]
        return placed

    def _fitted(self, key: _Key, facing: float) -> Sprite:
        self._baked.move_to_end(key)
        sprite, degrees = self._baked[key], round(swing(key.facing, facing)) if key.facing != facing else 0
        if self.ppi != key.ppi:
            return transformed(sprite, degrees, self.ppi / key.ppi)
        return _turned(sprite, degrees) if degrees else sprite

    def _keep(self, key: _Key, sprite: Sprite) -> None:
        self._baked[key] = sprite
        self._pixels += sprite.image.width * sprite.image.height
        while self._pixels > _KEPT_PIXELS and len(self._baked) > 1:
            old_key, old = self._baked.popitem(last=False)
            self._pixels -= old.image.width * old.image.height
            if self._latest.get(old_key.name) == old_key:
                del self._latest[old_key.name]
