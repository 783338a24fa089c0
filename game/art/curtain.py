"""The jinmaku, a camp curtain, which hides the table while one player gives the other the seat."""

from functools import lru_cache

import numpy as np
import pygame

from game.art.brush import mix, ramp, tinted
from game.art.crests import crest
from game.art.livery import Livery
from game.art.outlines import turn
from game.art.palette import GOLD, INK, LACQUER, PAPER
from game.art.sculpt import Model

_PANELS = 7


@lru_cache(maxsize=3)
def curtain(size: tuple[int, int], livery: Livery) -> pygame.Surface:
    """Opaque but for the tips of its corners. The lower half is dark and plain, for pale text."""
    faction, (width, height) = livery.faction, size
    cloth = pygame.Surface(size, pygame.SRCALPHA)
    cloth.fill(mix(faction.dark, LACQUER, 0.3))
    for top, depth, colour in (
        (0.15, 0.25, faction.armour),
        (0.165, 0.012, PAPER),
        (0.373, 0.012, PAPER),
        (0.965, 0.006, GOLD),
    ):
        cloth.fill(colour, (0, round(top * height), width, max(1, round(depth * height))))
    _badge(livery).flat(max(1, min(height * 0.19, width * 0.4)), oversample=2).draw(
        cloth, complex(width / 2, height * 0.275)
    )
    cloth.blit(_folds(size))
    _rope(cloth, livery)
    _round_corners(cloth)
    return cloth


def _badge(livery: Livery) -> Model:
    model, circle = Model(), turn(np.arange(0, 360, 3))
    for radius, colour in ((1, INK), (0.985, GOLD), (0.94, INK), (0.925, livery.faction.flag)):
        model.paint(circle * radius, colour)
    crest(model, livery.faction, 0, 0.72, livery.faction.mark)
    return model


def _folds(size: tuple[int, int]) -> pygame.Surface:
    """Shadows that gather under each loop and die away downwards. Being soft, they are painted small."""
    x, y = np.linspace(0, _PANELS, 280, dtype="f4")[:, None], np.linspace(0, 1, 90, dtype="f4")
    pleats = np.cos(2 * np.pi * (x + 0.05 * np.sin(5 * y + 2 * x))) + 0.5 * np.cos(17 * x + 3 * y)
    shade = ramp(pleats, -0.8, 1.5) * (0.07 + 0.24 * ramp(y, 0.6, 0)) + 0.3 * (2 * x / _PANELS - 1) ** 4
    return pygame.transform.smoothscale(tinted("#0c0810", shade), size)


def _rope(cloth: pygame.Surface, livery: Livery) -> None:
    width, height = cloth.size
    thick = max(2, height // 64)
    x = np.linspace(0, _PANELS, 24 * _PANELS + 1)
    hem = np.column_stack([x * width / _PANELS, thick * (2.6 + 1.3 * abs(np.sin(np.pi * x)))]).tolist()
    pygame.draw.polygon(cloth, LACQUER, [(0, 0), *hem, (width, 0)])
    pygame.draw.aalines(cloth, mix(livery.faction.armour, LACQUER, 0.3), False, hem)
    cloth.fill(PAPER, (0, thick, width, thick))
    for left in range(0, width, 2 * thick):
        twist = [
            (left, 2 * thick),
            (left + thick, thick),
            (left + 2 * thick, thick),
            (left + thick, 2 * thick),
        ]
        pygame.draw.polygon(cloth, livery.faction.armour, twist)
    for panel in range(_PANELS + 1):
        loop = pygame.Rect(panel * width // _PANELS - thick, thick // 2, 2 * thick, 4 * thick)
        pygame.draw.rect(cloth, GOLD, loop, border_radius=thick // 3)
        pygame.draw.rect(cloth, INK, loop, 1, border_radius=thick // 3)


def _round_corners(cloth: pygame.Surface) -> None:
    alpha = pygame.surfarray.pixels_alpha(cloth)
    alpha[:] = 255
    radius = min(8, min(cloth.size) // 2)
    gap = radius - 0.5 - np.arange(radius)
    corner = ramp(np.hypot(gap[:, None], gap), radius + 0.5, radius - 0.5) * 255
    for across in (1, -1):
        for down in (1, -1):
            alpha[::across, ::down][:radius, :radius] = corner
