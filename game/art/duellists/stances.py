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


def _school(ready: Stance, focus: Stance, strike: Stance) -> dict[Pose, Stance]:
    """Schools differ in how they fight, but all kneel, bow and fall alike."""
    return {**STANCES, "ready": ready, "focus": focus, "strike": strike}


_READY, _FOCUS, _STRIKE = STANCES["ready"], STANCES["focus"], STANCES["strike"]

FENCING = _school(
    _READY._replace(near_arm=(3 - 55j, 21 - 57j), far_arm=(11 - 56j, 16 - 53j), weapon_angle=46),
    _FOCUS._replace(
        lean=12, near_arm=(-17 - 56j, -13 - 74j), far_arm=(21 - 55j, 36 - 59j), weapon_angle=-38, wind=0.6
    ),
    _STRIKE._replace(near_arm=(27 - 46j, 44 - 44j), far_arm=(28 - 47j, 38 - 45j), weapon_angle=100),
)
TWO_HEAVENS = _school(
    _READY._replace(near_arm=(-3 - 54j, 13 - 49j), far_arm=(19 - 62j, 31 - 66j), weapon_angle=72),
    FENCING["focus"],
    _STRIKE._replace(far_arm=(-4 - 60j, -16 - 68j), weapon_angle=96),
)
THRUSTING = _school(
    _READY._replace(near_arm=(2 - 54j, 19 - 56j), weapon_angle=10),
    _FOCUS._replace(near_arm=(-11 - 48j, 4 - 42j), far_arm=(18 - 46j, 30 - 47j), weapon_angle=79),
    _STRIKE._replace(weapon_angle=88),
)
LURKING = _school(
    _FOCUS._replace(lean=16, near_arm=(3 - 45j, 21 - 51j), far_arm=(21 - 52j, 27 - 65j), weapon_angle=112),
    Stance(
        -6 - 23j,
        52,
        14,
        (20 - 29j, 14 - 5j),
        (-24 - 13j, -48 - 6j),
        (-4 - 48j, -20 - 52j),
        (26 - 20j, 32 - 4j),
        -66,
        0.8,
    ),
    Stance(
        -48j,
        48,
        16,
        (24 - 44j, 10 - 26j),
        (-20 - 36j, -44 - 32j),
        (31 - 58j, 49 - 56j),
        (4 - 74j, -12 - 76j),
        98,
        1,
    ),
)
TEMPLE = _school(
    _READY._replace(near_arm=(3 - 55j, 20 - 50j), far_arm=(16 - 60j, 17 - 73j), weapon_angle=8),
    Stance(
        -2 - 48j,
        -2,
        4,
        (21 - 55j, 15 - 32j),
        (1 - 27j, -3 - 5j),
        (-24 - 76j, -20 - 97j),
        (20 - 68j, 35 - 74j),
        96,
        0.6,
    ),
    Stance(
        6 - 50j,
        -22,
        0,
        (31 - 53j, 56 - 56j),
        (12 - 29j, -10 - 28j),
        (-21 - 62j, -34 - 68j),
        (16 - 72j, 29 - 76j),
        -32,
        1,
    ),
)
CASTING = _school(
    _READY._replace(lean=10, near_arm=(11 - 55j, 30 - 53j), weapon_angle=36),
    _FOCUS._replace(lean=-4, near_arm=(-25 - 66j, -26 - 84j), far_arm=(17 - 58j, 32 - 66j), weapon_angle=8),
    _STRIKE._replace(far_arm=(32 - 56j, 46 - 62j), weapon_angle=76),
)
BRAWLING = _school(
    _READY._replace(
        hip=-44j,
        lean=14,
        front_leg=(17 - 28j, 17 - 5j),
        rear_leg=(-11 - 24j, -21 - 5j),
        near_arm=(-4 - 47j, 17 - 44j),
        far_arm=(22 - 55j, 31 - 50j),
        weapon_angle=58,
    ),
    FENCING["focus"]._replace(near_arm=(-22 - 58j, -19 - 77j), weapon_angle=-58),
    _STRIKE._replace(lean=38, near_arm=(26 - 40j, 45 - 36j), weapon_angle=112),
)
