"""Dresses a stance in robes or armour, from the far arm to the near one."""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from game.art.brush import Colour, mix
from game.art.crests import crest
from game.art.duellists import arms, faces
from game.art.duellists.stances import STANCES, Joints, Pose, Stance
from game.art.outlines import Points, curve, flip, oval, ribbon, turn
from game.art.palette import GOLD, INK, IRON, PAPER, STRAW
from game.art.sculpt import Model
from game.rules.factions import Faction


class Costume(NamedTuple):
    head: Callable[[Model, Faction, float, bool], None]
    weapon: Callable[[Model], None]
    armoured: bool
    girth: float = 1.0
    sleeve_drop: float = 13
    cloaked: bool = False


COSTUMES = {
    "duelist": Costume(faces.swordsman, arms.sword, armoured=False),
    "general": Costume(faces.commander, arms.sword, armoured=True, cloaked=True),
    "champion": Costume(faces.bruiser, arms.club, armoured=True, girth=1.25),
    "naginata-hero": Costume(faces.heroine, arms.glaive, armoured=True, girth=0.86),
    "shugenja": Costume(faces.priest, arms.staff, armoured=False, sleeve_drop=24),
}


def dress(model: Model, costume: Costume, faction: Faction, pose: Pose) -> None:
    stance = STANCES[pose]
    if costume.cloaked:
        _cloak(model, faction, stance)
    _arm(model, costume, faction, stance, stance.on_torso(5 - 24j), stance.far_arm)
    if costume.weapon is arms.sword:
        with model.at(stance.hip + 13 - 4j, -105 if pose != "fallen" else -95):
            arms.scabbard(model)
    for leg in (stance.rear_leg, stance.front_leg):
        _leg(model, costume, faction, stance.hip, leg)
    _trunk(model, costume, faction, stance)
    with model.at(stance.on_torso(2.5 - 37j), stance.nod, 0.98):
        costume.head(model, faction, stance.wind, pose != "fallen")
    _weapon(model, costume, stance, pose)
    shoulder = stance.on_torso(-4 * costume.girth - 23j)
    _arm(model, costume, faction, stance, shoulder, stance.near_arm)
    if costume.armoured:
        with model.at(shoulder - 4j, stance.lean * 0.6 + 8, costume.girth):
            _laced_plate(model, faction, 13, 15, 16)
    elif costume.weapon is arms.sword:
        with model.at(stance.hip, stance.lean):
            _wing(model, faction)


def _wing(model: Model, faction: Faction) -> None:
    """The stiff shoulder of a kataginu."""
    model.solid([-2 - 31.5j, -20 - 30j, -11 - 22.5j, -3 - 21j, 5 - 6j, 8 - 6j, 3 - 22j], faction.dark, 0, 0)
    for start in (-16 - 29j, -9 - 30j):
        model.line([start, start * 0.3 - 16j, 6 - 8j], [0.5, 0.2], mix(faction.dark, PAPER, 0.35))


def _weapon(model: Model, costume: Costume, stance: Stance, pose: Pose) -> None:
    hand = stance.near_arm[1]
    if pose == "fallen":
        with model.at(20 - 2j, 90):
            costume.weapon(model)
    elif costume.weapon is arms.sword and pose != "strike":
        with model.at(hand + 1, -105):
            arms.hilt(model)
    else:
        with model.at(hand, stance.weapon_angle):
            costume.weapon(model)


