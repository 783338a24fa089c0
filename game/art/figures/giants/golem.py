"""The golem: a temple guardian of granite and bronze, bound with sacred rope, that swings a temple bell."""

import numpy as np

from game.art.brush import mix
from game.art.crests import crest
from game.art.figures.giants.build import Build, Joints, eyes_shut
from game.art.figures.giants.masonry import block, boulder, slab
from game.art.figures.giants.standing import bearing
from game.art.figures.look import Look
from game.art.outlines import SIDES, Points, box, curve, flip, mirrored, oval, turn
from game.art.palette import BRASS, GOLD, INK, PAPER, STRAW, VERMILION
from game.art.sculpt import Model

_GRANITE, _DARK_GRANITE, _FISSURE = "#a9adb0", "#7d828c", "#3c3e4a"
_BRONZE, _VERDIGRIS, _SPIRIT = "#c98a34", "#3f9a86", "#b4fbff"


def _leg(model: Model, look: Look, joints: Joints) -> None:
    hip, knee, ankle = joints
    block(model, slab(knee, ankle, 0.54, 0.42), _DARK_GRANITE, 0.08)
    block(model, slab(hip, knee, 0.66, 0.56), _GRANITE, 0.12)


def _arm(model: Model, look: Look, joints: Joints) -> None:
    shoulder, elbow, wrist = joints
    block(model, slab(shoulder, elbow, 0.52, 0.48), _DARK_GRANITE, 0.22)
    block(model, slab(elbow, wrist, 0.6, 0.46), _GRANITE, 0.3)
    with model.at(wrist + (elbow - wrist) * 0.42, bearing(joints)):
        block(model, box(0, 0.62, 0.2), _BRONZE, 0.36, 0.05)
        _talisman(model, 0.3j, 70, 0.8)


def _foot(model: Model, look: Look) -> None:
    block(model, slab(0.1j, -0.32j, 0.46, 0.58), _GRANITE, 0.04)
    for x in (-0.1, 0.1):
        model.line([x - 0.48j, x - 0.26j], 0.035, _FISSURE)


def _open_hand(model: Model, look: Look) -> None:
    for angle, length in ((-28, 0.46), (0, 0.52), (28, 0.46), (84, 0.4)):
        block(model, slab(0, -1j * length * turn(angle), 0.17, 0.18), _GRANITE, 0.36, 0.04)
    block(model, slab(0.08j, -0.1j, 0.46, 0.54), _GRANITE, 0.42, 0.08)


def _fist(model: Model, look: Look) -> None:
    block(model, slab(0.08j, -0.12j, 0.52, 0.6), _GRANITE, 0.66, 0.08)
    for x in (-0.14, 0, 0.14):
        model.line([x - 0.28j, x - 0.06j], 0.035, _FISSURE)


def _talisman(model: Model, centre: complex, angle: float, size: float = 1) -> None:
    with model.at(centre, angle, size):
        model.solid(box(0, 0.2, 0.46), PAPER, 0.6, 0)
        model.line([-0.17j, 0.06 - 0.07j, -0.06, 0.05 + 0.07j, 0.17j], 0.06, VERMILION)


def _rope(model: Model, path: Points, z: float) -> None:
    """Thick, twisted rice straw: a row of slanting strands."""
    run = np.concatenate([[0], abs(np.diff(path)).cumsum()])
    knots = np.interp(np.arange(0, run[-1], 0.17), run, path)
    for knot, step in zip(knots, np.gradient(knots), strict=True):
        model.solid(knot + oval(0, 0.17, 0.09)[::3] * step / abs(step) * turn(52), STRAW, z, 0.05)


def _streamer(model: Model, root: complex, angle: float) -> None:
    """The zigzag of folded paper that marks a holy thing."""
    zigzag = [-0.07, 0.07, 0.07 + 0.14j, 0.16 + 0.12j, 0.14 + 0.32j, 0.23 + 0.3j, 0.18 + 0.56j]
    with model.at(root, angle):
        model.solid([*zigzag, 0.04 + 0.42j, -0.03 + 0.42j, -0.02 + 0.24j, -0.1 + 0.24j], "#ffffff", 0.5, 0)


