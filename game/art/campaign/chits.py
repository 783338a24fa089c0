"""Chits: thick cardboard counters, printed on both sides."""

from functools import lru_cache

import numpy as np
import pygame

from game.art.brush import drop_shadow, fade, lightness, mix, ramp, tinted, wash
from game.art.campaign.icons import icon
from game.art.campaign.silhouettes import silhouette
from game.art.crests import crest
from game.art.livery import Livery
from game.art.outlines import oval
from game.art.palette import GOLD, INK, LACQUER, PALE_GOLD, PAPER, VERMILION
from game.art.sculpt import Model, Sprite, shrink
from game.rules.campaign.icons import PRINTED, Icon
from game.rules.campaign.setup import Kind

_YOUNG_LEAF, _CARDBOARD = "#cfe8a2", "#a8906a"
# As shares of a chit's side.
_THICKNESS, _BAND, _CORNER = 0.06, 0.39, 0.09
_SMALLEST, _ROOM_FOR_A_CREST = 8, 26


@lru_cache(maxsize=512)
def chit(
    kind: Kind, livery: Livery, size: int, veteran: bool, spent: bool = False, chevron: bool = False
) -> Sprite:
    """One side, about its middle. A `spent` chit is dimmed, and `chevron` marks one granted for a time.

    A veteran's icons are pale on black lacquer, and a green chit's dark on leaf green.
    """
    size = max(_SMALLEST, size)
    thick, margin = max(1, round(_THICKNESS * size)), round(0.15 * size) + 2
    face = _printed(kind, livery, (size - thick // 2, size - thick), veteran)
    if spent:
        face.blit(tinted("#5c554e", np.full(face.size, 0.52)))
    face.blit(_die_cut(face.size), special_flags=pygame.BLEND_RGBA_MULT)
    face.blit(_bevel(face.size))
    image = _board(face.size, thick, margin).copy()
    image.blit(face, (margin, margin))
    if chevron:
        _granted_chevron(image, complex(margin + 0.86 * size, margin + 0.12 * size), size)
    return Sprite(image, -complex(margin + size // 2, margin + size // 2))


def _printed(kind: Kind, livery: Livery, size: tuple[int, int], veteran: bool) -> pygame.Surface:
    faction, (width, height) = livery.faction, size
    face = pygame.Surface(size, pygame.SRCALPHA)
    face.fill(faction.flag)
    band = pygame.Rect(0, 0, width, round(_BAND * height)).move_to(bottom=height)
    unit = band.top / 15
    figure = complex(round(0.56 * width), round(band.top - 7 * unit))
    ground = Model()
    crest(ground, faction, complex(0.15, 0.15) * width, 0.105 * width, faction.mark)
    if veteran:
        sun = (
            mix(faction.flag, GOLD, 0.45)
            if lightness(faction.flag) > 0.8
            else mix(faction.flag, faction.mark, 0.2)
        )
        ground.paint(oval(figure + 1j * unit, 6.6 * unit), sun)
        ground.parts.insert(0, ground.parts.pop())
    if width >= _ROOM_FOR_A_CREST and ground.parts:
        ground.flat(1, oversample=4).draw(face)
    silhouette(kind).print(unit, faction.mark).draw(face, figure)
    face.fill(LACQUER if veteran else _YOUNG_LEAF, band)
    face.fill(GOLD if veteran else "#4f7a34", (0, band.top, width, max(1, round(height / 45))))
    _icons(face, band, kind.veteran if veteran else kind.green, PAPER if veteran else INK)
    face.blit(_grain(size), special_flags=pygame.BLEND_RGB_MULT)
    return face


def _icons(face: pygame.Surface, band: pygame.Rect, icons: tuple[Icon, ...], ink: str) -> None:
    shown = [each for each in PRINTED if each in icons]
    step = min(0.38, 0.93 / max(1, len(shown))) * band.width
    side = round(min(0.8 * band.height, 0.95 * step))
    for count, each in enumerate(shown):
        place = complex(band.width / 2 + (count - (len(shown) - 1) / 2) * step, band.top + 0.52 * band.height)
        icon(each, side, ink).draw(face, place)


def _granted_chevron(image: pygame.Surface, at: complex, size: int) -> None:
    seal = Model()
    seal.paint(oval(0, 1), PALE_GOLD)
    seal.paint(oval(0, 0.86), VERMILION)
    seal.flat(0.21 * size).draw(image, at)
    icon(Icon.CHEVRON, round(0.25 * size), PAPER).draw(image, at - 0.01j * size)


@lru_cache(maxsize=16)
def _die_cut(size: tuple[int, int]) -> pygame.Surface:
    big = pygame.Surface((4 * size[0], 4 * size[1]), pygame.SRCALPHA)
    pygame.draw.rect(big, "white", big.get_rect(), border_radius=round(_CORNER * big.width))
    return shrink(big, size)


@lru_cache(maxsize=16)
def _bevel(size: tuple[int, int]) -> pygame.Surface:
    """The cutter rounds the printed face down at its edge."""
    big = pygame.Surface((4 * size[0], 4 * size[1]), pygame.SRCALPHA)
    whole, radius, lip = big.get_rect(), round(_CORNER * big.width), max(4, round(0.022 * big.width))
    pygame.draw.rect(big, fade(INK, 0.4), whole, border_radius=radius)
    pygame.draw.rect(big, fade("white", 0.4), (0, 0, whole.w - lip, whole.h - lip), border_radius=radius)
    pygame.draw.rect(big, (0, 0, 0, 0), whole.inflate(-2 * lip, -2 * lip), border_radius=radius - lip)
    pygame.draw.rect(big, fade(INK, 0.8), whole, max(2, lip // 3), border_radius=radius)
    return shrink(big, size)


@lru_cache(maxsize=16)
def _board(size: tuple[int, int], thick: int, margin: int) -> pygame.Surface:
    """The plies that show below the face, and their shadow."""
    image = pygame.Surface((size[0] + thick + 2 * margin, size[1] + thick + 2 * margin), pygame.SRCALPHA)
    shape = ramp(pygame.surfarray.array_alpha(_die_cut(size)), 0, 255)
    for depth in range(thick, -1, -1):
        shade = 0.6 if depth == thick else 0.18 * (depth % 2)
        wash(image, mix(_CARDBOARD, INK, shade), shape, (margin + depth // 2, margin + depth))
    return drop_shadow(image, 0.055 * size[0], 0.6)


@lru_cache(maxsize=16)
def _grain(size: tuple[int, int]) -> pygame.Surface:
    """A linen finish."""
    rng, grain = np.random.default_rng(5), pygame.Surface(size, depth=32)
    weave = rng.normal(0, 1.6, (size[0], 1)) + rng.normal(0, 1.6, (1, size[1])) + rng.normal(249, 2.5, size)
    pygame.surfarray.pixels3d(grain)[:] = weave.clip(0, 255)[..., None]
    return grain
