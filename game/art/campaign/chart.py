"""The campaign map, painted like an old provincial map."""

import pygame

from game.art.campaign.kuniezu.geography import geography
from game.art.campaign.kuniezu.lands import paint_borders, paint_lands
from game.art.campaign.kuniezu.overprint import overprint
from game.art.campaign.kuniezu.scenery import paint_scenery
from game.art.campaign.kuniezu.waters import paint_waters
from game.art.campaign.layout import lay_out
from game.art.ground.paper import lay_grain
from game.art.lacquer import gold_leaf
from game.art.palette import LACQUER
from game.rules.campaign.board import Board


def paint_chart(board: Board, size: tuple[int, int]) -> pygame.Surface:
    """The whole map, opaque, with no owners and no chits. It is slow and not cached: keep the result."""
    layout, chart = lay_out(board, size), pygame.Surface(size, depth=32)
    land = geography(layout)
    if layout.frame.size != size:
        chart.blit(gold_leaf(size, max(0.5, layout.chit / 60)))
        chart.fill(LACQUER, layout.frame.inflate(4, 4))
    chart.set_clip(layout.frame)
    paint_lands(chart, land)
    paint_waters(chart, land)
    paint_scenery(chart, land)
    paint_borders(chart, land)
    lay_grain(chart)
    chart.blit(overprint(layout))
    chart.set_clip(None)
    return chart
