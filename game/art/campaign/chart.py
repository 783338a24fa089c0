"""The campaign map, painted like an old provincial map."""

import pygame

from game.art.campaign.layout import lay_out, lettering
from game.art.palette import INK, PAPER, SHALLOWS, VERMILION, WASHI
from game.art.sculpt import centred, pixels
from game.rules.campaign.board import Board


def paint_chart(board: Board, size: tuple[int, int]) -> pygame.Surface:
    """The whole map, opaque, with no owners and no chits. It is slow and not cached: keep the result."""
    layout, chart = lay_out(board, size), pygame.Surface(size, depth=32)
    chart.fill(SHALLOWS)
    for province in board.provinces:
        if not province.sea:
            pygame.draw.polygon(chart, WASHI, pixels(layout.trace(province.outline)))
            pygame.draw.aalines(chart, INK, True, pixels(layout.trace(province.outline)))
    for link in board.links:
        pygame.draw.aalines(
            chart, VERMILION if link.way == "road" else INK, False, pixels(layout.course(link))
        )
    for province, stand in zip(board.provinces, layout.stands, strict=True):
        chart.fill(PAPER, stand.cartouche)
        centred(lettering(layout.chit).render(province.name, True, INK)).draw(chart, stand.hub)
    return chart