def _leg(model: Model, costume: Costume, faction: Faction, hip: complex, leg: Joints) -> None:
    knee, ankle = leg
    # The foot of a kneeling leg lies behind it.
    toward = -1 if abs((ankle - knee).imag) < 4 else 1
    foot = curve([-5 - 8j, 3 - 7j, 5 - 3.6j, 11 - 2.6j, 10, -6], True)
    model.solid(ankle.real + flip(foot, toward), PAPER, 0, 0)
    model.limb(ankle.real + flip([-4.5 - 0.6j, 9.5 - 0.6j], toward), 1.2, STRAW, 0)
    if costume.armoured:
        _greave(model, knee, ankle, costume.girth)
        cuff = knee + (ankle - knee) * 0.22
        widths = np.array([16, 18, 17, 14, 10]) * costume.girth
        model.limb([hip, knee, cuff], widths, faction.dark, 0)
        _diamonds(model, curve([hip, knee, cuff]), costume.girth, mix(faction.dark, GOLD, 0.7))
        return
    spine = curve([hip - 3j, knee, ankle])
    model.limb([hip - 3j, knee, ankle], [15, 19, 21, 22], faction.dark, 0)
    for width in (6, 14):
        pleats = ribbon(spine, [width * 0.3, width * 0.8, width])
        for pleat in np.split(pleats, 2):
            model.line(pleat, [0.2, 0.6, 0.2], mix(faction.dark, PAPER, 0.35))


def _greave(model: Model, knee: complex, ankle: complex, girth: float) -> None:
    model.limb([knee, ankle], [10 * girth, 9 * girth, 6.5], IRON, 0)
    across = 1j * (ankle - knee) / abs(ankle - knee) * girth
    for t, half in ((0.5, 4.5), (0.85, 3.6)):
        middle = knee + (ankle - knee) * t
        model.line([middle - across * half, middle + across * half], 1.1, GOLD)


def _diamonds(model: Model, spine: Points, girth: float, colour: Colour) -> None:
    """A brocade pattern down the middle of a trouser leg."""
    rows = spine[5:-3:4]
    for n, (point, step) in enumerate(zip(rows, np.gradient(rows), strict=True)):
        for across in (-4.4, 4.4) if n % 2 else (0,):
            centre = point + 1j * step / abs(step) * across * girth
            model.paint(centre + np.array([-1, -1.3j, 1, 1.3j]), colour)


def _trunk(model: Model, costume: Costume, faction: Faction, stance: Stance) -> None:
    girth = costume.girth
    for offset, angle in ((-7, 30), (7, -34), (0, -2)) if costume.armoured else ():
        with model.at(stance.hip + offset * girth - 2j, angle + stance.lean * 0.2):
            _laced_plate(model, faction, 9 * girth, 13 * girth, 16)
    with model.at(stance.hip, stance.lean):
        chest = np.array([-9 + 1j, -10 - 12j, -13 - 26j, -3 - 32j, 7 - 29j, 13 - 20j, 9 - 6j, 10 + 1j])
        model.solid(curve(chest.real * girth + chest.imag * 1j, True), faction.armour, 0, 0.05)
        if costume.armoured:
            _breastplate(model, faction, girth)
        else:
            _lapels(model, faction)
        model.limb([-9.4 * girth - 2.4j, -1.4j, 9.8 * girth - 2.4j], 4.2, PAPER, 0)
        for tail in (4 + 9j, 9 + 7j):
            model.limb([6 - 2j, tail - 1 - 3j, tail], [1.6, 2.4], PAPER, 0)


def _breastplate(model: Model, faction: Faction, girth: float) -> None:
    for y in (-7j, -10.5j, -14j):
        model.line([-9.4 * girth + y, y + 1.4j, 10 * girth + y], 0.6, faction.dark)
    model.line([-6 * girth - 28j, 2 - 24.6j, 9 * girth - 26j], 2.6, faction.dark)
    crest(model, faction, 6.4 * girth - 19j, 3.8, faction.trim)


def _lapels(model: Model, faction: Faction) -> None:
    model.solid([-3 - 31j, 6 - 29.5j, 6.4 - 19j], faces.COMPLEXION, 0, 0)
    model.limb([6 - 30j, 8.6 - 24j, 6 - 16j], 2.2, PAPER, 0)
    model.limb([-4 - 31j, 3 - 23j, 8.6 - 11j], 2.6, PAPER, 0)


