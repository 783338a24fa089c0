"""A goblin on a wolf, for a round base an inch and a half across."""

import numpy as np

from game.art.figures.foot import bent_double, prone, upper_body
from game.art.figures.kits import WOLF_RIDER
from game.art.figures.look import Look
from game.art.outlines import SIDES, curve, flip, mirrored, oval, turn
from game.art.palette import INK, PAPER
from game.art.sculpt import Model

_PELT, _RUFF = "#b4bac6", "#3c3f4c"
_MASK = "#e6e8ec"
_STANDING = (-0.27 - 0.44j, 0.27 - 0.4j, -0.31 + 0.5j, 0.31 + 0.54j)
_LOPING = (-0.27 - 0.76j, 0.29 - 0.58j, -0.28 + 0.66j, 0.28 + 0.82j)
_SPRAWLED = (-0.6 - 0.42j, -0.62 - 0.14j, -0.58 + 0.3j, -0.5 + 0.58j)


def wolf_rider(model: Model, look: Look) -> None:
    if look.pose == "fallen":
        with model.at(-0.08):
            _wolf(model, look, _SPRAWLED, -50)
        with model.at(0.36 + 0.12j, 24, 0.6):
            prone(model, WOLF_RIDER, look)
        return
    running = look.pose in ("stride", "strike", "flee")
    paws = tuple(flip(_LOPING, -1 if look.sway < 0 else 1)) if running else _STANDING
    _wolf(model, look, paws, 34 if look.pose == "bowed" else 8 * look.sway)
    with model.at(0.2j, 0, 0.7):
        (bent_double if look.pose == "bowed" else upper_body)(model, WOLF_RIDER, look)


def _wolf(model: Model, look: Look, paws: tuple[complex, ...], head_turn: float) -> None:
    tail = curve([0.46j, 0.08 * look.sway + 0.74j, 0.14 - 0.1 * look.sway + 1.0j])
    model.limb(tail[::5], [0.12, 0.28, 0.22, 0.02], _PELT, 0.1)
    model.line(tail[-9:], [0.2, 0.02], _RUFF)
    for paw in paws:
        model.limb([paw.imag * 0.5j, paw], [0.26, 0.12], _PELT, 0.05)
        model.solid(oval(paw, 0.07)[::3], _MASK, 0.06, 0)
    model.solid(
        curve(mirrored([0.3 - 0.36j, 0.2 + 0.14j, 0.32 + 0.44j, 0.12 + 0.64j]), True), _PELT, 0.14, 0.15
    )
    model.solid(-0.18j + turn(np.arange(0, 360, 20)) * np.resize([0.36, 0.26], 18), _RUFF, 0.24, 0.05)
    with model.at(-0.34j, head_turn, 1.16):
        _head(model, look)


def _head(model: Model, look: Look) -> None:
    if look.pose == "strike":
        model.solid(mirrored([0.12 - 0.58j, 0.14 - 0.24j]), "#c4262a", 0.3, 0)
    half = [0.05 - 0.52j, 0.09 - 0.28j, 0.22 - 0.14j, 0.25 + 0.14j, 0.09 + 0.02j]
    model.solid(mirrored(half), _MASK, 0.36, 0.04)
    model.paint(mirrored([0.04 - 0.48j, 0.07 - 0.28j, 0.01 - 0.18j]), _PELT)
    model.paint(oval(-0.5j, 0.055), INK)
    for side in SIDES:
        model.paint(flip([0.06 - 0.23j, 0.16 - 0.18j, 0.14 - 0.11j], side), "#b01818")
        if look.fine:
            model.paint(flip([0.075 - 0.42j, 0.13 - 0.44j, 0.09 - 0.34j], side), PAPER)
