"""The dice, face on, in their owner's colours. Sizes are in pixels."""

from functools import lru_cache
from typing import Literal

import numpy as np
import pygame

from game.art.brush import Colour, lightness, mix
from game.art.fonts import font
from game.art.livery import Livery
from game.art.markers import cut_gem
from game.art.outlines import Points, box, curve, mirrored, oval, turn
from game.art.palette import BRASS, GOLD, INK, LACQUER, PALE_GOLD, PAPER, VERMILION
from game.art.sculpt import Model, Sprite

_TOP, _LEFT, _RIGHT, _FOOT = -1.0j, -0.74 + 0.4j, 0.74 + 0.4j, 0.72j
_SPOTS = {
    1: (0j,),
    2: (1 - 1j, -1 + 1j),
    3: (1 - 1j, 0j, -1 + 1j),
    4: (1 - 1j, -1 + 1j, 1 + 1j, -1 - 1j),
    5: (1 - 1j, -1 + 1j, 1 + 1j, -1 - 1j, 0j),
    6: (1 - 1j, -1 + 1j, 1 + 1j, -1 - 1j, 1 + 0j, -1 + 0j),
}
# Where the gems of an activation die lie, and their radius.
_SETTINGS = {
    1: ((0j,), 0.5),
    2: ((0.3 - 0.3j, -0.3 + 0.3j), 0.36),
    3: ((-0.33j, -0.36 + 0.3j, 0.36 + 0.3j), 0.33),
}
_DULL_PIPS = "#e8dcc2"


@lru_cache(maxsize=512)
def d10(
    value: int,
    livery: Livery,
    radius: float,
    state: Literal["kept", "dropped"] = "kept",
    bonus: bool = False,
    spin: float = 0,
) -> Sprite:
    """A dropped die is small and dull. A bonus die lies on a gold starburst."""
    kept = state == "kept"
    body = _body(livery, kept)
    size = max(1, radius if kept else radius * 0.86)
    model = Model(spin)
    if bonus:
        rays = turn(np.arange(0, 360, 15)) * np.resize([1.28, 0.95], 24)
        model.solid(rays, BRASS if kept else "#8a7240", 0)
    with model.at(scale=0.92 if bonus else 1):
        _facets(model, body)
    die = model.flat(size, ink=0.02)
    height = size * (1.25 if radius < 18 else 0.96) * (0.92 if value > 9 else 1)
    _number(die, value, height, _pips(livery) if kept else _DULL_PIPS, 0.09j * size, spin)
    return die


@lru_cache(maxsize=512)
def small_die(
    value: int,
    sides: int,
    livery: Livery,
    radius: float,
    state: Literal["kept", "dropped"] = "kept",
    spin: float = 0,
) -> Sprite:
    """A pipped cube up to six sides, or else a numbered solid. A dropped die is small and dull."""
    kept, model = state == "kept", Model(spin)
    body = _body(livery, kept)
    size, pips = max(1, radius if kept else radius * 0.86), _pips(livery) if kept else "#b3a78f"
    if sides <= 6 and value in _SPOTS:
        _cube(model, body, 0.86)
        for spot in _SPOTS[value]:
            model.paint(oval(spot * 0.44 - 0.03 - 0.04j, 0.28 if value == 1 else 0.17), pips)
        return model.flat(size, ink=max(0.02, 0.5 / size), oversample=4)
    (_octahedron if sides == 8 else _dodecahedron)(model, body)
    die = model.flat(size, ink=max(0.02, 0.5 / size), oversample=4)
    _number(
        die,
        value,
        size * (1.3 if radius < 18 else 1.05) * (0.8 if sides > 8 else 1),
        pips,
        0.02j * size,
        spin,
    )
    return die


@lru_cache(maxsize=256)
def activation_die(face: int, livery: Livery, radius: float, spin: float = 0) -> Sprite:
    """Gilt-edged lacquer, set with one to three gems. Face 0 is wild, and bears a war fan."""
    model, size = Model(spin), max(1, radius)
    _cube(model, GOLD, 0.96)
    model.paint(_rounded_square(-0.02 - 0.02j, 0.81), LACQUER if face else mix(VERMILION, LACQUER, 0.35))
    model.paint([-0.76 + 0.2j, -0.76 - 0.62j, -0.62 - 0.76j, 0.2 - 0.76j], "#352b2c" if face else "#a82a1a")
    if face:
        places, reach = _SETTINGS[face]
        for place in places:
            with model.at(place - 0.02 - 0.02j, -spin, reach):
                model.paint(turn(np.arange(-90, 270, 60)) * 1.16, PALE_GOLD)
                cut_gem(model, livery.gem)
    else:
        _fan(model)
    return model.flat(size, ink=max(0.015, 0.3 / size), oversample=4)


