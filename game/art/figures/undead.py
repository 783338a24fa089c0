"""The heads and bodies of the dead, and of the sorcerer who raises them."""

import numpy as np

from game.art.figures.look import Look
from game.art.outlines import SIDES, box, curve, flip, mirrored, oval, turn
from game.art.palette import BONE, HAIR, INK, NIGHT, PALLOR, WOOD
from game.art.sculpt import Model

SHROUD = "#737c84"

BLOOD = "#a5122a"
WITCHFIRE = "#8dffb4"


def lolling_head(model: Model, look: Look) -> None:
    with model.at(0.04 - 0.03j, 20 + 14 * look.sway):
        model.ball(0, 0.17, PALLOR, 0.6)
        model.paint(
            [-0.15 + 0.04j, -0.04 + 0.02j, 0.02 + 0.08j, 0.15 + 0.05j, 0.08 + 0.2j, -0.1 + 0.22j], HAIR
        )
        model.paint(oval(0.06 - 0.03j, 0.05)[::5], BLOOD)
        for side in SIDES if look.fine else ():
            model.paint(oval(0.06 * side - 0.12j, 0.028), INK)


def shroud(model: Model, look: Look) -> None:
    rays = turn(np.arange(0, 360, 22.5))
    model.solid(0.14j + (rays.real * 0.36 + rays.imag * 0.3j) * np.resize([1, 0.78], 16), SHROUD, 0.3, 0.08)
    model.line([-0.24 + 0.2j, 0.32j, 0.24 + 0.2j], 0.11, look.faction.armour)


def skull(model: Model, look: Look) -> None:
    dome = mirrored([0.1 - 0.3j, 0.12 - 0.17j, 0.23 - 0.1j, 0.2 + 0.12j, 0.07 + 0.18j])
    model.solid(curve(dome, True), BONE, 0.6, 0.04)
    for side in SIDES:
        model.paint(oval(0.088 * side - 0.07j, 0.058), INK)
    for x in (-0.04, 0, 0.04) if look.fine else ():
        model.line([x - 0.29j, x - 0.22j], 0.012, INK)
    if look.fine:
        model.paint([-0.025 - 0.18j, 0.025 - 0.18j, -0.12j], INK)


def ribs(model: Model, look: Look) -> None:
    model.solid(oval(0.16j, 0.3, 0.27), look.faction.dark, 0.25, 0)
    for y, reach in ((0.04, 0.38), (0.22, 0.3), (0.37, 0.2)):
        model.line([-reach + (y - 0.05) * 1j, (y + 0.08) * 1j, reach + (y - 0.05) * 1j], 0.085, BONE)
    model.line([0, 0.46j], 0.07, BONE)


def scattered_bones(model: Model, look: Look) -> None:
    model.limb([0.42 + 0.5j, 0.3 - 0.5j], 0.05, WOOD, 0.02)
    for start, end in (
        (-0.4 + 0.5j, -0.1 + 0.28j),
        (0.08 + 0.34j, 0.2 + 0.62j),
        (-0.46 - 0.2j, -0.36 + 0.14j),
    ):
        model.limb([start, end], [0.12, 0.06, 0.06, 0.12], BONE, 0.05)
    with model.at(-0.2j, 16, 0.85):
        ribs(model, look)
    with model.at(-0.12 - 0.42j, 150 + 25 * look.sway, 0.9):
        skull(model, look)


def antlered_skull(model: Model, look: Look) -> None:
    model.solid(oval(0.04j, 0.22, 0.2), NIGHT, 0.55, 0.06)
    for side in SIDES:
        model.limb(flip([0.1, 0.33 - 0.06j, 0.28 - 0.42j], side), [0.08, 0.08, 0.02], BONE, 0.8)
    with model.at(-0.05j, 0, 0.72):
        skull(model, look)
        for side in SIDES if look.fine else ():
            model.paint(oval(0.088 * side - 0.07j, 0.03), WITCHFIRE)


def black_armour(model: Model, look: Look) -> None:
    model.solid(
        [-0.2, 0.2, 0.24 + 0.5j, 0.1 + 0.4j, 0.54j, -0.1 + 0.4j, -0.24 + 0.5j], look.faction.armour, 0.2, 0
    )
    model.solid(oval(0.06j, 0.3, 0.22), NIGHT, 0.28, 0.1)
    for side in SIDES:
        with model.at(0.32 * side + 0.04j, -12 * side):
            model.solid(box(0, 0.28, 0.42), NIGHT, 0.42, 0.03)
            for x in (-0.05, 0.03, 0.11) if look.fine else (0.11,):
                model.line(
                    [x * side - 0.2j, x * side + 0.2j], 0.016 if look.fine else 0.04, look.faction.trim
                )


def ragged_robe(model: Model, look: Look) -> None:
    rays = turn(np.arange(0, 360, 15) + 5 * look.sway)
    hem = 0.1j + (rays.real * 0.56 + rays.imag * 0.46j) * np.resize([1, 0.68, 0.88, 0.66], 24)
    model.solid(hem, BLOOD, 0.2, 0.08)
    model.solid(oval(0.08j, 0.3, 0.2), look.faction.dark, 0.35, 0.08)


def masked_cowl(model: Model, look: Look) -> None:
    model.solid([*oval(0, 0.19, None, 150, 390), 0.42j], "#d8283a", 0.6, 0.08)
    with model.at(-0.09j, 0, 0.6):
        skull(model, look)
