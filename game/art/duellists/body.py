"""Dresses a stance in robes or armour, from the far arm to the near one."""

import numpy as np
from msgspec.structs import replace

from game.art.brush import Colour, mix
from game.art.crests import crest
from game.art.duellists import arms
from game.art.duellists.armoury import MINIATURE_SCALE, Weapon
from game.art.duellists.costumes import Costume
from game.art.duellists.limbs import dress_arm, dress_leg
from game.art.duellists.stances import FENCING, TWO_HEAVENS, Pose, Stance
from game.art.figures.look import Look
from game.art.outlines import curve, oval
from game.art.palette import GOLD, INK, PAPER
from game.art.sculpt import Model
from game.rules.factions import Faction

_BLOOD = "#9c1420"
_ON_GUARD = "ready", "focus", "strike"


def dress(model: Model, costume: Costume, clan: Faction, pose: Pose) -> None:
    stance, faction = _stance(costume, pose), _dyed(clan, costume)
    if pose == "kneel":
        model.paint(oval(8 - 0.6j, 12, 1.5), _BLOOD)
    with model.at(stance.hip, stance.lean + (16 if pose == "fallen" else 0)):
        for trapping in filter(None, (costume.back, costume.cape, costume.bow)):
            trapping(model, clan, stance.wind)
    look = Look.close_up(clan)
    if pose in _ON_GUARD:
        _far_hand(model, costume, look, stance.far_arm[1])
    dress_arm(model, costume, faction, stance, stance.on_torso(5 - 24j), stance.far_arm)
    if costume.weapon.scabbard:
        with model.at(stance.hip + 13 - 4j, -105 if pose != "fallen" else -95):
            arms.scabbard(model)
    for leg in (stance.rear_leg, stance.front_leg):
        dress_leg(model, costume, faction, stance.hip, leg)
    _trunk(model, costume, faction, stance, PAPER if costume.dress != "wraps" else clan.armour)
    if costume.over:
        with model.at(stance.hip, stance.lean):
            costume.over(model, clan, stance.wind)
    if pose == "kneel":
        with model.at(stance.hip, stance.lean):
            model.line([-3 - 17j, 3 - 11j, 10 - 9j], [0.4, 3.4, 0.6], _BLOOD)
    neck = 2.5 - 37j + (costume.head_size - 0.98) * (6 - 5j)
    with model.at(stance.on_torso(neck), stance.nod, costume.head_size):
        costume.head(model, clan, stance.wind, pose not in ("fallen", "bow"))
    _weapon(model, costume.weapon, look, stance, pose)
    shoulder = stance.on_torso(-4 * costume.girth - 23j)
    dress_arm(model, costume, faction, stance, shoulder, stance.near_arm)
    if costume.dress == "armour":
        with model.at(shoulder - 4j, stance.lean * 0.6 + 8, costume.girth):
            _laced_plate(model, faction, 13, 15, 16)
    elif costume.winged:
        with model.at(stance.hip, stance.lean):
            _wing(model, faction)


def _stance(costume: Costume, pose: Pose) -> Stance:
    """Whatever the far hand holds is held out, where the body does not hide it."""
    stance = costume.weapon.guards[pose]
    if costume.off_hand and pose in _ON_GUARD:
        if pose == "ready" and costume.weapon.guards is FENCING:
            stance = TWO_HEAVENS[pose]
        return stance._replace(far_arm=(stance.on_torso(17 - 17j), stance.on_torso(30 - 24j)))
    return stance


def _far_hand(model: Model, costume: Costume, look: Look, hand: complex) -> None:
    if costume.off_hand:
        with model.at(hand, 12, MINIATURE_SCALE * 0.85):
            costume.off_hand(model, look)
    elif costume.weapon.second:
        with model.at(hand, 24 if hand.real > 0 else -50):
            costume.weapon.second(model, look)


