"""What hangs from the shoulders, from above. Each has a hem of its own, which shows at any size."""

import numpy as np

from game.art.figures.look import Look
from game.art.outlines import SIDES, curve, flip, mirrored, oval, turn
from game.art.palette import FUR, GOLD, INK, STRAW
from game.art.sculpt import Model


def great_cloak(model: Model, look: Look) -> None:
    hem = curve(mirrored([0.24 - 0.1j, 0.36 + 0.2j, 0.46 + 0.66j, 0.16 + 0.6j, 0.06 + 0.72j]), True)
    model.solid(hem, GOLD, 0.15, 0)
    model.solid(0.2j + (hem - 0.2j) * 0.87, look.faction.flag, 0.18, 0.06)
    for side in SIDES if look.fine else ():
        model.line(flip([0.1 + 0.26j, 0.15 + 0.42j, 0.16 + 0.57j], side), [0.002, 0.016, 0.002], INK)


def rags(model: Model, look: Look) -> None:
    hem = [
        0.3,
        0.44 + 0.62j,
        0.24 + 0.46j,
        0.16 + 0.76j,
        0.02 + 0.5j,
        -0.14 + 0.7j,
        -0.2 + 0.46j,
        -0.42 + 0.66j,
    ]
    model.solid([*hem, -0.3], look.faction.armour, 0.16, 0.03)


def pelt(model: Model, look: Look) -> None:
    model.limb([0.45j, 0.1 + 0.66j, -0.08 + 0.82j], [0.09, 0.07, 0.12, 0.02], FUR, 0.14)
    hide = [0.26, 0.56 + 0.14j, 0.52 + 0.27j, 0.28 + 0.28j, 0.44 + 0.58j, 0.3 + 0.62j, 0.14 + 0.5j]
    model.solid(mirrored(hide), FUR, 0.16, 0.04)
    for side in SIDES:
        for y in (0.3j, 0.43j):
            model.line(flip([0.02 + y, 0.24 + y + 0.04j], side), [0.05, 0.005], INK)


def straw_cape(model: Model, look: Look) -> None:
    hem = 0.1j + turn(np.linspace(-5, 185, 21)) * np.resize([0.54, 0.41], 21)
    model.solid([-0.1j, *hem], STRAW, 0.16, 0.05)
    for point in hem[::2] if look.fine else ():
        model.line([point * 0.4, point * 0.94], [0.014, 0.003], "#8a6a34")


def feathers(model: Model, look: Look) -> None:
    for angle in (-56, 56, -28, 28, 0):
        with model.at(0.05j, angle):
            reach = 0.76j - abs(angle) * 0.002j
            model.limb([0, reach * 0.5, reach], [0.06, 0.14, 0.24, 0.02], look.faction.flag, 0.16)
            model.paint(oval(reach * 0.7, 0.045, 0.065), look.faction.mark)


def scarf(model: Model, look: Look) -> None:
    wave = 0.05 * look.sway
    for side in SIDES:
        path = flip([0.1j, 0.36 + 0.26j + wave, 0.16 + 0.5j, 0.48 + 0.72j - wave], side)
        model.limb(path, [0.12, 0.15, 0.14, 0.03], look.faction.flag, 0.16)
