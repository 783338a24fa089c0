"""Heads and faces from above that belong to no one kind. A face is tipped up, so that it can be seen."""

import numpy as np

from game.art.figures.look import Look
from game.art.outlines import SIDES, curve, flip, mirrored, oval, turn
from game.art.palette import (
    CHERRY,
    DEMON_RED,
    FUR,
    HAIR,
    INK,
    IRON,
    MANE,
    NIGHT,
    PAPER,
    PORCELAIN,
    SKIN,
    STRAW,
    VERMILION,
)
from game.art.sculpt import Model


def mane(model: Model, look: Look) -> None:
    model.solid(0.1j + turn(np.arange(0, 360, 15)) * np.resize([0.35, 0.25], 24), MANE, 0.55, 0.08)
    for ray in turn(np.arange(0, 360, 30)) if look.fine else ():
        model.line([0.1j + ray * 0.12, 0.1j + ray * 0.3], [0.02, 0.002], "#8a7660")
    model.ball(-0.02j, 0.14, IRON, 0.66)


def fur_hat(model: Model, look: Look) -> None:
    model.solid(turn(np.arange(0, 360, 12)) * np.resize([0.26, 0.215], 30), FUR, 0.6, 0.06)
    model.solid(oval(0, 0.14), look.faction.dark, 0.7, 0.2, cone=True)
    model.limb([0, 0.08 + 0.14j, 0.03 + 0.32j], [0.05, 0.1, 0.02], VERMILION, 0.8)


def basket(model: Model, look: Look) -> None:
    """The tengai of a wandering priest, which hides the whole head."""
    model.solid(curve(mirrored([0.24 - 0.25j, 0.24 + 0.22j]), True), STRAW, 0.7, 0.08)
    for at in (-0.12, 0, 0.12):
        model.line([at - 0.2j, at + 0.18j], 0.014 if look.fine else 0.025, "#8a6a34")
        model.line([at * 1j - 0.2, at * 1j + 0.2], 0.014 if look.fine else 0.025, "#8a6a34")


def _hair(model: Model, look: Look) -> None:
    model.ball(-0.08j, 0.135, SKIN, 0.55)
    model.ball(0.02j, 0.16, HAIR, 0.62)
    for x in (-0.08, -0.03, 0.03, 0.08) if look.fine else ():
        model.line([x - 0.1j, x * 1.3, x * 0.3 + 0.14j], 0.007, "#77707a")


def ponytail(model: Model, look: Look) -> None:
    swing = 0.03 * look.sway
    model.limb([0.1j, 0.14 + 0.26j, -0.06 + 0.42j, 0.1 + swing + 0.64j], [0.07, 0.19, 0.13, 0.02], HAIR, 0.56)
    _hair(model, look)
    model.ball(0.15j, 0.045, look.faction.trim, 0.7)


def long_hair(model: Model, look: Look) -> None:
    locks = [0.15 - 0.02j, 0.22 + 0.26j, 0.2 + 0.52j, 0.09 + 0.44j, 0.6j]
    model.solid(mirrored(locks), HAIR, 0.56, 0.05)
    for x in (-0.11, 0, 0.11) if look.fine else ():
        model.line([x * 0.6 + 0.14j, x * 1.1 + 0.3j, x + 0.44j], [0.002, 0.012, 0.002], "#77707a")
    _hair(model, look)


def wild_hair(model: Model, look: Look) -> None:
    model.ball(-0.11j, 0.125, SKIN, 0.55)
    rays = turn(np.linspace(-35, 215, 15)) * np.resize([0.32, 0.17], 15)
    model.solid([-0.12j, *(0.04j + rays)], HAIR, 0.62, 0.06)


def braids(model: Model, look: Look) -> None:
    for side in SIDES:
        for knot in flip([0.36 + 0.46j, 0.3 + 0.35j, 0.23 + 0.24j, 0.15 + 0.13j], side):
            model.ball(knot, 0.078, HAIR, 0.56)
    _hair(model, look)


def mask(model: Model, look: Look) -> None:
    model.solid(oval(-0.15j, 0.15, 0.17), PORCELAIN, 0.85, 0.03)
    for side in SIDES:
        model.line(flip([0.025 - 0.15j, 0.115 - 0.1j], side), 0.04 if look.fine else 0.06, INK)
    model.paint(oval(-0.26j, 0.035, 0.02), VERMILION)


def demon_mask(model: Model, look: Look) -> None:
    model.solid(
        mirrored([0.08 - 0.02j, 0.22 + 0.03j, 0.17 - 0.14j, 0.17 - 0.26j, 0.07 - 0.34j]),
        DEMON_RED,
        0.85,
        0.03,
    )
    for side in SIDES:
        model.paint(flip([0.02 - 0.16j, 0.14 - 0.07j, 0.12 - 0.18j], side), "#fff06a")
        model.solid(flip([0.04 - 0.28j, 0.13 - 0.43j, 0.13 - 0.25j], side), PAPER, 0.86, 0)


def veil(model: Model, look: Look) -> None:
    model.solid([-0.18 - 0.1j, -0.14j, 0.18 - 0.1j, 0.13 - 0.27j, -0.38j, -0.13 - 0.27j], NIGHT, 0.7, 0.03)


def beard(model: Model, look: Look) -> None:
    half = [0.13 - 0.12j, 0.22 - 0.26j, 0.09 - 0.25j, 0.08 - 0.36j, -0.48j]
    model.solid([-0.17j, *mirrored(half)], PORCELAIN, 0.7, 0.03)


def woman(model: Model, look: Look) -> None:
    """Little of a face shows from above, so she is known by the blossom over her ear."""
    for petal in turn(np.arange(0, 360, 72)):
        model.solid(oval(-0.19 + 0.02j + 0.062 * petal, 0.05), CHERRY, 0.86, 0)
    model.paint(oval(-0.19 + 0.02j, 0.03), VERMILION)
