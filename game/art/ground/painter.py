"""The order in which the ground is painted."""

import pygame

from game.art.ground import (
    bridges,
    cliffs,
    earth,
    fences,
    hills,
    meadow,
    ornaments,
    paper,
    roofs,
    rough,
    waters,
    woods,
)
from game.art.ground.canvas import Canvas
from game.art.ground.lattice import Window
from game.art.palette import WASHI
from game.table.terrain import Map

COATS = (
    meadow.paint_meadow,
    hills.paint_hills,
    meadow.paint_grass,
    earth.paint_yards,
    waters.paint_banks,
    earth.paint_roads,
    rough.paint_paddies,
    rough.paint_marsh,
    rough.paint_rubble,
    woods.paint_floor,
    waters.paint_water,
    waters.paint_fords,
    bridges.paint_bridges,
    fences.paint_fences,
    cliffs.paint_cliffs,
    woods.paint_trees,
    roofs.paint_buildings,
    ornaments.paint_ornaments,
    paper.paint_grain,
)


def paint_ground(layout: Map, ppi: int, window: Window | None = None) -> pygame.Surface:
    """An opaque picture of `window` (x, y, w, h in inches; by default the whole map). Needs no display."""
    x, y, w, h = window or (0, 0, layout.width, layout.height)
    if ppi < 1 or w < 1 or h < 1:
        raise ValueError(f"cannot paint {w} x {h} inches at {ppi} pixels to the inch")
    picture = pygame.Surface((w * ppi, h * ppi), depth=32)
    picture.fill(WASHI)
    on_table = pygame.Rect(x, y, w, h).clip(0, 0, layout.width, layout.height)
    if on_table:
        left, top, width, height = on_table
        part = picture.subsurface((left - x) * ppi, (top - y) * ppi, width * ppi, height * ppi)
        canvas = Canvas(layout, part, ppi, (left, top, width, height))
        for coat in COATS:
            coat(canvas)
    return picture
