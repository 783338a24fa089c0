"""The miniatures, seen from above and without their bases."""

from typing import get_args

from game.art.dyes import dyeing
from game.art.figures.foot import on_foot
from game.art.figures.giants import giant
from game.art.figures.giants.outfits import build_for
from game.art.figures.giants.standing import free_hand
from game.art.figures.horse import on_horseback
from game.art.figures.look import Look, Painter, Pose
from game.art.figures.magic import conjure
from game.art.figures.train import pack_ox, war_drum
from game.art.figures.wardrobe import kit_for
from game.art.figures.wolf import wolf_rider
from game.art.layering import is_fine, layered
from game.art.livery import Livery
from game.art.outlines import turn
from game.art.sculpt import Model, Sprite
from game.content.figures import GIANTS, Worn, outfit

__all__ = ["POSES", "Pose", "corpse", "figure", "hand", "is_giant"]

_TEAMS: dict[str, Painter] = {"wolf-rider": wolf_rider, "baggage": pack_ox, "war-drum": war_drum}

POSES: tuple[Pose, ...] = get_args(Pose)

# A bowed figure marks a unit that has acted. Its shape alone is too small a sign, so it is also in shade.
_DUSK = {"bowed": 0.36, "fallen": 0.15}
# A corpse is ground to be fought over, so it fades towards the colour of dust.
_DUST, _DUSTINESS = "#77735f", 0.52


def figure(
    name: str,
    livery: Livery,
    facing: float,
    ppi: float,
    pose: str = "stand",
    sway: int = 0,
    mounted: bool = False,
) -> Sprite:
    """`name` is a kind and its parts, as in "samurai+antlers+yari".

    `sway` (-1, 0 or 1) varies the pose so that ranks never look stamped.
    A striding giant leads with its left foot at sway 1, and with its right at -1.
    """
    # One who is drawn at twice the size has room for detail at half the scale.
    fine = is_fine(ppi * (2 if outfit(name).parts.get("build") == Worn("towering") else 1))
    model, look, dusk = Model(facing), Look(livery.faction, pose, sway, fine), _DUSK.get(pose, 0)
    magic, size = outfit(name).parts.get("magic"), build_for(name).base if is_giant(name) else 1
    if magic and pose != "fallen":
        conjure(
            model, magic.word, (0.6 * size * turn(way + 6 * sway) for way in (18, 90, 162)), 0.85 * size**0.7
        )
    _arrange(model, name, look, mounted)
    if is_giant(name):
        shadow = 0.06 if pose == "fallen" else 0.05 * size
        return layered(model, ppi, max(0.016, 0.45 / ppi), shadow, dusk, fine=True)
    return layered(model, ppi, max(0.009, 0.4 / ppi), 0.03 if pose == "fallen" else 0.07, dusk)


def corpse(name: str, livery: Livery, direction: float, ppi: float) -> Sprite:
    """The slain at full length, on a strip as wide as its base and twice as long.

    The origin is the middle of the strip's foot end, and the head lies towards `direction`.
    """
    model, large = Model(direction), is_giant(name)
    look = Look(livery.faction, "slain" if large else "fallen", 0, is_fine(ppi))
    with model.at(0 if large else -1.5j if outfit(name).kind in (*_TEAMS, "cavalry") else -1j):
        _arrange(model, name, look, mounted=False)
    return layered(model, ppi, max(0.009, 0.3 / ppi), 0.04, _DUSTINESS, _DUST, fine=large or None)


def hand(name: str) -> complex:
    """Where the free hand is, in inches, at facing 0. A giant's stays there as it strides."""
    if is_giant(name):
        return free_hand(build_for(name))
    kit = kit_for(name, outfit(name).kind == "cavalry")
    return kit.weapon.ready.left_hand * kit.scale


def is_giant(name: str) -> bool:
    return outfit(name).kind in GIANTS


def _arrange(model: Model, name: str, look: Look, mounted: bool) -> None:
    kind, parts = outfit(name)
    if kind in GIANTS:
        giant(model, name, look)
    elif kind in _TEAMS:
        _TEAMS[kind](model, look)
    else:
        with dyeing(model, parts.get("skin"), look.faction):
            if mounted or kind == "cavalry":
                on_horseback(model, kit_for(name, mounted=True), look, kind == "cavalry", parts.get("mount"))
            else:
                on_foot(model, kit_for(name), look)
