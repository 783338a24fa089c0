"""The gold screen that the table lies on. Its mist stays outside the table's edge."""

import pygame
from pygame import Rect

from game.art.lacquer import cloud, gold_leaf
from game.art.palette import DULL_GOLD, INK, PALE_GOLD
from game.ui.canvas import Canvas
from game.ui.table.camera import Camera

_HEM = 9
_MIST = ((0.13, 150, 22), (0.165, 70, 20), (0.47, 110, 24), (0.51, 190, 20), (0.8, 90, 22), (0.84, 160, 24))
"""Down the table's sides: how far down, how long and how thick."""


def table_rect(camera: Camera) -> Rect:
    corner, size = camera.origin, camera.table * camera.ppi
    return Rect(corner.real, corner.imag, round(size.real), round(size.imag))


def draw_surround(canvas: Canvas, camera: Camera) -> None:
    surface, table = canvas.surface, table_rect(camera)
    leaf, width, height = gold_leaf(surface.size, canvas.scale), *surface.size
    sides = Rect(0, table.y, table.x, table.h), Rect(table.right, table.y, width - table.right, table.h)
    for strip in (Rect(0, 0, width, table.y), Rect(0, table.bottom, width, height - table.bottom), *sides):
        if strip.w > 0 and strip.h > 0:
            surface.blit(leaf, strip, strip)
    for index, (down, length, thickness) in enumerate(_MIST):
        bar = cloud(canvas.px(length + 30), canvas.px(thickness), canvas.scale, index)
        reach = canvas.px(length / 2 - 15)
        bar.draw(surface, complex(table.x - reach, table.y + table.h * down))
        bar.draw(surface, complex(table.right + reach, table.y + table.h * (1 - down)))
    for colour, margin in ((INK, 5), (PALE_GOLD, 3), (DULL_GOLD, 1.5)):
        _frame(surface, table, canvas.px(margin), colour)


def _frame(surface: pygame.Surface, inside: Rect, width: int, colour: str) -> None:
    outer = inside.inflate(2 * width, 2 * width)
    bars = [(outer.x, y, outer.w, width) for y in (outer.y, inside.bottom)]
    bars += [(x, outer.y, width, outer.h) for x in (outer.x, inside.right)]
    for bar in bars:
        surface.fill(colour, Rect(bar).clip(surface.get_clip()))


def between_bands(canvas: Canvas, top: float, bottom: float) -> Rect:
    width, height = canvas.surface.size
    return Rect(0, canvas.px(top - _HEM), width, height - canvas.px(top - _HEM) - canvas.px(bottom - _HEM))


def draw_bands(canvas: Canvas, top: float, bottom: float) -> None:
    """The strips of gold along the top and bottom of the window, on which the panels sit."""
    surface, (width, height) = canvas.surface, canvas.surface.size
    between, leaf = between_bands(canvas, top, bottom), gold_leaf(surface.size, canvas.scale)
    hem = cloud(width + canvas.px(80), canvas.px(24), canvas.scale, 7)
    surface.set_clip(between)
    for y in (top - 12, canvas.area.h - bottom + 12):
        canvas.sprite(hem, (canvas.area.centerx, y))
    surface.set_clip(None)
    for strip in (Rect(0, 0, width, between.y), Rect(0, between.bottom, width, height - between.bottom)):
        surface.blit(leaf, strip, strip)
