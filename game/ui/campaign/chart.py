"""The painted map on the screen, and where things stand on it. Points are the screen's pixels."""

from collections.abc import Sequence
from functools import lru_cache, partial
from itertools import pairwise

import numpy as np
import pygame
from pygame import FRect, Rect

from game.art.campaign.chart import paint_realms
from game.art.campaign.layout import Layout, lay_out
from game.art.campaign.owners import clan_flag, province_glow
from game.art.livery import Livery
from game.art.palette import LACQUER, MUTED, PALE_GOLD
from game.rules.campaign.board import Board
from game.rules.campaign.state import War
from game.ui.canvas import Canvas
from game.ui.table.painter import Painter
from game.ui.widgets import WELL, tag

_STRETCH = 1.1
_STRIPS = 6
"""The map comes from the painter in strips, since taking in the whole of it would hold up a frame."""
_realms = lru_cache(1)(paint_realms)


def _place_of_strip(size: tuple[int, int], index: int) -> Rect:
    top, bottom = (size[1] * edge // _STRIPS for edge in (index, index + 1))
    return Rect(0, top, size[0], bottom - top)


def _strip(
    board: Board, size: tuple[int, int], holders: tuple[Livery | None, ...], invasion: bool, index: int
) -> pygame.Surface:
    return _realms(board, size, holders, invasion).subsurface(_place_of_strip(size, index))


class Chart:
    layout: Layout
    """Known once it has been fitted."""

    def __init__(self, board: Board, painter: Painter) -> None:
        self.board, self._painter, self.rect = board, painter, Rect()
        self._strips: list[pygame.Surface] = []
        self._showing: object = None

    @property
    def ready(self) -> bool:
        return bool(self._strips)

    def fit(self, room: Rect) -> None:
        """As large as the room allows, in the middle of it."""
        shape = self.board.width / self.board.height
        size = min(room.w, round(room.h * shape * _STRETCH)), min(room.h, round(room.w / shape * _STRETCH))
        if size != self.rect.size:
            self.layout = lay_out(self.board, size)
        self.rect = Rect((0, 0), size).move_to(center=room.center)

    @property
    def origin(self) -> complex:
        return complex(*self.rect.topleft)

    def hub(self, province: int) -> complex:
        return self.origin + self.layout.stands[province].hub

    def place(self, province: int, index: int) -> complex:
        return self.origin + complex(*self.layout.stands[province].chits[index].center)

    def province_at(self, point: complex) -> int | None:
        if not self.rect.collidepoint(point.real, point.imag):
            return None
        return self.layout.province_at(((point - self.origin).real, (point - self.origin).imag))

    def on_a_name(self, point: complex) -> bool:
        at = point - self.origin
        return any(stand.cartouche.collidepoint(at.real, at.imag) for stand in self.layout.stands)

    def along(self, route: Sequence[int], share: float) -> complex:
        """So far along the painted links between these provinces."""
        line = np.concatenate([self.layout.route(*step) for step in pairwise(route)])
        walked = np.concatenate([[0], np.cumsum(abs(np.diff(line)))])
        return self.origin + complex(np.interp(share * walked[-1], walked, line))

    def draw(self, canvas: Canvas, war: War, liveries: Sequence[Livery]) -> None:
        """Until a new owner's colour has been painted, the last picture stands."""
        holders = tuple(None if owner is None else liveries[owner] for owner in war.owners)
        if (showing := (self.rect.size, holders, war.setup.rules.invasion)) != self._showing:
            paints = (partial(_strip, self.board, *showing, index) for index in range(_STRIPS))
            strips = [
                self._painter.painted((self.board, showing, n), paint) for n, paint in enumerate(paints)
            ]
            if all(strips):
                # The chits come with the map.
                canvas.kiln.loading |= not self._strips
                self._strips, self._showing = list(filter(None, strips)), showing
        for colour, margin in (LACQUER, 4), (PALE_GOLD, 1.5):
            frame = self.rect.inflate(2 * canvas.px(margin), 2 * canvas.px(margin))
            pygame.draw.rect(canvas.surface, colour, frame, canvas.px(margin))
        for index, strip in enumerate(self._strips):
            place = _place_of_strip(self.rect.size, index).move(self.rect.topleft)
            if strip.size != place.size:
                self._strips[index], self._showing = pygame.transform.smoothscale(strip, place.size), None
            canvas.surface.blit(self._strips[index], place)
        if not self._strips:
            canvas.surface.fill(WELL, self.rect)
            canvas.text("Painting the map…", self.area(canvas).center, 17, MUTED, anchor="center")

    def area(self, canvas: Canvas) -> FRect:
        """In layout units."""
        return FRect(*(each / canvas.scale for each in self.rect))

    def glow(self, canvas: Canvas, province: int, colour: str) -> None:
        province_glow(self.layout, province, colour).draw(canvas.surface, self.origin)

    def plant(self, canvas: Canvas, province: int, livery: Livery) -> None:
        flag = self.layout.stands[province].flag
        canvas.baked(clan_flag, livery, flag.height, like=("flag", livery)).draw(
            canvas.surface, self.origin + complex(*flag.center)
        )

    def label(self, canvas: Canvas, words: str, at: complex, colour: str, size: float = 15) -> None:
        """It is kept on the map."""
        box = FRect(0, 0, canvas.width_of(words, size, "bold") + 16, size + 11)
        box.center = at.real / canvas.scale, at.imag / canvas.scale
        tag(canvas, words, box.clamp(self.area(canvas)).center, colour, size)
