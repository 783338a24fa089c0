"""The gold screen that the table lies on. Its mist stays outside the table's edge."""

from functools import lru_cache

import pygame
from pygame import Rect

from game.art.lacquer import cloud, gold_leaf
from game.art.palette import DULL_GOLD, INK, PALE_GOLD
from game.ui.canvas import Canvas
from game.ui.stills import around
from game.ui.table.camera import Camera

_HEM = 9
_WEATHER = {
    "night": [("#6470b4", pygame.BLEND_RGB_MULT)],
    "fog": [("#a0a0a0", pygame.BLEND_RGB_MULT), ("#54585c", pygame.BLEND_RGB_ADD)],
}
_MIST = ((0.13, 150, 22), (0.165, 70, 20), (0.47, 110, 24), (0.51, 190, 20), (0.8, 90, 22), (0.84, 160, 24))
"""Down the table's sides: how far down, how long and how thick."""


def table_rect(camera: Camera) -> Rect:
    corner, size = camera.origin, camera.table * camera.ppi
    return Rect(corner.real, corner.imag, round(size.real), round(size.imag))


def draw_surround(canvas: Canvas, camera: Camera, seen: list[Rect]) -> None:
    surface, table = canvas.surface, table_rect(camera)
    leaf = gold_leaf(surface.size, canvas.scale)
    if not (gold := [strip for part in seen for strip in around(part, table)]):
        return
    surface.blits([(leaf, strip, strip) for strip in gold])
    for index, (down, length, thickness) in enumerate(_MIST):
        bar = cloud(canvas.px(length + 30), canvas.px(thickness), canvas.scale, index)
        reach = canvas.px(length / 2 - 15)
        for x, share in (table.x - reach, down), (table.right + reach, 1 - down):
            place = bar.image.get_rect(
                x=round(x + bar.corner.real), y=round(table.y + table.h * share + bar.corner.imag)
            )
            _show(surface, bar.image, place, gold)
    for colour, margin in ((INK, 5), (PALE_GOLD, 3), (DULL_GOLD, 1.5)):
        for side in around(table.inflate(2 * canvas.px(margin), 2 * canvas.px(margin)), table):
            for part in side.collideobjectsall(gold):
                surface.fill(colour, side.clip(part))


def _show(surface: pygame.Surface, image: pygame.Surface, place: Rect, parts: list[Rect]) -> None:
    for part in map(place.clip, place.collideobjectsall(parts)):
        surface.blit(image, part, part.move(-place.x, -place.y))


def draw_weather(canvas: Canvas, camera: Camera, weather: str | None) -> None:
    """Over the ground and under the figures, which must stay easy to read."""
    table = table_rect(camera).clip(canvas.surface.get_clip())
    for colour, blend in _WEATHER.get(weather or "", ()):
        canvas.surface.blit(_plain(canvas.surface.size, colour), table, table, blend)


@lru_cache(2)
def _plain(size: tuple[int, int], colour: str) -> pygame.Surface:
    """Blending a picture is much quicker than blending a fill."""
    picture = pygame.Surface(size, depth=32)
    picture.fill(colour)
    return picture


def top_band(canvas: Canvas, depth: float) -> Rect:
    """The strip of gold on which the header sits. One along the bottom holds the bar."""
    return Rect(0, 0, canvas.surface.width, canvas.px(depth - 2))


def between_bands(canvas: Canvas, top: float, bottom: float) -> Rect:
    (width, height), y = canvas.surface.size, top_band(canvas, top).bottom
    return Rect(0, y, width, height - y - canvas.px(bottom - _HEM))


def _draw_hem(canvas: Canvas, y: float, within: Rect) -> None:
    clip = canvas.surface.get_clip()
    canvas.surface.set_clip(within)
    canvas.sprite(
        cloud(canvas.surface.width + canvas.px(80), canvas.px(24), canvas.scale, 7), (canvas.area.centerx, y)
    )
    canvas.surface.set_clip(clip)


def draw_top_band(canvas: Canvas, depth: float) -> None:
    band = top_band(canvas, depth)
    canvas.surface.blit(gold_leaf(canvas.surface.size, canvas.scale), band, band)
    _draw_hem(canvas, depth - 12, Rect(0, canvas.px(depth - _HEM), band.w, band.h - canvas.px(depth - _HEM)))


def draw_hems(canvas: Canvas, top: float, bottom: float) -> None:
    """The bands' edges over the table, and the bottom band."""
    between, (width, height) = between_bands(canvas, top, bottom), canvas.surface.size
    for y in (top - 12, canvas.area.h - bottom + 12):
        _draw_hem(canvas, y, between)
    band = Rect(0, between.bottom, width, height - between.bottom)
    canvas.surface.blit(gold_leaf(canvas.surface.size, canvas.scale), band, band)
