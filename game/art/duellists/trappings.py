"""What is worn over or behind a duellist's dress. The origin is the hip, and the neck is 31 above it."""

import numpy as np

from game.art import banners
from game.art.crests import crest
from game.art.figures.temple import SAFFRON
from game.art.figures.torsos import RUSHES
from game.art.outlines import curve, oval, turn
from game.art.palette import BEADS, BONE, BOW_WOOD, BRASS, INK, PAPER, WOOD
from game.art.sculpt import Model
from game.rules.factions import Faction


def twin_flags(model: Model, faction: Faction, wind: float) -> None:
    for angle in (-34, -10):
        with model.at(-8 - 14j, angle - 8 * wind):
            model.solid([-22j, -52j, -5.5 - 46j, -11 - 53j, -9 - 22j], BRASS, 0, 0)
            for y in (-29j, -38j):
                model.line([y, y - 9.6], 3.6, faction.dark)
            model.limb([0, -54j], 1.2, INK, 0)


def banner(model: Model, faction: Faction, wind: float) -> None:
    with model.at(-8 - 10j, -15 - 10 * wind):
        with model.at(-7.8 - 58j):
            banners.banner(model, faction, 15, 34, 0)
        model.limb([0, -60j], 1.2, INK, 0)
        model.limb([1 - 58j, -16 - 58j], 1, INK, 0)


def tall_banner(model: Model, faction: Faction, wind: float) -> None:
    with model.at(-8 - 6j, -17 - 10 * wind):
        with model.at(-9.8 - 70j):
            banners.banner(model, faction, 19, 52, 0)
        model.limb([0, -72j], 1.4, WOOD, 0)
        model.limb([1 - 70j, -20 - 70j], 1.1, WOOD, 0)


def horo(model: Model, faction: Faction, wind: float) -> None:
    centre = -19 - 3 * wind - 22j
    model.solid(oval(centre, 16, 18), BRASS, 0, 0.05)
    for start in (-90, 90):
        outer, inner = (oval(centre, reach, 17.6, start, start + 180) for reach in (11, 4))
        model.paint([*outer, *inner[::-1]], faction.armour)


def torn_cape(model: Model, faction: Faction, wind: float) -> None:
    with model.at(-5 - 30j, 8 + 34 * wind):
        hem = [-20 + 54j, -13 + 47j, -10 + 58j, -5 + 45j, 1 + 56j, 5 + 46j]
        model.solid([3, *curve([-7, -12 + 16j, -13 + 36j, hem[0]]), *hem], faction.armour, 0, 0.03)


def straw_cape(model: Model, faction: Faction, wind: float) -> None:
    for drop in (36, 23):
        hem = -2 - 30j + turn(np.linspace(84, 128, 11) + 20 * wind) * np.resize([drop, drop - 6], 11)
        model.solid([3 - 31j, *hem, -12 - 29j], RUSHES, 0, 0)


def slung_bow(model: Model, faction: Faction, wind: float) -> None:
    for angle in (-42, -35, -28):
        with model.at(-6 - 6j, angle):
            model.limb([0, -34j], 0.8, WOOD, 0)
            model.limb([-26j, -35j], [1, 3.4, 2.6], PAPER, 0)
    model.line([-8 - 66j, -12 + 24j], 0.4, PAPER)
    model.limb([-8 - 66j, -17 - 56j, -27 - 20j, -20 + 15j, -12 + 24j], [1, 2.4, 2.4, 1], BOW_WOOD, 0)


def slung_great_bow(model: Model, faction: Faction, wind: float) -> None:
    with model.at(8j, -4, 1.3):
        slung_bow(model, faction, wind)


def great_wing(model: Model, faction: Faction, wind: float) -> None:
    for wing in (
        np.array([6 - 30j, 25 - 33j, 14 - 21j, 10 - 5j, 8 - 5j]),
        np.array([-2 - 31.5j, -31 - 34j, -17 - 22j, -4 - 19j, 2 - 5j, 7 - 5j, 3 - 22j]),
    ):
        model.solid(wing, faction.armour, 0, 0)
        model.line([wing[0] + 0.9j, wing[1] + 0.9j], [2, 1], PAPER)
    crest(model, faction, -11 - 26j, 3.6, faction.trim)


def kesa(model: Model, faction: Faction, wind: float) -> None:
    model.solid([3 - 31j, 9 - 29j, 13.4 - 20j, 10 - 4j, -9.6 - 4j, -10.4 - 12j, -1 - 19j], SAFFRON, 0, 0)
    for y in (0, 4j):
        model.line([9 - 25j + y, 3 - 15j + y, -7 - 10j + y], [0.2, 0.6, 0.2], "#b4600e")
    for bead in curve([-5 - 31j, 1 - 22j, 10 - 10j, 13 - 20j, 8 - 29j])[[0, 6, 9, 12, 15, 19, 25, 29, 33]]:
        model.solid(oval(bead, 2.3), BEADS, 0, 0.03)


def skull_beads(model: Model, faction: Faction, wind: float) -> None:
    for bead in (-2 - 25j, 3 - 21j, 8.4 - 20j):
        model.solid(oval(bead, 2.5), BONE, 0, 0)
        for side in (-0.7, 1.1):
            model.paint(oval(bead + side, 0.65), INK)


def tiger_skin(model: Model, faction: Faction, wind: float) -> None:
    hem = [19 + 12j, 12 + 10j, 8 + 19j, 1 + 13j, -6 + 20j, -11 + 12j, -21 + 15j]
    model.solid([-15 - 2j, 15 - 2j, *hem], "#f5b42c", 0, 0.03)
    for x in (-12, -6, 0, 6, 12):
        model.line([x, x * 1.15 + 1.5 + 6j, x * 1.2 + 12j], [2.8, 2, 0.2], INK)
    model.limb([-15.4 - 2.4j, -1j, 15.8 - 2.4j], 5, faction.armour, 0)


def rag_kilt(model: Model, faction: Faction, wind: float) -> None:
    hem = [15 + 14j, 8 + 9j, 5 + 17j, 10j, -6 + 18j, -9 + 10j, -16 + 15j]
    model.solid([-11 - 3j, 11 - 3j, *hem], faction.armour, 0, 0.03)
    model.limb([-11 - 3j, 11 - 3j], 3, WOOD, 0)
    skull_beads(model, faction, wind)
