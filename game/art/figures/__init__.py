"""The miniatures, seen from above and without their bases."""

from typing import get_args

from game.art.figures.foot import on_foot
from game.art.figures.horse import on_horseback
from game.art.figures.kits import KITS
from game.art.figures.look import Look, Pose
from game.art.layering import is_fine, layered
from game.art.livery import Livery
from game.art.sculpt import Model, Sprite

__all__ = ["FIGURES", "POSES", "Pose", "corpse", "figure", "hand"]

FIGURES: tuple[str, ...] = tuple(KITS)
POSES: tuple[Pose, ...] = get_args(Pose)

# A bowed figure marks a unit that has acted. Its shape alone is too small a sign, so it is also in shade.
_DUSK = {"bowed": 0.36, "fallen": 0.15}


def figure(
    kind: str,
    livery: Livery,
    facing: float,
    ppi: float,
    pose: str = "stand",
    sway: int = 0,
    mounted: bool = False,
) -> Sprite:
    """`sway` (-1, 0 or 1) varies the pose so that ranks never look stamped. An unknown kind is a samurai."""
    model, kit = Model(facing), KITS.get(kind, KITS["samurai"])
    arrange = on_horseback if mounted or kind == "cavalry" else on_foot
    arrange(model, kit, Look(livery.faction, pose, sway, is_fine(ppi)))
    shadow = 0.03 if pose == "fallen" else 0.07
    return layered(model, ppi, max(0.009, 0.4 / ppi), shadow, _DUSK.get(pose, 0))


def corpse(kind: str, livery: Livery, direction: float, ppi: float) -> Sprite:
    """The slain at full length. The origin is at the feet, and the head lies towards `direction`."""
    model, kit = Model(direction), KITS.get(kind, KITS["samurai"])
    with model.at(-1j * kit.scale, 0, 1.3):
        on_foot(model, kit, Look(livery.faction, "fallen", 0, is_fine(ppi)))
    return layered(model, ppi, max(0.009, 0.4 / ppi), 0.03, 0.45)


def hand(kind: str) -> complex:
    """Where the free hand is, in inches, when standing and facing 0."""
    kit = KITS.get(kind, KITS["samurai"])
    return kit.weapon.ready.left_hand * kit.scale
