"""How the keyboard's cursor looks. It is white on black, so that it shows on any ground and to any eye."""

from collections.abc import Sequence

import pygame
from pygame import FRect, Rect

from game.art.palette import INK, LACQUER, PALE_GOLD, PAPER
from game.ui.access.host import Pixel
from game.ui.canvas import Canvas

_WHITE = "#ffffff"
_HEIGHT, _SIZE, _GAP = 19, 14, 26


def draw_focus(canvas: Canvas, rect: Rect) -> None:
    for colour, margin, width in (INK, 4, 5), (_WHITE, 3, 2.5):
        ring = rect.inflate(2 * canvas.px(margin), 2 * canvas.px(margin))
        pygame.draw.rect(canvas.surface, colour, ring, canvas.px(width), canvas.px(margin + 3))


def draw_sights(canvas: Canvas, at: Pixel) -> None:
    """Open in the middle, so as not to hide what it is on."""
    centre = complex(*at) / canvas.scale
    for colour, width, more in (INK, 6, 1.5), (_WHITE, 3, 0):
        pygame.draw.aacircle(canvas.surface, colour, at, canvas.px(17 + more), canvas.px(width))
        for way in 1, 1j, -1, -1j:
            ends = centre + way * (8 - more), centre + way * (27 + more)
            canvas.stroke([(end.real, end.imag) for end in ends], colour, width)


def draw_legend(canvas: Canvas, keys: Sequence[tuple[str, str]]) -> None:
    strip = FRect(0, canvas.area.h - _HEIGHT, canvas.area.w, _HEIGHT)
    canvas.box(strip, LACQUER, radius=0)
    width = sum(canvas.width_of(key, _SIZE, "bold") + 6 + canvas.width_of(use, _SIZE) for key, use in keys)
    x = strip.centerx - (width + _GAP * (len(keys) - 1)) / 2
    for key, use in keys:
        x = canvas.text(key, (x, strip.centery), _SIZE, PALE_GOLD, "bold").right + 6
        x = canvas.text(use, (x, strip.centery), _SIZE, PAPER).right + _GAP
