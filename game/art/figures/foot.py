"""Poses a kit on foot. Units are inches, and the figure faces up the page."""

from game.art.crests import crest
from game.art.figures.kits import Kit
from game.art.figures.look import Look
from game.art.outlines import SIDES, curve, flip, mirrored, oval
from game.art.palette import HAIR, IRON, STRAW
from game.art.sculpt import Model

_FEET = {
    "stride": (-0.15 - 0.36j, 0.15 + 0.42j),
    "strike": (-0.17 - 0.3j, 0.2 + 0.36j),
    "flee": (0.13 - 0.34j, -0.14 + 0.52j),
}
# How far the shoulders move, and how many degrees they turn.
_LEAN = {"stride": (-0.04j, 8), "strike": (-0.13j, -10), "flee": (-0.1j, -14)}


def on_foot(model: Model, kit: Kit, look: Look) -> None:
    with model.at(scale=kit.scale):
        if look.pose == "fallen":
            prone(model, kit, look)
        elif look.pose == "bowed":
            _kneeling(model, kit, look)
        else:
            for foot in _FEET.get(look.pose, ()):
                model.limb([foot.real + 0.05j, foot], [0.19, 0.12], look.faction.dark, 0.05)
                model.solid(oval(foot, 0.06, 0.095), IRON, 0.08, 0)
            upper_body(model, kit, look)


def upper_body(model: Model, kit: Kit, look: Look) -> None:
    shift, twist = _LEAN.get(look.pose, (0j, 0))
    with model.at(shift, twist + 4 * look.sway):
        if kit.cloak:
            kit.cloak(model, look)
        if look.pose == "flee":
            _arms(model, kit, look, -0.44 - 0.42j, 0.5 - 0.3j)
            kit.torso(model, look)
            if kit.shows_weapon:
                grip, angle = (0.74 - 0.26j, 88) if kit.weapon.crosswise else (0.54 - 0.3j, 28)
                with model.at(grip, angle):
                    kit.weapon.paint(model, look)
        else:
            _armed(model, kit, look)
        for load in filter(None, (kit.quiver, kit.pack)):
            load(model, look)
        with model.at(0, 40 if look.pose == "flee" else 0):
            kit.head(model, look)


def _armed(model: Model, kit: Kit, look: Look) -> None:
    hold = kit.weapon.strike if look.pose == "strike" else kit.weapon.ready
    _arms(model, kit, look, hold.left_hand, hold.right_hand)
    kit.torso(model, look)
    with model.at(hold.grip, hold.angle + 2 * look.sway):
        kit.weapon.paint(model, look)
    if kit.off_hand and look.pose != "strike":
        with model.at(hold.left_hand, -24):
            kit.off_hand(model, look)
    for hand in (hold.left_hand, hold.right_hand) if look.fine else ():
        model.ball(hand, 0.052, kit.skin, 0.6)


def _arms(model: Model, kit: Kit, look: Look, left: complex, right: complex) -> None:
    for side, hand in ((-1, left), (1, right)):
        shoulder = 0.26 * side + 0.02j
        elbow = (shoulder + hand) / 2 + 0.13 * side - 0.04j
        model.limb([shoulder, elbow, hand], [0.17, 0.15, 0.1], kit.sleeve_colour(look), 0.25)
        model.solid(oval(hand, 0.052)[::3], kit.skin, 0.3, 0)


def _kneeling(model: Model, kit: Kit, look: Look) -> None:
    """A deep bow: soles behind, the whole back showing, and the weapon laid aside."""
    laid_down(model, kit, look, 0.54 if kit.shows_weapon else 0.4, 0.85)
    for side in SIDES:
        model.solid(oval(0.09 * side + 0.39j, 0.06, 0.085), STRAW, 0.05, 0)
    bent_double(model, kit, look)


def bent_double(model: Model, kit: Kit, look: Look) -> None:
    faction = look.faction
    for side in SIDES:
        model.limb([0.1 * side + 0.3j, 0.23 * side + 0.06j], [0.2, 0.17], faction.dark, 0.1)
    model.solid([-0.15 + 0.1j, 0.15 + 0.1j, 0.22 + 0.31j, 0.37j, -0.22 + 0.31j], faction.armour, 0.2, 0.03)
    with model.at(-0.13j, 0, 0.8):
        _arms(model, kit, look, -0.24 - 0.34j, 0.24 - 0.34j)
        kit.torso(model, look)
    model.solid(
        curve(mirrored([0.22 - 0.22j, 0.2, 0.15 + 0.19j]), True), kit.coat or faction.armour, 0.46, 0.1
    )
    model.line([-0.15 + 0.15j, 0.19j, 0.15 + 0.15j], 0.045, faction.dark)
    if look.fine:
        _badge(model, look, 0.02j)
    with model.at(-0.27j, 0, 0.82):
        kit.head(model, look)


def _badge(model: Model, look: Look, centre: complex) -> None:
    if look.fine:
        crest(model, look.faction, centre, 0.11, look.faction.trim)
    else:
        model.paint(oval(centre, 0.07), look.faction.trim)


def laid_down(model: Model, kit: Kit, look: Look, x: float, longest: float) -> None:
    behind, ahead = kit.weapon.span
    scale = min(1, (1.6 if kit.shows_weapon else longest) / (behind + ahead))
    angle = 90 if kit.weapon.crosswise else 0
    x += 0.14 if kit.shows_weapon and kit.weapon.crosswise else 0
    with model.at(x + (ahead - behind) * scale * 0.5j, angle, scale):
        kit.weapon.paint(model, look._replace(pose="fallen"))


def prone(model: Model, kit: Kit, look: Look) -> None:
    if kit.remains:
        kit.remains(model, look)
        return
    faction, sleeves = look.faction, kit.sleeve_colour(look)
    with model.at(0, 14):
        laid_down(model, kit, look, 0.64 if kit.shows_weapon else 0.55, 1.1)
    for leg in ([-0.08 + 0.1j, -0.14 + 0.38j, -0.1 + 0.64j], [0.08 + 0.1j, 0.36 + 0.26j, 0.2 + 0.52j]):
        model.limb(leg, [0.2, 0.18, 0.08], faction.dark, 0.05)
        model.solid(oval(leg[-1] + 0.03j, 0.05, 0.08), STRAW, 0.1, 0)
    for side, arm in (
        (-1, [0.14 - 0.26j, 0.42 - 0.2j, 0.38 + 0.08j]),
        (1, [0.14 - 0.26j, 0.38 - 0.34j, 0.31 - 0.62j]),
    ):
        model.limb(flip(arm, side), [0.15, 0.14, 0.09], sleeves, 0.08)
        model.ball(complex(flip(arm, side)[-1]), 0.05, kit.skin, 0.1)
    model.solid([-0.15, 0.15, 0.24 + 0.25j, 0.29j, -0.24 + 0.25j], faction.armour, 0.14, 0.02)
    model.solid(curve(mirrored([0.27 - 0.4j, 0.17 + 0.08j]), True), kit.coat or sleeves, 0.2, 0.1)
    _badge(model, look, -0.17j)
    model.ball(-0.02 - 0.44j, 0.1, HAIR, 0.22)
    with model.at(-0.04 - 0.48j, -25 + 15 * look.sway, 0.82):
        kit.head(model, look)
