"""What specialists hold in place of a plain weapon, drawn from the grip and pointing up the page."""

import numpy as np

from game.art.figures.look import Look
from game.art.figures.weapons import KATANA, KNIFE, Hold, Weapon, bold
from game.art.outlines import oval, turn
from game.art.palette import BRASS, GOLD, INK, LACQUER, PAPER, STEEL
from game.art.sculpt import Model


def _no_dachi(model: Model, look: Look) -> None:
    width = bold(look, 0.075)
    model.limb([0.3j, 0], 0.06, INK, 0.55)
    model.limb([-0.05j, -0.05 - 0.62j, 0.1 - 1.2j], [width, width, width, width, 0.015], STEEL, 0.55)
    model.solid(oval(-0.07j, 0.11, 0.04), GOLD, 0.6, 0)


def _half_drawn(model: Model, look: Look) -> None:
    if look.pose in ("strike", "flee", "fallen"):
        KATANA.paint(model, look)
        return
    model.limb([0.2j, 0], 0.06, INK, 0.55)
    model.limb([-0.04j, -0.4j], bold(look, 0.06), STEEL, 0.55)
    model.solid(oval(-0.06j, 0.08, 0.03), GOLD, 0.6, 0)
    model.limb([-0.4j, -0.66j, -0.05 - 0.9j], 0.08, LACQUER, 0.56)
    model.line([-0.035 - 0.82j, -0.05 - 0.9j], 0.08, GOLD)


def _quarterstaff(model: Model, look: Look) -> None:
    model.limb([0.68j, -0.68j], bold(look, 0.05), "#8a5228", 0.5)
    for end in (0.68j, -0.68j):
        model.limb([end * 0.82, end], bold(look, 0.062), BRASS, 0.52)


def _conch(model: Model, look: Look) -> None:
    model.solid([-0.1 - 0.3j, 0.2 - 0.62j, 0.27 - 0.4j, 0.1 - 0.22j], "#f2a08c", 0.56, 0)
    for y, radius in ((-0.38j, 0.18), (-0.22j, 0.125), (-0.1j, 0.075)):
        model.solid(oval(y, radius, radius * 0.9), "#fff1dc", 0.6, 0.05)
        if look.fine:
            model.line(oval(y, radius * 0.7, radius * 0.5, 200, 340), [0.005, 0.03, 0.005], "#b5683a")
    model.limb([0.04j, -0.06j], 0.06, BRASS, 0.62)
    for radius in (0.3, 0.44) if look.pose == "strike" else ():
        model.line(oval(-0.32j, radius, None, 230, 310), [0.01, 0.06, 0.01], PAPER)


def baton(model: Model, look: Look) -> None:
    """A saihai: a stick with a tassel of paper."""
    model.limb([0.05j, -0.24j], 0.045, LACQUER, 0.5)
    tassel = -0.2j + turn(np.linspace(-150, -50, 9)) * np.resize([0.27, 0.19], 9)
    model.solid([-0.18j, *tassel], PAPER, 0.55, 0)


def shuriken(model: Model, look: Look) -> None:
    model.solid(-0.12j + turn(np.arange(15, 375, 45)) * np.resize([0.22, 0.08], 8), STEEL, 0.5, 0)


NO_DACHI = Weapon(
    _no_dachi,
    Hold(0.2 - 0.14j, 0.3 - 0.3j, 0.3 - 0.3j, 26),
    Hold(0.06 - 0.3j, -0.46j, -0.46j, -28),
    (0.3, 1.2),
)
HALF_DRAWN = KATANA._replace(paint=_half_drawn, ready=Hold(-0.24 - 0.38j, 0.27 - 0.59j, 0.2 - 0.56j, -113))
QUARTERSTAFF = Weapon(
    _quarterstaff,
    Hold(-0.27 - 0.31j, 0.27 - 0.43j, -0.37j, 78),
    Hold(0.14 - 0.5j, 0.3 - 0.14j, 0.13 - 0.52j, -22),
    (0.68, 0.68),
)
CONCH = Weapon(
    _conch,
    Hold(-0.2 - 0.34j, 0.06 - 0.38j, -0.03 - 0.2j, -14),
    Hold(-0.14 - 0.42j, 0.14 - 0.42j, -0.22j, 0),
    (0.06, 0.5),
)
NINJATO = KATANA._replace(ready=Hold(-0.33 - 0.3j, 0.36 - 0.26j, 0.36 - 0.26j, 34), strike=KNIFE.strike)
