"""An army's baggage: the clans' pack ox and the Shadowlands' drum. Each suits a 1.5-inch base."""

import numpy as np

from game.art.crests import crest
from game.art.figures import goblins
from game.art.figures.look import Look
from game.art.outlines import SIDES, box, curve, flip, mirrored, oval, turn
from game.art.palette import BONE, DARK_WOOD, INK, IRON, STRAW
from game.art.sculpt import Model

_OX = "#4a3428"
_DRUMSKIN = "#e2c9a0"
# How far the whole load slews, in degrees.
_SLEW = {"stride": 3, "strike": -5, "flee": 12, "fallen": -24}


def pack_ox(model: Model, look: Look) -> None:
    spilt = look.pose == "fallen"
    with model.at(0, _SLEW.get(look.pose, 0) * (look.sway or 1)):
        model.limb([0.5j, 0.1 * look.sway + 0.7j, 0.06 + 0.84j], [0.05, 0.05, 0.11], _OX, 0.1)
        for hoof in (-0.22 - 0.52j, 0.24 + 0.72j) if look.pose in ("stride", "flee") else ():
            model.limb([hoof * 0.5, hoof], [0.2, 0.12], _OX, 0.05)
        model.solid(curve(mirrored([0.26 - 0.5j, 0.34, 0.34 + 0.5j, 0.14 + 0.68j]), True), _OX, 0.14, 0.2)
        with model.at(
            -0.52j if look.pose == "strike" else -0.44j, 36 if look.pose in ("bowed", "fallen") else 0
        ):
            _ox_head(model)
        for side in SIDES:
            with model.at(0.56 * side + 0.24j if spilt else 0.42 * side + 0.1j, 40 * side * spilt):
                _bale(model, look)
        with model.at(0.12j, 30 * spilt):
            model.solid(box(0, 0.56, 0.62), look.faction.armour, 0.5, 0)
            model.solid(oval(0, 0.24), look.faction.flag, 0.52, 0)
            crest(model, look.faction, 0, 0.19, look.faction.mark)


def _ox_head(model: Model) -> None:
    for side in SIDES:
        model.limb(flip([0.08 - 0.08j, 0.4 - 0.06j, 0.34 - 0.4j], side), [0.12, 0.1, 0.02], BONE, 0.4)
    model.solid(curve(mirrored([0.18 + 0.06j, 0.19 - 0.18j, 0.11 - 0.44j]), True), _OX, 0.42, 0.1)
    model.paint(oval(-0.36j, 0.09, 0.06), "#c9a58c")


def _bale(model: Model, look: Look) -> None:
    model.solid(curve(mirrored([0.1 - 0.4j, 0.21 - 0.36j, 0.21 + 0.36j, 0.1 + 0.4j]), True), STRAW, 0.36, 0.1)
    for x in (-0.1, 0, 0.1) if look.fine else ():
        model.line([x - 0.34j, x + 0.34j], 0.01, "#b08c44")
    for y in (-0.18j, 0.18j):
        model.line([y - 0.2, y + 0.2], 0.05, DARK_WOOD)


def war_drum(model: Model, look: Look) -> None:
    with model.at(0, _SLEW.get(look.pose, 0) * (look.sway or 1)):
        _bone_cart(model, look)
        _drum(model, look)
        if look.pose != "fallen":
            _drummer(model, look)


def _bone_cart(model: Model, look: Look) -> None:
    for side in SIDES:
        with model.at(0.64 * side + 0.04j, 50 if look.pose == "fallen" and side > 0 else 0):
            model.solid(box(0, 0.16, 0.7), IRON, 0.1, 0)
            model.solid(flip([0.06 - 0.08j, 0.24, 0.06 + 0.08j], side), BONE, 0.14, 0)
        tusk = flip([0.3 + 0.68j, 0.46 + 0.2j, 0.5 - 0.56j, 0.2 - 0.88j], side)
        model.limb(tusk, [0.12, 0.1, 0.14, 0.02], BONE, 0.16)


def _drum(model: Model, look: Look) -> None:
    centre = -0.12j
    model.solid(oval(centre, 0.53), "#8a1c20", 0.3, 0.05)
    for ray in turn(np.arange(0, 360, 30)):
        model.paint(oval(centre + ray * 0.475, 0.035)[::5], BONE)
    model.solid(oval(centre, 0.41), _DRUMSKIN, 0.4, 0.03)
    crest(model, look.faction, centre, 0.31, look.faction.dark)
    if look.pose == "fallen":
        model.paint(centre + turn(np.arange(0, 360, 36)) * np.resize([0.36, 0.14], 10), INK)


def _drummer(model: Model, look: Look) -> None:
    for side in SIDES:
        beating = look.pose == "strike" or (look.pose == "stride" and side == (look.sway or 1))
        tip = 0.2 * side + 0.08j if beating else 0.5 * side + 0.3j
        model.limb([0.24 * side + 0.54j, tip], 0.06, DARK_WOOD, 0.5)
        model.ball(tip, 0.08, BONE, 0.55)
    with model.at(0.58j, 180 if look.pose == "flee" else 0, 0.62):
        goblins.rags(model, look)
        goblins.head(model, look)
