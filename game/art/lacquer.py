"""Black lacquer panels, and the gold-leaf screen and mist that they lie on. Sizes are in pixels."""

from functools import lru_cache

import numpy as np
import pygame

from game.art.brush import blur, drop_shadow, mix, noise, ramp, tinted, wash
from game.art.outlines import oval
from game.art.palette import LACQUER, PALE_GOLD, SHADOW
from game.art.sculpt import Model, Sprite

_FOLDS = 6


def panel(size: tuple[int, int], scale: float) -> Sprite:
    """The origin is the panel's top-left corner; the shadow reaches beyond `size`."""
    margin = round(16 * scale)
    body = pygame.Rect(margin, margin, max(1, size[0]), max(1, size[1]))
    image = _stretched(_panel_shadow(scale), body.inflate(2 * margin, 2 * margin).size)
    image.fill(LACQUER, body)
    gloss = _gloss(min(body.height, round(150 * scale)))
    image.blit(gloss, body, (0, 0, *body.size))
    inset = 2 * round(4 * scale)
    pygame.draw.rect(image, "#b98c34", body.inflate(-inset, -inset), max(1, round(scale)))
    fitting = min(round(26 * scale), round(min(body.size) * 0.42))
    for quarter, corner in enumerate((body.topleft, body.topright, body.bottomright, body.bottomleft)):
        _fitting(quarter, fitting).draw(image, complex(*corner))
    return Sprite(image, -complex(margin, margin))


@lru_cache(maxsize=8)
def _panel_shadow(scale: float) -> pygame.Surface:
    margin = round(16 * scale)
    shape = np.zeros((4 * margin + 1, 4 * margin + 1), "f4")
    left, top = margin + round(3 * scale), margin + round(5 * scale)
    shape[left : left + 2 * margin, top : top + 2 * margin] = 0.7
    return tinted(SHADOW, blur(blur(shape, 3 * scale), 2 * scale).clip(0, 1))


def _stretched(source: pygame.Surface, size: tuple[int, int]) -> pygame.Surface:
    """Keep a square's corners as they are, and stretch its middle row and column to fill `size`."""
    image = pygame.Surface(size, pygame.SRCALPHA)

    def spans(length: int) -> list[tuple[int, int, int, int]]:
        end = min(source.width // 2, length // 2)
        return [
            (0, end, 0, end),
            (end, 1, end, length - 2 * end),
            (source.width - end, end, length - end, end),
        ]

    for column, (x, w, to_x, to_w) in enumerate(spans(size[0])):
        for row, (y, h, to_y, to_h) in enumerate(spans(size[1])):
            if (column, row) != (1, 1) and to_w and to_h:
                target = image.subsurface(to_x, to_y, to_w, to_h)
                pygame.transform.scale(source.subsurface(x, y, w, h), target.size, target)
    return image


@lru_cache(maxsize=32)
def _gloss(height: int) -> pygame.Surface:
    x, y = np.indices((32, 16), "f4")
    sheen = tinted("#5a3626", ramp(x / 31 + y / 15, 1, -0.1) ** 1.5 * 0.55)
    return pygame.transform.smoothscale(sheen, (height * 3 + 1, height + 1))


@lru_cache(maxsize=64)
def _fitting(quarter: int, length: int) -> Sprite:
    model = Model(90 * quarter)
    model.paint([0, 26, 20 + 6j, 11 + 5j, 11 + 11j, 5 + 11j, 6 + 20j, 26j], PALE_GOLD)
    model.paint(oval(5 + 5j, 1.8), "#6a4512")
    return model.flat(max(1, length) / 26)


@lru_cache(maxsize=4)
def _leaf_tile(scale: float) -> pygame.Surface:
    """Squares of leaf, each a slightly different gold, laid like bricks so that the tile repeats."""
    rng, side, count = np.random.default_rng(2), max(4, round(46 * scale)), 8
    tile = pygame.Surface((side * count, side * count), depth=32)
    for row in range(count):
        golds = [mix("#d3ad55", "#e2c26c", rng.random()) for _ in range(count)]
        for column in range(count + 1):
            square = pygame.Rect(column * side - row % 2 * side * 0.4, row * side, side + 1, side + 1)
            tile.fill(golds[column % count], square.clip(tile.get_rect()))
            pygame.draw.rect(tile, "#cda650", square, 1)
    grain = rng.standard_normal(tile.size, "f4")
    wash(tile, "#fff3c0", ramp(grain, 0, 3) * 0.2)
    wash(tile, "#8f6824", ramp(grain, 0, -3) * 0.14)
    return tile


def _lay_leaf(surface: pygame.Surface, scale: float) -> None:
    tile = _leaf_tile(scale)
    for x in range(0, surface.width, tile.width):
        for y in range(0, surface.height, tile.height):
            surface.blit(tile, (x, y))


@lru_cache(maxsize=2)
def gold_leaf(size: tuple[int, int], scale: float) -> pygame.Surface:
    """An opaque folding screen, whose six leaves catch the light in turn."""
    screen = pygame.Surface(size, depth=32)
    _lay_leaf(screen, scale)
    coarse = size[0] // 12 + 2, size[1] // 12 + 2
    sheen = noise(np.random.default_rng(2), coarse, 18 * scale, 6 * scale)
    light = tinted("#fff3c0", ramp(sheen, -0.1, 0.9) * 0.7)
    wash(light, "#8f6824", ramp(sheen, 0.1, -1) * 0.5)
    screen.blit(pygame.transform.smoothscale(light, size))
    fold = np.arange(size[0], dtype="f4")[:, None] * (_FOLDS / max(1, size[0]))
    shade = tinted("#5e3d12", (fold % 1) ** 2 * (0.1 + fold.astype(int) % 2 * 0.18))
    screen.blit(pygame.transform.scale(shade, size))
    return screen


@lru_cache(maxsize=64)
def cloud(length: float, thickness: float, scale: float, seed: int = 0) -> Sprite:
    """A level, round-ended bar of gold mist."""
    margin, radius = round(12 * scale) + 1, max(1, min(thickness, length) / 2)
    size = round(length) + 2 * margin, round(thickness) + 2 * margin
    x = np.abs(np.arange(size[0], dtype="f4") + 0.5 - size[0] / 2) - (length / 2 - radius)
    y = np.abs(np.arange(size[1], dtype="f4") + 0.5 - size[1] / 2) - (thickness / 2 - radius)
    inward = (radius - np.hypot(np.maximum(x, 0), np.maximum(y, 0)[:, None])).T
    leaf = pygame.Surface(size, pygame.SRCALPHA)
    _lay_leaf(leaf, scale)
    sheen = noise(np.random.default_rng(abs(seed)), size, 150 * scale, 50 * scale)
    border = ramp(abs(inward - 3 * scale), 2 * scale, 0.6 * scale)
    wash(leaf, "#fff3c0", np.maximum(ramp(sheen, -0.1, 0.9) * 0.6, border * 0.75))
    groove = ramp(abs(inward - 6 * scale), 1.4 * scale, 0)
    wash(leaf, "#6e4814", np.maximum(groove * 0.35, ramp(inward, 1.8 * scale, 0.4) * 0.8))
    pygame.surfarray.pixels_alpha(leaf)[:] = ramp(inward, -0.5, 0.5) * 255
    return Sprite(drop_shadow(leaf, 5 * scale, 0.4), -complex(*size) / 2)
