"""The paper, a wash for each province by its kind, and the borders between them."""

import numpy as np
import pygame
import shapely

from game.art.brush import blur, mix, noise, ramp, wash
from game.art.campaign.kuniezu.geography import Geography
from game.art.campaign.kuniezu.inking import bounds_of, mask, stroke_all
from game.art.palette import INK, OCHRE, PAPER
from game.rules.campaign.board import Land

_PAPER, _TAINT = "#e6dab0", "#6d5a78"
_WASHES: dict[Land, str] = {
    "plain": "#cfd08a",
    "hills": "#c9ab6e",
    "forest": "#86a56f",
    "town": "#ebdfbc",
    "castle": "#dbd0ae",
}


def paint_lands(chart: pygame.Surface, land: Geography) -> None:
    frame, chit, rng = land.layout.frame, land.chit, np.random.default_rng(1)
    chart.fill(_PAPER, frame)
    blots = noise(rng, frame.size, 2.2 * chit, 0.8 * chit, max(3, 0.25 * chit))
    for province, ground, stand in zip(
        land.layout.board.provinces, land.grounds, land.layout.stands, strict=True
    ):
        if province.sea:
            continue
        rect = bounds_of(ground, frame)
        inside, colour = mask(ground, rect), _WASHES[province.kind]
        x, y = rect.left - frame.left, rect.top - frame.top
        blot = blots[x : x + rect.width, y : y + rect.height]
        wash(
            chart,
            colour,
            inside * (0.55 + 0.3 * ramp(blot, -0.6, 0.6) + 0.12 * ramp(blot, 0.1, 0.16)),
            rect.topleft,
        )
        # Watercolour dries darker at its edge.
        wash(
            chart,
            mix(colour, INK, 0.25),
            inside * ramp(blur(inside, 0.14 * chit), 1, 0.4) * 0.5,
            rect.topleft,
        )
        if province.pit:
            across, down = np.ogrid[rect.left : rect.right, rect.top : rect.bottom]
            away = np.hypot(across - stand.hub.real, down - stand.hub.imag + 0.4 * chit) / chit
            wash(chart, _TAINT, inside * ramp(away + 0.5 * blot, 1.6, 0.3) * 0.5, rect.topleft)
    wash(chart, PAPER, ramp(blots, 0.3, 1.1) * 0.25, frame.topleft)
    wash(chart, OCHRE, ramp(blots, -0.45, -0.9) * 0.18, frame.topleft)


def paint_borders(chart: pygame.Surface, land: Geography) -> None:
    provinces = land.layout.board.provinces
    edges = [ground.boundary for ground, p in zip(land.grounds, provinces, strict=True) if not p.sea]
    inland = land.land.buffer(-1, quad_segs=2)
    stroke_all(
        chart,
        shapely.GeometryCollection(list(shapely.intersection(edges, inland))),
        0.045 * land.chit,
        "#35281f",
        0.9,
    )
