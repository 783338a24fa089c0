"""The ten-sided die, face on: one kite and four side facets."""

from functools import lru_cache
from typing import Literal

import numpy as np
import pygame

from game.art.brush import Colour, lightness, mix
from game.art.fonts import font
from game.art.livery import Livery
from game.art.outlines import turn
from game.art.palette import BRASS, INK, PAPER
from game.art.sculpt import Model, Sprite

_TOP, _LEFT, _RIGHT, _FOOT = -1.0j, -0.74 + 0.4j, 0.74 + 0.4j, 0.72j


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
    kept, flag = state == "kept", livery.faction.flag
    body = flag if kept else mix(flag, "#3a322c", 0.74)
    size = max(1, radius if kept else radius * 0.86)
    model = Model(spin)
    if bonus:
        rays = turn(np.arange(0, 360, 15)) * np.resize([1.28, 0.95], 24)
        model.solid(rays, BRASS if kept else "#8a7240", 0)
    with model.at(scale=0.92 if bonus else 1):
        _facets(model, body)
    die = model.flat(size, ink=0.02)
    pips = _pips(livery) if kept else "#e8dcc2"
    number = font("bold", round(size * (1.25 if radius < 18 else 0.96) * (0.92 if value > 9 else 1))).render(
        str(value), True, pips
    )
    number = number.subsurface(number.get_bounding_rect())
    if spin:
        number = pygame.transform.rotozoom(number, -spin, 1)
    Sprite(number, -complex(*number.size) / 2).draw(die.image, turn(spin) * 0.09j * size - die.corner)
    return die


def _pips(livery: Livery) -> Colour:
    flag, mark = livery.faction.flag, livery.faction.mark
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
