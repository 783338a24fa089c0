"""Discs, crests and the war fan, for panels and menus. Sizes are in pixels."""

from functools import lru_cache

import numpy as np
import pygame

from game.art.brush import Colour, mix, ramp, tinted
from game.art.crests import crest
from game.art.kanji import kanji
from game.art.livery import Livery
from game.art.outlines import box, curve, mirrored, oval, turn
from game.art.palette import BRASS, DULL_GOLD, GOLD, INK, LACQUER, MUTED, PAPER, VERMILION
from game.art.sculpt import Model, Sprite, centred

RINGS = {
    "earth": ("地", "#6b7a36"),
    "water": ("水", "#2c7189"),
    "fire": ("火", "#c4431f"),
    "air": ("風", "#5c7288"),
    "void": ("空", "#5b4682"),
    "reserve": ("備", "#7d6236"),
    "honour": ("誉", "#8c2f4b"),
    "deploy": ("陣", "#35604e"),
}
_Channels = tuple[int, ...]


def disc(radius: float, colour: Colour, rim: Colour = GOLD) -> Sprite:
    return _disc(radius, tuple(pygame.Color(colour)), tuple(pygame.Color(rim)))


@lru_cache(maxsize=128)
def _disc(radius: float, colour: _Channels, rim: _Channels) -> Sprite:
    return _bake(_blank(pygame.Color(*colour), pygame.Color(*rim)), radius)


def _blank(colour: Colour, rim: Colour) -> Model:
    model = Model()
    circle = turn(np.arange(0, 360, 5))
    model.solid(circle, rim, 0)
    model.line(oval(0, 0.94, None, 150, 300), [0, 0.1, 0], mix(rim, "white", 0.45))
    model.line(oval(0, 0.94, None, -30, 120), [0, 0.11, 0], mix(rim, INK, 0.3))
    model.solid(circle * 0.87, mix(colour, INK, 0.2), 0)
    model.paint(circle * 0.82 + 0.025 + 0.035j, colour)
    return model


def _bake(model: Model, radius: float) -> Sprite:
    return model.flat(max(1, radius), ink=0.012, oversample=4 if radius < 40 else 2)


@lru_cache(maxsize=64)
def crest_disc(livery: Livery, radius: float) -> Sprite:
    model = _blank(livery.faction.flag, GOLD)
    crest(model, livery.faction, 0, 0.68, livery.faction.mark)
    return _bake(model, radius)


@lru_cache(maxsize=128)
def ring_disc(name: str, radius: float, lit: bool = True) -> Sprite:
    character, colour = RINGS[name]
    blank = disc(radius, colour) if lit else disc(radius, mix(colour, LACQUER, 0.6), DULL_GOLD)
    image = blank.image.copy()
    centred(kanji(character, 2 * round(radius * 0.63), PAPER if lit else MUTED)).draw(image, -blank.corner)
    return Sprite(image, blank.corner)


def glow(radius: float, colour: Colour, strength: float = 0.7) -> Sprite:
    return _glow(max(1, round(radius)), tuple(pygame.Color(colour)), strength)


@lru_cache(maxsize=64)
def _glow(radius: int, colour: _Channels, strength: float) -> Sprite:
    offsets = np.arange(2 * radius, dtype="f4") - radius + 0.5
    falloff = ramp(np.hypot(offsets[:, None], offsets), radius, 0) ** 2
    return centred(tinted(pygame.Color(*colour), np.clip(falloff * strength, 0, 1)))


@lru_cache(maxsize=8)
def war_fan(size: float) -> Sprite:
    """The gunbai, upright, within a square of this side. At an icon's size it loses its trimmings."""
    model, fine = Model(), size >= 64
    if fine:
        _tassel(model)
    half = [0.05 + 0.34j, 0.3 + 0.33j, 0.37 + 0.12j, 0.25 + 0.01j, 0.4 - 0.12j, 0.32 - 0.34j, 0.05 - 0.32j]
    leaf = curve(mirrored(half), closed=True)
    with model.at(-0.14j):
        model.solid(leaf, "#241a17", 0.1, 0.03)
        model.solid(leaf * 0.89, "#e6bd5a", 0.08, 0.02)
        model.paint(turn(np.arange(0, 360, 4)) * 0.17, VERMILION)
        if fine:
            model.line(np.append(leaf, leaf[0]) * 0.945, 0.006, GOLD)
            model.line(oval(0, 0.195), 0.007, "#b9862e")
    model.limb([-0.47j, 0.43j], [0.03, 0.035, 0.055] if fine else [0.03, 0.04, 0.11], "#33221c", 0.16)
    for y in (-0.455j, 0.19j, 0.42j) if fine else ():
        model.solid(box(y, 0.066, 0.036), BRASS, 0.2, 0.01)
    for y in np.arange(0.23, 0.38, 0.03) if fine else ():
        model.line([-0.025 + y * 1j, 0.025 + (y + 0.015) * 1j], 0.011, VERMILION)
    span = max(1, size - 6)
    return model.render(
        span, shadow=0, relief=0.5 * fine, ink=0.004 * fine, oversample=4 if size < 130 else 2
    )


def _tassel(model: Model) -> None:
    model.limb(
        [0.42j, 0.1 + 0.5j, 0.17 + 0.36j, 0.13 + 0.26j, 0.26 + 0.22j, 0.27 + 0.3j], 0.016, VERMILION, 0
    )
    model.solid([0.255 + 0.32j, 0.285 + 0.32j, 0.32 + 0.47j, 0.23 + 0.47j], VERMILION, 0.02, 0.02)
    model.ball(0.27 + 0.31j, 0.024, BRASS, 0.05)
