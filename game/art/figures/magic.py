"""The signs that hang about one who has magic. They differ in shape as well as hue, for greyscale's sake.

Each is about 0.4 across, centred on the origin and pointing up the page.
"""

from collections.abc import Callable, Iterable

import numpy as np

from game.art.outlines import curve, oval, turn
from game.art.palette import INK
from game.art.sculpt import Model


def _flame(model: Model) -> None:
    belly = curve([0.15 - 0.14j, 0.2 + 0.16j, -0.2 + 0.16j, -0.14 - 0.1j])
    tongue = np.array([-0.07 - 0.02j, 0.02 - 0.3j, 0.08 - 0.04j, *belly])
    model.solid(tongue, "#f4541a", 0.1, 0)
    model.paint(0.05j + tongue * 0.55, "#ffe04a")


def _wave(model: Model) -> None:
    back = curve([-0.26 + 0.17j, -0.14 + 0.06j, -0.14 - 0.24j, 0.16 - 0.24j, 0.24 - 0.04j])
    hollow = curve([0.24 - 0.04j, 0.06 - 0.12j, 0.02 + 0.08j, 0.26 + 0.17j])
    model.solid([*back, *hollow], "#1f8fe6", 0.1, 0)
    for foam in back[14::5]:
        model.paint(oval(foam * 0.88, 0.052), "#f0fbff")


def _rock(model: Model) -> None:
    model.solid(
        [-0.17 - 0.06j, -0.04 - 0.19j, 0.16 - 0.12j, 0.18 + 0.09j, 0.18j, -0.15 + 0.11j], "#7c6448", 0.1, 0
    )
    model.paint([-0.15 - 0.05j, -0.04 - 0.17j, 0.13 - 0.11j, 0.02 + 0.02j], "#cdb68a")


def _eddy(model: Model) -> None:
    t = np.linspace(0, 1, 26)
    spiral = (0.03 + 0.19 * t) * turn(560 * t)
    model.line(spiral, [0.06, 0.1, 0.03], "#4a7c8c")
    model.line(spiral, [0.035, 0.07, 0.01], "#f6ffff")


def _star(model: Model) -> None:
    model.solid(oval(0, 0.16), "#1c1240", 0.1, 0)
    model.paint(turn(np.arange(0, 360, 45)) * np.resize([0.23, 0.05], 8), "#ffffff")


def _eye(model: Model) -> None:
    """Not a drop, which is the mark of a wound."""
    model.solid([*curve([-0.24, -0.24j, 0.24]), *curve([0.24, 0.24j, -0.24])], "#d8142e", 0.1, 0)
    model.paint(oval(0, 0.1), "#ffe04a")
    model.paint(oval(0, 0.035, 0.1), INK)


def _wisp(model: Model) -> None:
    model.limb([0.14j, -0.12 - 0.04j, 0.1 - 0.14j, -0.32j], [0.2, 0.25, 0.1, 0.01], "#a6f03c", 0.1)
    for x in (-0.085, 0.015):
        model.paint(oval(x + 0.03j, 0.03), INK)


def _puff(model: Model) -> None:
    for centre, radius in ((-0.11 + 0.04j, 0.12), (0.12 + 0.05j, 0.11), (-0.05j, 0.145)):
        model.ball(centre, radius, "#c4c2cc", 0.1)


_SIGNS: dict[str, Callable[[Model], None]] = {
    "fire": _flame,
    "water": _wave,
    "earth": _rock,
    "air": _eddy,
    "void": _star,
    "blood": _eye,
    "taint": _wisp,
    "smoke": _puff,
}


def conjure(model: Model, magic: str, places: Iterable[complex], size: float = 1) -> None:
    """A sign at each place, upright on the screen whichever way the figure faces."""
    upright = -float(np.angle(model.axis, deg=True))
    for place in places:
        with model.at(place, upright, size):
            _SIGNS[magic](model)
