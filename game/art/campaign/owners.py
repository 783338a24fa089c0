"""What is laid over the chart to show who holds a province, or to pick one out."""

from functools import lru_cache

import numpy as np
import pygame
import shapely

from game.art.banners import pennon
from game.art.brush import Colour, Field, blur, lightness, mix, ramp, tinted, wash
from game.art.campaign.kuniezu.geography import geography
from game.art.campaign.kuniezu.inking import bounds_of, lines_in, mask, paces
from game.art.campaign.kuniezu.overprint import overprint
from game.art.campaign.kuniezu.scenery import pit_seat
from game.art.campaign.kuniezu.vignettes import vignette
from game.art.campaign.layout import Layout
from game.art.livery import Livery
from game.art.outlines import Points, box, oval, turn
from game.art.palette import BRASS, DARK_WOOD, INK
from game.art.pictures.sketch import points
from game.art.sculpt import Model, Sprite, centred, pixels
from game.rules.factions import Pattern

# In chits.
_BAND, _BLEED = 0.135, 0.3
# For each banner's pattern, one repeat along a band that is one unit wide, and the repeat's length.
_BRAIDS: dict[Pattern, tuple[Points, float]] = {
    "plain": (oval(0, 0.15)[::5], 4),
    "bars": (box(0, 2.2, 0.26), 3.2),
    "waves": (oval(0, 0.24)[::4], 1.3),
    "peaks": (points("-0.45,0.3 0,-0.34 0.45,0.3"), 1.7),
    "stripes": (box(0, 0.3, 0.6), 1.25),
    "chevron": (points("-0.5,-0.4 -0.1,-0.4 0.4,0 -0.1,0.4 -0.5,0.4 0,0"), 1.6),
    "diamonds": (points("-0.6,0 0,-0.34 0.6,0 0,0.34"), 2.1),
    "chequers": (box(0, 0.7, 0.55), 2),
    "slashes": (points("-0.6,0.45 0.2,-0.45 0.6,-0.45 -0.2,0.45"), 1.5),
}


@lru_cache(maxsize=32)
def realm_wash(layout: Layout, provinces: frozenset[int], livery: Livery) -> Sprite:
    """The owner's colour, strongest along the frontier. Draw it at the chart's top-left corner. Cached.

    The frontier is a braid in the flag's own grey and the banner's pattern, so it needs no hue to be read.
    """
    land, chit, faction = geography(layout), layout.chit, livery.faction
    ground, width = land.realm(provinces), _BAND * chit
    rect = bounds_of(ground, layout.frame)
    outer, middle, inner, lining = (
        ground.buffer(-0.02 * chit - depth * width, quad_segs=3) for depth in (0, 0.5, 1, 1.14)
    )
    whole, within = mask(outer, rect), mask(inner, rect)
    image = tinted(livery.colour, whole * (0.2 + 0.4 * ramp(blur(within, _BLEED * chit), 1, 0.4)))
    wash(image, mix(faction.flag, INK, 0.6), (whole - mask(lining, rect)).clip(0, 1) * 0.7)
    wash(image, faction.flag, (whole - within).clip(0, 1))
    wash(image, faction.mark, mask(_braid(middle, faction.banner.pattern, width), rect) * 0.75)
    return _under_the_print(image, layout, rect)


def province_glow(layout: Layout, province: int, colour: Colour) -> Sprite:
    """A bright outline, for a province that is chosen or in reach. Draw it at the chart's top-left corner."""
    return _glow(layout, province, tuple(pygame.Color(colour)))


@lru_cache(maxsize=96)
def _glow(layout: Layout, province: int, channels: tuple[int, ...]) -> Sprite:
    ground, chit, colour = geography(layout).grounds[province], layout.chit, pygame.Color(*channels)
    rect = bounds_of(ground, layout.frame, 0.1 * chit)
    rim, line, within = (mask(ground.buffer(by * chit, quad_segs=3), rect) for by in (0.04, 0, -0.1))
    image = tinted(colour, line * (0.14 + 0.66 * ramp(_softened(within, 0.24 * chit), 1, 0.3)))
    wash(image, INK, (rim - line).clip(0, 1) * 0.8)
    wash(image, mix(colour, "white", 0.25 * lightness(colour)), (line - within).clip(0, 1))
    return _under_the_print(image, layout, rect)


@lru_cache(maxsize=2)
def open_pit(layout: Layout, province: int) -> Sprite:
    """Covers the sealed pit of the chart when the Shadowlands invade. Draw it at the top-left corner."""
    foot, size = pit_seat(layout, province)
    image, corner = vignette("open pit", 0, size)
    return Sprite(image, corner + foot)


@lru_cache(maxsize=32)
def clan_flag(livery: Livery, height: int) -> Sprite:
    """A banner on its pole, about its middle: draw it at the centre of `Stand.flag`, with that height."""
    model = Model()
    model.solid(box(-0.2 + 0.45j, 0.035, 1), DARK_WOOD, 0)
    with model.at(0.02):
        pennon(model, livery.faction, 0.39, 0.74, 0, True)
    model.solid(box(0.01, 0.44, 0.03), DARK_WOOD, 0)
    model.solid(oval(-0.2 - 0.04j, 0.035), BRASS, 0)
    height = max(4, height)
    return centred(model.render(height, shadow=0.04, relief=0, ink=0.018, oversample=4).image)


def _softened(field: Field, radius: float) -> Field:
    """Blurred as though nothing lay beyond it."""
    return blur(np.pad(field, 1), radius)[1:-1, 1:-1]


def _braid(ground: shapely.Geometry, pattern: Pattern, width: float) -> shapely.GeometryCollection:
    motif, repeat = _BRAIDS[pattern]
    return shapely.GeometryCollection(
        [
            shapely.Polygon(pixels(place + motif * width * turn(heading)))
            for line in lines_in(shapely.boundary(ground))
            for place, heading in paces(line, repeat * width)
        ]
    )


def _under_the_print(image: pygame.Surface, layout: Layout, rect: pygame.Rect) -> Sprite:
    """Cut away wherever it would tint a link, a name or a town."""
    alpha = pygame.surfarray.pixels_alpha(image)
    alpha[:] = alpha * (
        1 - pygame.surfarray.array_alpha(overprint(layout).subsurface(rect)) / np.float32(255)
    )
    return Sprite(image, complex(*rect.topleft))
