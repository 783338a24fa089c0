"""The rarer weapons, each drawn from its grip and pointing up the page. The duel borrows most of them."""

import numpy as np

from game.art.figures.look import Look
from game.art.figures.weapons import (
    CLAWS,
    KATANA,
    LONGBOW,
    NAGINATA,
    TETSUBO,
    WAR_FAN,
    YARI,
    Hold,
    Weapon,
    bold,
)
from game.art.outlines import SIDES, box, curve, flip, oval, turn
from game.art.palette import DARK_WOOD, GOLD, INK, PAPER, STEEL, STRAW, VERMILION, WOOD, WROUGHT_IRON
from game.art.sculpt import Model


def _twin_swords(model: Model, look: Look) -> None:
    """The long sword and the short, drawn from midway between the hands."""
    reach, splay = {"strike": (0.24, -34), "fallen": (0.06, 0), "flee": (0.06, 0)}.get(look.pose, (0.38, 20))
    for side, size in ((-1, 0.9), (1, 1.15)):
        with model.at(reach * side, splay * side, size):
            KATANA.paint(model, look)


def _scimitar(model: Model, look: Look) -> None:
    model.limb([0.14j, 0], 0.055, INK, 0.55)
    back, edge = (
        curve([-0.03, 0.02 - 0.42j, -0.24 - 0.76j]),
        curve([-0.24 - 0.76j, 0.2 - 0.56j, 0.1 - 0.2j, 0.04]),
    )
    model.solid([*back, *edge], STEEL, 0.55, 0.02)
    model.solid(oval(-0.05j, 0.1, 0.03), GOLD, 0.6, 0)


def _pike(model: Model, look: Look) -> None:
    model.limb([0.6j, -1.4j], bold(look, 0.045), DARK_WOOD, 0.5)
    model.solid([-1.36j, 0.26 - 1.2j + 0.03 * look.sway, -1.1j], look.faction.flag, 0.5, 0)
    model.solid([-1.38j, 0.06 - 1.46j, -1.76j, -0.06 - 1.46j], STEEL, 0.5, 0.02)


def _trident(model: Model, look: Look) -> None:
    model.limb([0.5j, -0.85j], bold(look, 0.042), "#7a2a1a", 0.5)
    for side in SIDES:
        model.limb(
            flip([-0.8j, 0.2 - 0.82j, 0.18 - 1.12j], side), [0.07, bold(look, 0.055), 0.015], STEEL, 0.52
        )
    model.solid([-0.76j, 0.06 - 0.94j, -1.28j, -0.06 - 0.94j], STEEL, 0.54, 0.02)


def _scythe(model: Model, look: Look) -> None:
    model.limb([0.5j, -0.86j], bold(look, 0.045), DARK_WOOD, 0.5)
    model.limb([-0.04 - 0.8j, 0.36 - 0.92j, 0.62 - 0.56j], [0.17, 0.14, 0.01], STEEL, 0.55)


def _haft(model: Model, look: Look) -> None:
    model.limb([0.18j, -0.76j], bold(look, 0.05), WOOD, 0.5)


def _hammer(model: Model, look: Look) -> None:
    _haft(model, look)
    model.solid(box(-0.64j, 0.46, 0.27), WROUGHT_IRON, 0.56, 0.04)
    for x in (-0.16, 0.16):
        model.line([x - 0.775j, x - 0.505j], 0.055, GOLD)


def _axe(model: Model, look: Look) -> None:
    _haft(model, look)
    edge = curve([0.26 - 0.88j, 0.42 - 0.62j, 0.26 - 0.34j])
    model.solid([-0.1 - 0.68j, 0.1 - 0.69j, *edge, 0.1 - 0.55j, -0.1 - 0.56j], STEEL, 0.56, 0.02)


def _pick(model: Model, look: Look) -> None:
    _haft(model, look)
    model.limb([-0.36 - 0.54j, -0.82j, 0.36 - 0.54j], [0.02, 0.14, 0.02], STEEL, 0.56)