def _dyed(clan: Faction, costume: Costume) -> Faction:
    """The colours of the costume. Black armour keeps the clan's in its lacing."""
    trim = clan.armour if costume.cloth and costume.dress == "armour" else clan.trim
    return replace(clan, armour=costume.cloth or clan.armour, dark=costume.trousers or clan.dark, trim=trim)


def _wing(model: Model, faction: Faction) -> None:
    """The stiff shoulder of a kataginu."""
    model.solid([-2 - 31.5j, -20 - 30j, -11 - 22.5j, -3 - 21j, 5 - 6j, 8 - 6j, 3 - 22j], faction.dark, 0, 0)
    for start in (-16 - 29j, -9 - 30j):
        model.line([start, start * 0.3 - 16j, 6 - 8j], [0.5, 0.2], mix(faction.dark, PAPER, 0.35))


def _weapon(model: Model, weapon: Weapon, look: Look, stance: Stance, pose: Pose) -> None:
    hand = stance.near_arm[1]
    if weapon.conjured and pose not in _ON_GUARD:
        if pose == "kneel":
            with model.at(hand, 40, 0.45):
                weapon.paint(model, look)
    elif pose == "fallen":
        with model.at(20 - 2j, 90):
            weapon.paint(model, look)
    elif pose == "bow" and weapon.scabbard:
        with model.at(stance.hip + 13 - 4j, -105):
            arms.hilt(model)
    elif pose == "bow":
        with model.at(-2.5j + (40 if weapon.pole else 28), 90):
            weapon.paint(model, look)
    elif pose == "kneel":
        with model.at(hand, 4 if weapon.pole else stance.weapon_angle):
            weapon.paint(model, look)
    elif weapon.sheathed and pose != "strike":
        with model.at(hand + 1, -105):
            arms.hilt(model)
    else:
        with model.at(hand, stance.weapon_angle):
            weapon.paint(model, look)


def _trunk(model: Model, costume: Costume, faction: Faction, stance: Stance, sash: Colour) -> None:
    girth = costume.girth
    for offset, angle in ((-7, 30), (7, -34), (0, -2)) if costume.dress == "armour" else ():
        with model.at(stance.hip + offset * girth - 2j, angle + stance.lean * 0.2):
            _laced_plate(model, faction, 9 * girth, 13 * girth, 16)
    with model.at(stance.hip, stance.lean):
        chest = np.array([-9 + 1j, -10 - 12j, -13 - 26j, -3 - 32j, 7 - 29j, 13 - 20j, 9 - 6j, 10 + 1j])
        model.solid(curve(chest.real * girth + chest.imag * 1j, True), faction.armour, 0, 0.05)
        if costume.dress == "armour":
            _breastplate(model, faction, girth)
        elif costume.dress == "robes":
            _lapels(model, costume.skin)
        else:
            fold = mix(faction.armour, INK if costume.bare_arms else PAPER, 0.4)
            model.line([-2 * girth - 20j, 5 * girth - 15j, 11 * girth - 19j], [0.2, 0.9, 0.2], fold)
            model.line([2 * girth - 10j, 8.6 * girth - 11j], [0.2, 0.7, 0.2], fold)
        model.limb([-9.4 * girth - 2.4j, -1.4j, 9.8 * girth - 2.4j], 4.2, sash, 0)
        for tail in (4 + 9j, 9 + 7j):
            model.limb([6 - 2j, tail - 1 - 3j, tail], [1.6, 2.4], sash, 0)


def _breastplate(model: Model, faction: Faction, girth: float) -> None:
    for y in (-7j, -10.5j, -14j):
        model.line([-9.4 * girth + y, y + 1.4j, 10 * girth + y], 0.6, faction.dark)
    model.line([-6 * girth - 28j, 2 - 24.6j, 9 * girth - 26j], 2.6, faction.dark)
    crest(model, faction, 6.4 * girth - 19j, 3.8, faction.trim)


def _lapels(model: Model, skin: Colour) -> None:
    model.solid([-3 - 31j, 6 - 29.5j, 6.4 - 19j], skin, 0, 0)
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
