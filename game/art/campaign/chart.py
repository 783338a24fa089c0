"""The campaign map, painted like an old provincial map."""

from collections.abc import Sequence
from functools import lru_cache

import pygame

from game.art.campaign.kuniezu.geography import geography
from game.art.campaign.kuniezu.lands import paint_borders, paint_lands
from game.art.campaign.kuniezu.overprint import overprint
from game.art.campaign.kuniezu.scenery import paint_scenery
from game.art.campaign.kuniezu.waters import paint_waters
from game.art.campaign.layout import lay_out
from game.art.campaign.owners import open_pit, realm_wash
from game.art.ground.paper import lay_grain
from game.art.lacquer import gold_leaf
from game.art.livery import Livery
from game.art.palette import LACQUER
from game.rules.campaign.board import Board


def paint_realms(
    board: Board, size: tuple[int, int], holders: Sequence[Livery | None], invaded: bool
) -> pygame.Surface:
    """The chart, washed in the colour of whoever holds each province."""
    layout, chart = lay_out(board, size), paint_chart(board, size).copy()
    for livery in dict.fromkeys(filter(None, holders)):
        realm = frozenset(id for id, holder in enumerate(holders) if holder == livery)
        realm_wash(layout, realm, livery).draw(chart)
    if invaded:
        open_pit(layout, next(id for id, province in enumerate(board.provinces) if province.pit)).draw(chart)
    return chart


@lru_cache(maxsize=4)
def paint_chart(board: Board, size: tuple[int, int]) -> pygame.Surface:
    """The whole map, opaque, with no owners and no chits. The surface is shared."""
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
