"""The heads of the Shadowlands in profile, in the frame that faces.py uses."""

import numpy as np

from game.art.duellists.faces import tress
from game.art.figures.goblins import HIDE
from game.art.outlines import curve, oval, turn
from game.art.palette import BONE, BRASS, GOLD, INK, PAPER
from game.art.sculpt import Model
from game.rules.factions import Faction

ONI_RED = "#e2432a"
_MANE = "#231d2c"


def _eye(model: Model, at: complex, colour: str, awake: bool) -> None:
    if awake:
        model.solid(at + np.array([-2.2 - 1.4j, 2.2 + 0.2j, 1.2 + 1.4j, -1.4 + 1j]), colour, 0, 0)
        model.paint(oval(at + 0.6 + 0.3j, 0.6), INK)
    model.line(at + np.array([-3 - 2.4j, -1j, 2.8 + 0.2j]), [0.4, 1.4, 0.6], INK)


def sorcerer(model: Model, faction: Faction, wind: float, awake: bool) -> None:
    peak = -17 - 6 * wind - 15j
    hood = [
        *curve([10 - 6j, 4 - 14j, -8 - 12j, peak]),
        *curve([peak, -10 - 3j, -12 + 11j, 1 + 14j, 7 + 10j]),
    ]
    model.solid(hood, "#d8283a", 0, 0.03)
    model.paint(curve([9.6 - 6j, -1 - 9j, -4 + 3j, 6.6 + 11j], True), "#22060e")
    skull = [1 - 6j, 6.6 - 5.6j, 7.6 - 1.6j, 7 + 1j, 8.2 + 3j, 7.4 + 8j, 3.4 + 8j, 2.6 + 3.6j, -0.4 + 1.6j]
    model.solid(skull, BONE, 0, 0)
    model.paint(oval(4 - 1.4j, 2.1, 1.9), INK)
    model.paint([6.8 + 1j, 7.6 + 3j, 5.8 + 3j], INK)
    for x in (4.2, 5.4, 6.6):
        model.line([x + 4.6j, x + 7.6j], 0.4, INK)
    if awake:
        model.paint(oval(4.4 - 1.3j, 0.95), "#ff3d5e")


def goblin_chief(model: Model, faction: Faction, wind: float, awake: bool) -> None:
    for ray in turn(np.linspace(-175, -85, 5) - 12 * wind):
        model.limb([-2 - 5j, -2 - 5j + ray * 18], [2, 4.6, 4, 0.4], "#e0301e", 0)
        model.line([-2 - 5j + ray * 14, -2 - 5j + ray * 18], [2.6, 0.3], BONE)
    snout = [6.4 - 2.6j, 14.6 + 3j, 7.6 + 2.8j, 7.8 + 7j, 3 + 8.6j]
    model.solid([*snout, *curve([-3 + 7j, -8 + 1j, -6 - 8j, 5 - 8j])], HIDE, 0, 0)
    model.solid([0.6 + 2.8j, 7.6 + 4j, 7 + 6.6j, 3 + 6j], "#3a0c0c", 0, 0)
    for x in (2.4, 4.2, 6):
        model.paint([x - 0.8 + 3.5j, x + 0.9 + 3.8j, x + 5.8j], PAPER)
    model.solid([-1 - 2.6j, -17 - 5j, -9 + 2j, -2 + 3j], HIDE, 0, 0)
    model.paint([-3 - 1.2j, -13 - 3.2j, -4 + 1.6j], "#c98a6a")
    _eye(model, 3.8 - 1.4j, "#fff06a", awake)
    model.solid([-6 - 5j, -7 - 11j, -3 - 8.4j, -13j, 2.6 - 8.6j, 6.6 - 11.4j, 6 - 5j], BRASS, 0, 0)


def oni(model: Model, faction: Faction, wind: float, awake: bool) -> None:
    for root, length in ((-2 - 9j, 22), (-5 - 5j, 24), (-5 + 1j, 19)):
        tress(model, root, length, min(1, wind + 0.2), 10, _MANE)
    model.limb([4 - 7j, 9.6 - 11j, 9 - 19j], [3.4, 2.6, 0.2], "#d9c48a", 0)
    model.solid(-2 - 3j + turn(np.arange(0, 360, 20)) * np.resize([11.5, 8], 18), _MANE, 0, 0)
    brow = [-1 - 7j, 6 - 7j, 8.6 - 3j, 7.4 - 1.4j, 10.6 + 1.6j, 8.6 + 2.8j]
    model.solid([*brow, 9.6 + 10j, 3 + 11.4j, -4 + 7j, -4.4 - 1j], ONI_RED, 0, 0)
    model.solid([0.6 + 3j, 8.8 + 3.4j, 9.2 + 8.2j, 2.6 + 7.6j], "#2a080c", 0, 0)
    for x in (2.6, 4.4, 7.8):
        model.paint([x - 0.8 + 3.3j, x + 0.8 + 3.4j, x + 5.4j], PAPER)
    model.solid([5 + 8.2j, 7.4 + 8.4j, 6.6 + 1.6j], PAPER, 0, 0)
    _eye(model, 4.4 - 1.6j, "#fff06a", awake)
    model.solid([-2 - 1j, -8 - 4j, -4.6 + 3.4j, -2 + 3j], ONI_RED, 0, 0)
    model.line(oval(-3.8 + 5.2j, 1.8), 0.8, GOLD)
    model.limb([1.4 - 6j, -1.6 - 13j, 2.6 - 21j], [4.4, 3.2, 0.2], "#fbe9b0", 0)
