"""Heads and masks in profile that belong to no one kind, in the frame that faces.py uses."""

import numpy as np

from game.art.brush import mix
from game.art.duellists.faces import face, hair, helmet, tress
from game.art.outlines import curve, oval, turn
from game.art.palette import (
    CHERRY,
    COMPLEXION,
    DEMON_RED,
    FUR,
    HAIR,
    INK,
    MANE,
    NECK,
    NIGHT,
    PAPER,
    PORCELAIN,
    STRAW,
    VERMILION,
)
from game.art.sculpt import Model
from game.rules.factions import Faction


def helmeted(model: Model, faction: Faction, wind: float, awake: bool) -> None:
    face(model, awake)
    helmet(model, faction)


def maned(model: Model, faction: Faction, wind: float, awake: bool) -> None:
    for root, length in ((-2 - 12j, 32), (-5 - 9j, 30), (-7 - 4j, 27), (-6 + 1j, 22)):
        tress(model, root, length, wind, 10, MANE)
    helmeted(model, faction, wind, awake)
    locks = -1.5 - 3j + turn(np.linspace(110, 310, 15)) * np.resize([15, 11], 15)
    model.solid([*locks, 1 - 8j, -3 - 5j, -3 + 3j], MANE, 0, 0)


def tall_hatted(model: Model, faction: Faction, wind: float, awake: bool) -> None:
    face(model, awake)
    hair(model, "#5c5660")
    model.solid([5.4 - 6.4j, *curve([5 - 9j, 3 - 21j, -9 - 23j, -8 - 10j]), -7.6 - 3.6j], HAIR, 0, 0.03)
    model.line([-0.6 - 6j, 0.4 + 2j, 3 + 8j], 0.45, faction.armour)


def priest(model: Model, faction: Faction, wind: float, awake: bool) -> None:
    tall_hatted(model, faction, wind, awake)
    model.limb([5 + 7.4j, 6 + 11j, 4 - 3 * wind + 16j], [3, 2.4, 0.2], PORCELAIN, 0)


def fur_hatted(model: Model, faction: Faction, wind: float, awake: bool) -> None:
    tress(model, -2 - 18j, 16, wind, 4, VERMILION)
    face(model, awake)
    hair(model, HAIR)
    model.solid([6 - 8j, -2 - 19j, -8.4 - 7j], faction.dark, 0, 0.03)
    rays = turn(np.arange(0, 360, 12))
    model.solid(-1 - 7.4j + (rays.real * 10.4 + rays.imag * 3.8j) * np.resize([1, 0.86], 30), FUR, 0, 0)


def basketed(model: Model, faction: Faction, wind: float, awake: bool) -> None:
    model.limb([-1 + 2j, -2 + 12j], 7, NECK, 0)
    model.solid([10 + 8j, *curve([9.6 - 2j, 9 - 13j, -9 - 13j, -9.6 - 2j]), -10 + 8j], STRAW, 0, 0.03)
    for y in (-8j, -4j, 1j, 5j):
        model.line([y - 9, y + 9], 0.4, "#8a6a34")
    for x in (3, 5, 7):
        model.line([x - 3j, x], 0.9, INK)


def ponytailed(model: Model, faction: Faction, wind: float, awake: bool) -> None:
    tress(model, -6 - 10j, 32, wind, 7, HAIR)
    face(model, awake)
    hair(model, HAIR)
    model.limb([-4 - 8.6j, -6.6 - 11j], 3.4, faction.trim, 0)


def long_haired(model: Model, faction: Faction, wind: float, awake: bool) -> None:
    for root, length in ((-4 - 7j, 42), (-4 - 1j, 33)):
        tress(model, root, length, wind, 10, HAIR)
    face(model, awake)
    hair(model, HAIR)


def wild_haired(model: Model, faction: Faction, wind: float, awake: bool) -> None:
    locks = -2 - 3j + turn(np.linspace(105, 300, 15) - 10 * wind) * np.resize([17, 9], 15)
    model.solid(locks, HAIR, 0, 0)
    face(model, awake)
    hair(model, HAIR)


