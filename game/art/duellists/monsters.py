"""The heads of the Shadowlands in profile, in the frame that faces.py uses."""

import numpy as np

from game.art.duellists.faces import face, hair, helmet, tress
from game.art.dyes import recolouring
from game.art.figures.undead import BLOOD, WITCHFIRE
from game.art.outlines import curve, oval, turn
from game.art.palette import (
    BLOOD_LIGHT,
    BONE,
    BRASS,
    COMPLEXION,
    GOBLIN_HIDE,
    GOLD,
    HAIR,
    INK,
    NECK,
    NIGHT,
    ORC_HIDE,
    PALLOR,
    PAPER,
)
from game.art.sculpt import Model
from game.rules.factions import Faction

ONI_RED, OGRE_TAN, GRANITE, TITAN_TEAL = "#e2432a", "#d8923e", "#a9adb0", "#2f7482"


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
    _bony_face(model, BLOOD_LIGHT if awake else INK)


def _bony_face(model: Model, glint: str) -> None:
    bone = [1 - 6j, 6.6 - 5.6j, 7.6 - 1.6j, 7 + 1j, 8.2 + 3j, 7.4 + 8j, 3.4 + 8j, 2.6 + 3.6j, -0.4 + 1.6j]
    model.solid(bone, BONE, 0, 0)
    model.paint(oval(4 - 1.4j, 2.1, 1.9), INK)
    model.paint([6.8 + 1j, 7.6 + 3j, 5.8 + 3j], INK)
    for x in (4.2, 5.4, 6.6):
        model.line([x + 4.6j, x + 7.6j], 0.4, INK)
    model.paint(oval(4.4 - 1.3j, 0.95), glint)


def skull(model: Model, faction: Faction, wind: float, awake: bool) -> None:
    model.limb([-1 + 2j, -2 + 12j], 3, BONE, 0)
    model.solid(oval(-0.4 - 3j, 7.6, 7), BONE, 0, 0.03)
    _bony_face(model, WITCHFIRE if awake else INK)


def antlered_skull(model: Model, faction: Faction, wind: float, awake: bool) -> None:
    skull(model, faction, wind, awake)
    helmet(model, faction)
    for root in (4 - 9j, -1 - 10j):
        model.limb([root, root - 6 - 6j, root + 1 - 16j], [2.6, 2.4, 0.2], BONE, 0)


def corpse(model: Model, faction: Faction, wind: float, awake: bool) -> None:
    tress(model, -5 - 5j, 20, wind, 5, HAIR)
    with recolouring(model, (COMPLEXION, NECK), PALLOR):
        face(model, awake=False)
        hair(model, HAIR)
    model.paint(oval(4 - 1j, 1.7), INK)
    model.line([5.6 + 5j, 5.4 + 10j], [1.6, 0.3], BLOOD)


def goblin(model: Model, faction: Faction, wind: float, awake: bool) -> None:
    snout = [6.4 - 2.6j, 14.6 + 3j, 7.6 + 2.8j, 7.8 + 7j, 3 + 8.6j]
    model.solid([*snout, *curve([-3 + 7j, -8 + 1j, -6 - 8j, 5 - 8j])], GOBLIN_HIDE, 0, 0)
    model.solid([0.6 + 2.8j, 7.6 + 4j, 7 + 6.6j, 3 + 6j], "#3a0c0c", 0, 0)
    for x in (2.4, 4.2, 6):
        model.paint([x - 0.8 + 3.5j, x + 0.9 + 3.8j, x + 5.8j], PAPER)
    model.solid([-1 - 2.6j, -17 - 5j, -9 + 2j, -2 + 3j], GOBLIN_HIDE, 0, 0)
    model.paint([-3 - 1.2j, -13 - 3.2j, -4 + 1.6j], "#c98a6a")
    _eye(model, 3.8 - 1.4j, "#fff06a", awake)


def orc(model: Model, faction: Faction, wind: float, awake: bool) -> None:
    tress(model, -7 - 5j, 26, wind, 4, faction.trim)
    with recolouring(model, (GOBLIN_HIDE,), ORC_HIDE):
        goblin(model, faction, wind, awake)
    model.solid(oval(-0.8 - 4.4j, 7.4, 5.4, 170, 360), NIGHT, 0, 0)


