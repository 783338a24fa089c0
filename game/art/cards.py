"""Both sides of a card. Sizes are in pixels, and the surfaces are shared: copy one before drawing on it."""

from functools import lru_cache

import numpy as np
import pygame

from game.art.brush import Colour, mix, noise, ramp, wash
from game.art.curtain import curtain
from game.art.emblems import crest_disc
from game.art.livery import Livery
from game.art.palette import GOLD, INK, LACQUER, PALE_GOLD, PAPER

__all__ = ["BAND", "card_back", "card_face", "curtain"]

BAND = 0.2
"""How far down a card's face the band of its tint reaches."""
_OVERSAMPLE = 3


def card_face(size: tuple[int, int], tint: Colour) -> pygame.Surface:
    return _card_face(size, tuple(pygame.Color(tint)))


@lru_cache(maxsize=96)
def _card_face(size: tuple[int, int], channels: tuple[int, ...]) -> pygame.Surface:
    tint, (big, unit) = pygame.Color(*channels[:3]), _blank(size, PAPER)
    band = round(big.height * BAND)
    big.fill(tint, (0, 0, big.width, band))
    big.fill(GOLD, (0, band - unit, big.width, unit))
    _border(big, mix(tint, INK, 0.25), 0, 2 * unit)
    _border(big, INK, 0, _OVERSAMPLE)
    card, rng = pygame.transform.smoothscale(big, size), np.random.default_rng(3)
    if min(size) > 0:
        wash(card, "#b89a5c", ramp(noise(rng, size, 40, 12), -0.2, 1.2) * 0.16)
        wash(card, "#7a6238", rng.random(size, "f4") ** 4 * 0.09)
    return _rounded(card)


@lru_cache(maxsize=32)
def card_back(size: tuple[int, int], livery: Livery) -> pygame.Surface:
    ground = mix(livery.faction.dark, LACQUER, 0.45)
    big, unit = _blank(size, ground)
    big.set_clip(big.get_rect().inflate(-8 * unit, -8 * unit))
    _waves(big, ground, mix(livery.faction.armour, ground, 0.25), unit)
    big.set_clip(None)
    _border(big, LACQUER, 0, 4 * unit)
    _border(big, GOLD, 3 * unit, unit)
    _border(big, mix(LACQUER, PALE_GOLD, 0.25), 0, _OVERSAMPLE)
    card = pygame.transform.smoothscale(big, size)
    crest_disc(livery, round(min(size) * 0.29)).draw(card, complex(*size) / 2)
    return _rounded(card)


def _blank(size: tuple[int, int], colour: Colour) -> tuple[pygame.Surface, int]:
    """An enlarged card, and the width of a fine line on it."""
    big = pygame.Surface((size[0] * _OVERSAMPLE, size[1] * _OVERSAMPLE), pygame.SRCALPHA)
    big.fill(colour)
    return big, max(_OVERSAMPLE, round(min(big.size) / 90))


def _corner(big: pygame.Surface) -> int:
    return round(min(big.size) * 0.08)


def _border(big: pygame.Surface, colour: Colour, inset: int, width: int) -> None:
    rect = big.get_rect().inflate(-2 * inset, -2 * inset)
    pygame.draw.rect(big, colour, rect, width, max(1, _corner(big) - inset))


def _waves(big: pygame.Surface, ground: Colour, line: Colour, pen: int) -> None:
    """Seigaiha: overlapping fans, like the scales of a fish."""
    radius = max(6, big.width // 7)
    for row, y in enumerate(range(0, big.height + radius, radius // 2)):
        for step in range(-4, 5):
            centre = big.width // 2 + (2 * step + row % 2) * radius, y
            pygame.draw.circle(big, ground, centre, radius)
            for ring in (1, 0.68, 0.36):
                pygame.draw.circle(big, line, centre, radius * ring, pen)


def _rounded(card: pygame.Surface) -> pygame.Surface:
    mask, _ = _blank(card.size, (0, 0, 0, 0))
    pygame.draw.rect(mask, "white", mask.get_rect(), border_radius=_corner(mask))
    alpha = pygame.surfarray.array_alpha(mask).reshape(card.width, _OVERSAMPLE, card.height, _OVERSAMPLE)
    pygame.surfarray.pixels_alpha(card)[:] = alpha.mean((1, 3))
    return card
