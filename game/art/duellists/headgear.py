"""The heads of a war band in profile, in the frame that faces.py uses, each after its miniature."""

import numpy as np

from game.art.duellists.faces import face, hair, helmet, tress
from game.art.outlines import curve, oval
from game.art.palette import BRASS, COMPLEXION, GOLD, HAIR, INK, IRON, LINEN, OLD_STRAW, PAPER, STRAW
from game.art.sculpt import Model
from game.rules.factions import Faction

SHINOBI_BLACK = "#2b2a36"
_GREY = "#d5d3d6"


def _eye_slit(model: Model, awake: bool) -> None:
    model.solid([0.4 - 3.8j, 7.4 - 3.6j, 7.6 + 0.8j, 1 + 0.6j], COMPLEXION, 0, 0)
    if awake:
        model.paint([2 - 2j, 6 - 1j, 5.2 + 0.1j, 3.2 - 0.1j], "#ffffff")
        model.paint(oval(4.8 - 0.7j, 0.75), INK)
    model.line([1.4 - 2.8j, 3.8 - (1.9j if awake else 0j), 6.6 - 1j], [0.4, 1, 0.5], INK)


def samurai(model: Model, faction: Faction, wind: float, awake: bool) -> None:
    face(model, awake)
    model.limb([6.4 - 7j, 10.5 - 10j, 10.5 - 17j], [1.4, 2, 0.6], GOLD, 0)
    helmet(model, faction)
    model.limb([6.2 - 7j, 2.4 - 11j, 2.6 - 18j], [1.4, 2.4, 0.6], BRASS, 0)


def sergeant(model: Model, faction: Faction, wind: float, awake: bool) -> None:
    face(model, awake)
    model.limb([7 + 3.4j, 4 + 3.4j, 2.6 + 7j], [1.2, 1.8, 0.3], HAIR, 0)
    helmet(model, faction)
    model.solid(oval(6.4 - 12j, 4.4, 5.6), BRASS, 0, 0)
    model.paint(oval(6.6 - 12j, 2.1, 2.8), faction.armour)


def veteran(model: Model, faction: Faction, wind: float, awake: bool) -> None:
    face(model, awake)
    model.line([2.2 - 3j, 3.4 + 0.6j, 2.2 + 3.6j], [0.3, 0.9, 0.3], "#a8392e")
    model.solid([-1 + 3j, 2.6 + 5.6j, 7 + 6.2j, 7.4 + 10j, 4.4 - 2 * wind + 15j, 0.4 + 9j], _GREY, 0, 0)
    model.limb([7.6 + 3.4j, 4.6 + 3.6j, 2.6 + 6.6j], [1.4, 2, 0.4], _GREY, 0)
    helmet(model, faction)
    with model.at(5.6 - 8.4j, 14):
        model.limb(oval(-15j, 17, 14, 0, 180)[::3], [0.3, 3, 4.4, 3, 0.3], BRASS, 0)


def bodyguard(model: Model, faction: Faction, wind: float, awake: bool) -> None:
    face(model, awake)
    model.solid(oval(-0.6 - 3.6j, 7, 6.4, 170, 345), COMPLEXION, 0, 0)
    nape = curve([0.6 - 5.4j, -4 - 6j, -5.6 - 9.4j, -9.4 - 3j, -6 + 5j, -3.4 + 4j])
    model.solid([*nape, -2.6 - 1j, -1 - 1j, -0.2 + 4j], HAIR, 0, 0)
    model.solid(oval(-1.9 + 1j, 1.1, 1.9), COMPLEXION, 0, 0)
    model.limb([-6.6 - 6j, -10 - 12j, -4 - 12.6j, 2 - 11j], [2.4, 3, 2.8], HAIR, 0)
    model.line([-7.2 - 8.4j, -8 - 10.2j], 3, PAPER)
    model.line([1.2 - 4.4j, 3.6 - 3.8j, 6 - 2.2j], [0.6, 1.4, 0.8], INK)


def youth(model: Model, faction: Faction, wind: float, awake: bool) -> None:
    tress(model, -5 - 10j, 17, wind, 6, HAIR)
    for length, lift in ((27, 0.5), (21, 0.15)):
        tress(model, -8 - 3j, length, min(1, wind + lift), 2.8, PAPER)
    face(model, awake)
    hair(model, HAIR)
    model.limb([6.4 - 5.8j, -6.2j, -8.2 - 3.4j], 2.6, PAPER, 0)


