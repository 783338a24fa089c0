"""Weapons, each drawn from its grip and pointing up the page, and the ways that they are held."""

from functools import partial
from typing import NamedTuple

import numpy as np

from game.art.figures.look import Look, Painter
from game.art.figures.undead import WITCHFIRE
from game.art.outlines import SIDES, box, curve, flip, mirrored, oval, turn
from game.art.palette import (
    BLOOD_LIGHT,
    BONE,
    BOW_WOOD,
    BRASS,
    GOLD,
    INK,
    IRON,
    PALE_GOLD,
    PALLOR,
    PAPER,
    STEEL,
    VERMILION,
    WOOD,
    WROUGHT_IRON,
)
from game.art.sculpt import Model


class Hold(NamedTuple):
    left_hand: complex
    right_hand: complex
    grip: complex
    angle: float


class Weapon(NamedTuple):
    paint: Painter
    ready: Hold
    strike: Hold
    span: tuple[float, float]
    """How far it reaches behind and ahead of the grip."""
    crosswise: bool = False
    """Whether its length lies across the page, as a bow's does."""


def bold(look: Look, width: float) -> float:
    """Thin things are thickened when small, or their outline would swallow them."""
    return width if look.fine else width * 1.4


def _yari(model: Model, look: Look) -> None:
    model.limb([0.5j, -0.95j], bold(look, 0.04), WOOD, 0.5)
    half = bold(look, 0.045)
    model.solid([-0.93j, half - 1.02j, -1.28j, -half - 1.02j], STEEL, 0.5, 0.02)
    if look.fine:
        model.ball(-0.91j, 0.04, look.faction.armour, 0.52)


def _katana(model: Model, look: Look) -> None:
    width = bold(look, 0.052)
    model.limb([0, -0.025 - 0.34j, 0.06 - 0.66j], [width, width, width, 0.015], STEEL, 0.55)
    if look.fine:
        model.limb([0.15j, 0], 0.045, INK, 0.55)
        model.solid(oval(-0.06j, 0.06, 0.024), GOLD, 0.6, 0)


def _naginata(model: Model, look: Look) -> None:
    model.limb([0.5j, -0.52j], bold(look, 0.042), "#7a2a1a", 0.5)
    widths = [bold(look, width) for width in (0.06, 0.08, 0.11, 0.01)]
    model.limb([-0.5j, -0.025 - 0.8j, 0.12 - 1.02j], widths, STEEL, 0.55)
    model.solid(oval(-0.5j, 0.065, 0.03), GOLD, 0.6, 0)


def _tetsubo(model: Model, look: Look) -> None:
    model.limb([0.16j, -0.15j, -0.8j], [0.06, 0.08, 0.17, 0.21], WROUGHT_IRON, 0.55)
    for y in (0.3, 0.41, 0.52, 0.63, 0.74) if look.fine else (0.36, 0.54, 0.72):
        for x in (-1, 0, 1) if look.fine else (0,):
            model.paint(oval(x * (0.03 + y * 0.08) - 1j * y, 0.02 if look.fine else 0.045)[::4], PALE_GOLD)


def _bow(model: Model, look: Look, wood: str = BOW_WOOD, girth: float = 0.065) -> None:
    drawn = look.pose in ("stand", "stride")
    tip = 0.47 + (0.24j if drawn else 0.13j)
    for side in SIDES if look.fine else ():
        model.line(flip([tip, 0.38j if drawn else tip.imag * 1j], side), 0.009, PAPER)
    stave = mirrored([tip, tip - 0.08 - 0.04j, 0.25 - 0.03j])
    model.limb(stave, [0.03, bold(look, girth), 0.03], wood, 0.5)
    if look.fine:
        for x in (-0.2, 0, 0.2):
            model.line([x - 0.025 + abs(x) * 0.12j - 0.03j, x + 0.025 + abs(x) * 0.12j - 0.03j], 0.05, WOOD)
    if drawn:
        model.limb([0.38j, -0.16j], bold(look, 0.022), PAPER, 0.56)
        model.solid([-0.04 - 0.14j, -0.27j, 0.04 - 0.14j], STEEL, 0.56, 0)