def _chain(model: Model, look: Look) -> None:
    """A sickle, with a weight whirling on its chain."""
    links = curve([0.08j, 0.42 - 0.06j, 0.44 - 0.56j, 0.06 - 0.76j])
    for link in links[::2]:
        model.solid(oval(link, bold(look, 0.026))[::5], "#c3c8d0", 0.5, 0)
    model.ball(complex(links[-1]), 0.085, WROUGHT_IRON, 0.55)
    model.limb([0.1j, -0.42j], bold(look, 0.045), DARK_WOOD, 0.5)
    model.limb([0.03 - 0.4j, -0.2 - 0.46j, -0.36 - 0.28j], [0.11, 0.1, 0.01], STEEL, 0.55)


def _fists(model: Model, look: Look) -> None:
    """Bound in cloth, and drawn from midway between the hands."""
    for fist in () if look.pose in ("fallen", "flee") else (-0.2 - 0.05j, 0.2 + 0.05j):
        model.ball(fist, 0.105, PAPER, 0.5)


def _great_bow(model: Model, look: Look) -> None:
    with model.at(scale=1.38):
        LONGBOW.paint(model, look)


def _rockets(model: Model, look: Look) -> None:
    for angle in (-17, 17, 0):
        with model.at(0, angle):
            model.limb([0.3j, -0.4j], bold(look, 0.022), STRAW, 0.5)
            model.solid(box(-0.52j, 0.13, 0.3), VERMILION, 0.55, 0.03)
            model.solid([-0.09 - 0.66j, -0.86j, 0.09 - 0.66j], GOLD, 0.57, 0)
            if look.pose == "strike":
                model.line([-0.37j, -0.24j, 0], [0.06, 0.15, 0], "#ffe680")


def _fan(model: Model, look: Look) -> None:
    model.solid([0.03j, *oval(0, 0.44, None, 210, 330)], PAPER, 0.6, 0)
    model.line(oval(0, 0.385, None, 211, 329), 0.09, look.faction.armour)
    for rib in turn(np.linspace(210, 330, 7)) if look.fine else ():
        model.line([0, rib * 0.43], 0.01, INK)


TWIN_SWORDS = Weapon(
    _twin_swords,
    Hold(-0.38 - 0.24j, 0.38 - 0.24j, -0.24j, 0),
    Hold(-0.24 - 0.42j, 0.24 - 0.42j, -0.42j, 0),
    (0.15, 0.76),
)
SCIMITAR = KATANA._replace(
    paint=_scimitar, ready=Hold(-0.29 - 0.25j, 0.36 - 0.24j, 0.36 - 0.24j, 24), span=(0.14, 0.76)
)
PIKE = YARI._replace(paint=_pike, ready=Hold(0.33 - 0.31j, 0.35 + 0.06j, 0.35 + 0.06j, -2), span=(0.6, 1.76))
TRIDENT = YARI._replace(paint=_trident, ready=PIKE.ready)
SCYTHE = NAGINATA._replace(paint=_scythe, ready=PIKE.ready, span=(0.5, 0.9))
HAMMER = TETSUBO._replace(paint=_hammer)
AXE = TETSUBO._replace(paint=_axe)
PICK = TETSUBO._replace(paint=_pick)
CHAIN = SCIMITAR._replace(paint=_chain)
FISTS = CLAWS._replace(paint=_fists, ready=Hold(-0.2 - 0.5j, 0.2 - 0.4j, -0.45j, 0))
GREAT_BOW = LONGBOW._replace(paint=_great_bow, span=(0.78, 0.78))
ROCKETS = SCIMITAR._replace(
    paint=_rockets, strike=Hold(0.1 - 0.3j, 0.3 - 0.36j, 0.3 - 0.36j, 0), span=(0.3, 0.86)
)
FAN = WAR_FAN._replace(paint=_fan)