def _fan(model: Model) -> None:
    half = [0.1 + 0.36j, 0.52 + 0.36j, 0.62 + 0.06j, 0.36 - 0.14j, 0.66 - 0.34j, 0.52 - 0.72j, 0.1 - 0.68j]
    with model.at(-0.02, 0, 0.98):
        model.solid(box(0.04j, 0.15, 1.44), PAPER, 0)
        model.solid(curve(mirrored(half), True), PALE_GOLD, 0)
        model.paint(oval(-0.16j, 0.23), VERMILION)


def _body(livery: Livery, kept: bool) -> Colour:
    colour = _colours(livery)[0]
    return colour if kept else mix(colour, "#3a322c", 0.74)


def _colours(livery: Livery) -> tuple[str, str]:
    """A die's and its pips'. A black flag's would be lost on lacquer, so a coloured crest's is used."""
    flag, mark = livery.faction.flag, livery.faction.mark
    return (mark, flag) if lightness(flag) < 0.15 and lightness(mark) < 0.9 else (flag, mark)


def _number(die: Sprite, value: int, height: float, colour: Colour, at: complex, spin: float) -> None:
    number = font("bold", round(height)).render(str(value), True, colour)
    number = number.subsurface(number.get_bounding_rect())
    if spin:
        number = pygame.transform.rotozoom(number, -spin, 1)
    Sprite(number, -complex(*number.size) / 2).draw(die.image, turn(spin) * at - die.corner)


def _rounded_square(centre: complex, half: float) -> Points:
    corner = oval(0.74 + 0.74j, 0.26, None, 0, 90)[::3] * half
    outline: Points = centre + np.concatenate([corner * 1j**quarter for quarter in range(4)])
    return outline


def _cube(model: Model, colour: Colour, half: float) -> None:
    model.solid(_rounded_square(0, half), mix(colour, INK, 0.36), 0)
    model.paint(_rounded_square(-0.05 - 0.06j, half - 0.06), mix(colour, "white", 0.35))
    model.paint(_rounded_square(-0.02 - 0.03j, half - 0.09), colour)


def _octahedron(model: Model, colour: Colour) -> None:
    rim = turn(np.arange(-90, 270, 60)) * np.resize([1.08, 0.86], 6)
    model.solid(rim, colour, 0)
    for n, shade in ((1, mix(colour, INK, 0.26)), (3, mix(colour, INK, 0.44)), (5, mix(colour, INK, 0.12))):
        model.paint([rim[n - 1], rim[n], rim[(n + 1) % 6]], shade)


def _dodecahedron(model: Model, colour: Colour) -> None:
    rim = turn(np.arange(-90, 270, 36))
    model.solid(rim, colour, 0)
    for n, depth in enumerate((0.2, 0.36, 0.46, 0.26, 0.1)):
        first, middle, last = rim[2 * n], rim[2 * n + 1], rim[(2 * n + 2) % 10]
        model.paint([first * 0.72, first, middle, last, last * 0.72], mix(colour, INK, depth))


def _pips(livery: Livery) -> Colour:
    flag, mark = _colours(livery)
    if lightness(flag) < 0.55:
        return "#fff6e0"
    return mark if lightness(mark) < 0.35 else INK


def _facets(model: Model, colour: Colour) -> None:
    facets = (
        ([_TOP, -0.96 - 0.24j, -0.96 + 0.42j, _LEFT], mix(colour, PAPER, 0.18)),
        ([_TOP, 0.96 - 0.24j, 0.96 + 0.42j, _RIGHT], mix(colour, INK, 0.24)),
        ([-0.96 + 0.42j, _LEFT, _FOOT, 1j], mix(colour, INK, 0.22)),
        ([0.96 + 0.42j, _RIGHT, _FOOT, 1j], mix(colour, INK, 0.46)),
    )
    for outline, shade in facets:
        model.solid(outline, shade, 0)
    # Painted again without ink, so that only the die's outer edge is lined.
    for outline, shade in facets:
        model.paint(outline, shade)
    model.paint([_TOP, _RIGHT, _FOOT, _LEFT], colour)
