"""What the left hand holds, drawn from the grip and pointing up the page, on the table and in a duel."""

import numpy as np

from game.art.crests import crest
from game.art.figures import sidearms
from game.art.figures.look import Look, Painter
from game.art.figures.weapons import bold
from game.art.outlines import box, oval, turn
from game.art.palette import BRASS, DARK_WOOD, INK, PAPER, STEEL, STRAW, VERMILION, WROUGHT_IRON
from game.art.sculpt import Model


def _shield(model: Model, look: Look) -> None:
    """A tate: a mantlet of planks."""
    model.solid(box(-0.1j, 0.36, 0.54), DARK_WOOD, 0.62, 0)
    model.paint(box(-0.1j, 0.29, 0.47), look.faction.armour)
    model.paint(box(-0.25j, 0.29, 0.09), look.faction.trim)
    crest(model, look.faction, -0.03j, 0.12, look.faction.trim)


def _jitte(model: Model, look: Look) -> None:
    """A hooked iron, made to catch a blade and snap it."""
    model.limb([0.06j, -0.52j], bold(look, 0.055), STEEL, 0.55)
    model.limb([-0.1j, -0.17 - 0.1j, -0.16 - 0.36j], bold(look, 0.048), STEEL, 0.55)
    model.ball(0.1j, 0.05, VERMILION, 0.55)


def _bomb(model: Model, look: Look) -> None:
    model.line([-0.22j, 0.02 - 0.34j, -0.08 - 0.38j], 0.035, STRAW)
    model.ball(-0.1j, 0.15, WROUGHT_IRON, 0.6)
    model.paint(-0.09 - 0.39j + turn(np.arange(0, 360, 30)) * np.resize([0.13, 0.05], 12), "#ffd23c")


def _lantern(model: Model, look: Look) -> None:
    model.limb([0.04j, -0.2j], 0.035, DARK_WOOD, 0.5)
    model.paint(-0.28j + turn(np.arange(0, 360, 22.5)) * np.resize([0.3, 0.19], 16), "#ffdf6a")
    model.solid(oval(-0.28j, 0.16, 0.18), PAPER, 0.6, 0.03)
    model.paint(oval(-0.28j, 0.075), VERMILION)
    for y in (-0.45j, -0.11j):
        model.solid(box(y, 0.15, 0.045), INK, 0.62, 0)


def _scroll(model: Model, look: Look) -> None:
    model.solid(box(-0.24j, 0.22, 0.48), PAPER, 0.55, 0)
    for x in (-0.045, 0.045):
        model.line([x - 0.42j, x + 0.02 - 0.32j, x - 0.02 - 0.22j, x - 0.1j], bold(look, 0.02), INK)
    for y in (0, -0.48j):
        model.limb([y - 0.15, y + 0.15], 0.06, BRASS, 0.58)


OFF_HAND: dict[str, Painter] = {
    "shield": _shield,
    "jitte": _jitte,
    "baton": sidearms.baton,
    "shuriken": sidearms.shuriken,
    "bomb": _bomb,
    "lantern": _lantern,
    "scroll": _scroll,
}
