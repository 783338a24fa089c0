"""A campaign map's picture, before anybody holds it."""

from functools import partial

import pygame
from pygame import FRect

from game.art.campaign.chart import paint_realms
from game.art.palette import MUTED
from game.rules.campaign.board import Board
from game.ui.canvas import Canvas
from game.ui.table.painter import Painter

_SIDE = 720
"""Pixels. Painted much smaller, a map is all names."""


def _paint(board: Board, size: tuple[int, int]) -> pygame.Surface:
    whole = FRect(0, 0, board.width, board.height).fit(FRect(0, 0, _SIDE, _SIDE))
    picture = paint_realms(board, (round(whole.w), round(whole.h)), (None,) * len(board.provinces), False)
    return pygame.transform.smoothscale(picture, size)


class BoardPicture:
    def __init__(self, board: Board, painter: Painter) -> None:
        self.board, self._painter, self._name = board, painter, hash(board)

    def place_in(self, room: FRect) -> FRect:
        return FRect(0, 0, self.board.width, self.board.height).fit(room)

    def draw(self, canvas: Canvas, rect: FRect) -> None:
        target = canvas.pixels(rect)
        if picture := self._painter.painted(
            (self._name, target.size), partial(_paint, self.board, target.size)
        ):
            canvas.surface.blit(picture, target)
        else:
            canvas.text("Painting…", rect.center, 16, MUTED, anchor="center")
