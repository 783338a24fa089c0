"""Goblins' heads and rags. What names a goblin is a bright arrowhead of nose and ears on a dark body."""

import numpy as np

from game.art.figures.look import Look
from game.art.outlines import SIDES, flip, mirrored, oval, turn
from game.art.palette import BONE, BRASS, GOBLIN_HIDE, INK, IRON
from game.art.sculpt import Model

DARK_HIDE = "#3f6a24"


def head(model: Model, look: Look) -> None:
    # One outline for skull, nose and ears: at a small size, lines between them would leave only a smudge.
    half = [0.02 - 0.34j, 0.1 - 0.2j, 0.19 - 0.14j, 0.58 + 0.12j, 0.17 + 0.1j, 0.08 + 0.17j]
    model.solid(mirrored(half), GOBLIN_HIDE, 0.6, 0.03)
    for side in SIDES:
        if look.fine:
            model.paint(flip([0.22 - 0.05j, 0.45 + 0.08j, 0.21 + 0.06j], side), "#c98a6a")
            model.line(flip([0.03 - 0.15j, 0.145 - 0.08j], side), 0.06, INK)
            model.paint(oval(0.088 * side - 0.125j, 0.024), "#fff06a")
        else:
            model.paint(oval(0.085 * side - 0.1j, 0.045)[::4], "#5a100c")
    if look.fine:
        model.line([-0.03j, 0.2j], [0.02, 0.07, 0.01], INK)


def hooded_head(model: Model, look: Look) -> None:
    with model.at(scale=0.9):
        head(model, look)
    model.solid([*oval(0.12j, 0.2, 0.16, 130, 400), 0.24 + 0.46j], "#ee7a1c", 0.7, 0.03)


def chiefs_head(model: Model, look: Look) -> None:
    """A fan of red feathers on a looted helmet."""
    fan = 0.06j + turn(np.linspace(10, 170, 13)) * np.resize([0.5, 0.33], 13)
    model.solid([0, *fan], "#e0301e", 0.5, 0)
    for tip in fan[::2]:
        model.line([tip * 0.76, tip * 0.97], [0.08, 0.02], BONE)
    head(model, look)
    model.solid(0.06j + turn(np.arange(-90, 270, 36)) * np.resize([0.19, 0.12], 10), BRASS, 0.75, 0)
    model.paint(oval(0.06j, 0.06), IRON)


def rags(model: Model, look: Look) -> None:
    model.solid(0.16j + turn(np.arange(0, 360, 30)) * np.resize([0.33, 0.26], 12), look.faction.armour, 0.25)
