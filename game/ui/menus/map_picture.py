"""A map's picture in a menu, with its zones and objectives."""

from collections.abc import Sequence
from functools import partial

import pygame
import shapely
from pygame import FRect

from game.art.emblems import crest_disc
from game.art.flat_map import paint_flat
from game.art.livery import Livery
from game.art.markers import gem
from game.art.palette import DULL_GOLD, GOLD
from game.table.ground import Ground
from game.table.terrain import Map
from game.ui.canvas import Canvas
from game.ui.table.painter import Painter
from game.ui.widgets import WELL

_FINER = 1.4
"""Painted at the size at which it is shown, a map is blurred."""


def _paint(layout: Map, ppi: int) -> pygame.Surface:
    from game.art.ground import paint_ground

    return paint_ground(layout, ppi)


class MapPicture:
    def __init__(self, layout: Map, painter: Painter) -> None:
        self.layout, self._painter = layout, painter
        self._name = hash(layout)
        self._fitted: pygame.Surface | None = None
        self._finished = False

    def place_in(self, room: FRect) -> FRect:
        return FRect(0, 0, self.layout.width, self.layout.height).fit(room)

    def draw(self, canvas: Canvas, rect: FRect) -> None:
        canvas.box(rect, WELL, DULL_GOLD, 0)
        target = canvas.pixels(rect.inflate(-4, -4))
        target.size = max(1, target.w), max(1, target.h)
        ppi = max(1, round(_FINER * target.w / self.layout.width))
        if self._fitted is None or self._fitted.size != target.size:
            self._fitted = pygame.transform.smoothscale(
                self._fitted or paint_flat(self.layout, ppi), target.size
            )
            self._finished = False
        if not self._finished and (
            picture := self._painter.painted((self._name, ppi), partial(_paint, self.layout, ppi))
        ):
            self._fitted, self._finished = pygame.transform.smoothscale(picture, target.size), True
        canvas.surface.blit(self._fitted, target)

    def draw_for_play(
        self, canvas: Canvas, rect: FRect, ground: Ground, liveries: Sequence[Livery], objectives: bool
    ) -> None:
        self.draw(canvas, rect)
        inner = rect.inflate(-4, -4)

        def at(x: float, y: float) -> tuple[float, float]:
            return inner.x + x * inner.w / ground.width, inner.y + y * inner.h / ground.height

        for livery, zone in zip(liveries, ground.zones, strict=True):
            for ring in shapely.get_rings(shapely.get_parts(zone.simplify(0.1))):
                canvas.stroke([at(x, y) for x, y in ring.coords], livery.colour, 1.5)
            if not zone.is_empty:
                canvas.sprite(crest_disc(livery, canvas.px(17)), at(*zone.representative_point().coords[0]))
        for x, y in ground.map.objectives if objectives else ():
            canvas.sprite(gem(GOLD, canvas.px(7)), at(x, y))
