"""Poses a giant on its back: knocked down upon its base, or slain at full length."""

from game.art.figures.giants.build import Build, Joints
from game.art.figures.giants.standing import bearing
from game.art.figures.look import Look
from game.art.sculpt import Model


def knocked_down(model: Model, build: Build, look: Look) -> None:
    """Thrown backwards with its knees up, so that its feet are where its front was."""
    with model.at(0.1j, 204, 0.8):
        with model.at(1.66 + 0.7j, -4, 0.9):
            build.weapon(model, look)
        legs = ((-0.36 + 0.7j, -1.06 + 0.96j, -0.84 + 1.5j), (0.36 + 0.7j, 0.86 + 1.0j, 0.6 + 1.66j))
        arms = ((-0.8 - 0.5j, -1.52 - 0.4j, -1.5 - 1.04j), (0.8 - 0.5j, 1.5 - 0.66j, 1.2 - 1.26j))
        _on_its_back(model, build, look, -0.12j, legs, arms, 28)


def slain(model: Model, build: Build, look: Look) -> None:
    """From its heels at the origin to its crown, two bases up the page."""
    if build.remains:
        build.remains(model, look)
        return
    with model.at(1.24 - 0.4j, -2, 0.95):
        build.weapon(model, look)
    with model.at(-3.4j, 0, 1.06):
        legs = ((-0.42 + 0.8j, -0.86 + 1.76j, -0.72 + 2.66j), (0.4 + 0.8j, 0.5 + 1.8j, 0.4 + 2.74j))
        arms = ((-0.82 - 0.5j, -1.2 + 0.2j, -1.14 + 0.92j), (0.82 - 0.5j, 1.24 - 1.06j, 1.06 - 1.76j))
        _on_its_back(model, build, look, -0.12j, legs, arms, -18)


def _on_its_back(
    model: Model,
    build: Build,
    look: Look,
    middle: complex,
    legs: tuple[Joints, Joints],
    arms: tuple[Joints, Joints],
    loll: float,
) -> None:
    if build.wings:
        with model.at(middle - 0.5j, 0, 0.8):
            build.wings(model, look)
    for leg in legs:
        with model.at(leg[2], bearing(leg)):
            build.foot(model, look)
        build.leg(model, look, leg)
    for arm in arms:
        build.arm(model, look, arm)
        with model.at(arm[2], bearing(arm), 0.9):
            build.open_hand(model, look)
    with model.at(middle + 0.88j, 0, 0.94):
        build.kilt(model, look)
    with model.at(middle):
        build.chest(model, look)
    with model.at(middle - 1.14j, loll, 1.14):
        build.face(model, look)
