"""What rides on the back, reaching down the page. The duel turns these about, so none bears a crest."""

import numpy as np

from game.art.figures.look import Look
from game.art.outlines import SIDES, curve, flip, mirrored, oval, turn
from game.art.palette import BONE, BRASS, INK, IRON, MEMBRANE, WOOD
from game.art.sculpt import Model


def halo(model: Model, look: Look) -> None:
    """A wheel of gilt rays."""
    for ray in turn(np.linspace(0, 180, 7)):
        model.solid(0.16j + ray * np.array([0.26 - 0.075j, 0.6, 0.26 + 0.075j]), BRASS, 0.5, 0)
    model.limb(oval(0.16j, 0.3, None, -15, 195)[::4], 0.09, BRASS, 0.52)


def keg(model: Model, look: Look) -> None:
    model.solid(
        0.38j + curve(mirrored([0.1 - 0.21j, 0.3 - 0.17j, 0.31, 0.3 + 0.17j, 0.1 + 0.21j]), True),
        WOOD,
        0.6,
        0.1,
    )
    for y in (0.29j, 0.38j, 0.47j) if look.fine else ():
        model.line([y - 0.27, y + 0.27], 0.01, INK)
    for x in (-0.16, 0.16):
        model.line([x + 0.19j, x + 0.57j], 0.06, IRON)


def bat_wings(model: Model, look: Look) -> None:
    wrist, tips = 0.5 + 0.14j, (0.86 + 0.3j, 0.66 + 0.62j, 0.3 + 0.68j)
    web = [0.06 + 0.2j, wrist, tips[0], 0.64 + 0.38j, tips[1], 0.44 + 0.48j, tips[2], 0.2 + 0.42j]
    for side in SIDES:
        # Spread, so that the base's rim shows between them.
        with model.at(0, -32 * side):
            model.solid(flip(web, side), MEMBRANE, 0.45, 0)
            for end in (*tips, 0.06 + 0.2j):
                model.line(flip([wrist, end], side), [0.05, 0.02], INK)


def spines(model: Model, look: Look) -> None:
    for n, ray in enumerate(turn(np.linspace(20, 160, 7))):
        spine = np.array([0.16 - 0.065j, 0.5 if n % 2 else 0.64, 0.16 + 0.065j])
        model.solid(0.12j + ray * spine, BONE, 0.5, 0.03)
