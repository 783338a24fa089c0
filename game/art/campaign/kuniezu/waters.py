"""Seas and rivers: sand, an indigo wash, scale-pattern waves, and lines that follow the shore."""

from functools import lru_cache

import numpy as np
import pygame

from game.art.brush import Field, blur, noise, ramp, wash
from game.art.campaign.kuniezu.geography import Geography
from game.art.campaign.kuniezu.inking import bounds_of, fill, lines_in, mask, paces, stroke_all
from game.art.ground.waters import FOAM
from game.art.outlines import oval
from game.art.palette import DEEP_WATER
from game.art.sculpt import Model

_SAND, _SHOAL, _SHORE_INK = "#f1e6bd", "#6fa6a6", "#22363a"


def paint_waters(chart: pygame.Surface, land: Geography) -> None:
    water, chit = land.water, land.chit
    if not water:
        return
    fill(chart, water.buffer(0.11 * chit, quad_segs=3), _SAND, 0.85)
    rect = bounds_of(water, land.layout.frame)
    wet, rng = mask(water, rect), np.random.default_rng(2)
    swell = noise(rng, rect.size, 3 * chit, max(2, 1.1 * chit))
    offing = blur(wet, 0.4 * chit)
    wash(chart, _SHOAL, wet, rect.topleft)
    wash(chart, DEEP_WATER, wet * (ramp(offing + 0.08 * swell, 0.25, 1.05) * 0.95), rect.topleft)
    waves = _waves(rect.size, max(4, round(0.17 * chit))) * ramp(offing, 0.85, 0.99) * ramp(swell, -0.6, 0.7)
    wash(chart, FOAM, waves * wet * 0.4, rect.topleft)
    for depth, opacity in ((0.11, 0.55), (0.27, 0.3)):
        ripple = water.buffer(-depth * chit, quad_segs=3)
        if ripple:
            stroke_all(chart, ripple.boundary.intersection(land.sheet), 0.018 * chit, FOAM, opacity)
    stroke_all(chart, water.boundary.intersection(land.sheet), 0.034 * chit, _SHORE_INK, 0.9)
    _part_seas(chart, land)


def _part_seas(chart: pygame.Surface, land: Geography) -> None:
    """A broken line where one sea meets another."""
    seas = [ground for ground, p in zip(land.grounds, land.layout.board.provinces, strict=True) if p.sea]
    for count, sea in enumerate(seas):
        for other in seas[:count]:
            for line in lines_in(sea.boundary.intersection(other.buffer(1.5))):
                dashes = Model()
                for place, heading in paces(line, 0.34 * land.chit):
                    with dashes.at(place, heading, land.chit):
                        dashes.paint(oval(0, 0.12, 0.025)[::3], _SHORE_INK)
                dashes.flat(1).draw(chart)


def _waves(size: tuple[int, int], rise: int) -> Field:
    tile = _scales(rise)
    field: Field = np.tile(tile.T, (size[1] // tile.shape[1] + 1, size[0] // tile.shape[0] + 1)).T
    return field[: size[0], : size[1]]


@lru_cache(maxsize=4)
def _scales(rise: int) -> Field:
    """One repeat of seigaiha: rows of ringed fans, `rise` apart, each hiding the feet of the row behind."""
    x, y = np.indices((4 * rise, 2 * rise), "f4") + 0.5
    tile = np.zeros(x.shape, "f4")
    for row in range(5):
        for column in range(-1, 2):
            radius = np.hypot(x - rise * (4 * column + 2 * (row % 2)), y - row * rise)
            rings = ramp(abs((radius / rise + 0.15) % 0.6 - 0.3) * rise, 0.05 * rise + 0.7, 0.05 * rise - 0.2)
            tile = np.where(radius < 2.1 * rise, rings, tile)
    return tile