def _longbow(model: Model, look: Look) -> None:
    with model.at(scale=1.2):
        # At a small size the string is what tells a bow from a stick.
        if not look.fine and look.pose not in ("stand", "stride"):
            model.line([-0.47 + 0.17j, 0.47 + 0.17j], 0.035, PAPER)
        _bow(model, look)


def _long_katana(model: Model, look: Look) -> None:
    with model.at(scale=1.15):
        _katana(model, look)
        if not look.fine:
            model.limb([0.16j, 0], 0.06, INK, 0.55)
            model.solid(oval(-0.07j, 0.09, 0.035), GOLD, 0.6, 0)


def _cleaver(model: Model, look: Look) -> None:
    edge = [-0.03, -0.04 - 0.44j, 0.16 - 0.38j, 0.09 - 0.3j, 0.14 - 0.22j, 0.07 - 0.15j, 0.05]
    with model.at(scale=1.2):
        model.solid(edge, "#e4e8e8", 0.45, 0)


def _twin_blades(model: Model, look: Look) -> None:
    """Drawn from midway between the hands: splayed when ready, and crossed to strike."""
    reach, splay = {"strike": (0.24, -36), "fallen": (0.05, 0)}.get(look.pose, (0.36, 16))
    width = bold(look, 0.06)
    for side in SIDES:
        with model.at(reach * side, splay * side):
            model.limb(flip([0, -0.3j, -0.07 - 0.56j], side), [width, width, width, 0.015], STEEL, 0.55)


def _grave_blade(model: Model, look: Look) -> None:
    width = bold(look, 0.075)
    model.limb([0, -0.03 - 0.44j, 0.08 - 0.86j], [width, width, width, 0.015], WITCHFIRE, 0.55)


def _claws(model: Model, look: Look) -> None:
    """Drawn from midway between the hands."""
    for wrist in () if look.pose == "fallen" else (-0.2 - 0.05j, 0.2 + 0.05j):
        fingers = turn(np.linspace(-150, -30, 7)) * np.resize([0.17, 0.09], 7)
        model.solid(wrist + np.array([*fingers, 0.06 + 0.06j, -0.06 + 0.06j]), PALLOR, 0.4, 0)


def _blood_orb(model: Model, look: Look) -> None:
    size = {"strike": 1.5, "fallen": 0.5}.get(look.pose, 1)
    with model.at(-0.14j, 15 * look.sway, size):
        model.paint(turn(np.arange(0, 360, 22.5)) * np.resize([0.27, 0.14], 16), BLOOD_LIGHT)
        model.paint(oval(0, 0.11), "#ffe9ec")


def _knife(model: Model, look: Look) -> None:
    model.limb([0, -0.2j, 0.03 - 0.38j], [bold(look, 0.055), bold(look, 0.05), 0.012], STEEL, 0.5)


def _war_fan(model: Model, look: Look) -> None:
    half = [0.08 - 0.08j, 0.2 - 0.13j, 0.1 - 0.26j, 0.2 - 0.39j, 0.08 - 0.47j]
    model.solid(curve(mirrored(half), True), BRASS, 0.6, 0.02)
    model.paint(oval(-0.27j, 0.075), VERMILION)
    if look.fine:
        model.limb([0.1j, -0.5j], 0.02, INK, 0.65)


def _staff(model: Model, look: Look) -> None:
    model.limb([0.35j, -0.3j], bold(look, 0.035), WOOD, 0.5)
    model.line(oval(-0.39j, 0.095), bold(look, 0.04) + 0.03, IRON)
    model.line(oval(-0.39j, 0.095), bold(look, 0.04), BRASS)
    for angle in (-48, -24, 0) if look.pose == "strike" else ():
        with model.at(-0.3 + 0.2j, angle):
            model.solid(box(-0.62j, 0.12, 0.24), PAPER, 0.5, 0)
            model.line([-0.7j, 0.03 - 0.64j, -0.03 - 0.6j, -0.54j], 0.03, VERMILION)