def goblin_chief(model: Model, faction: Faction, wind: float, awake: bool) -> None:
    for ray in turn(np.linspace(-175, -85, 5) - 12 * wind):
        model.limb([-2 - 5j, -2 - 5j + ray * 18], [2, 4.6, 4, 0.4], "#e0301e", 0)
        model.line([-2 - 5j + ray * 14, -2 - 5j + ray * 18], [2.6, 0.3], BONE)
    goblin(model, faction, wind, awake)
    model.solid([-6 - 5j, -7 - 11j, -3 - 8.4j, -13j, 2.6 - 8.6j, 6.6 - 11.4j, 6 - 5j], BRASS, 0, 0)


def oni(model: Model, faction: Faction, wind: float, awake: bool) -> None:
    _demon(model, wind, awake, ONI_RED, "#231d2c")


def titan(model: Model, faction: Faction, wind: float, awake: bool) -> None:
    _demon(model, wind, awake, TITAN_TEAL, "#faf7f0")


def _demon(model: Model, wind: float, awake: bool, hide: str, mane: str) -> None:
    for root, length in ((-2 - 9j, 22), (-5 - 5j, 24), (-5 + 1j, 19)):
        tress(model, root, length, min(1, wind + 0.2), 10, mane)
    model.limb([4 - 7j, 9.6 - 11j, 9 - 19j], [3.4, 2.6, 0.2], "#d9c48a", 0)
    model.solid(-2 - 3j + turn(np.arange(0, 360, 20)) * np.resize([11.5, 8], 18), mane, 0, 0)
    brow = [-1 - 7j, 6 - 7j, 8.6 - 3j, 7.4 - 1.4j, 10.6 + 1.6j, 8.6 + 2.8j]
    model.solid([*brow, 9.6 + 10j, 3 + 11.4j, -4 + 7j, -4.4 - 1j], hide, 0, 0)
    model.solid([0.6 + 3j, 8.8 + 3.4j, 9.2 + 8.2j, 2.6 + 7.6j], "#2a080c", 0, 0)
    for x in (2.6, 4.4, 7.8):
        model.paint([x - 0.8 + 3.3j, x + 0.8 + 3.4j, x + 5.4j], PAPER)
    model.solid([5 + 8.2j, 7.4 + 8.4j, 6.6 + 1.6j], PAPER, 0, 0)
    _eye(model, 4.4 - 1.6j, "#fff06a", awake)
    model.solid([-2 - 1j, -8 - 4j, -4.6 + 3.4j, -2 + 3j], hide, 0, 0)
    model.line(oval(-3.8 + 5.2j, 1.8), 0.8, GOLD)
    model.limb([1.4 - 6j, -1.6 - 13j, 2.6 - 21j], [4.4, 3.2, 0.2], "#fbe9b0", 0)


def ogre(model: Model, faction: Faction, wind: float, awake: bool) -> None:
    tress(model, -3 - 9j, 14, wind, 6, HAIR)
    brow = [-6 - 6j, -9j, 6 - 6.6j, 8 - 3j, 7 - 1.4j, 10 + 1.6j, 8.4 + 3j]
    model.solid([*brow, 11.6 + 5j, 10 + 11j, 1 + 12j, -7 + 7j], OGRE_TAN, 0, 0)
    model.line([2 + 6.4j, 6 + 4.8j, 11 + 5j], [0.4, 1.2, 0.8], "#3a140e")
    model.limb([7 + 6j, 10.6 + 3j, 10.8 - 2j], [2.6, 2, 0.2], BONE, 0)
    _eye(model, 4 - 1.8j, PAPER, awake)
    model.solid(oval(-2.6 + 1j, 1.6, 2.6), OGRE_TAN, 0, 0)


def golem(model: Model, faction: Faction, wind: float, awake: bool) -> None:
    model.solid([-7 - 8j, 7 - 8j, 7.4 - 1j, 9.6 + 2j, 7.6 + 3j, 8 + 10j, -6 + 11j], GRANITE, 0, 0)
    model.line([2 + 6j, 7.8 + 6j], 0.9, INK)
    _eye(model, 4 - 1.4j, "#b4fbff", awake)
    model.solid([-10 + 4j, -8 - 10j, -14j, 8 - 10j, 10 - 5j, -2 - 5j, -3 + 4j], "#c98a34", 0, 0.03)
