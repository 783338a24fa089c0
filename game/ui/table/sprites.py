"""Baked sprites. A frame bakes only a few; for the rest, the nearest to hand is turned and scaled."""

from collections import OrderedDict
from collections.abc import Callable, Hashable

import pygame

from game.art.sculpt import Sprite
from game.table.shapes import swing, turn

Bake = Callable[[float, int], Sprite]
"""Makes a sprite for a facing and a number of pixels to the inch."""
_KEPT_PIXELS = 6_000_000
_BAKED_A_FRAME = 90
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


def faded(sprite: Sprite, opacity: float) -> Sprite:
    if opacity >= 1:
        return sprite
    image = sprite.image.copy()
    image.set_alpha(round(255 * max(0.0, opacity)))
    return Sprite(image, sprite.corner)


class Sprites:
    def __init__(self, patient: bool) -> None:
        self._patient = patient
        self._baked: OrderedDict[tuple[Hashable, float, int], Sprite] = OrderedDict()
        self._latest: dict[Hashable, tuple[float, int]] = {}
        self._pixels, self._budget = 0, 0
        self.ppi, self.detail = 1.0, 1

    def begin_frame(self, ppi: float, detail: int) -> None:
        self.ppi, self.detail, self._budget = ppi, detail, _BAKED_A_FRAME

    def get(self, name: Hashable, facing: float, bake: Bake, turning: bool = False) -> Sprite:
        """`turning`: this facing will not last, so it is not worth baking."""
        key = name, round(facing % 360, 1), self.detail
        if key not in self._baked:
            stand_in = (name, *self._latest[name]) if name in self._latest else None
            if (
                stand_in in self._baked
                and stand_in
                and (turning or (self._budget <= 0 and not self._patient))
            ):
                key = stand_in
            else:
                self._keep(key, bake(key[1], key[2]))
        self._baked.move_to_end(key)
        if key[1] == facing and key[2] == self.ppi:
            return self._baked[key]
        return transformed(self._baked[key], round(swing(key[1], facing)), self.ppi / key[2])

    def _keep(self, key: tuple[Hashable, float, int], sprite: Sprite) -> None:
        self._budget -= self.detail
        self._baked[key], self._latest[key[0]] = sprite, key[1:]
        self._pixels += sprite.image.width * sprite.image.height
        while self._pixels > _KEPT_PIXELS and len(self._baked) > 1:
            (name, *baked_at), old = self._baked.popitem(last=False)
            self._pixels -= old.image.width * old.image.height
            if self._latest.get(name) == tuple(baked_at):
                del self._latest[name]
