"""The small tokens that lie beside a unit or on a panel. Sizes are in pixels, and each is centred."""

from functools import lru_cache

import numpy as np
import pygame

from game.art.brush import Colour, fade, lightness, mix
from game.art.outlines import curve, oval, turn
from game.art.palette import BRASS, INK, PAPER, SHADOW, WOOD
from game.art.sculpt import Model, Sprite
from game.art.statuses import STATUSES, status_marker

__all__ = ["STATUSES", "cut_gem", "fatigue_marker", "gem", "morale_flag", "status_marker"]

_Channels = tuple[int, ...]


def gem(colour: Colour, radius_px: float) -> Sprite:
    return _gem(tuple(pygame.Color(colour)), max(1, radius_px))


@lru_cache(maxsize=128)
def _gem(channels: _Channels, radius: float) -> Sprite:
    model = Model()
    model.paint(oval(0.1 + 0.16j, 0.95), fade(SHADOW, 0.35))
    cut_gem(model, pygame.Color(*channels))
    return model.flat(radius, ink=0.6 / radius, oversample=4)


def cut_gem(model: Model, colour: Colour) -> None:
    """A six-sided stone of radius 1. Being glass, it glows on the side away from the sun."""
    girdle = turn(np.arange(-90, 270, 60))
    table = girdle * 0.54 - 0.03 - 0.04j
    model.solid(girdle, colour, 0)
    shades = (("white", 0.16), (INK, 0.3), (INK, 0.48), (INK, 0.2), ("white", 0.3), ("white", 0.62))
    for n, (towards, amount) in enumerate(shades):
        m = (n + 1) % 6
        model.paint([girdle[n], girdle[m], table[m], table[n]], mix(colour, towards, amount))
    model.paint(table, colour)
    model.paint([table[1], table[2], table[3], table[4], 0.14 + 0.16j], mix(colour, "#fffbe0", 0.34))
    model.paint(table[5] + 0.06 + turn(np.arange(0, 360, 45)) * np.resize([0.36, 0.11], 8), "white")


@lru_cache(maxsize=32)
def fatigue_marker(radius_px: float) -> Sprite:
    """A drop of sweat on a paper tag."""
    model, radius = Model(), max(1, radius_px)
    tag = np.array([-0.78 - 0.66j, -0.44 - 1j, 0.44 - 1j, 0.78 - 0.66j, 0.78 + 1j, -0.78 + 1j])
    model.paint(tag + 0.12 + 0.14j, fade(SHADOW, 0.35))
    model.solid(tag, PAPER, 0)
    model.paint([-0.78 + 0.86j, 0.78 + 0.86j, *tag[4:]], "#cdbf9c")
    model.paint([-0.84j, *oval(0.24j, 0.52, None, -28, 208)], "#17629c")
    if radius >= 8:
        model.line(oval(0.24j, 0.32, None, 105, 200), [0.04, 0.15, 0.04], "#cdeefc")
    return model.flat(radius, ink=0.6 / radius, oversample=4)


def morale_flag(colour: Colour, height_px: float) -> Sprite:
    return _morale_flag(tuple(pygame.Color(colour)), max(2, height_px))


@lru_cache(maxsize=64)
def _morale_flag(channels: _Channels, height: float) -> Sprite:
    model, colour = Model(), pygame.Color(*channels)
    top = curve([-0.3 - 0.4j, -0.1 - 0.5j, 0.14 - 0.32j, 0.38 - 0.42j])
    model.solid([*top, 0.24 - 0.15j, *(top[::-1] + 0.52j)], colour, 0)
    model.paint([*top[16:24], *(top[23:15:-1] + 0.52j)], mix(colour, INK, 0.2))
    model.paint(oval(-0.05 - 0.16j, 0.11), INK if lightness(colour) > 0.7 else PAPER)
    model.limb([-0.33 + 0.49j, -0.33 - 0.42j], max(0.06, 1.2 / height), WOOD, 0)
    model.ball(-0.33 - 0.44j, 0.06, BRASS, 0)
    return model.flat(height, ink=0.5 / height, oversample=4)