def wanderer(model: Model, faction: Faction, wind: float, awake: bool) -> None:
    tress(model, -6 - 2j, 18, wind, 6, HAIR)
    face(model, awake)
    model.paint([-0.6 + 3.4j, 3.4 + 5.8j, 6.5 + 5.8j, 6.4 + 7.4j, 4.8 + 8.2j, 1.4 + 7.4j], "#a8917e")
    hair(model, HAIR)
    model.line([6 + 4.8j, 12 + 4j, 17 + 6j], 0.55, "#6b7a36")
    peak = -1 - 14.5j
    model.solid([peak, 19 - 2.6j, 11 - 2.9j, 8.6 - 7j, 7.6 - 3j, -21 - 2j], OLD_STRAW, 0, 0)
    for x in (-14, -7, 0, 6, 14):
        model.line([peak, x - 2.8j], [0.2, 0.5], "#4d3620")


def footman(model: Model, faction: Faction, wind: float, awake: bool) -> None:
    face(model, awake)
    hair(model, HAIR)
    model.line([-0.6 - 4j, 0.4 + 3j, 3.6 + 8.4j], 0.7, PAPER)
    model.solid([-1 - 14j, 15 - 3.6j, -17 - 3.2j], STRAW, 0, 0)
    model.line([-16 - 3.8j, 14 - 4.2j], 1.1, faction.dark)


def monk(model: Model, faction: Faction, wind: float, awake: bool) -> None:
    face(model, awake)
    skull = oval(-0.9 - 3j, 7.4, 7.8, 125, 340)
    model.solid(skull, COMPLEXION, 0, 0)
    model.paint(oval(-0.7 - 2.4j, 6.7, 7.2, 100, 345), COMPLEXION)
    model.solid(oval(-1.9 + 1.4j, 1.3, 2.8), COMPLEXION, 0, 0)
    model.line([0.4 - 3.4j, 3.2 - 4.2j, 6 - 2.6j], [0.3, 1.4, 0.8], INK)
    for n in range(3):
        model.paint(oval(3.4 - 2 * n - (7 + 0.9 * n) * 1j, 0.45), "#a5623c")


def cowled(model: Model, faction: Faction, wind: float, awake: bool) -> None:
    cloth = [7 - 9j, -4 - 12j, -10 - 4j, -11 - 5 * wind + 8j, -15 - 9 * wind + 17j, 13j, 8 + 10j, 9.4 + 2j]
    model.solid(curve(cloth, True), LINEN, 0, 0.03)
    for y in (4j, 7.5j):
        model.line([7.6 + y, 1 + y + 1.6j, -6 + y - 3j], [0.2, 0.5, 0.2], "#a79d8a")
    _eye_slit(model, awake)


def _hood(model: Model, colour: str, awake: bool) -> None:
    cloth = [6.4 - 9j, -5 - 11j, -9.4 - 2j, -5 + 6j, -6 + 12j, 3 + 12j, 7.4 + 7j, 9.4 + 2j]
    model.solid(curve(cloth, True), colour, 0, 0.03)
    _eye_slit(model, awake)


def scout(model: Model, faction: Faction, wind: float, awake: bool) -> None:
    tress(model, -7 - 3j, 16, wind, 4, faction.armour)
    _hood(model, faction.armour, awake)


def shinobi(model: Model, faction: Faction, wind: float, awake: bool) -> None:
    for length, lift in ((46, 0.55), (32, 0.25)):
        tress(model, -4 + 8j, length, min(1, wind + lift) if awake else 1, 5.4, faction.armour)
    _hood(model, SHINOBI_BLACK, awake)
    model.solid([0.6 - 7.4j, 6.2 - 7j, 7.2 - 4.4j, 0.4 - 4.6j], "#9aa2b0", 0, 0)
    model.limb(np.array([-6 + 7.6j, 11j, 6 + 9.4j]), 4.2, faction.armour, 0)


def signaler(model: Model, faction: Faction, wind: float, awake: bool) -> None:
    face(model, awake)
    hair(model, HAIR)
    model.solid([-1 - 14j, 12 - 4j, -14 - 3.6j], IRON, 0, 0)
    model.line([-7.6 - 8.4j, 5.8 - 8.6j], 1.3, GOLD)
