"""The icons of chits, dice and provinces."""

from functools import lru_cache

from game.art.fonts import font
from game.art.palette import INK
from game.art.sculpt import Sprite, centred
from game.rules.campaign.icons import Icon


@lru_cache(maxsize=256)
def icon(which: Icon, size: int, colour: str = INK) -> Sprite:
    """In one colour, `size` pixels square, about its middle."""
    return centred(font("bold", size).render(which[:2], True, colour))
