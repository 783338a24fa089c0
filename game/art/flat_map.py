"""A map in flat colours: quick enough to stand in while it is being painted."""

import pygame
import shapely

from game.table.terrain import Map, Terrain

_COLOURS = {
    Terrain.OPEN: "#b9c08a",
    Terrain.BRIDGE: "#b08a5e",
    Terrain.ROAD: "#e2cfa0",
    Terrain.HILL: "#8fae6c",
    Terrain.WOODS: "#4c7048",
    Terrain.ROUGH: "#9aa882",
    Terrain.FORD: "#9cc4bc",
    Terrain.FENCE: "#7a6448",
    Terrain.WATER: "#3a7490",
    Terrain.BUILDING: "#8c6a44",
    Terrain.CLIFF: "#6e6a64",
}


def paint_flat(layout: Map, ppi: int) -> pygame.Surface:
    picture = pygame.Surface((layout.width * ppi, layout.height * ppi), depth=32)
    picture.fill(_COLOURS[Terrain.OPEN])
    # The largest first, so that whatever lies in a hole is drawn after the hole.
    for region in sorted(layout.regions, key=lambda region: -shapely.Polygon(region.outline).area):
        for terrain, ring in (
            (region.terrain, region.outline),
            *((Terrain.OPEN, hole) for hole in region.holes),
        ):
            pygame.draw.polygon(picture, _COLOURS[terrain], [(x * ppi, y * ppi) for x, y in ring])
    return picture
