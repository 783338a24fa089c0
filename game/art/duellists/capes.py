"""Cloaks, and what is worn on the skin or the bones, in the frame that trappings.py uses."""

import numpy as np

from game.art.crests import crest
from game.art.duellists.faces import tress
from game.art.outlines import curve, oval, turn
from game.art.palette import BONE, FUR, GOLD, INK, MEMBRANE, STRAW, TATTOO
from game.art.sculpt import Model
from game.rules.factions import Faction

_NAPE = -5 - 30j


def cloak(model: Model, faction: Faction, wind: float) -> None:
    lean = float(np.angle(model.axis, deg=True))
    stream = turn(max(10 + 62 * wind - lean, 0))
    hem = [-19 + 62j, -7 + 54j, -1 + 66j, 6 + 54j, 14 + 62j]
    cloth = curve([2, -8 + 2j, -9 + 26j, *hem, 8 + 10j], True) * stream
    model.solid(_NAPE + 1 + cloth, GOLD, 0, 0)
    model.solid(_NAPE + 1 + cloth * 0.95 + stream * 1j, faction.flag, 0, 0.05)
    with model.at(_NAPE + (-5 + 47j) * stream, -lean):
        crest(model, faction, 0, 5.5, faction.mark)


def pelt(model: Model, faction: Faction, wind: float) -> None:
    with model.at(_NAPE, 10 + 30 * wind):
        model.limb([-8 + 38j, -16 + 48j, -11 + 58j], [3, 2.4, 4.4, 0.4], FUR, 0)
        hide = [
            4,
            -10 - 2j,
            -20 + 10j,
            -19 + 15j,
            -13 + 14j,
            -14 + 30j,
            -23 + 40j,
            -19 + 44j,
            -8 + 40j,
            4 + 42j,
        ]
        model.solid(hide, FUR, 0, 0.03)
        for y in (8j, 18j, 26j, 34j):
            model.line([y - 3, y - 12 + 2j], [2.2, 0.2], INK)


def straw(model: Model, faction: Faction, wind: float) -> None:
    for drop in (48, 35, 22):
        hem = _NAPE + turn(np.linspace(84, 128, 11) + 20 * wind) * np.resize([drop, drop - 7], 11)
        model.solid([3 - 31j, *hem, -12 - 29j], STRAW, 0, 0)


def feathers(model: Model, faction: Faction, wind: float) -> None:
    for angle, length in ((52, 42), (36, 52), (20, 58), (5, 60)):
        with model.at(_NAPE, angle + 22 * wind):
            model.limb([0, 0.5j * length, 1j * length], [3, 7, 14, 0.5], faction.flag, 0)
            model.paint(oval(0.7j * length, 2.4, 3.8), faction.mark)


def scarf(model: Model, faction: Faction, wind: float) -> None:
    for length, lift in ((52, 0.45), (40, 0.15)):
        tress(model, _NAPE, length, min(1, wind + lift), 7, faction.flag)


def bat_wings(model: Model, faction: Faction, wind: float) -> None:
    wrist, tips = -14 - 26j, (-46 - 18j, -42 + 6j, -24 + 20j)
    web = [0, wrist, tips[0], -34 - 9j, tips[1], -27 + 4j, tips[2], -11 + 9j]
    for angle in (22, 0):
        with model.at(-8 - 24j, angle - 12 * wind):
            model.solid(web, MEMBRANE, 0, 0)
            for end in (*tips, 0):
                model.line([wrist, end], [2.2, 0.8], INK)


def tattoos(model: Model, faction: Faction, wind: float) -> None:
    t = np.linspace(0, 1, 26)
    coil = 6 - 21j + (0.6 + 5 * t) * turn(560 * t)
    model.line([*coil, *curve([coil[-1], -1 - 13j, 9 - 13j, 5 - 6j, -7 - 8j])], [0.8, 1.8, 2.8, 0.4], TATTOO)


def ribs(model: Model, faction: Faction, wind: float) -> None:
    for y, reach in ((-26j, 8), (-21j, 10), (-16j, 9), (-11j, 6.5)):
        model.limb([y - 7, y + 3j, y + reach + 1j], 2.2, BONE, 0)
    model.solid([-8 - 3j, 8 - 3j, 11 + 13j, 4 + 8j, 16j, -4 + 9j, -11 + 14j], faction.armour, 0, 0.03)
