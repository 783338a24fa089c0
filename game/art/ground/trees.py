"""Canopies, as sprites. They are kept soft and greyed so that figures stand out on them."""

from collections.abc import Callable
from functools import lru_cache

import numpy as np
import pygame

from game.art.brush import mix
from game.art.ground.plants import STAR
from game.art.outlines import Points, oval, turn
from game.art.sculpt import Model, Sprite

Tones = tuple[str, str, str]
MAPLES = (
    ("#7d4630", "#b87146", "#e2a76c"),
    ("#80602f", "#c09a4e", "#e6cd88"),
    ("#743d30", "#aa5f42", "#d68f60"),
)
CHERRIES = (
    ("#a5767c", "#dfb3b6", "#fbe9e4"),
    ("#ad8586", "#e8c7c4", "#fdf3ec"),
    ("#9c6c78", "#d6a2ac", "#f6dcdc"),
)
HAZE = (18, 21, 14)
BLOSSOM = turn(np.arange(0, 360, 24)) * np.resize([0.85, 0.85, 0.5], 15)
BLADE = np.array([0, 0.35 + 0.13j, 1, 0.35 - 0.13j])
FAN = turn(np.linspace(165, 375, 21)) * np.resize([1, 0.86], 21)


def _ring(rng: np.random.Generator, count: int, reach: float) -> Points:
    angles = (np.arange(count) + rng.uniform(-0.2, 0.2, count)) * 360 / count + rng.uniform(0, 360)
    return turn(angles) * reach * rng.uniform(0.85, 1.1, count)


def _pine(model: Model, variant: int, radius: float) -> None:
    """Crooked boughs carrying flat pads of needle fans, dark below and sunlit on top."""
    rng = np.random.default_rng(variant)
    reach = radius - 0.28
    tiers = [(reach, round(4 + reach * 6), "#27483e"), (reach * 0.55, 3, "#3f694c"), (0.03, 1, "#6a925a")]
    for tier, (distance, pads, green) in enumerate(tiers):
        for centre in sorted((_ring(rng, pads, distance) + 0.08j - 0.07j * tier).tolist(), key=np.imag):
            model.line([0.5j * radius, centre * 0.5 + 0.1, centre], [0.13, 0.04], "#5d4430")
            for offset in (rng.uniform(-0.05, 0.05) - 0.09j, -0.15, 0.15):
                fan = FAN * rng.uniform(0.19, 0.25)
                model.solid(centre + offset + np.append(fan, 0.1j), green, 0.15 + tier * 0.2, 0.03)
                for needle in fan[2:-2:4]:
                    spike = needle * np.array([0.15, 0.92 + 0.07j, 0.92 - 0.07j])
                    model.paint(centre + offset + spike, mix(green, "#d5dc9a", 0.32))


def _broadleaf(model: Model, variant: int, radius: float, tones: Tones, leaf: Points) -> None:
    """Lobes of leaves, paler towards the top and the sun."""
    rng = np.random.default_rng(variant)
    dark, middle, pale = tones
    reach = radius - 0.32
    for tier, (distance, lobes) in enumerate([(reach, round(3 + reach * 8)), (reach * 0.42, 3)]):
        for centre in _ring(rng, lobes, distance):
            model.solid(
                oval(centre, 0.27)[::4], mix(dark, middle, 0.1 + tier * 0.5), 0.2 + tier * 0.12, 0.025
            )
            places = turn(np.arange(19) * 137.5 + rng.uniform(0, 360)) * np.linspace(1, 0.03, 19) ** 0.5 * 0.3
            for place, spin in zip(places.tolist(), rng.uniform(0, 72, 19).tolist(), strict=True):
                sun = tier * 0.32 - 0.12 - (place.real + place.imag) * 1.1 + spin / 170
                model.paint(
                    centre + place + leaf * turn(spin) * 0.1,
                    mix(middle, pale if sun > 0 else dark, abs(sun)),
                )


def _maple(model: Model, variant: int, radius: float) -> None:
    _broadleaf(model, variant, radius, MAPLES[variant], STAR)


def _sakura(model: Model, variant: int, radius: float) -> None:
    for tip in _ring(np.random.default_rng(variant), 5, radius):
        model.line([0, tip * (0.5 + 0.15j), tip], [0.12, 0.025], "#54392f")
    _broadleaf(model, variant, radius, CHERRIES[variant], BLOSSOM)


def _bamboo(model: Model, variant: int, radius: float) -> None:
    """A clump of jointed canes, tipped towards the viewer, under sprays of narrow leaves."""
    rng = np.random.default_rng(variant)
    tips = []
    for lean in np.linspace(-1, 1, round(radius * 7)):
        foot = radius * (lean * 0.5 + rng.uniform(0.55, 0.85) * 1j)
        tip = radius * (lean * 0.66 - rng.uniform(0.5, 0.75) * (1 - 0.6 * lean**2) * 1j)
        model.limb([foot, tip], [0.075, 0.04], "#aab86e", 0.15)
        for joint in foot + (tip - foot) * np.arange(0.12, 0.7, 0.17):
            model.line([joint - 0.04, joint + 0.04], 0.02, "#55683a")
        tips += [tip, tip + (foot - tip) * rng.uniform(0.25, 0.5)]
    for tier, green in enumerate(("#486b44", "#6d9156", "#98b26e")):
        for tip in tips:
            origin = tip + complex(*rng.uniform(-0.1, 0.1, 2))
            for ray in turn(np.arange(-60, 61, 40) + rng.uniform(0, 360)):
                model.solid(origin + BLADE * ray * rng.uniform(0.22, 0.34), green, 0.25 + tier * 0.06, 0)


SPECIES: dict[str, Callable[[Model, int, float], None]] = {
    "pine": _pine,
    "maple": _maple,
    "sakura": _sakura,
    "bamboo": _bamboo,
}


@lru_cache(maxsize=144)
def tree(species: str, variant: int, radius: float, ppi: int) -> Sprite:
    model = Model()
    SPECIES[species](model, variant, radius)
    sprite = model.render(ppi, shadow=0.17, relief=0.45, ink=0, oversample=2 if ppi > 16 else 4)
    sprite.image.fill((222, 222, 222), special_flags=pygame.BLEND_RGB_MULT)
    sprite.image.fill(HAZE, special_flags=pygame.BLEND_RGB_ADD)
    return sprite


@lru_cache(maxsize=48)
def bush(variant: int, ppi: int, radius: float) -> Sprite:
    model = Model(variant * 80)
    for centre, size in ((1.0 + 0j, 0.7), (0.3 + 0.95j, 0.55), (0j, 1.0)):
        scallops = turn(np.arange(0, 360, 15)) * np.resize([size, size * 0.84], 24)
        model.solid(
            (centre - 0.3 + scallops) * radius,
            mix("#4c7049", "#7c9a5c", size - 0.5),
            size * 0.2,
            radius * 0.4,
        )
    return model.render(ppi, shadow=radius * 0.3, relief=0.55, ink=0)
