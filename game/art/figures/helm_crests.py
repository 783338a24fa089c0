"""The crests of helmets, face on, rising from the brow. The table and the duel both use them."""

import numpy as np

from game.art.figures.look import Look, Painter
from game.art.outlines import SIDES, curve, flip, oval, turn
from game.art.palette import BRASS, VERMILION
from game.art.sculpt import Model

_Z = 0.95


def _horns(model: Model, look: Look) -> None:
    for side in SIDES:
        model.limb(flip([0.04, 0.36 + 0.02j, 0.26 - 0.42j], side), [0.13, 0.13, 0.015], BRASS, _Z)


def _antlers(model: Model, look: Look) -> None:
    for side in SIDES:
        for root, tip in (
            (0.16 - 0.08j, 0.1 - 0.34j),
            (0.28 - 0.16j, 0.26 - 0.44j),
            (0.22 - 0.1j, 0.5 - 0.08j),
        ):
            model.limb(flip([root, tip], side), [0.085, 0.025], BRASS, _Z)
        model.limb(flip([0.03, 0.32 - 0.14j, 0.45 - 0.42j], side), [0.1, 0.09, 0.02], BRASS, _Z)


def _crescent(model: Model, look: Look) -> None:
    model.limb(oval(-0.34j, 0.44, 0.3, 0, 180)[::3], [0.015, 0.12, 0.15, 0.12, 0.015], BRASS, _Z)


def _sun(model: Model, look: Look) -> None:
    model.solid(-0.18j + turn(np.arange(0, 360, 15)) * np.resize([0.25, 0.16], 24), BRASS, _Z, 0)
    model.paint(oval(-0.18j, 0.085), VERMILION)


def _pincers(model: Model, look: Look) -> None:
    claw = [
        0.02 + 0.04j,
        0.34,
        0.46 - 0.2j,
        0.36 - 0.46j,
        0.29 - 0.2j,
        0.12 - 0.38j,
        0.14 - 0.12j,
        0.02 - 0.06j,
    ]
    for side in SIDES:
        model.solid(flip(claw, side), BRASS, _Z, 0.03)


def _wings(model: Model, look: Look) -> None:
    wing = [0.03j, 0.32 + 0.04j, 0.28 - 0.04j, 0.48 - 0.08j, 0.38 - 0.16j, 0.56 - 0.32j, 0.2 - 0.22j, -0.06j]
    for side in SIDES:
        model.solid(flip(wing, side), BRASS, _Z, 0.03)


def _plumes(model: Model, look: Look) -> None:
    for angle in (-38, 38, 0):
        with model.at(0, angle):
            model.limb([0, -0.2j, -0.46j], [0.04, 0.12, 0.19, 0.02], BRASS, _Z)


def _spike(model: Model, look: Look) -> None:
    model.solid([-0.09 + 0.02j, -0.62j, 0.09 + 0.02j, 0.07j], BRASS, _Z, 0.03)
    for y in (0.08, 0.19, 0.3) if look.fine else ():
        half = 0.09 * (1 - y / 0.62)
        model.line([-half - y * 1j, half - (y + 0.04) * 1j], 0.012, look.faction.dark)


def _sting(model: Model, look: Look) -> None:
    model.limb([0.05 - 0.44j, -0.2 - 0.46j, -0.24 - 0.18j], [0.13, 0.16, 0.01], BRASS, _Z)
    for joint in (0.05 - 0.02j, 0.17 - 0.13j, 0.2 - 0.28j, 0.11 - 0.41j):
        model.solid(oval(joint, 0.088), BRASS, _Z, 0.03)


def _flames(model: Model, look: Look) -> None:
    half = [0.04j, *curve([0.2 + 0.02j, 0.34 - 0.14j, 0.28 - 0.38j]), 0.14 - 0.16j, 0.12 - 0.34j, -0.54j]
    model.solid([*half, *flip(half, -1)[::-1]], BRASS, _Z, 0)
    model.line([-0.02j, -0.12j, -0.3j], [0.06, 0.13, 0], VERMILION)


CRESTS: dict[str, Painter] = {
    "horns": _horns,
    "antlers": _antlers,
    "crescent": _crescent,
    "sun": _sun,
    "pincers": _pincers,
    "wings": _wings,
    "plumes": _plumes,
    "spike": _spike,
    "sting": _sting,
    "flames": _flames,
}
