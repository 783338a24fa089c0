"""Sprites as they reach the table, for comparing pixel by pixel."""

import numpy as np
import pygame

from game.art.palette import MEADOW


def on_grass(*sprites, size=120):
    grass = pygame.Surface((size, size))
    grass.fill(MEADOW)
    for sprite in sprites:
        sprite.draw(grass, complex(size, size) / 2)
    return pygame.surfarray.array3d(grass).astype(np.int16)


def in_grey(*sprites):
    return on_grass(*sprites) @ [0.299, 0.587, 0.114] / 255


def pixels_apart(first, second):
    """How many plainly differ."""
    gap = abs(first - second) > 30
    return int((gap[..., 0] | gap[..., 1] | gap[..., 2]).sum())
