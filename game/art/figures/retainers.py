"""A lord's picked men from above. Each stands alone on the table, so each has an outline of his own."""

from game.art.banners import banner
from game.art.brush import mix
from game.art.crests import crest
from game.art.figures.look import Look
from game.art.outlines import SIDES, box, flip, oval
from game.art.palette import BRASS, CHARCOAL, GOLD, HAIR, INK, IRON, NIGHT, PAPER, SCALP, SKIN, WOOD
from game.art.sculpt import Model

BLACK_IRON = "#2c2a33"


def topknot(model: Model, look: Look) -> None:
    """A shaven pate, with the queue laid forward over it."""
    model.ball(0, 0.165, HAIR, 0.6)
    model.paint(oval(-0.06j, 0.095, 0.11), SKIN)
    model.limb([0.2j, -0.07j], [0.09, 0.06], HAIR, 0.7)
    if look.fine:
        model.line([-0.04 + 0.09j, 0.04 + 0.09j], 0.03, PAPER)


def headband(model: Model, look: Look) -> None:
    flutter = 0.04 * look.sway
    for tail in (-0.2 + 0.56j, 0.24 + 0.5j):
        path = [0.1j, tail * 0.55 + 0.08 + flutter, tail - flutter]
        model.limb(path, [0.06, 0.12, 0.04], PAPER, 0.5)
    model.ball(-0.12j, 0.14, SKIN, 0.55)
    model.ball(0.02j, 0.175, HAIR, 0.62)
    model.line(oval(0.02j, 0.16, None, 190, 350), 0.055, PAPER)
    if look.fine:
        model.ball(0.07j, 0.06, "#4a424c", 0.7)


def light_armour(model: Model, look: Look) -> None:
    model.solid(oval(0.07j, 0.27, 0.22), look.faction.armour, 0.28, 0.1)
    for side in SIDES:
        model.solid(oval(0.27 * side + 0.02j, 0.12, 0.15), look.faction.armour, 0.4, 0.05)
        if look.fine:
            model.line(flip(oval(0.27 + 0.02j, 0.09, 0.12, -80, 80), side), 0.022, look.faction.trim)


def crescent_kabuto(model: Model, look: Look) -> None:
    model.solid(oval(0.05j, 0.22, 0.21), look.faction.dark, 0.55, 0.06)
    model.ball(0, 0.15, IRON, 0.66)
    if look.fine:
        model.line([-0.06 - 0.04j, 0.07 + 0.09j], [0.004, 0.022, 0.004], "#c9ccd4")
    model.limb(oval(-0.44j, 0.46, 0.31, 0, 180)[::3], [0.015, 0.12, 0.15, 0.12, 0.015], BRASS, 0.8)


def scarred_armour(model: Model, look: Look) -> None:
    faction = look.faction
    rags = [-0.22, 0.22, 0.3 + 0.5j, 0.14 + 0.42j, 0.06 + 0.55j, -0.08 + 0.43j, -0.28 + 0.53j]
    model.solid(rags, faction.armour, 0.2, 0.03)
    model.solid(oval(0.07j, 0.3, 0.23), BLACK_IRON, 0.28, 0.1)
    for side in SIDES:
        with model.at(0.34 * side + 0.08j, -12 * side):
            model.solid(box(0, 0.3, 0.46), BLACK_IRON, 0.42, 0.03)
            for x in (0.02, 0.12) if look.fine else (0.12,):
                model.line(
                    [x * side - 0.22j, x * side + 0.22j], 0.025 if look.fine else 0.045, faction.armour
                )
            for y in (0, 0.09j) if look.fine else ():
                model.line([-0.1 - 0.1j * side + y, 0.08 + 0.03j * side + y], [0.003, 0.02, 0.003], "#d8dae0")


def twin_flags(model: Model, look: Look) -> None:
    """A swallow's tail of gold pennants, which his men can find in a press."""
    for side in SIDES:
        with model.at(0.07 * side + 0.1j, -34 * side + 4 * look.sway):
            cloth = [-0.1, 0.1, 0.14 + 0.6j, 0.47j, -0.14 + 0.6j]
            model.solid(cloth, BRASS, 0.85, 0)
            for y in (0.2j, 0.35j) if look.fine else (0.3j,):
                model.line([y - 0.115, y + 0.115], 0.07 if look.fine else 0.12, look.faction.dark)


def sun_kabuto(model: Model, look: Look) -> None:
    model.solid(oval(0.02j, 0.19), look.faction.dark, 0.55, 0.06)
    model.ball(-0.01j, 0.135, IRON, 0.66)
    model.solid(oval(-0.2j, 0.115), BRASS, 0.8, 0)
    model.paint(oval(-0.2j, 0.055), look.faction.armour)


def great_wings(model: Model, look: Look) -> None:
    """A bodyguard's jacket, as wide as a door."""
    faction = look.faction
    model.solid([-0.16, 0.16, 0.27 + 0.42j, -0.27 + 0.42j], faction.dark, 0.15, 0.03)
    for side in SIDES:
        model.solid(flip([-0.14j, 0.64 - 0.17j, 0.56 + 0.06j, 0.1 + 0.32j, 0.32j], side), PAPER, 0.4, 0)
        model.paint(flip([-0.07j, 0.54 - 0.1j, 0.5 + 0.02j, 0.08 + 0.26j, 0.26j], side), faction.armour)
        if look.fine:
            crest(model, faction, 0.3 * side + 0.02j, 0.07, faction.trim)


def lacquered_hat(model: Model, look: Look) -> None:
    model.solid(oval(-0.02j, 0.2), IRON, 0.6, 0.25, cone=True)
    model.line(oval(-0.02j, 0.12), 0.04, GOLD)


def tall_flag(model: Model, look: Look) -> None:
    """A nobori, blown back far enough to be read from above."""
    with model.at(0.1 + 0.14j, -12 + 4 * look.sway + (7 if look.pose == "stride" else 0)):
        banner(model, look.faction, 0.4, 0.9, 0.85)
        model.limb([-0.19 - 0.05j, -0.19 + 0.95j], 0.04, WOOD, 0.9)


def black_hood(model: Model, look: Look) -> None:
    wave = 0.05 * look.sway
    scarf = [0.1j, 0.22 + 0.26j + wave, 0.06 + 0.46j, 0.34 + 0.62j - wave]
    model.limb(scarf, [0.1, 0.13, 0.12, 0.03], mix(look.faction.armour, "white", 0.08), 0.5)
    model.ball(-0.03j, 0.17, NIGHT, 0.6)
    model.line(oval(-0.02j, 0.13, None, 220, 320), 0.07, SCALP)
    for side in SIDES if look.fine else ():
        model.paint(oval(0.045 * side - 0.145j, 0.02), INK)


def crouch(model: Model, look: Look) -> None:
    for side in SIDES if look.pose != "bowed" else ():
        leg = flip([0.08 + 0.12j, 0.46 + 0.14j, 0.3 + 0.44j], side)
        model.limb(leg, [0.22, 0.19, 0.1], CHARCOAL, 0.1)
    model.solid(oval(0.06j, 0.32, 0.22), CHARCOAL, 0.3, 0.1)
    for x in (-0.25, 0.25) if look.fine else ():
        model.line([x - 0.04j, -x * 0.4 + 0.24j], 0.016, "#6a687a")
