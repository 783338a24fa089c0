"""Shoulders, cloaks and whatever is carried on the back, from above."""

import numpy as np
from msgspec.structs import replace

from game.art.banners import pennon
from game.art.brush import Colour, mix
from game.art.crests import crest
from game.art.figures.look import Look
from game.art.outlines import SIDES, box, curve, flip, mirrored, oval, turn
from game.art.palette import BRASS, GOLD, INK, NIGHT, PAPER, SKIN, TATTOO
from game.art.sculpt import Model

HOMESPUN = "#6f7078"
RUSHES = "#4f6238"


def tunic(model: Model, look: Look) -> None:
    model.solid(oval(0.17j, 0.26, 0.21), look.faction.dark, 0.15, 0.08)
    for x in (-0.13, 0, 0.13) if look.fine else ():
        model.line([x * 0.6 + 0.2j, x * 1.1 + 0.36j], 0.012, look.faction.armour)
    model.solid(oval(0.05j, 0.38, 0.21), look.faction.armour, 0.3, 0.1)


def _plates(model: Model, look: Look, width: float, depth: float, edge: Colour) -> None:
    """The laced sode that give a samurai his wide, square outline."""
    for side in SIDES:
        with model.at((0.17 + width / 2) * side + 0.02j, -12 * side):
            model.solid(box(0, width, depth), look.faction.armour, 0.42, 0.03)
            if look.fine:
                _lacing(model, look, width, depth)
            hem = side * (width / 2 - 0.022)
            model.line([hem - depth * 0.5j, hem + depth * 0.5j], 0.044, edge)


def _lacing(model: Model, look: Look, width: float, depth: float) -> None:
    cord = mix(look.faction.armour, look.faction.trim, 0.45)
    for y in np.linspace(-0.36, 0.36, 5) * depth:
        model.line([y * 1j - width * 0.46, y * 1j + width * 0.46], 0.012, cord)
    for x in (-0.3 * width, -0.1 * width, 0.1 * width, 0.3 * width):
        model.line([x - depth * 0.5j, x + depth * 0.5j], 0.012, look.faction.dark)


def armour(model: Model, look: Look) -> None:
    model.solid(oval(0.05j, 0.28, 0.21), look.faction.armour, 0.28, 0.1)
    _plates(model, look, 0.23, 0.36, look.faction.trim if look.fine else look.faction.armour)


def gilt_armour(model: Model, look: Look) -> None:
    model.solid(oval(0.04j, 0.26, 0.18), look.faction.dark, 0.28, 0.1)
    _plates(model, look, 0.2, 0.3, BRASS)


def great_armour(model: Model, look: Look) -> None:
    model.solid(oval(0.12j, 0.31, 0.28), look.faction.dark, 0.28, 0.1)
    _plates(model, look, 0.26, 0.42, BRASS)


def kataginu(model: Model, look: Look) -> None:
    """The stiff, winged jacket of a swordsman who scorns armour."""
    model.solid(curve(mirrored([0.2, 0.3 + 0.36j, 0.06 + 0.38j]), True), look.faction.dark, 0.15, 0.08)
    for side in SIDES:
        wing = flip([-0.12j, 0.46 - 0.1j, 0.36 + 0.09j, 0.12 + 0.24j, 0.24j], side)
        model.solid(wing, look.faction.armour, 0.4, 0.03)
        if look.fine:
            model.line(flip([0.44 - 0.09j, 0.1 + 0.17j], side), 0.01, look.faction.dark)
            model.paint(oval(0.25 * side - 0.04j, 0.035), look.faction.trim)


def kimono(model: Model, look: Look) -> None:
    model.solid(oval(0.2j, 0.25, 0.2), HOMESPUN, 0.15, 0.08)
    model.solid(oval(0.04j, 0.41, 0.2), look.faction.armour, 0.3, 0.1)
    model.limb([-0.26 + 0.05j, -0.36 + 0.46j], 0.05, INK, 0.34)


def straw_cape(model: Model, look: Look) -> None:
    rays = turn(np.arange(0, 360, 15))
    hem = 0.09j + (rays.real * 0.37 + rays.imag * 0.29j) * np.resize([1, 0.78], 24)
    model.solid(hem, RUSHES, 0.3, 0.08)
    for point in hem[::2] if look.fine else ():
        model.line([point * 0.35, point * 0.92], [0.014, 0.003], "#98a060")


def bare_back(model: Model, look: Look) -> None:
    model.solid(oval(0.21j, 0.28, 0.2), look.faction.armour, 0.15, 0.08)
    model.line(oval(0.14j, 0.25, 0.17, 10, 170), 0.04, look.faction.trim)
    shoulders = curve(mirrored([0.2 - 0.16j, 0.46 - 0.12j, 0.38 + 0.15j, 0.14 + 0.27j]), True)
    model.solid(shoulders, SKIN, 0.32, 0.1)
    for side in SIDES if look.fine else ():
        model.line(
            flip(oval(0.28 + 0.01j, 0.07, None, -150, 150), side), [0.004, 0.028, 0.004], look.faction.dark
        )


