"""The faces of the field, naval, magic and siege dice."""

from functools import lru_cache

import pygame

from game.art.campaign.icons import icon
from game.art.palette import MUTED, PALE_GOLD, PAPER, VERMILION
from game.art.sculpt import Sprite, centred
from game.rules.campaign.icons import DICE, Die, Verdict


@lru_cache(maxsize=256)
def die_face(die: Die, number: int, size: int, verdict: Verdict | None = None, spin: float = 0) -> Sprite:
    """Face 1 to 6, about its middle: plain, or with its entry of `verdicts()` lit, dim or backfiring."""
    image = pygame.Surface((size, size), pygame.SRCALPHA)
    image.fill(
        PAPER if not verdict else VERMILION if verdict.backfires else PALE_GOLD if verdict.hit else MUTED
    )
    for n, shown in enumerate(DICE[die][number - 1].strikes):
        icon(shown, size // 3).draw(image, size * complex(0.2 + 0.3 * n, 0.4))
    return centred(pygame.transform.rotozoom(image, -spin, 1))
