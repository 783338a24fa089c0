"""Monks from above: the sohei's white cowl, and the shaven head and saffron of one who wears no armour."""

import numpy as np

from game.art.figures.look import Look
from game.art.outlines import SIDES, curve, flip, mirrored, oval, turn
from game.art.palette import BEADS, DARK_WOOD, INK, LINEN, PAPER, SCALP, SKIN
from game.art.sculpt import Model

SAFFRON = "#f59a1e"


def great_cowl(model: Model, look: Look) -> None:
    """A white bell of cloth, with a slit for the eyes."""
    half = [0.12 - 0.25j, 0.23 - 0.08j, 0.37 + 0.3j, 0.16 + 0.34j, 0.03 + 0.46j]
    model.solid(curve(mirrored(half), True), LINEN, 0.55, 0.05)
    if look.fine:
        for side in SIDES:
            model.line(flip([0.1 + 0.1j, 0.15 + 0.2j, 0.16 + 0.32j], side), [0.004, 0.02, 0.004], "#a79d8a")
        model.ball(-0.03j, 0.175, LINEN, 0.62)
    model.line(oval(-0.03j, 0.16, 0.16, 228, 312), 0.07, INK)
    if look.fine:
        model.line(oval(-0.03j, 0.16, 0.16, 234, 306), 0.04, SKIN)


def cassock(model: Model, look: Look) -> None:
    model.solid(oval(0.2j, 0.28, 0.22), look.faction.dark, 0.15, 0.08)
    for side in SIDES:
        sleeve = curve(flip([-0.18j, 0.42 - 0.22j, 0.5 + 0.14j, 0.36 + 0.36j, 0.2j], side), True)
        model.solid(sleeve, look.faction.armour, 0.32, 0.06)
        if look.fine:
            model.line(flip([0.33 - 0.13j, 0.42 + 0.06j, 0.36 + 0.24j], side), 0.02, look.faction.dark)


def shaven_head(model: Model, look: Look) -> None:
    if look.fine:
        for bead in 0.02j + turn(np.arange(0, 360, 27.7)) * 0.235:
            model.ball(bead, 0.05, BEADS, 0.5)
    else:
        model.paint(oval(0.02j, 0.265), DARK_WOOD)
    for side in SIDES if look.fine else ():
        model.solid(oval(0.17 * side - 0.02j, 0.03, 0.05), SCALP, 0.58, 0)
    model.ball(-0.01j, 0.18, SCALP, 0.62)
    for x in (-0.04, 0.04) if look.fine else ():
        for y in (-0.1j, -0.04j, 0.02j):
            model.paint(oval(x + y, 0.013), "#a5623c")


def kesa(model: Model, look: Look) -> None:
    model.solid(oval(0.24j, 0.3, 0.24), look.faction.armour, 0.15, 0.08)
    model.solid(oval(0.03j, 0.43, 0.22), SKIN, 0.3, 0.08)
    drape = [0.1 - 0.2j, -0.5 - 0.24j, -0.5 + 0.3j, -0.1 + 0.36j, 0.42 + 0.3j]
    model.solid(curve(drape, True), SAFFRON, 0.36, 0.06)
    for y in (0, 0.1j) if look.fine else ():
        model.line([-0.42 - 0.04j + y, -0.32 + 0.14j + y, -0.1 + 0.2j + y], [0.004, 0.018, 0.004], "#b4600e")
    if look.fine:
        model.line(oval(0.24j, 0.25, 0.19, 30, 150), 0.02, PAPER)