def tattooed_back(model: Model, look: Look) -> None:
    bare_back(model, look)
    t = np.linspace(0, 1, 18)
    for side in SIDES:
        coil = 0.29 + 0.02j + (0.02 + 0.11 * t) * turn(470 * t)
        model.line(flip([*coil, 0.14 + 0.2j, 0.22j], side), [0.04, 0.06, 0.06, 0.03], TATTOO)


def wraps(model: Model, look: Look) -> None:
    model.solid(oval(0.08j, 0.37, 0.25), NIGHT, 0.3, 0.1)
    model.line([-0.28, 0.24j, 0.26 + 0.2j], 0.08, look.faction.armour)


def golden_armour(model: Model, look: Look) -> None:
    gilded = look._replace(faction=replace(look.faction, armour=BRASS, dark="#9a6a1a"))
    model.solid(oval(0.04j, 0.26, 0.18), look.faction.dark, 0.28, 0.1)
    _plates(model, gilded, 0.26, 0.36, look.faction.armour)


def horo(model: Model, look: Look) -> None:
    """The silk balloon that marks one of a general's own."""
    centre = 0.34j + 0.02 * look.sway
    model.solid(oval(centre, 0.36, 0.29), BRASS, 0.7, 0.15)
    for side in SIDES:
        outer, inner = (flip(oval(0, reach, 0.28, -90, 90), side) for reach in (0.25, 0.08))
        model.paint(centre + np.concatenate([outer, inner[::-1]]), look.faction.armour)


def robe(model: Model, look: Look) -> None:
    faction = look.faction
    model.solid(curve(mirrored([0.18, 0.26 + 0.25j, 0.18 + 0.46j]), True), faction.dark, 0.1, 0.1)
    for side in SIDES:
        with model.at(0, -22 * side if look.pose == "strike" else 0):
            points = [
                0.04 - 0.13j,
                0.3 - 0.27j,
                0.44 - 0.22j,
                0.5 + 0.1j,
                0.38 + 0.36j,
                0.2 + 0.17j,
                0.04 + 0.17j,
            ]
            sleeve = curve(flip(points, side), True)
            model.solid(sleeve, faction.armour, 0.34, 0.02)
            model.solid(sleeve * 0.8, PAPER, 0.38, 0.06)
            for hem in (0.33 + 0.04j, 0.29 + 0.16j) if look.fine else ():
                model.line(flip([0.16 - 0.06j, 0.27 - 0.06j, hem], side), [0.003, 0.016, 0.003], "#9c917c")
    if look.fine:
        crest(model, faction, 0.33j, 0.085, PAPER)


def cloak(model: Model, look: Look) -> None:
    hem = curve(mirrored([0.22 - 0.1j, 0.36 + 0.15j, 0.38 + 0.46j, 0.16 + 0.44j, 0.06 + 0.54j]), True)
    model.solid(hem, GOLD, 0.15, 0)
    model.solid(hem * 0.87, look.faction.flag, 0.18, 0.06)
    crest(model, look.faction, 0.32j, 0.115, look.faction.mark)


def pleated_skirt(model: Model, look: Look) -> None:
    for angle in (-52, 52, -18, 18):
        with model.at(0, angle):
            model.solid([-0.05, 0.05, 0.125 + 0.39j, -0.125 + 0.39j], look.faction.flag, 0.15, 0.02)
            model.line([-0.115 + 0.36j, 0.115 + 0.36j], 0.045, GOLD)


def quiver(model: Model, look: Look) -> None:
    with model.at(0.04 + 0.13j, -32):
        for angle in (-13, 13, 0) if look.fine else (0,):
            tip = 0.36j * turn(angle)
            model.limb([tip * 0.4, tip], [0.02, 0.05, 0.065] if look.fine else [0.08, 0.17], PAPER, 0.45)
        model.limb([0, 0.19j], 0.13, "#6b4226", 0.5)


def hip_quiver(model: Model, look: Look) -> None:
    """Worn to one side, clear of a banner or a cowl."""
    with model.at(0.2, -12):
        quiver(model, look)


def sashimono(model: Model, look: Look) -> None:
    """A back-banner, tipped back as if by the wind so that its crest shows from above."""
    with model.at(0.19j, 4 * look.sway + (7 if look.pose == "stride" else 0)):
        pennon(model, look.faction, 0.34, 0.44, 0.85, look.fine)
        if look.fine:
            model.limb([-0.19, 0.19], 0.02, INK, 0.9)
