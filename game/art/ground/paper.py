"""Washi: speckle and long fibres, multiplied over everything."""

from functools import lru_cache

import numpy as np
import pygame

from game.art.ground.canvas import Canvas

SIDE = 384


@lru_cache(maxsize=1)
def _sheet() -> pygame.Surface:
    rng = np.random.default_rng(3)
    sheet = pygame.Surface((SIDE, SIDE), depth=32)
    pygame.surfarray.pixels3d(sheet)[:] = rng.normal(248, 4.5, (SIDE, SIDE, 1)).clip(0, 255)
    for x, y, dx, dy in rng.uniform((0, 0, -14, -9), (SIDE, SIDE, 14, 9), (420, 4)).tolist():
        pygame.draw.aaline(sheet, "#ffffff" if dy > 0 else "#eeece6", (x, y), (x + dx, y + dy))
    return sheet


def paint_grain(canvas: Canvas) -> None:
    left, top = (-(inches * canvas.ppi % SIDE) for inches in canvas.window[:2])
    lay_grain(canvas.surface, left, top)


def lay_grain(surface: pygame.Surface, left: int = 0, top: int = 0) -> None:
    for x in range(left, surface.width, SIDE):
        for y in range(top, surface.height, SIDE):
            surface.blit(_sheet(), (x, y), special_flags=pygame.BLEND_RGB_MULT)
