"""A province's label: its terrain and ward icons, its name, and a coin with its income."""

from functools import lru_cache
from typing import NamedTuple

import pygame

from game.art.brush import drop_shadow, mix
from game.art.campaign.icons import icon
from game.art.campaign.layout import lettering
from game.art.fonts import font
from game.art.outlines import oval
from game.art.palette import GOLD, INK, LACQUER, LINEN, PALE_GOLD, PAPER, VERMILION
from game.art.sculpt import Model, Sprite, centred, shrink
from game.rules.campaign.board import Land, Province
from game.rules.campaign.icons import Icon


class _Style(NamedTuple):
    field: str
    rim: str
    ink: str
    rounding: float


# As on the old maps, country places have oval labels and the seats of lords square ones.
_STYLES: dict[Land, _Style] = {
    "plain": _Style("#faf2cf", "#5d4c2c", INK, 0.5),
    "hills": _Style("#e9c587", "#5d3c1c", INK, 0.5),
    "forest": _Style("#cbe2ac", "#27453b", INK, 0.5),
    "town": _Style(LINEN, VERMILION, INK, 0.08),
    "castle": _Style(LACQUER, GOLD, PALE_GOLD, 0.08),
    "sea": _Style("#1b3d52", "#a9cfcb", PAPER, 0.5),
}


def paint_cartouche(chart: pygame.Surface, province: Province, rect: pygame.Rect, chit: int) -> None:
    style, high = _STYLES[province.kind], rect.height
    plaque(
        rect.size,
        style.field,
        style.rim,
        style.rounding * high,
        0.05 * high * (1 + 0.6 * province.stronghold),
    ).draw(chart, complex(*rect.topleft))
    left, right, level = rect.left + 0.25 * high, rect.right - 0.25 * high, 1j * (rect.top + high / 2)
    for badge in [Icon.TERRAIN] * province.has_terrain + [Icon.WARD] * (province.kind == "castle"):
        icon(badge, round(0.6 * high), style.ink).draw(chart, left + 0.36 * high + level)
        left += 0.72 * high
    if province.income:
        coin(province.income, high).draw(chart, rect.right - 0.48 * high + level)
        right -= 0.78 * high
    centred(lettering(chit).render(province.name, True, style.ink)).draw(chart, (left + right) / 2 + level)


def plaque(size: tuple[int, int], field: str, rim: str, radius: float, edge: float) -> Sprite:
    """With its shadow. The origin is its top-left corner."""
    reach = max(1.0, 1.3 * edge)
    margin, lip = round(2.5 * reach) + 1, max(3, round(3 * edge))
    whole = size[0] + 2 * margin, size[1] + 2 * margin
    big = pygame.Surface((3 * whole[0], 3 * whole[1]), pygame.SRCALPHA)
    rect = pygame.Rect(3 * margin, 3 * margin, 3 * size[0], 3 * size[1])
    pygame.draw.rect(big, rim, rect, border_radius=round(3 * radius))
    pygame.draw.rect(
        big, field, rect.inflate(-2 * lip, -2 * lip), border_radius=max(0, round(3 * radius) - lip)
    )
    return Sprite(drop_shadow(shrink(big, whole), reach, 0.5), -complex(margin, margin))


@lru_cache(maxsize=32)
def coin(koku: int, size: int) -> Sprite:
    model = Model()
    model.paint(oval(0, 0.52), mix(GOLD, INK, 0.7))
    model.paint(oval(0, 0.46), GOLD)
    model.paint(oval(-0.015 - 0.015j, 0.4), PALE_GOLD)
    sprite = model.flat(size, oversample=4)
    figure = font("bold", round((0.78 if koku < 10 else 0.6) * size)).render(str(koku), True, INK)
    centred(figure.subsurface(figure.get_bounding_rect())).draw(sprite.image, -sprite.corner)
    return sprite
