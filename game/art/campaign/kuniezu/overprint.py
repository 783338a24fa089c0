"""What must stay legible, on one clear sheet: the top of the chart, which no wash covers."""

from functools import lru_cache

import pygame

from game.art.campaign.kuniezu.cartouches import paint_cartouche
from game.art.campaign.kuniezu.geography import geography
from game.art.campaign.kuniezu.margins import paint_margins
from game.art.campaign.kuniezu.routes import paint_routes
from game.art.campaign.kuniezu.scenery import paint_seats
from game.art.campaign.layout import Layout


@lru_cache(maxsize=2)
def overprint(layout: Layout) -> pygame.Surface:
    land, sheet = geography(layout), pygame.Surface(layout.frame.bottomright, pygame.SRCALPHA)
    sheet.set_clip(layout.frame)
    paint_routes(sheet, land)
    paint_seats(sheet, land)
    paint_margins(sheet, land)
    for province, stand in zip(layout.board.provinces, layout.stands, strict=True):
        paint_cartouche(sheet, province, stand.cartouche, layout.chit)
    return sheet
