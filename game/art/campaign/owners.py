"""What is laid over the chart to show who holds a province, or to pick one out."""

from functools import lru_cache

import pygame

from game.art.banners import pennon
from game.art.brush import Colour
from game.art.campaign.layout import Layout
from game.art.livery import Livery
from game.art.sculpt import Model, Sprite, centred, pixels


def owner_wash(layout: Layout, province: int, livery: Livery) -> Sprite:
    """The owner's colour, strongest along the border. Draw it at the chart's top-left corner. Cached."""
    return province_glow(layout, province, livery.colour)


def province_glow(layout: Layout, province: int, colour: Colour) -> Sprite:
    """A bright outline, for a province that is chosen or in reach. Draw it at the chart's top-left corner."""
    outline = layout.trace(layout.board.provinces[province].outline)
    corner = complex(int(outline.real.min()), int(outline.imag.min()))
    outline = outline - corner
    image = pygame.Surface((outline.real.max() + 1, outline.imag.max() + 1), pygame.SRCALPHA)
    pygame.draw.polygon(image, colour, pixels(outline), 4)
    return Sprite(image, corner)


@lru_cache(maxsize=32)
def clan_flag(livery: Livery, height: int) -> Sprite:
    """A banner on its pole, about its middle: draw it at the centre of `Stand.flag`, with that height."""
    model = Model()
    pennon(model, livery.faction, 0.4, 0.8, 0, True)
    return centred(model.flat(height, 0.02).image)
