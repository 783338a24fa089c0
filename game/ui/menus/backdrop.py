"""The gold screen behind the menus."""

from game.art.lacquer import cloud, gold_leaf
from game.ui.canvas import Canvas

_MIST = (
    (0.06, 0.07, 420),
    (0.16, 0.115, 260),
    (0.93, 0.1, 380),
    (0.84, 0.055, 220),
    (0.1, 0.93, 380),
    (0.9, 0.9, 440),
    (0.78, 0.945, 260),
)
"""Across, down, and how long."""


def draw_backdrop(canvas: Canvas) -> None:
    canvas.surface.blit(gold_leaf(canvas.surface.size, canvas.scale))
    draw_mist(canvas)


def draw_mist(canvas: Canvas) -> None:
    for seed, (across, down, length) in enumerate(_MIST):
        bar = cloud(canvas.px(length), canvas.px(34), canvas.scale, seed)
        canvas.sprite(bar, (canvas.area.w * across, canvas.area.h * down))