def _right(left_hand: complex, right_hand: complex, angle: float) -> Hold:
    return Hold(left_hand, right_hand, right_hand, angle)


_CUT = _right(-0.06 - 0.38j, 0.0 - 0.44j, -24)

YARI = Weapon(
    _yari,
    _right(0.27 - 0.31j, 0.33 + 0.06j, -8),
    Hold(0.16 - 0.46j, 0.24 - 0.12j, 0.17 - 0.42j, -9),
    (0.5, 1.28),
)
LANCE = YARI._replace(
    ready=_right(-0.1 - 0.33j, 0.42 - 0.2j, 0), strike=_right(-0.1 - 0.33j, 0.36 - 0.6j, -5)
)
KATANA = Weapon(_katana, _right(-0.29 - 0.25j, 0.28 - 0.28j, 8), _CUT, (0.15, 0.66))
LONG_KATANA = KATANA._replace(paint=_long_katana, span=(0.18, 0.76))
DRAWN_KATANA = KATANA._replace(
    ready=_right(-0.26 - 0.16j, 0.34 - 0.28j, 30), strike=_right(-0.36 + 0.1j, 0.14 - 0.5j, -8)
)
NAGINATA = Weapon(
    _naginata,
    Hold(0.1 - 0.38j, 0.31 - 0.06j, 0.2 - 0.22j, -33),
    Hold(0.1 - 0.46j, 0.06 - 0.24j, 0.1 - 0.44j, 12),
    (0.5, 1.02),
)
TETSUBO = Weapon(_tetsubo, _right(0.16 - 0.24j, 0.26 - 0.3j, 24), _CUT, (0.16, 0.8))
# Pale, and held clear of the base: a dark bow is lost against a black rim.
BOW = Weapon(
    _bow, Hold(-0.68j, 0.07 - 0.3j, -0.68j, 0), Hold(-0.7j, 0.42 + 0.2j, -0.7j, -10), (0.47, 0.47), True
)
LONGBOW = Weapon(
    _longbow,
    Hold(-0.72j, 0.06 - 0.27j, -0.72j, 0),
    Hold(-0.74j, 0.42 + 0.2j, -0.74j, -10),
    (0.56, 0.56),
    True,
)
BONE_BOW = BOW._replace(paint=partial(_bow, wood=BONE, girth=0.09))
CLEAVER = Weapon(
    _cleaver, _right(-0.26 - 0.26j, 0.27 - 0.26j, 6), _right(-0.34 - 0.1j, 0.1 - 0.46j, -30), (0, 0.44)
)
TWIN_BLADES = Weapon(
    _twin_blades,
    Hold(-0.36 - 0.24j, 0.36 - 0.24j, -0.24j, 0),
    Hold(-0.24 - 0.42j, 0.24 - 0.42j, -0.42j, 0),
    (0, 0.56),
)
GRAVE_BLADE = KATANA._replace(paint=_grave_blade, ready=_right(-0.3 - 0.2j, 0.42 - 0.2j, 4), span=(0, 0.86))
CLAWS = Weapon(
    _claws, Hold(-0.2 - 0.62j, 0.2 - 0.52j, -0.57j, 0), Hold(-0.2 - 0.8j, 0.2 - 0.7j, -0.75j, 0), (0.1, 0.2)
)
BLOOD_ORB = Weapon(
    _blood_orb,
    Hold(-0.2 - 0.42j, 0.2 - 0.42j, -0.42j, 0),
    Hold(-0.26 - 0.5j, 0.26 - 0.5j, -0.6j, 0),
    (0.1, 0.4),
)
KNIFE = CLEAVER._replace(paint=_knife)
WAR_FAN = Weapon(
    _war_fan, _right(-0.3 - 0.2j, 0.33 - 0.22j, 32), _right(-0.34 - 0.1j, 0.24 - 0.5j, 0), (0.1, 0.5)
)
STAFF = Weapon(
    _staff, _right(-0.3 - 0.27j, 0.32 - 0.26j, 4), _right(-0.2 - 0.42j, 0.24 - 0.42j, 0), (0.35, 0.5)
)