def _laced_plate(model: Model, faction: Faction, top: float, bottom: float, drop: float) -> None:
    """Rows of lames, hanging from the origin."""
    model.solid([-top / 2, top / 2, bottom / 2 + drop * 1j, -bottom / 2 + drop * 1j], faction.armour, 0, 0)
    for x in np.linspace(-0.38, 0.38, 6):
        model.line([x * top, x * bottom + drop * 1j], 0.45, mix(faction.armour, faction.trim, 0.4))
    for t, width, colour in (
        (0.04, 1.3, GOLD),
        *((t, 0.7, faction.dark) for t in (0.27, 0.49, 0.71)),
        (0.94, 1.8, faction.trim),
    ):
        half = (top + (bottom - top) * t) / 2
        model.line([-half + t * drop * 1j, half + t * drop * 1j], width, colour)


def _arm(
    model: Model, costume: Costume, faction: Faction, stance: Stance, shoulder: complex, arm: Joints
) -> None:
    elbow, hand = arm
    if costume.armoured:
        model.limb([shoulder, elbow, hand], np.array([10, 9, 7, 5]) * costume.girth, faction.dark, 0)
        model.limb([elbow + (hand - elbow) * 0.3, hand], np.array([6.4, 4.8]) * costume.girth, IRON, 0)
        model.line([elbow + (hand - elbow) * 0.38, elbow + (hand - elbow) * 0.8], 0.9, GOLD)
    else:
        model.limb([elbow, hand], [6, 3.8], faces.COMPLEXION, 0)
        _sleeve(model, costume, faction, stance, [shoulder, elbow, elbow + (hand - elbow) * 0.55])
    model.solid(
        curve(hand + np.array([-3 - 2.6j, 3.2 - 3j, 3.4 + 2.6j, -2.6 + 3j]), True), faces.COMPLEXION, 0, 0
    )
    for x in (0, 1.4):
        model.line([hand + x + 0.2j, hand + x + 2.4j], 0.3, INK)


def _sleeve(model: Model, costume: Costume, faction: Faction, stance: Stance, path: list[complex]) -> None:
    shoulder, elbow, cuff = path
    colour = PAPER if costume.weapon is arms.staff else faction.armour
    hang = 1j * turn(8 + 40 * stance.wind) * min(costume.sleeve_drop, -cuff.imag)
    heel = elbow - 7 + hang
    bag = curve([cuff, cuff + hang * 0.9, cuff + hang * 1.1 - 3, heel + 3, heel - 3j, shoulder - 4 + 4j])
    model.solid([shoulder, *bag], mix(colour, INK, 0.08), 0, 0.03)
    model.line([cuff - 1.4 + 2j, cuff - 1.4 + hang * 0.8], 1.1, faction.armour if colour == PAPER else PAPER)
    model.limb(path, [9, 12, 11, 9], colour, 0)
    model.solid(oval(shoulder, 4.6), colour, 0, 0)
    model.paint(ribbon([shoulder, shoulder + (elbow - shoulder) * 0.3], 9), colour)
    mark = faction.armour if colour == PAPER else faction.trim
    crest(model, faction, shoulder + (elbow - shoulder) * 0.5, 3.4, mark)


def _cloak(model: Model, faction: Faction, stance: Stance) -> None:
    nape = stance.on_torso(-4 - 30j)
    stream = turn(max(10 + 62 * stance.wind, stance.lean))
    cloth = (
        curve([2, -8 + 2j, -9 + 26j, -19 + 62j, -7 + 54j, -1 + 66j, 6 + 54j, 14 + 62j, 8 + 10j], True)
        * stream
    )
    model.solid(nape + cloth, GOLD, 0, 0)
    model.solid(nape + cloth * 0.95 + stream * 1j, faction.flag, 0, 0.05)
    crest(model, faction, nape + (-6 + 47j) * stream, 5.5, faction.mark)
