"""The oni: red and horned, with a tiger-skin and an iron club."""

import numpy as np

from game.art.figures.giants.build import Build
from game.art.figures.giants.flesh import Flesh, glare, mane, roar
from game.art.figures.look import Look
from game.art.outlines import SIDES, box, flip, oval, turn
from game.art.palette import GOLD, INK, PALE_GOLD
from game.art.sculpt import Model

_FLESH = Flesh("#e2432a", "#7c1c14", GOLD)


def _tiger_skin(model: Model, look: Look) -> None:
    rays = turn(np.arange(0, 360, 15))
    hem = (rays.real * 0.92 + rays.imag * 0.76j) * np.resize([1, 0.88], 24)
    model.solid(hem, "#f5b42c", 0.16, 0.12)
    for point in hem[[22, 0, 2, 4, 6, 8, 10, 12, 14]]:
        model.line([point * 0.96, point * 0.72 * turn(8), point * 0.42], [0.15, 0.11, 0.02], INK)
    model.limb([-0.76 - 0.16j, -0.4 + 0.3j, 0.4 + 0.3j, 0.76 - 0.16j], 0.17, look.faction.armour, 0.24)


def _face(model: Model, look: Look) -> None:
    mane(model, look, ((0.94, "#1b1722"), (0.68, "#40374c")), 126)
    _FLESH.skull(model)
    for side in SIDES:
        horn = flip([0.22 - 0.3j, 0.46 - 0.46j, 0.54 - 0.72j, 0.42 - 1.0j], side)
        model.limb(horn, [0.22, 0.19, 0.12, 0.01], "#fbe9b0", 0.9)
    roar(model, look, "#2a080c")
    glare(model, look, "#fff06a", INK)
    _FLESH.nose(model)


def _tetsubo(model: Model, look: Look) -> None:
    model.solid(oval(0.44j, 0.12), GOLD, 0.5)
    model.limb([0.4j, -0.4j, -1.66j], [0.14, 0.17, 0.36, 0.48], "#45434f", 0.5)
    model.solid(oval(-1.66j, 0.24, 0.09), "#605e6c", 0.56)
    model.solid(box(-0.42j, 0.3, 0.1), GOLD, 0.58, 0)
    for y in np.arange(0.66, 1.6, 0.21):
        for x in (-1, 0, 1):
            stud = oval(x * (0.07 + y * 0.105) - 1j * (y + 0.08 * (x == 0)), 0.058)[::4]
            model.solid(stud, PALE_GOLD, 0.62, 0)


ONI = Build(
    base=3,
    hides=_FLESH.hides,
    leg=_FLESH.leg,
    arm=_FLESH.arm,
    foot=_FLESH.foot,
    open_hand=_FLESH.open_hand,
    fist=_FLESH.fist,
    kilt=_tiger_skin,
    back=_FLESH.back,
    chest=_FLESH.chest,
    face=_face,
    weapon=_tetsubo,
)
