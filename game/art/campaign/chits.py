"""Chits: thick cardboard counters, printed on both sides."""

from functools import lru_cache

import pygame

from game.art.campaign.icons import icon
from game.art.fonts import font
from game.art.livery import Livery
from game.art.palette import INK, PAPER
from game.art.sculpt import Sprite, centred
from game.rules.campaign.icons import Icon
from game.rules.campaign.setup import Kind


@lru_cache(maxsize=512)
def chit(
    kind: Kind, livery: Livery, size: int, veteran: bool, spent: bool = False, chevron: bool = False
) -> Sprite:
    """One side, about its middle. A `spent` chit is dimmed, and `chevron` marks one granted for a time."""
    image = pygame.Surface((size, size), pygame.SRCALPHA)
    image.fill(livery.faction.flag)
    image.fill(INK if veteran else PAPER, (0, size * 0.62, size, size))
    image.blit(font("bold", size // 3).render(kind.name[:4], True, livery.faction.mark), (2, 2))
    for n, shown in enumerate((*(kind.veteran if veteran else kind.green), *[Icon.CHEVRON] * chevron)):
        icon(shown, size // 3, PAPER if veteran else INK).draw(image, size * complex(0.2 + 0.3 * n, 0.8))
    image.set_alpha(150 if spent else 255)
    return centred(image)
