"""A duellist's legs and arms, in whatever he wears on them."""

import numpy as np

from game.art.brush import Colour, mix
from game.art.crests import crest
from game.art.duellists.costumes import Costume
from game.art.duellists.stances import Joints, Stance
from game.art.outlines import Points, curve, flip, oval, ribbon, turn
from game.art.palette import GOLD, INK, IRON, PAPER, STRAW
from game.art.sculpt import Model
from game.rules.factions import Faction


def dress_leg(model: Model, costume: Costume, faction: Faction, hip: complex, leg: Joints) -> None:
    knee, ankle = leg
    # The foot of a kneeling leg lies behind it.
    toward = -1 if abs((ankle - knee).imag) < 4 else 1
    foot = curve([-5 - 8j, 3 - 7j, 5 - 3.6j, 11 - 2.6j, 10, -6], True)
    if ankle.imag < -10:
        shin = (ankle - knee) / abs(ankle - knee)
        sole, tilt, toward = ankle + 5 * shin, float(np.angle(shin, deg=True)) - 90, 1
    else:
        sole, tilt = complex(ankle.real), 0
    with model.at(sole, tilt):
        if costume.dress == "hide":
            model.solid(flip(foot, toward) * costume.girth**0.6, costume.skin, 0, 0)
        else:
            model.solid(flip(foot, toward), IRON if costume.dress == "wraps" else PAPER, 0, 0)
            model.limb(flip([-4.5 - 0.6j, 9.5 - 0.6j], toward), 1.2, STRAW, 0)
    if costume.dress == "hide":
        model.limb([hip, knee, ankle], np.array([14, 14, 9.5, 9.5, 6]) * costume.girth, costume.skin, 0)
        return
    if costume.dress == "wraps":
        _gaiter(model, knee, ankle)
        model.limb([hip, knee, knee + (ankle - knee) * 0.35], [15, 17, 16, 13, 8.5], faction.dark, 0)
        return
    if costume.dress == "armour":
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


def _gaiter(model: Model, knee: complex, ankle: complex) -> None:
    model.limb([knee, ankle], [9, 8, 6], "#55535f", 0)
    across = 3.4j * (ankle - knee) / abs(ankle - knee)
    for t in (0.45, 0.62, 0.79):
        middle = knee + (ankle - knee) * t
        model.line([middle - across, middle + across + (ankle - knee) * 0.1], 0.7, "#b9b4ae")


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


def dress_arm(
    model: Model, costume: Costume, faction: Faction, stance: Stance, shoulder: complex, arm: Joints
) -> None:
    elbow, hand = arm
    if costume.dress == "armour":
        model.limb([shoulder, elbow, hand], np.array([10, 9, 7, 5]) * costume.girth, faction.dark, 0)
        model.limb([elbow + (hand - elbow) * 0.3, hand], np.array([6.4, 4.8]) * costume.girth, IRON, 0)
        model.line([elbow + (hand - elbow) * 0.38, elbow + (hand - elbow) * 0.8], 0.9, GOLD)
    elif costume.dress != "robes":
        bulk, colour = costume.girth, costume.skin if costume.bare_arms else faction.armour
        model.solid(oval(shoulder, 5.2 * bulk), colour, 0, 0)
        model.limb([shoulder, elbow, hand], np.array([9.4, 9, 6.4, 7, 4.4]) * bulk, colour, 0)
        model.paint(oval(shoulder, 4.5 * bulk), colour)
        if costume.tattoo:
            t = np.linspace(0, 1, 30)
            serpent = shoulder + (elbow - shoulder) * (1.15 * t - 0.15 + 0.16j * np.sin(t * 14))
            model.line(serpent, [3, 2.2, 0.6], costume.tattoo)
        cuff = GOLD if costume.dress == "hide" else "#8d8996"
        model.limb([elbow + (hand - elbow) * t for t in (0.62, 0.85)], 5.8 * bulk, cuff, 0)
    else:
        model.limb([elbow, hand], [6, 3.8], costume.skin, 0)
        _sleeve(model, costume, faction, stance, [shoulder, elbow, elbow + (hand - elbow) * 0.55])
    with model.at(hand, 0, costume.girth if costume.dress == "hide" else 1):
        model.solid(curve([-3 - 2.6j, 3.2 - 3j, 3.4 + 2.6j, -2.6 + 3j], True), costume.skin, 0, 0)
        for x in (0, 1.4):
            model.line([x + 0.2j, x + 2.4j], 0.3, INK)


def _sleeve(model: Model, costume: Costume, faction: Faction, stance: Stance, path: list[complex]) -> None:
    shoulder, elbow, cuff = path
    colour = costume.sleeves or faction.armour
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