def braided(model: Model, faction: Faction, wind: float, awake: bool) -> None:
    face(model, awake)
    hair(model, HAIR)
    for root, sweep in ((-7, 0.5), (-4 + 4j, 0.2)):
        fall = complex(-sweep - wind, 1 - 0.7 * wind) / model.axis
        for step in range(7, -1, -1):
            model.solid(oval(root + fall / abs(fall) * 3.4 * step, 2.5 - 0.12 * step), HAIR, 0, 0.03)


def mask(model: Model, faction: Faction, wind: float, awake: bool) -> None:
    shell = [0.6 - 5j, 6.6 - 5j, 7.2 - 1.6j, 9.2 + 2.2j, 7.6 + 3.2j, 7.2 + 7.6j, 4 + 9j, 0.6 + 6j, -0.6 + 1j]
    model.solid(shell, PORCELAIN, 0, 0)
    model.line([1.8 - 2j, 3.8 - 0.8j, 6 - 1j], [0.3, 1.5, 0.4], INK)
    model.line([3 + 0.8j, 2.6 + 4j], [0.9, 0.1], VERMILION)
    model.paint(oval(6.4 + 5j, 1.1, 0.7), VERMILION)


def demon_mask(model: Model, faction: Faction, wind: float, awake: bool) -> None:
    shell = [-5j, 7.4 - 5j, 7.6 - 1.6j, 11.6 + 1.6j, 8.4 + 3j, 8.8 + 9.6j, 2 + 10j, -1.6 + 5j]
    model.solid(shell, DEMON_RED, 0, 0)
    model.solid([1.6 - 2.8j, 6.2 - 1j, 5 + 0.4j, 2.6], "#fff06a", 0, 0)
    model.paint([2 + 4j, 8.5 + 4.2j, 8.6 + 7j, 3.4 + 6.8j], INK)
    for x in (3.8, 7):
        model.solid([x - 0.9 + 7j, x + 0.9 + 7j, x + 0.4 + 2.8j], PAPER, 0, 0)


def veil(model: Model, faction: Faction, wind: float, awake: bool) -> None:
    model.solid([-2.4 + 0.6j, 7.8 + 0.6j, 9.2 + 2.4j, 7.6 - 3 * wind + 14j, 1 + 10j, -3 + 5j], NIGHT, 0, 0.03)


def beard(model: Model, faction: Faction, wind: float, awake: bool) -> None:
    model.solid([-1 + 3j, 2.6 + 5.6j, 7 + 6.2j, 8 + 11j, 5 - 4 * wind + 20j, 0.4 + 10j], PORCELAIN, 0, 0)
    model.limb([7.6 + 3.4j, 4.6 + 3.6j, 2.6 + 7.6j], [1.4, 2, 0.4], PORCELAIN, 0)


def woman(model: Model, faction: Faction, wind: float, awake: bool) -> None:
    """Painted over a man's face, so that it goes under any hat."""
    model.line([1.1 - 4j, 3.6 - 3.5j, 6 - 2.2j], [0.7, 1.5, 0.9], COMPLEXION)
    model.line([3.9 + 5.4j, 5.2 + 4.7j], 1, COMPLEXION)
    model.line([2 - 3.1j, 3.8 - 3.7j, 5.7 - 3j], [0.1, 0.45, 0.2], INK)
    model.line([0.9 - 2.3j, 2.6 - (1.5j if awake else 0.4j), 5.5 - 1j], [0.1, 0.85, 0.3], INK)
    model.paint(oval(3.2 + 2.4j, 1.7, 1.2), mix(COMPLEXION, VERMILION, 0.25))
    model.paint([4.8 + 4.9j, 6.9 + 3.8j, 7.2 + 4.3j, 6.6 + 4.9j, 6.9 + 5.6j, 6.2 + 5.9j], DEMON_RED)
    tress(model, -1 - 3j, 19, wind * 0.5, 4, HAIR)
    for petal in turn(np.arange(0, 360, 72)):
        model.solid(oval(-2.6 - 3.6j + 1.7 * petal, 1.35), CHERRY, 0, 0)
    model.paint(oval(-2.6 - 3.6j, 0.8), VERMILION)
