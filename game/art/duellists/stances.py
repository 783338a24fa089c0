"""Where a duellist's joints are. The figure faces right, is 100 tall, and stands on y = 0."""

from typing import Literal, NamedTuple

from game.art.outlines import turn

Pose = Literal["ready", "focus", "strike", "fallen", "kneel", "bow"]
Joints = tuple[complex, complex]


class Stance(NamedTuple):
    hip: complex
    lean: float
    nod: float
    """The head's tilt from upright, in degrees."""
    front_leg: Joints
    rear_leg: Joints
    near_arm: Joints
    far_arm: Joints
    weapon_angle: float
    wind: float
    """How far hair and sleeves stream out behind, from 0 to 1."""

    def on_torso(self, point: complex) -> complex:
        return self.hip + point * turn(self.lean)


STANCES: dict[Pose, Stance] = {
    "ready": Stance(
        -48j,
        3,
        2,
        (11 - 28j, 14 - 5j),
        (-9 - 27j, -16 - 5j),
        (-7 - 54j, 15 - 54j),
        (15 - 60j, 10 - 51j),
        22,
        0.2,
    ),
    "focus": Stance(
        -4 - 37j,
        26,
        8,
        (24 - 33j, 22 - 5j),
        (-14 - 20j, -32 - 6j),
        (1 - 42j, 21 - 42j),
        (18 - 47j, 12 - 39j),
        52,
        0.5,
    ),
    "strike": Stance(
        1 - 33j,
        30,
        6,
        (32 - 32j, 30 - 5j),
        (-18 - 17j, -42 - 7j),
        (25 - 46j, 44 - 50j),
        (-2 - 52j, -14 - 44j),
        70,
        1,
    ),
    "kneel": Stance(
        -8 - 25j,
        24,
        34,
        (18 - 29j, 16 - 5j),
        (-10 - 6j, -36 - 6j),
        (11 - 34j, 29 - 42j),
        (18 - 36j, 19 - 33j),
        172,
        0.1,
    ),
    "bow": Stance(
        -6 - 48j,
        48,
        62,
        (1 - 27j, 2 - 5j),
        (-4 - 27j, -6 - 5j),
        (4 - 51j, 5 - 37j),
        (14 - 50j, 9 - 38j),
        10,
        0,
    ),
    "fallen": Stance(
        -14 - 20j,
        74,
        88,
        (12 - 6j, -22 - 8j),
        (4 - 5j, -30 - 7j),
        (9 - 7j, 28 - 3j),
        (20 - 8j, 38 - 3j),
        90,
        0,
    ),
}
