"""Baked sprites, kept until their room is needed."""

from collections import OrderedDict
from collections.abc import Hashable
from typing import Generic, TypeVar

from game.art.sculpt import Sprite

K = TypeVar("K", bound=Hashable)
_KEPT_NAMES = 8000


class Rack(Generic[K]):
    """Holds so many pixels, and lets go of the sprite that has been longest unused."""

    def __init__(self, pixels: int) -> None:
        self.pixels, self._held = pixels, 0
        self._sprites: OrderedDict[K, Sprite] = OrderedDict()
        self._named: OrderedDict[Hashable, K] = OrderedDict()

    def get(self, key: K) -> Sprite | None:
        if sprite := self._sprites.get(key):
            self._sprites.move_to_end(key)
        return sprite

    def keep(self, key: K, sprite: Sprite, *names: Hashable) -> Sprite:
        if old := self._sprites.pop(key, None):
            self._held -= _pixels(old)
        self._sprites[key] = sprite
        self._held += _pixels(sprite)
        while self._held > self.pixels and len(self._sprites) > 1:
            self._held -= _pixels(self._sprites.popitem(last=False)[1])
        for name in names:
            self.name(key, name)
        return sprite

    def name(self, key: K, name: Hashable) -> None:
        """Makes it the one that `latest` finds."""
        if name is not None:
            self._named[name] = key
            self._named.move_to_end(name)
            if len(self._named) > _KEPT_NAMES:
                self._named.popitem(last=False)

    def latest(self, name: Hashable) -> tuple[K, Sprite] | None:
        key = self._named.get(name)
        return (key, sprite) if key is not None and (sprite := self.get(key)) else None


def _pixels(sprite: Sprite) -> int:
    return sprite.image.width * sprite.image.height
