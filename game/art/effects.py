"""Stills that the window moves, spins and fades: dust, sparks, arrows and the marks of spells."""

from functools import lru_cache

import numpy as np
import pygame

from game.art.brush import Colour, Field, fade, noise, ramp, tinted, wash
from game.art.emblems import glow
from game.art.outlines import SIDES, Points, curve, flip, mirrored, oval, ribbon, turn
from game.art.palette import INK, IRON
from game.art.sculpt import Model, Sprite, centred, over

_FLASH = "#fffdf0"
# Soft things are painted no larger than this, and then stretched.
_SOFT_SIDE = 96


def _rng(seed: int) -> np.random.Generator:
    return np.random.default_rng(abs(seed))


def _grid(side: int) -> Points:
    axis = np.linspace(-1, 1, side, dtype="f4")
    grid: Points = axis[:, None] + 1j * axis
    return grid


def _eased(field: Field) -> Field:
    eased: Field = field * field * (3 - 2 * field)
    return eased


def _swirl(side: int, seed: int, twist: float) -> tuple[Field, Field]:
    """Noise wound round the centre, and a falloff that is torn by it and reaches nothing at the edge."""
    grid = _grid(side)
    distance = abs(grid)
    wound = (grid * np.exp(1j * twist * (1 - distance)) + 1 + 1j) * (2 * side - 1) / 2
    source = noise(_rng(seed), (2 * side, 2 * side), side / 2, side / 5, side / 12)
    x, y = (part.astype(int).clip(0, 2 * side - 1) for part in (wound.real, wound.imag))
    wisps = source[x, y]
    return wisps, ramp(distance - wisps * 0.3, 0.95, 0.25) * ramp(distance, 0.96, 0.7)


def _diameter(radius_inches: float, ppi: float) -> int:
    return max(4, round(2 * radius_inches * ppi))


@lru_cache(maxsize=64)
def dust(radius_inches: float, ppi: float, seed: int) -> Sprite:
    side = _diameter(radius_inches, ppi)
    soft = min(side, _SOFT_SIDE)
    wisps, _ = _swirl(soft, seed, 1.1 if seed % 2 else -1.1)
    distance = abs(_grid(soft))
    body = _eased(ramp(distance - wisps * 0.14, 1.02, 0.3)) * ramp(distance, 0.96, 0.78)
    image = tinted("#e0c898", body * 0.8)
    wash(image, "#a98856", body * ramp(wisps, 0.1, -0.9) * 0.4)
    wash(image, "#fff6dc", body * ramp(wisps, -0.2, 0.9) * 0.7)
    return centred(pygame.transform.smoothscale(image, (side, side)))


@lru_cache(maxsize=32)
def shockwave(radius_inches: float, ppi: float) -> Sprite:
    """A ring of dust, sharp outside and trailing inwards in streaks."""
    side = _diameter(radius_inches, ppi)
    grid = _grid(min(side, 2 * _SOFT_SIDE))
    bearing, rng = np.angle(grid), _rng(3)
    streaks = np.sum([np.sin(bearing * n + rng.uniform(0, 7)) for n in (7, 12, 19, 31, 47)], 0) / 4
    distance = abs(grid)
    front = _eased(ramp(distance + streaks * 0.02, 0.95, 0.84))
    image = tinted("#b8975f", front * ramp(distance + streaks * 0.1, 0.42, 0.9) ** 2 * 0.75)
    wash(image, "#fff3d6", front * _eased(ramp(distance + streaks * 0.05, 0.66, 0.88)) * 0.85)
    return centred(pygame.transform.smoothscale(image, (side, side)))


@lru_cache(maxsize=16)
def footprint(radius_inches: float, ppi: float) -> Sprite:
    """A giant's tread, toes up the screen. The sunlit lip on its far side makes it a hollow."""
    model = Model()
    sole = curve(mirrored([0.3 - 0.42j, 0.62 - 0.16j, 0.3 + 0.36j, 0.38 + 0.76j, 0.14 + 0.96j]), True)
    toes = [oval(toe, 0.15, 0.2) for toe in (-0.42 - 0.52j, -0.66j, 0.42 - 0.52j)]
    claws = [toe * np.array([1 - 0.14j, 1.5, 1 + 0.14j]) for toe in (-0.43 - 0.55j, -0.68j, 0.43 - 0.55j)]
    for shift, colour in ((0.05 + 0.06j, fade("#efe0b0", 0.55)), (0j, fade("#3d2c1c", 0.62))):
        for outline in (sole, *toes, *claws):
            model.paint(outline + shift, colour)
    model.paint(sole * 0.84 + 0.04 + 0.09j, fade("#5d452a", 0.5))
    return model.flat(max(1, radius_inches * ppi))