def _skirt(model: Model, look: Look) -> None:
    for angle in (-64, 64, -30, 30):
        with model.at(-0.3j, angle):
            model.solid([-0.14, 0.14, 0.27 + 0.96j, -0.27 + 0.96j], look.faction.armour, 0.16, 0)
            model.line([-0.26 + 0.91j, 0.26 + 0.91j], 0.1, GOLD)
    apron = np.array([-0.3, 0.3, 0.38 + 0.9j, 1.0j, -0.38 + 0.9j])
    model.solid(apron, look.faction.flag, 0.22, 0)
    crest(model, look.faction, 0.62j, 0.28, look.faction.mark)


def _shoulder_plate(model: Model, look: Look) -> None:
    block(model, slab(-0.26j, 0.26j, 0.72, 0.72), _BRONZE, 0.52, 0.06)
    model.solid(slab(-0.2j, 0.2j, 0.52, 0.52), look.faction.armour, 0.54, 0)
    for x in (-0.09, 0.09):
        model.line([x - 0.34j, x + 0.34j], 0.04, mix(look.faction.armour, look.faction.trim, 0.7))


def _back(model: Model, look: Look) -> None:
    block(model, mirrored([0.6 - 0.46j, 1.0 - 0.2j, 0.92 + 0.44j, 0.46 + 0.84j]), _GRANITE, 0.36, 0.16)
    for side in SIDES:
        with model.at(1.0 * side + 0.04j, -14 * side):
            _shoulder_plate(model, look)
    for root, angle in ((-0.72 + 0.58j, 44), (0.66 + 0.62j, -24)):
        _streamer(model, root, angle + 10 * look.sway)
    _rope(
        model, curve([-0.68 - 0.4j, -0.8 + 0.4j, -0.36 + 0.76j, 0.36 + 0.76j, 0.8 + 0.4j, 0.66 - 0.5j]), 0.56
    )


def _chest(model: Model, look: Look) -> None:
    block(model, mirrored([0.6 - 0.1j, 0.66 + 0.5j, 0.4 + 0.8j]), _DARK_GRANITE, 0.3)
    for side in SIDES:
        block(model, flip([-0.74j, 0.7 - 0.74j, 0.78 - 0.1j, 0.5 + 0.16j, 0.1j], side), _GRANITE, 0.4)
        with model.at(0.96 * side - 0.5j, 20 * side, 0.9):
            _shoulder_plate(model, look)
    _talisman(model, -0.3 - 0.16j, 12)
    _rope(model, curve([-0.76 + 0.44j, 0.76j, 0.86 + 0.42j]), 0.5)


def _halo(model: Model, look: Look) -> None:
    for angle in range(-100, 101, 25):
        with model.at(-0.06j, angle):
            model.solid([-0.11 - 0.56j, -0.84j, 0.11 - 0.56j], BRASS, 0.62, 0)
    model.solid(oval(-0.06j, 0.64), GOLD, 0.64, 0)
    model.solid(oval(-0.06j, 0.55), look.faction.dark, 0.62, 0)


def _mask(model: Model, look: Look) -> None:
    block(model, mirrored([0.24 - 0.4j, 0.42 - 0.2j, 0.44 + 0.26j, 0.22 + 0.56j]), "#c3c6c6", 0.8, 0.07)
    block(model, mirrored([0.1 - 0.58j, 0.42 - 0.36j, 0.44 - 0.22j]), _BRONZE, 0.88, 0.04)
    model.solid(oval(-0.38j, 0.08), look.faction.armour, 0.92, 0.05)
    for side in SIDES:
        model.paint(flip([0.03 - 0.05j, 0.4 - 0.2j, 0.37 + 0.07j, 0.1 + 0.11j], side), "#1c2634")
        if not eyes_shut(look):
            model.paint(flip([0.1, 0.34 - 0.1j, 0.31 + 0.03j, 0.14 + 0.06j], side), _SPIRIT)
    gape = 0.48j if look.pose == "strike" else 0.4j
    model.paint(mirrored([0.2 + 0.26j, 0.28 + gape + 0.02j, 0.16 + gape]), INK)
    model.paint(box(0.3j, 0.34, 0.055), PAPER)
    block(model, mirrored([0.035 - 0.06j, 0.12 + 0.2j]), "#c3c6c6", 0.9, 0.05)


