"""The titan, a greater oni: storm-dark and winged, with a white mane, a third eye and a burning blade."""

from itertools import pairwise

import numpy as np

from game.art.brush import mix
from game.art.figures.giants.build import Build, eyes_shut
from game.art.figures.giants.flesh import Flesh, glare, mane, roar
from game.art.figures.look import Look
from game.art.outlines import SIDES, box, curve, flip, oval, turn
from game.art.palette import BONE, BRASS, GOLD, INK, IRON
from game.art.sculpt import Model

_FIRE, _WHITE_HEAT = "#ff8a1e", "#ffe680"
_FLESH = Flesh("#2f7482", _FIRE, GOLD)
_SINEW = "#1f3b46"


def _wings(model: Model, look: Look) -> None:
    # On its feet it spreads them, or they would hide the rim that says whose it is.
    fold = {"strike": -42, "bowed": -22, "flee": -24, "fallen": 0, "slain": 16}.get(look.pose, -32)
    wrist, root = 1.3 + 0.3j, 0.3 + 0.5j
    tips = (1.9 + 0.6j, 1.62 + 1.24j, 1.04 + 1.58j, 0.4 + 1.3j)
    edge = [root, wrist, 1.7 + 0.26j]
    for tip, following in pairwise(tips):
        edge += [*curve([tip, (tip + following) * 0.32 + wrist * 0.36, following])]
    for side in SIDES:
        with model.at(0, side * fold):
            model.solid(flip(edge, side), mix(look.faction.armour, "#e0508a", 0.2), 0.2, 0)
            for tip, following in pairwise(tips):
                shade = [wrist, tip, (tip + following) * 0.39 + wrist * 0.22]
                model.paint(flip(shade, side), mix(look.faction.armour, INK, 0.2))
            for tip in tips[:3]:
                finger = [wrist, (wrist + tip) / 2 - (tip - wrist) * 0.16j, tip + (tip - wrist) * 0.1]
                model.limb(flip(finger, side), [0.15, 0.09, 0.02], _SINEW, 0.24)


def _kilt_and_tail(model: Model, look: Look) -> None:
    if look.pose not in ("fallen", "slain"):
        lash = -1 if look.sway < 0 else 1
        tail = curve(flip([0.3j, -0.2 + 0.86j, 0.1 + 1.2j, 0.46 + 1.14j], lash))
        model.solid(tail[-1] + flip([-0.08 - 0.16j, 0.32 - 0.08j, -0.02 + 0.18j], lash), BONE, 0.1, 0)
        model.limb(tail[::6], [0.4, 0.24, 0.1], _FLESH.hide, 0.12)
    for angle in (-72, 72, -36, 36, 0):
        with model.at(-0.2j, angle):
            model.solid([-0.12, 0.12, 0.27 + 0.8j, -0.27 + 0.8j], IRON, 0.18, 0)
            model.line([-0.25 + 0.74j, 0.25 + 0.74j], 0.08, GOLD)


def _back(model: Model, look: Look) -> None:
    _FLESH.back(model, look)
    for side in SIDES:
        for angle in (40, 85, 130):
            with model.at(1.0 * side + 0.04j, angle * side):
                model.solid([-0.1 - 0.2j, -0.62j, 0.1 - 0.2j], BONE, 0.5, 0.05, cone=True)
        model.ball(1.0 * side + 0.04j, 0.29, IRON, 0.54)
        model.line(oval(1.0 * side + 0.04j, 0.26), 0.06, GOLD)


def _face(model: Model, look: Look) -> None:
    mane(model, look, ((0.96, "#d5d4e0"), (0.76, "#faf7f0")), 156)
    _FLESH.skull(model)
    for side in SIDES:
        great = flip([0.28 - 0.24j, 0.74 - 0.26j, 0.92 - 0.62j, 0.66 - 1.0j], side)
        model.limb(great, [0.2, 0.18, 0.11, 0.01], BRASS, 0.88)
        model.limb(flip([0.14 - 0.36j, 0.3 - 0.56j, 0.2 - 0.86j], side), [0.15, 0.12, 0.01], BRASS, 0.92)
    shut = eyes_shut(look)
    roar(model, look, "#2a080c" if shut else "#6a0e0c")
    glare(model, look, _WHITE_HEAT, INK)
    third = curve([-0.42j, 0.13 - 0.26j, -0.08j, -0.13 - 0.26j], True)
    model.solid(third, _SINEW if shut else _FIRE, 0.9, 0)
    model.paint(oval(-0.25j, 0.02, 0.08), INK)
    _FLESH.nose(model)


def _burning_blade(model: Model, look: Look) -> None:
    lit = look.pose not in ("bowed", "fallen", "slain")
    for n, y in enumerate(np.arange(0.5, 1.7, 0.22) if lit else ()):
        root, lick = 0.14 - 1j * y, (0.4 + 0.1 * (n % 2)) * turn(24 + 10 * look.sway)
        tongue = [root, root + lick * 0.6 * turn(-30), root + lick]
        model.line(tongue, [0.3, 0.24, 0], "#e4481a")
        model.line(tongue, [0.18, 0.1, 0, 0], "#ffb52e")
    model.limb([0.46j, -0.3j], 0.14, "#5a1e18", 0.5)
    blade = [-0.12 - 0.3j, -0.15 - 1.0j, -0.28 - 1.08j, -0.17 - 1.2j, -0.26 - 1.92j, 0.3 - 1.56j, 0.16 - 0.3j]
    model.solid(blade, "#2c2a34", 0.54, 0)
    model.paint(
        [-0.26 - 1.92j, 0.3 - 1.56j, 0.16 - 0.3j, 0.05 - 0.3j, 0.14 - 1.5j], _WHITE_HEAT if lit else "#a9adb4"
    )
    model.solid(box(-0.3j, 0.56, 0.12), GOLD, 0.6, 0)


TITAN = Build(
    base=4,
    hides=_FLESH.hides,
    leg=_FLESH.leg,
    arm=_FLESH.arm,
    foot=_FLESH.foot,
    open_hand=_FLESH.open_hand,
    fist=_FLESH.fist,
    kilt=_kilt_and_tail,
    back=_back,
    chest=_FLESH.chest,
    face=_face,
    weapon=_burning_blade,
    wings=_wings,
)