@lru_cache(maxsize=32)
def mist(radius_inches: float, ppi: float, seed: int) -> Sprite:
    side = _diameter(radius_inches, ppi)
    wisps, body = _swirl(min(side, _SOFT_SIDE), seed, 0.8)
    image = tinted("#d5e3ea", ramp(body, 0, 0.7) * 0.5)
    wash(image, "#ffffff", body * ramp(wisps, -0.2, 0.6) * 0.7)
    return centred(pygame.transform.smoothscale(image, (side, side)))


@lru_cache(maxsize=32)
def spark(ppi: float, seed: int) -> Sprite:
    rng, model = _rng(seed), Model()
    rays = turn(np.arange(0, 360, 30) + rng.uniform(0, 60))
    star = rays * np.resize([1, 0.24], 12) * rng.uniform(0.6, 1.2, 12)
    model.paint(star * 0.56, "#f59a23")
    model.paint(star * 0.4, _FLASH)
    return over(model.flat(ppi), glow(ppi * 0.7, "#fff2b0", 0.9))


@lru_cache(maxsize=32)
def slash(ppi: float, facing: float) -> Sprite:
    """The arc of a blade, bulging the way that the fighter faces."""
    model = Model(facing)
    for radius, width, opacity in ((0.72, 0.3, 0.5), (0.82, 0.12, 1), (0.5, 0.045, 0.85)):
        arc = oval(0.55j, radius, None, 205, 335)
        model.line(arc, [0, width * 0.4, width * 0.85, width, 0], fade(_FLASH, opacity))
    return model.flat(ppi)


@lru_cache(maxsize=128)
def arrow(ppi: float, facing: float) -> Sprite:
    model = Model(facing)
    model.line([1.1j, 0.35j], [0, 0.08], fade(_FLASH, 0.5))
    model.line([0.4j, -0.3j], max(0.035, 1.5 / ppi), INK)
    model.solid([-0.055 - 0.26j, -0.48j, 0.055 - 0.26j], IRON, 0)
    for side in SIDES:
        model.solid(flip([0.14j, 0.07 + 0.24j, 0.07 + 0.45j, 0.37j], side), "#ffffff", 0)
    return model.flat(ppi, ink=min(max(0.012, 0.35 / ppi), 0.8 / ppi))


def ward(colour: Colour, radius_inches: float, ppi: float) -> Sprite:
    return _ward(tuple(pygame.Color(colour)), radius_inches * ppi)


@lru_cache(maxsize=16)
def _ward(channels: tuple[int, ...], radius: float) -> Sprite:
    colour, model, t = pygame.Color(*channels), Model(), np.linspace(0, 1, 30)
    for start in range(0, 360, 120):
        arm = (0.56 + 0.4 * t) * turn(start + 170 * t)
        model.line(arm, [0, 0.1, 0.18, 0], fade(colour, 0.85))
        model.line(arm, [0, 0.04, 0.09, 0], "#ffffff")
        model.paint(oval(0.93 * turn(start + 75), 0.03), "#ffffff")
    return over(model.flat(max(1, radius), oversample=2), glow(radius * 1.3, colour, 0.9))


@lru_cache(maxsize=32)
def ember(ppi: float, seed: int) -> Sprite:
    """A tongue of flame, pointing up the screen."""
    rng, model = _rng(seed), Model()
    lean, size = rng.uniform(-0.1, 0.1), rng.uniform(0.75, 1.15)
    spine = curve([0.18j, 0.04j - lean * 0.5, -0.14j + lean, -0.36j - lean]) * size
    tongue = ribbon(spine, np.array([0.05, 0.27, 0.26, 0.13, 0.06, 0]) * size)
    for shrink, colour in ((1, "#d8401a"), (0.72, "#f8a023"), (0.4, "#fff2b0")):
        model.paint(0.12j + (tongue - 0.12j) * shrink, colour)
    return over(model.flat(ppi), glow(ppi * 0.5, "#ff9a3c", 0.8))


@lru_cache(maxsize=16)
def cracks(radius_inches: float, ppi: float, seed: int) -> Sprite:
    rng, model = _rng(seed), Model()
    width = 0.16 / max(1, radius_inches)
    for angle in np.arange(0, 360, 51.5) + rng.uniform(-16, 16, 7):
        path = np.linspace(0, rng.uniform(0.7, 1), 10) * turn(angle + rng.uniform(-9, 9, 10))
        fork = path[4] + np.linspace(0, 0.36, 9) * turn(angle + rng.choice(SIDES) * rng.uniform(25, 50, 9))
        for split, widest in ((path, width), (fork, width * 0.5)):
            model.line(split + width * (0.15 + 0.25j), [widest * 1.2, 0], fade("#efe0b0", 0.8))
            model.line(split, [widest, widest * 0.6, 0], "#33241a")
    radius = max(1, radius_inches * ppi)
    return over(model.flat(radius, oversample=2), glow(radius, "#5d452a", 0.7))
