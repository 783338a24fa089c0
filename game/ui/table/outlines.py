"""The outlines of areas and of pieces, in inches."""

from collections.abc import Sequence
from functools import lru_cache

import pygame
import shapely
from shapely.geometry.base import BaseGeometry

from game.art.sculpt import Sprite
from game.table.formations import Block, Formation
from game.ui.table.view import rings

Outlines = list[list[complex]]


def area_of(points: Sequence[complex]) -> BaseGeometry:
    return shapely.convex_hull(shapely.multipoints([(p.real, p.imag) for p in points]))


def outlines_of(area: BaseGeometry) -> Outlines:
    return rings(shapely.orient_polygons(shapely.simplify(area, 0.02)))


@lru_cache(256)
def footprint(formation: Formation, margin: float) -> Outlines:
    if isinstance(formation, Block):
        area = shapely.union_all(
            [area_of(s.corners).buffer(margin, join_style="mitre") for s in formation.shapes]
        )
    else:
        points = shapely.multipoints([(place.real, place.imag) for place in formation.places])
        area = points.buffer(formation.radius + margin + 1.5, 5).buffer(-1.5, 5)
    return outlines_of(area)


def patch(formation: Formation, margin: float, fill: str, rim: str, ppi: int) -> Sprite:
    """The ground under a piece, with its origin at the piece's anchor. Drawn double, for a smooth edge."""
    lines = [
        [(point - formation.anchor) * 2 * ppi for point in line] for line in footprint(formation, margin)
    ]
    xs, ys = zip(*((point.real, point.imag) for line in lines for point in line), strict=True)
    corner = complex(min(xs) // 2 - 2, min(ys) // 2 - 2)
    image = pygame.Surface((max(xs) - 2 * corner.real + 4, max(ys) - 2 * corner.imag + 4), pygame.SRCALPHA)
    image.fill((*pygame.Color(rim)[:3], 0))
    for colour, width in ((fill, 0), (rim, 3)):
        for line in lines:
            pygame.draw.polygon(
                image, colour, [((p - 2 * corner).real, (p - 2 * corner).imag) for p in line], width
            )
    return Sprite(pygame.transform.smoothscale_by(image, 0.5), corner)
