"""Colours, noise and washes. A field is a float array indexed [x, y], like pygame.surfarray."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Any

import numpy as np
import pygame
from numpy.typing import NDArray

from game.art.palette import SHADOW

Colour = str | pygame.Color | tuple[int, int, int] | tuple[int, int, int, int]
Field = NDArray[np.floating[Any]]


def mix(a: Colour, b: Colour, t: float) -> pygame.Color:
    return pygame.Color(a).lerp(b, min(1.0, max(0.0, t)))


def fade(colour: Colour, opacity: float) -> tuple[int, int, int, int]:
    solid = pygame.Color(colour)
    return solid.r, solid.g, solid.b, int(255 * opacity)


def lightness(colour: Colour) -> float:
    """How light a colour looks in greyscale, from 0 to 1."""
    solid = pygame.Color(colour)
    return (0.299 * solid.r + 0.587 * solid.g + 0.114 * solid.b) / 255


@lru_cache(maxsize=64)
def _weights(pixels: int, cells: int, softness: float) -> Field:
    centres = (np.arange(pixels, dtype="f4")[:, None] + 0.5) * (cells / pixels)
    gap = centres - np.arange(cells + 1, dtype="f4")
    weights = -np.diff(np.tanh(gap * (0.85 / softness)))
    normalised: Field = weights / weights.sum(1, keepdims=True)
    return normalised


def spread(grid: NDArray[Any], size: Sequence[int], softness: float) -> Field:
    """Upsample a coarse grid to `size`, blurred by `softness` cells: just two matrix products."""
    across = _weights(size[0], grid.shape[0], softness)
    down = _weights(size[1], grid.shape[1], softness)
    # Transposed to match a Surface's memory order.
    field: Field = (down @ (across @ grid.astype("f4")).T).T
    return field


def noise(rng: np.random.Generator, size: Sequence[int], *cells: float) -> Field:
    """Smooth noise within about -1..1, one octave per cell size (in pixels), each weaker than the last."""
    finest = [int(side / cells[-1]) + 2 for side in size]
    total = np.zeros(finest, "f4")
    for octave, cell in enumerate(cells):
        coarse = rng.uniform(-1, 1, [int(side / cell) + 2 for side in size])
        total += 0.6**octave * spread(coarse, finest, 0.5)
    return spread(total, size, 0.5)


def ramp(field: NDArray[Any], low: float, high: float) -> Field:
    """0 where the field is at `low`, rising (or falling) to 1 where it is at `high`."""
    out: Field = field - np.float32(low)
    out *= np.float32(1 / (high - low))
    np.clip(out, 0, 1, out=out)
    return out


def tinted(colour: Colour, alpha: NDArray[Any]) -> pygame.Surface:
    """A surface of one colour whose opacity is a 0..1 field."""
    layer = pygame.Surface(alpha.shape, pygame.SRCALPHA)
    layer.fill(colour)
    pygame.surfarray.pixels_alpha(layer)[:] = alpha * 255
    return layer


def wash(surface: pygame.Surface, colour: Colour, alpha: NDArray[Any], at: Sequence[float] = (0, 0)) -> None:
    """Lay one colour through a 0..1 alpha field. SDL blends far faster than numpy."""
    surface.blit(tinted(colour, alpha), at)


def blur(field: NDArray[Any], radius: float) -> Field:
    reach = max(1, round(radius))
    span = 2 * reach + 1
    for _ in range(2):
        rows = np.arange(-reach - 1, len(field) + reach)
        sums = field.take(rows, 0, mode="clip").cumsum(0)
        field = ((sums[span:] - sums[:-span]) / span).T
    return field


def drop_shadow(image: pygame.Surface, reach: float, opacity: float = 0.55) -> pygame.Surface:
    """The image over its shadow, which needs a clear margin of 2.5 times `reach`."""
    out = pygame.Surface(image.size, pygame.SRCALPHA)
    soft = blur(pygame.surfarray.array_alpha(image).astype("f4"), reach * 0.35)
    if reach > 3:
        soft = blur(soft, reach * 0.3)
    wash(out, SHADOW, soft.clip(0, 255) * (opacity / 255), (round(reach * 0.75), round(reach)))
    out.blit(image, (0, 0))
    return out
