"""A duellist's weapons, each drawn from the hand and pointing up the page."""

import numpy as np

from game.art.outlines import box, curve, oval, turn
from game.art.palette import (
    BLOOD_LIGHT,
    BRASS,
    GOLD,
    INK,
    LACQUER,
    PALE_GOLD,
    PALLOR,
    PAPER,
    STEEL,
    VERMILION,
    WOOD,
    WROUGHT_IRON,
)
from game.art.sculpt import Model


def hilt(model: Model) -> None:
    model.limb([9j, -3j], 2.3, INK, 0)
    for y in np.arange(-1, 9, 2.2):
        model.paint(y * 1j + np.array([-0.6, -0.7j, 0.6, 0.7j]), PAPER)
    model.solid(box(-3.4j, 5.4, 1.1), GOLD, 0, 0)


def sword(model: Model) -> None:
    spine = [-3j, 1.6 - 26j, -3 - 52j]
    model.limb(spine, [2.1, 2.1, 2, 1.9, 1.8, 1.7, 0.3], STEEL, 0)
    model.line(curve(spine) - 0.5, [0.6, 0.6, 0.1], "#9aa8b4")
    hilt(model)


def scabbard(model: Model) -> None:
    model.limb([-3j, 1.6 - 24j, -3 - 48j], 2.7, LACQUER, 0)
    model.line([-2.4 - 45j, -3 - 48j], 2.7, GOLD)


def club(model: Model) -> None:
    model.limb([12j, -8j, -50j], [2.6, 3, 6, 8.4], WROUGHT_IRON, 0)
    model.solid(oval(13j, 2.2), GOLD, 0, 0)
    for y in np.arange(15, 50, 4.6):
        for x in (-1, 0, 1):
            model.solid(oval(x * (1.5 + y * 0.056) - 1j * y, 0.8)[::4], PALE_GOLD, 0, 0)


def glaive(model: Model) -> None:
    model.limb([46j, -26j], 2, "#7a2a1a", 0)
    model.limb([-26j, 1 - 41j, -5 - 52j], [2.2, 2.8, 3.8, 0.2], STEEL, 0)
    model.solid(box(-26j, 4.6, 1.1), GOLD, 0, 0)
    for y in (-22j, -17j, 44j):
        model.line([y - 1, y + 1], 2, BRASS)


def staff(model: Model) -> None:
    model.limb([50j, -30j], 1.8, WOOD, 0)
    for centre, radius in ((-35j, 5), (-4.6 - 29.6j, 2.2), (4.6 - 29.6j, 2.2)):
        model.line(oval(centre, radius), 1.7, INK)
        model.line(oval(centre, radius), 1, BRASS)
    for y in (-24j, -20j, -16j):
        model.solid(
            [y - 1 + (y.imag + 24) * -0.4 + p for p in (0, -3.4 + 1j, -4 + 5j, -0.6 + 4j)], PAPER, 0, 0
        )


def great_sword(model: Model) -> None:
    with model.at(scale=1.4):
        sword(model)


def short_sword(model: Model) -> None:
    model.solid([-1.2 - 3j, -1.2 - 38j, 1.2 - 34j, 1.2 - 3j], STEEL, 0, 0)
    hilt(model)


def spear(model: Model) -> None:
    model.limb([46j, -44j], 2, WOOD, 0)
    model.solid([-43j, 2.4 - 48j, -62j, -2.4 - 48j], STEEL, 0, 0)
    model.line([-45j, -59j], [0.6, 0.1], "#9aa8b4")
    model.solid([-1.4 - 44j, 1.4 - 44j, 3 - 37j, -3 - 37j], VERMILION, 0, 0)


def quarterstaff(model: Model) -> None:
    model.limb([44j, -44j], 2.4, "#8a5228", 0)
    for end in (44j, -44j):
        model.limb([end * 0.86, end], 2.9, BRASS, 0)


def blood_orb(model: Model) -> None:
    for reach, colour in ((15, "#b3123a"), (11, BLOOD_LIGHT)):
        model.paint(-15j + turn(np.arange(0, 360, 18) + reach * 4) * np.resize([1, 0.58], 20) * reach, colour)
    model.paint(oval(-15j, 4.6), "#ffe9ec")


def talons(model: Model) -> None:
    for angle in (-14, 12, 38):
        with model.at(0, angle):
            model.limb([-2j, -1 - 9j, 3 - 15j], [2.4, 2, 0.2], PALLOR, 0)


def bindings(model: Model) -> None:
    model.solid(oval(0, 4.6), PAPER, 0, 0)
