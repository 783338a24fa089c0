"""What figures stand on and rally to: bases, standards and objective markers. Units are inches."""

from collections.abc import Iterator
from functools import lru_cache

import numpy as np
import pygame

from game.art.banners import banner
from game.art.brush import fade, lightness, mix
from game.art.crests import crest
from game.art.livery import Livery
from game.art.outlines import Points, box, oval, turn
from game.art.palette import BRASS, DARK_WOOD, GOLD, INK, IRON, PALE_GOLD, SHADOW
from game.art.sculpt import Model, Sprite, pixels

_EARTH, _SEAM = "#b7b37f", "#a09c6b"
_FLOCK = ("#a3ab6a", "#aaa06e", "#cbc28f")
_SHADE = fade(SHADOW, 0.3)
_Edge = tuple[complex, complex]


def _rim_width(ppi: float) -> float:
    return min(0.13, max(0.085, 2.4 / ppi))


def _teeth(livery: Livery) -> pygame.Color:
    return mix(livery.faction.armour, livery.colour, 0.7)


@lru_cache(maxsize=24)
def block_base(
    livery: Livery, places: tuple[complex, ...], width: float, depth: float, facing: float, ppi: float
) -> Sprite:
    """`width` and `depth` are one model's. The origin is the middle of the front edge."""
    if not places:
        return Sprite(pygame.Surface((1, 1), pygame.SRCALPHA), 0j)
    model, cell, hair = Model(facing), box(0, width, depth), max(0.015, 0.9 / ppi)
    rows = list(_rows(places, width, depth))
    for centre, length in rows:
        model.paint(box(centre + (0.05 + 0.07j) / model.axis, length + hair, depth + hair), _SHADE)
    for centre, length in rows:
        model.paint(box(centre, length + 2 * hair, depth + 2 * hair), INK)
    for centre, length in rows:
        model.paint(box(centre, length, depth), _SEAM)
    for place in places:
        model.paint(place + cell * 0.96, _EARTH)
    first_rim = len(model.parts)
    _rim(model, livery, list(_outside_edges(places, width, depth)), _rim_width(ppi))
    _front_mark(model, livery, rows[0][0] - depth * 0.5j, hair)
    flock = _scatter(_speck_count(width * depth, ppi), complex(width, depth) * 0.45)
    return _bake(model, ppi, first_rim, model.place(np.add.outer(places, flock).ravel()))


def _rows(places: tuple[complex, ...], width: float, depth: float) -> Iterator[tuple[complex, float]]:
    """The centre and length of each unbroken row of bases, front first."""
    ordered = sorted(places, key=lambda place: (round(place.imag / depth - 0.5), place.real))
    first = ordered[0]
    for place, following in zip(ordered, [*ordered[1:], None], strict=True):
        if following is None or abs(following - place - width) > 0.05:
            yield (first + place) / 2, (place - first).real + width
            first = following or 0j


def _outside_edges(places: tuple[complex, ...], width: float, depth: float) -> Iterator[_Edge]:
    """The sides of bases that no other base touches, running clockwise."""
    centres, corners = np.array(places), box(0, width, depth).tolist()
    for side, step in enumerate((-1j * depth, width, 1j * depth, -width)):
        alone = abs(centres[:, None] + step - centres).min(1) > 0.05
        for place in centres[alone].tolist():
            yield place + corners[side], place + corners[(side + 1) % 4]


def _rim(model: Model, livery: Livery, edges: list[_Edge], width: float) -> None:
    for start, end in edges:
        inward = 1j * (end - start) / abs(end - start) * width
        model.paint([start, end, end + inward, start + inward], livery.rim)
    colour = _teeth(livery)
    for start, end in edges if livery.toothed else ():
        along, count = (end - start) / abs(end - start), max(1, round(abs(end - start) * 2))
        tooth = along * np.array([-0.1 + 1j * width, 0.1j * width, 0.1 + 1j * width])
        for n in range(count):
            model.paint(start + (end - start) * (n + 0.5) / count + tooth, colour)


def _front_mark(model: Model, livery: Livery, middle: complex, hair: float) -> None:
    """An arrowhead that juts from the front edge, where figures cannot cover it."""
    head = np.array([-0.42, -0.36j, 0.42])
    model.paint(middle + head * (1 + hair * 4), INK)
    model.paint(middle + head + 0.02j, livery.rim)
    model.paint(middle + head * 0.56 - 0.02j, _teeth(livery))


def _scatter(count: int, half: complex) -> Points:
    """Where specks of flock lie, within a rectangle that reaches `half` from its centre."""
    across, down = np.random.default_rng(1).uniform(-1, 1, (2, count))
    specks: Points = across * half.real + 1j * down * half.imag
    return specks


def _speck_count(area: float, ppi: float) -> int:
    return round(area * min(70, ppi / 3))


