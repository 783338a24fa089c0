"""The miniatures, seen from above and without their bases."""

from typing import get_args

from game.art.emblems import glow
from game.art.figures.armoury import WEAPONS, kit_for, plain
from game.art.figures.foot import on_foot
from game.art.figures.giants import GIANTS, giant
from game.art.figures.giants.standing import free_hand
from game.art.figures.horse import on_horseback
from game.art.figures.kits import KITS
from game.art.figures.look import Look, Painter, Pose
from game.art.figures.train import pack_ox, war_drum
from game.art.figures.wolf import wolf_rider
from game.art.layering import is_fine, layered
from game.art.livery import Livery
from game.art.sculpt import Model, Sprite, over

__all__ = ["FIGURES", "GIANTS", "POSES", "WEAPONS", "Pose", "corpse", "figure", "hand"]

_TEAMS: dict[str, Painter] = {"wolf-rider": wolf_rider, "baggage": pack_ox, "war-drum": war_drum}

FIGURES: tuple[str, ...] = (*KITS, *_TEAMS, *GIANTS)
POSES: tuple[Pose, ...] = get_args(Pose)

# A bowed figure marks a unit that has acted. Its shape alone is too small a sign, so it is also in shade.
_DUSK = {"bowed": 0.36, "fallen": 0.15}
# A corpse is ground to be fought over, so it fades towards the colour of dust.
_DUST, _DUSTINESS = "#77735f", 0.52


def figure(
    kind: str,
    livery: Livery,
    facing: float,
    ppi: float,
    pose: str = "stand",
    sway: int = 0,
    mounted: bool = False,
) -> Sprite:
    """`sway` (-1, 0 or 1) varies the pose so that ranks never look stamped. An unknown kind is a samurai.

    A kind that has a kit may name one of WEAPONS after a plus sign, as in "samurai+yari".
    A striding giant leads with its left foot at sway 1, and with its right at -1.
    """
    model, look, dusk = Model(facing), Look(livery.faction, pose, sway, is_fine(ppi)), _DUSK.get(pose, 0)
    _arrange(model, kind, look, mounted)
    if plain(kind) in GIANTS:
        shadow = 0.06 if pose == "fallen" else 0.05 * GIANTS[plain(kind)].base
        return layered(model, ppi, max(0.016, 0.45 / ppi), shadow, dusk, fine=True)
    sprite = layered(model, ppi, max(0.009, 0.4 / ppi), 0.03 if pose == "fallen" else 0.07, dusk)
    aura = kit_for(kind).aura
    return over(sprite, glow(ppi * 1.05, aura, 1.7)) if aura and not dusk else sprite


def corpse(kind: str, livery: Livery, direction: float, ppi: float) -> Sprite:
    """The slain at full length, on a strip as wide as its base and twice as long.

    The origin is the middle of the strip's foot end, and the head lies towards `direction`.
    """
    model, large = Model(direction), plain(kind) in GIANTS
    look = Look(livery.faction, "slain" if large else "fallen", 0, is_fine(ppi))
    with model.at(0 if large else -1.5j if plain(kind) in (*_TEAMS, "cavalry") else -1j):
        _arrange(model, kind, look, mounted=False)
    return layered(model, ppi, max(0.009, 0.3 / ppi), 0.04, _DUSTINESS, _DUST, fine=large or None)


def hand(kind: str) -> complex:
    """Where the free hand is, in inches, at facing 0. A giant's stays there as it strides."""
    if plain(kind) in GIANTS:
        return free_hand(GIANTS[plain(kind)])
    kit = kit_for(kind, plain(kind) == "cavalry")
    return kit.weapon.ready.left_hand * kit.scale


def _arrange(model: Model, name: str, look: Look, mounted: bool) -> None:
    kind = plain(name)
    if kind in GIANTS:
        giant(model, GIANTS[kind], look)
    elif kind in _TEAMS:
        _TEAMS[kind](model, look)
    elif mounted or kind == "cavalry":
        on_horseback(model, kit_for(name, mounted=True), look, trooper=kind == "cavalry")
    else:
        on_foot(model, kit_for(name), look)
