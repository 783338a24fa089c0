"""Heads in profile, facing right, centred on the origin and about 17 tall."""

import numpy as np

from game.art.brush import Colour, mix
from game.art.outlines import curve, oval
from game.art.palette import BRASS, COMPLEXION, HAIR, INK, IRON, MANE, NECK, PAPER, VERMILION
from game.art.sculpt import Model
from game.rules.factions import Faction

_SILVER = "#f1efee"
_PROFILE = [
    3 - 8j,
    5.8 - 5.5j,
    6.6 - 2.6j,
    6.4 - 1.4j,
    8.6 + 2.2j,
    6.8 + 2.9j,
    7.1 + 4.2j,
    6.4 + 4.9j,
    6.6 + 7.2j,
]
_JAW = [5 + 8.4j, 1.5 + 7.6j, -2 + 5j, -5.5, -5 - 6j]


def face(model: Model, awake: bool) -> None:
    model.limb([-1 + 2j, -2 + 12j], 7, NECK, 0)
    model.solid(_PROFILE + _JAW, COMPLEXION, 0, 0)
    model.line([1.2 - 4j, 3.6 - 3.6j, 6 - 2.2j], [0.3, 1.1, 0.6], INK)
    if awake:
        model.paint([2 - 1.6j, 5.4 - 0.9j, 4.8 + 0.2j, 3.2 - 0.1j], "#ffffff")
        model.paint(oval(4.5 - 0.6j, 0.65), INK)
    model.line([1.6 - 1.8j, 3.6 - (1.4j if awake else 0j), 5.5 - 0.9j], [0.2, 0.6, 0.3], INK)
    model.line([4.2 + 5.3j, 5.2 + 4.7j, 6.7 + 4.7j], [0.25, 0.6], "#8a2a20")


def hair(model: Model, colour: Colour) -> None:
    crown = curve([6.4 - 5.6j, 4 - 10j, -5 - 10j, -9 - 2j, -6 + 5j, -3.4 + 4j])
    model.solid([*crown, -2.6 - 1j, -1 - 1j, -0.4 + 2.6j, 0.8 - 4.6j], colour, 0, 0)
    for inset in (0.9, 0.74) if colour == _SILVER else (0.86,):
        model.line(crown[6:30] * inset, [0, 0.4, 0], "#8d8996")
    model.solid(oval(-1.9 + 1j, 1.1, 1.9), COMPLEXION, 0, 0)


def tress(model: Model, root: complex, length: float, wind: float, width: float, colour: Colour) -> None:
    # Hair hangs the same way however the head is tilted.
    fall = complex(-0.35 - wind, 1 - 0.85 * wind) / model.axis
    path = root + fall / abs(fall) * length * np.array([0, 0.25 + 0.2j, 0.6 + 0.02j, 1 + 0.14j])
    model.limb(path, [width * 0.5, width, width * 0.8, width * 0.5, 0.2], colour, 0)
    model.line(path, [0, 0.35, 0], "#8d8996")


def swordsman(model: Model, faction: Faction, wind: float, awake: bool) -> None:
    tress(model, -6 - 10j, 30, wind, 6, _SILVER)
    face(model, awake)
    hair(model, _SILVER)
    model.limb([-4 - 8.6j, -6.6 - 11j], 3.4, faction.armour, 0)


def heroine(model: Model, faction: Faction, wind: float, awake: bool) -> None:
    tress(model, -5 - 4j, 38, wind, 9, HAIR)
    face(model, awake)
    model.paint(oval(6.3 + 4.7j, 0.9, 0.7), VERMILION)
    hair(model, HAIR)
    tress(model, -8 - 3j, 17, min(1, wind + 0.5), 2.4, PAPER)
    model.limb([6.2 - 5.8j, -6.2j, -8 - 3.4j], 2, PAPER, 0)
    model.solid([4.6 - 6j, 5.6 - 12.5j, 7.6 - 9j, 7 - 5.4j], BRASS, 0, 0)


def helmet(model: Model, faction: Faction) -> None:
    for row in (2, 1, 0):
        top, flare = -4.5 + row * 3.2, row * 2.2
        lame = [-0.6 - row * 0.5 + top * 1j, -8 - flare + top * 1j, -11 - flare + (top + 4) * 1j]
        model.solid([*lame, -1.2 - row * 0.5 + (top + 3.6) * 1j], faction.armour, 0, 0)
        model.line([lame[2] + 0.8 - 0.7j, -1.4 - row * 0.5 + (top + 3) * 1j], 0.8, faction.trim)
    model.solid(oval(-0.8 - 4.4j, 8, 8.4, 180, 360), IRON, 0, 0.05)
    for x in (-5, -2, 1, 4):
        model.line([x - 5j, x * 0.8 - 10j, -0.8 - 12.4j], 0.25, "#8d8996")
    model.solid([3 - 6.4j, 7 - 6.6j, 11 - 3.8j, 2 - 4.4j], IRON, 0, 0)
    model.solid([-2.6 - 6.6j, 1.4 - 5.6j, 0.6 - 0.6j, -3 - 1.6j], BRASS, 0, 0)
    model.line([-0.4, 1 + 6j, 4.6 + 8.6j], 0.9, VERMILION)


def commander(model: Model, faction: Faction, wind: float, awake: bool) -> None:
    face(model, awake)
    model.limb([6.4 - 7j, 12 - 11j, 12.5 - 22j], [1.4, 2, 3, 0.6], mix(BRASS, INK, 0.18), 0)
    helmet(model, faction)
    model.limb([6.2 - 7j, 0.6 - 12j, 0.4 - 23j], [1.4, 2.2, 3.4, 0.6], BRASS, 0)
    model.solid(oval(6.4 - 8j, 1.7), BRASS, 0, 0)


def bruiser(model: Model, faction: Faction, wind: float, awake: bool) -> None:
    for root, length in ((-3 - 11j, 30), (-5 - 8j, 27), (-7 - 4j, 24)):
        tress(model, root, length, wind, 8, MANE)
    face(model, awake)
    model.solid(
        [-0.6 + 0.6j, 6.8 + 0.2j, 9.4 + 2.4j, 7.6 + 3.4j, 7.6 + 8.6j, 2 + 9.4j, -1.6 + 5j], "#5a2320", 0, 0
    )
    model.line([3.6 + 5.6j, 7.4 + 5j], 1, PAPER)
    helmet(model, faction)
    model.limb([0.6 - 9j, -5 - 17j, 1 - 23j, 9 - 22j], [4.4, 3.6, 2.4, 0.2], BRASS, 0)
