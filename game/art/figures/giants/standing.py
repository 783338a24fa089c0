"""Poses a giant on its feet, facing up the page, with its face tipped to the viewer."""

import cmath
import math
from typing import NamedTuple

from game.art.figures.giants.build import Build, Joints
from game.art.figures.look import Look
from game.art.outlines import SIDES, turn
from game.art.sculpt import Model


class Stance(NamedTuple):
    feet: tuple[complex, complex]
    free_arm: tuple[complex, complex]
    """The left elbow and hand, which move with the shoulders."""
    weapon_arm: tuple[complex, complex]
    weapon_angle: float
    lean: complex = 0j
    twist: float = 0
    head_turn: float = 0
    head_size: float = 1.22


_TILT = 38
_STAND = Stance((-0.66 - 0.72j, 0.74 + 1.0j), (-1.56 - 0.34j, -1.28 - 1.1j), (1.58 - 0.26j, 1.36 - 1.0j), -52)
_STANCES = {
    "strike": Stance(
        (-0.74 - 0.9j, 0.7 + 1.4j),
        (-1.48 + 0.05j, -1.3 - 0.66j),
        (1.44 - 0.56j, 1.14 - 1.24j),
        -14,
        lean=-0.22j,
        twist=-16,
        head_turn=12,
        head_size=1.32,
    ),
    "bowed": Stance(
        (-0.5 + 1.2j, 0.5 + 1.2j),
        (-1.3 - 0.44j, -0.92 - 1.1j),
        (1.3 - 0.44j, 0.96 - 1.14j),
        -88,
        head_size=1.1,
    ),
    "flee": Stance(
        (0.1 - 1.0j, -0.56 + 1.5j),
        (-1.3 - 0.56j, -1.0 - 1.26j),
        (1.44 + 0.1j, 1.36 + 0.74j),
        186,
        lean=-0.14j,
        twist=10,
        head_turn=24,
    ),
}


def _stance(pose: str, sway: float) -> Stance:
    if pose != "stride":
        return _STANCES.get(pose, _STAND)
    step = sway or 0.4
    # The free hand is held still against the roll of the shoulders, as it may be carrying someone.
    lean, twist = -0.1 * step - 0.04j, -11 * step
    hand = (_STAND.free_arm[1] - lean) / turn(twist)
    return _STAND._replace(
        feet=(-0.66 + 0.08j - 1.34j * step, 0.66 + 0.08j + 1.34j * step),
        free_arm=(-1.58 - 0.34j - 0.1j * step, hand),
        weapon_angle=-44 + 4 * step,
        lean=lean,
        twist=twist,
        head_turn=7 * step,
    )


def free_hand(build: Build) -> complex:
    return _STAND.free_arm[1] * build.scale


def bearing(joints: Joints) -> float:
    """The way that a limb's last bone points, in degrees clockwise from up the page."""
    return math.degrees(cmath.phase((joints[2] - joints[1]) * 1j))


def on_its_feet(model: Model, build: Build, look: Look) -> None:
    stance = _stance(look.pose, look.sway)
    for side, foot in zip(SIDES, stance.feet, strict=True):
        hip = 0.42 * side + 0.4j
        with model.at(foot, 10 * side):
            build.foot(model, look)
        build.leg(model, look, (hip, (hip + foot) / 2 + 0.12 * side, foot))
    with model.at(0.62j, -stance.twist * 0.6):
        build.kilt(model, look)
    with model.at(stance.lean, stance.twist):
        _upper_body(model, build, look, stance)


def _upper_body(model: Model, build: Build, look: Look, stance: Stance) -> None:
    left, right = (-0.88 + 0.06j, *stance.free_arm), (0.88 + 0.06j, *stance.weapon_arm)
    if build.wings:
        build.wings(model, look)
    for arm in (left, right):
        build.arm(model, look, arm)
    with model.at(left[2], bearing(left)):
        build.open_hand(model, look)
    build.back(model, look)
    with model.at(right[2], stance.weapon_angle, 1.12):
        build.weapon(model, look)
    with model.at(right[2], bearing(right)):
        build.fist(model, look)
    _head(model, build, look, stance)


def _head(model: Model, build: Build, look: Look, stance: Stance) -> None:
    """An upside-down face cannot be read, so it stays upright on the screen but for a tilt."""
    heading = math.degrees(cmath.phase(model.axis))
    tilt = -_TILT * math.sin(math.radians(heading)) + stance.head_turn
    with model.at(-0.36j, tilt - heading, stance.head_size), model.at(0.1j):
        build.face(model, look)
