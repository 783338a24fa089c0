"""Heads and headgear from above, each centred on the origin and looking up the page."""

import numpy as np

from game.art.brush import Colour, lightness, mix
from game.art.figures.look import Look
from game.art.outlines import SIDES, curve, flip, mirrored, oval, turn
from game.art.palette import BRASS, HAIR, INK, IRON, MANE, NIGHT, OLD_STRAW, ORC_HIDE, PAPER, SKIN, STRAW
from game.art.sculpt import Model


def _cone(model: Model, look: Look, radius: float, colour: Colour) -> None:
    model.solid(oval(0, radius), colour, 0.6, 0.3, cone=True)
    for ray in turn(np.arange(0, 360, 20)) * radius if look.fine else ():
        model.line([0.1 * ray, 0.96 * ray], [0.002, 0.011], mix(colour, "#4a3010", 0.45))


def jingasa(model: Model, look: Look) -> None:
    _cone(model, look, 0.255, STRAW)
    # Straw is lost on pale shoulders unless it has a dark brim.
    if (pale := lightness(look.faction.armour) > 0.6) or look.fine:
        model.line(oval(0, 0.235), 0.07 if pale else 0.028, look.faction.dark)
    model.paint(oval(0, 0.05), look.faction.armour)


def small_jingasa(model: Model, look: Look) -> None:
    with model.at(scale=0.8):
        jingasa(model, look)


def wanderers_hat(model: Model, look: Look) -> None:
    """Wide, weathered and six-sided, with a split to see through."""
    corners = turn(np.arange(0, 360, 60)) * 0.29
    model.solid([*corners[:5], -0.03 - 0.25j, -0.12j, 0.05 - 0.25j, corners[5]], OLD_STRAW, 0.6, 0.2, True, 0)
    for corner in corners:
        model.line([0, corner], 0.02, "#4d3620")
    for ring in (0.45, 0.72) if look.fine else ():
        for a, b in zip(corners, np.roll(corners, 1), strict=True):
            model.line([a * ring, b * ring], 0.008, "#5e4428")


def _bowl(model: Model, look: Look, guard: Colour) -> None:
    model.solid(oval(0.025j, 0.185, 0.175), guard, 0.55, 0.06)
    if look.fine:
        model.line(oval(0.025j, 0.16, 0.15, -25, 205), 0.022, look.faction.trim)
    model.ball(-0.015j, 0.125 if look.fine else 0.14, IRON, 0.66)
    if look.fine:
        for ray in turn(np.arange(15, 360, 30)):
            model.line([-0.015j, -0.015j + ray * 0.115], 0.006, "#6d6b78")
        model.paint(oval(-0.015j, 0.026), BRASS)


def _horns(model: Model, size: float) -> None:
    for side in SIDES:
        model.limb(
            -0.11j + size * flip([0, 0.15 - 0.03j, 0.17 - 0.25j], side), [0.075, 0.08, 0.03], BRASS, 0.8
        )


def helmet(model: Model, look: Look) -> None:
    _bowl(model, look, look.faction.dark)


def kabuto(model: Model, look: Look) -> None:
    _bowl(model, look, look.faction.dark)
    _horns(model, 0.75)


def plain_kabuto(model: Model, look: Look) -> None:
    _bowl(model, look, look.faction.dark)
    model.solid(oval(-0.12j, 0.07, 0.055), BRASS, 0.8, 0.02)


def cowl(model: Model, look: Look) -> None:
    """The white head-cloth of a temple-trained fighter, over a helmet."""
    model.solid(
        curve(mirrored([0.13 - 0.19j, 0.22 + 0.02j, 0.15 + 0.18j, 0.02 + 0.33j]), True), PAPER, 0.6, 0.1
    )
    model.line(oval(-0.02j, 0.15, 0.11, 195, 345), 0.06, IRON)
    for side in SIDES if look.fine else ():
        model.line(flip([0.12, 0.1 + 0.13j, 0.01 + 0.24j], side), [0.003, 0.014, 0.003], "#9c917c")


def generals_kabuto(model: Model, look: Look) -> None:
    _bowl(model, look, look.faction.armour)
    _horns(model, 1.25)