def _bake(model: Model, ppi: float, first_rim: int, specks: Points) -> Sprite:
    """Like Model.flat, but with specks of flock, and cheap enough for a large block."""
    corner, size = model.frame(ppi, 2)
    over = 2
    canvas = pygame.Surface((size[0] * over, size[1] * over), pygame.SRCALPHA)
    for index, part in enumerate(model.parts):
        if index == first_rim:
            for n, speck in enumerate(pixels((specks * ppi - corner) * over)):
                pygame.draw.circle(canvas, _FLOCK[n % 3], speck, max(1, ppi * over * 0.022))
        pygame.draw.polygon(canvas, part.colour, pixels((part.outline * ppi - corner) * over))
    # The outline is ink, so plain scaling leaves no fringe that shows.
    return Sprite(pygame.transform.smoothscale(canvas, size), corner)


@lru_cache(maxsize=32)
def round_base(livery: Livery, diameter: float, ppi: float) -> Sprite:
    # A giant's base is as bold as a man's would be if it were enlarged, or its owner would be hard to see.
    boldness = max(1, diameter / 1.5) ** 0.6
    model, radius, rim, tooth = Model(), diameter / 2, _rim_width(ppi) * boldness, 0.075j * boldness
    circle = turn(np.arange(0, 360, 5 if diameter < 2 else 3))
    model.paint(circle * radius + 0.04 + 0.06j, _SHADE)
    model.solid(circle * radius, livery.rim, 0)
    count = round(diameter * 9 / boldness)
    for ray in turn(np.arange(count) * 360 / count) if livery.toothed else ():
        model.paint(ray * (radius + np.array([-rim - tooth, -0.1 * rim, -rim + tooth])), _teeth(livery))
    model.paint(circle * (radius - rim), _SEAM)
    model.paint(circle * (radius - rim - 0.02), _EARTH)
    flock = _scatter(_speck_count(diameter**2, ppi), complex(radius, radius))
    for n, speck in enumerate(flock[abs(flock) < radius - rim - 0.04]):
        model.paint(oval(speck, 0.022)[::6], _FLOCK[n % 3])
    return model.flat(ppi, ink=max(0.014, 0.5 / ppi))


@lru_cache(maxsize=16)
def standard(livery: Livery, ppi: float, fleeing: bool = False) -> Sprite:
    """The nobori, with its origin at its foot. It never turns, so that its crest is always upright."""
    model, faction = Model(-24 if fleeing else 5), livery.faction
    model.solid(oval(0, 0.11, 0.07), IRON, 0.05)
    model.limb([0, -1.95j], 0.055, DARK_WOOD, 0.3)
    if fleeing:
        _torn_cloth(model, livery)
    else:
        # A pale pattern would lighten the dark side's flag until it was as grey as the enemy's.
        dye = livery.rim if livery.toothed and lightness(faction.flag) > 0.15 else None
        with model.at(0.36 - 1.82j):
            banner(model, faction, 0.66, 1.46, 0.3, dye)
        model.limb([-0.06 - 1.83j, 0.72 - 1.83j], 0.045, DARK_WOOD, 0.4)
    model.ball(-1.97j, 0.065, GOLD, 0.4)
    return model.render(ppi, shadow=0.12, relief=0.4, ink=max(0.014, 0.45 / ppi))


def _torn_cloth(model: Model, livery: Livery) -> None:
    rags = [0.5 - 1.5j, 0.46 - 1.2j, 0.3 - 1.08j, 0.42 - 0.98j, 0.3 - 0.56j, 0.22 - 0.84j, 0.1 - 0.42j]
    model.solid([0.03 - 1.82j, *rags, 0.03 - 0.7j], mix(livery.faction.flag, "#6d6455", 0.3), 0.3, 0.03)
    crest(model, livery.faction, 0.25 - 1.38j, 0.18, livery.faction.mark)
    model.limb([-0.04 - 1.86j, 0.58 - 1.46j], 0.045, DARK_WOOD, 0.4)


@lru_cache(maxsize=16)
def objective_marker(livery: Livery | None, ppi: float) -> Sprite:
    """A war drum on its stand, tipped towards the viewer. Its skin shows who holds it."""
    model = Model()
    for side in (-1, 1):
        model.limb([0.2 * side, 0.46 * side + 0.52j], 0.1, DARK_WOOD, 0.05)
    model.solid(oval(0.1j, 0.47, 0.42), "#8c3b1e", 0.1, 0.1)
    model.solid(oval(-0.06j, 0.47, 0.43), livery.rim if livery else "#8a5f1c", 0.25, 0.02)
    for ray in turn(np.arange(0, 360, 30)):
        model.paint(oval(-0.06j + ray.real * 0.415 + ray.imag * 0.38j, 0.028)[::4], BRASS)
    model.solid(oval(-0.06j, 0.355, 0.32), livery.faction.flag if livery else PALE_GOLD, 0.27, 0.02)
    if livery:
        crest(model, livery.faction, -0.06j, 0.26, livery.faction.mark)
    else:
        _tomoe(model)
    return model.render(ppi, shadow=0.09, relief=0.5, ink=max(0.014, 0.45 / ppi))


def _tomoe(model: Model) -> None:
    t = np.linspace(0, 1, 14)
    for angle in (0, 120, 240):
        with model.at(-0.06j, angle):
            model.paint(oval(0.125, 0.085), "#9a6416")
            model.line((0.135 + 0.12 * t**0.6) * turn(130 * t), [0.15, 0.07, 0], "#9a6416")