def _face(model: Model, look: Look) -> None:
    with model.at(0, 0, 0.94):
        _halo(model, look)
        _mask(model, look)


def _bell(model: Model, look: Look) -> None:
    model.limb([0.46j, -0.9j], 0.17, "#8a2a1a", 0.5)
    crown = curve([-0.38 - 1.5j, -0.36 - 0.9j, -0.24 - 0.72j, 0.24 - 0.72j, 0.36 - 0.9j, 0.38 - 1.5j])
    model.solid([*crown, 0.44 - 1.64j, -0.44 - 1.64j], _VERDIGRIS, 0.54, 0.15)
    for x in (-0.2, 0, 0.2):
        for y in (0.94j, 1.1j):
            model.paint(oval(x - y, 0.045)[::4], BRASS)
    model.line([-0.37 - 1.28j, 0.37 - 1.28j], 0.06, _BRONZE)
    block(model, box(-1.6j, 0.92, 0.16), _BRONZE, 0.6, 0.04)


def _rubble(model: Model, look: Look) -> None:
    rng = np.random.default_rng(5)
    for _ in range(34):
        chip = complex(rng.uniform(-1.3, 1.3), -rng.uniform(0.2, 5.8))
        block(model, boulder(rng, chip, rng.uniform(0.09, 0.24)), _DARK_GRANITE, 0.02, 0.05)
    for centre, angle in ((-0.6 - 0.56j, 200), (0.56 - 0.5j, 150)):
        with model.at(centre, angle):
            _foot(model, look)
    for start, end in ((-0.7 - 1.2j, -0.5 - 1.8j), (0.4 - 1.2j, 0.76 - 1.7j), (-1.1 - 3.3j, -1.0 - 2.7j)):
        block(model, slab(start, end, 0.6, 0.7), _GRANITE, 0.1)
    with model.at(0.1 - 2.9j, 14, 0.9):
        _skirt(model, look)
    for centre, radius in ((0.5 - 3.1j, 0.5), (-0.3 - 3.2j, 0.52), (0.46 - 4.0j, 0.62), (-0.5 - 4.1j, 0.56)):
        block(model, boulder(rng, centre, radius), _GRANITE, 0.3, 0.14)
    for centre, angle in ((-1.0 - 4.6j, 40), (1.06 - 3.5j, -20)):
        with model.at(centre, angle, 0.9):
            _shoulder_plate(model, look)
    _rope(model, curve([-1.2 - 3.7j, -0.2 - 3.4j, 0.3 - 3.9j, 0.9 - 2.9j, 1.1 - 2.1j]), 0.5)
    _talisman(model, 0.5 - 4.2j, 30)
    with model.at(1.0 - 4.9j, 20, 0.9):
        _open_hand(model, look)
    with model.at(-0.06 - 5.24j, -28, 1.15):
        _mask(model, look)
        model.line([0.1 - 0.3j, 0.02 - 0.1j, 0.2 + 0.16j, 0.1 + 0.54j], [0.05, 0.03], _FISSURE)


GOLEM = Build(
    base=3,
    hides=(_GRANITE, _DARK_GRANITE),
    leg=_leg,
    arm=_arm,
    foot=_foot,
    open_hand=_open_hand,
    fist=_fist,
    kilt=_skirt,
    back=_back,
    chest=_chest,
    face=_face,
    weapon=_bell,
    remains=_rubble,
)