def maned_kabuto(model: Model, look: Look) -> None:
    mane = 0.09j + turn(np.arange(0, 360, 15)) * np.resize([0.26, 0.19], 24)
    model.solid(mane, MANE, 0.55, 0.08)
    model.ball(-0.03j, 0.14, IRON, 0.66)
    for side in SIDES:
        model.limb(flip([0.09 - 0.05j, 0.33 - 0.06j, 0.27 - 0.36j], side), [0.11, 0.09, 0.015], BRASS, 0.8)


def _bare(model: Model, look: Look, hair: Colour, band: Colour) -> None:
    model.ball(-0.04j, 0.12, SKIN, 0.55)
    model.ball(0.01j, 0.13, hair, 0.6)
    model.line(oval(0, 0.128, None, 175, 365), 0.045, band)
    for x in (-0.07, -0.025, 0.025, 0.07) if look.fine else ():
        model.line([x - 0.08j, x * 1.3, x * 0.3 + 0.11j], 0.006, mix(hair, "#77707a", 0.6))


def white_queue(model: Model, look: Look) -> None:
    model.limb([0.1j, 0.07 + 0.24j, -0.05 + 0.33j, 0.04 + 0.48j], [0.06, 0.12, 0.02], "#f4f2f0", 0.55)
    _bare(model, look, "#f4f2f0", look.faction.dark)


def long_hair(model: Model, look: Look) -> None:
    model.limb([0.02j, 0.02 + 0.22j, -0.05 + 0.44j], [0.24, 0.2, 0.1, 0.15, 0.02], HAIR, 0.55)
    model.line([-0.07 + 0.25j, 0.06 + 0.27j], 0.04, PAPER)
    _bare(model, look, HAIR, PAPER)
    model.ball(-0.135j, 0.045, BRASS, 0.7)


def wild_hair(model: Model, look: Look) -> None:
    model.ball(-0.06j, 0.115, SKIN, 0.55)
    model.solid(0.04j + turn(np.arange(0, 360, 20)) * np.resize([0.21, 0.13], 18), HAIR, 0.62, 0.06)
    model.line(oval(0, 0.125, None, 185, 355), 0.055, look.faction.armour)


def hood(model: Model, look: Look) -> None:
    for tail in (0.1 + 0.4j, 0.26 + 0.3j):
        model.limb([0.08j, tail * 0.6 - 0.04, tail], [0.06, 0.11, 0.03], look.faction.armour, 0.5)
    model.ball(0, 0.155, look.faction.armour, 0.6)
    model.line(oval(0, 0.125, None, 225, 315), 0.05, SKIN)


def eboshi(model: Model, look: Look) -> None:
    model.ball(-0.05j, 0.12, SKIN, 0.55)
    model.solid(oval(0.06j, 0.105, 0.17), HAIR, 0.7, 0.15)
    if look.fine:
        model.line([-0.1 - 0.01j, -0.06j, 0.1 - 0.01j], 0.016, PAPER)


def gilt_kabuto(model: Model, look: Look) -> None:
    _bowl(model, look, BRASS)
    model.limb(oval(-0.3j, 0.22, 0.17, 0, 180)[::6], [0.02, 0.1, 0.02], BRASS, 0.8)


def masked_orc(model: Model, look: Look) -> None:
    for tail in (-0.12 + 0.56j, 0.22 + 0.5j):
        model.limb([0.08j, tail * 0.6 + 0.08, tail], [0.07, 0.12, 0.03], look.faction.trim, 0.5)
    for side in SIDES:
        model.solid(flip([0.1 - 0.1j, 0.3 + 0.02j, 0.1 + 0.07j], side), ORC_HIDE, 0.55, 0)
    model.ball(-0.03j, 0.175, ORC_HIDE, 0.6)
    model.solid(oval(0.01j, 0.18, 0.17, -10, 190), NIGHT, 0.66, 0)
    for side in SIDES if look.fine else ():
        model.line(flip([0.03 - 0.09j, 0.12 - 0.05j], side), 0.035, INK)
        model.solid(flip([0.04 - 0.18j, 0.1 - 0.27j, 0.11 - 0.14j], side), PAPER, 0.62, 0)
