"""The ogre: tawny, fat and small of head, with tusks and an uprooted tree."""

import numpy as np

from game.art.figures.giants.build import Build
from game.art.figures.giants.flesh import Flesh, glare
from game.art.figures.look import Look
from game.art.outlines import SIDES, box, curve, flip, oval, turn
from game.art.palette import BONE, HAIR, INK, IRON, PAPER
from game.art.sculpt import Model

_FLESH = Flesh("#d8923e", "#7a4520", IRON)
_BARK = "#5e3d26"


def _loincloth(model: Model, look: Look) -> None:
    rays = turn(np.arange(0, 360, 20))
    hem = (rays.real * 0.9 + rays.imag * 0.72j) * np.resize([1, 0.84], 18)
    model.solid(hem, look.faction.armour, 0.16, 0.1)


def _back(model: Model, look: Look) -> None:
    model.solid(oval(0.12j, 1.12, 0.84), _FLESH.hide, 0.36, 0.2)
    model.line([-0.8 - 0.1j, -0.1 + 0.6j, 0.62 + 0.78j], 0.2, _BARK)
    model.ball(0.9 + 0.02j, 0.42, _FLESH.hide, 0.46)
    with model.at(-0.92 + 0.04j, 14):
        model.solid(box(0, 0.74, 0.92), look.faction.armour, 0.52, 0.05)
        for x in (-0.3, 0):
            model.line([x - 0.46j, x + 0.46j], 0.09, look.faction.trim)


def _belly(model: Model, look: Look) -> None:
    for side in SIDES:
        model.ball(0.78 * side - 0.48j, 0.38, _FLESH.hide, 0.3)
    model.solid(oval(-0.36j, 0.82, 0.5), _FLESH.hide, 0.34, 0.1)
    model.solid(oval(0.26j, 0.9, 0.74), _FLESH.belly, 0.46, 0.2)
    model.paint(oval(0.44j, 0.07), _FLESH.marks)


def _face(model: Model, look: Look) -> None:
    with model.at(0.04j, 0, 1.06):
        model.limb([-0.3j, 0.06 - 0.6j, -0.08 - 0.82j], [0.14, 0.3, 0.04], HAIR, 0.7)
        model.solid(oval(0, 0.56, 0.6), HAIR, 0.66, 0)
        _FLESH.skull(model)
        model.line([-0.3 + 0.36j, 0.26j, 0.3 + 0.36j], [0.08, 0.14, 0.08], "#3a140e")
        glare(model, look, PAPER, INK)
        _FLESH.nose(model)
        for side in SIDES:
            model.limb(flip([0.22 + 0.4j, 0.42 + 0.32j, 0.48 + 0.02j], side), [0.16, 0.14, 0.02], BONE, 0.94)


def _tree(model: Model, look: Look) -> None:
    for stub in ([-0.9j, 0.42 - 1.16j], [-1.2j, -0.46 - 1.44j]):
        model.limb(stub, [0.24, 0.12], _BARK, 0.48)
    model.limb([0.4j, 0.06 - 0.6j, -1.66j], [0.2, 0.26, 0.46, 0.6], _BARK, 0.52)
    model.line(curve([-0.5j, 0.1 - 1j, -0.04 - 1.5j]), [0.01, 0.07, 0.02], "#936a42")
    model.solid(oval(-1.66j, 0.3, 0.14), "#e6c88c", 0.58, 0)


OGRE = Build(
    base=2,
    hides=_FLESH.hides,
    leg=_FLESH.leg,
    arm=_FLESH.arm,
    foot=_FLESH.foot,
    open_hand=_FLESH.open_hand,
    fist=_FLESH.fist,
    kilt=_loincloth,
    back=_back,
    chest=_belly,
    face=_face,
    weapon=_tree,
)
