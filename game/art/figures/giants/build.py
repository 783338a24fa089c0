"""The parts that a giant is put together from. Every one is modelled for a 3-inch base, and then scaled."""

from collections.abc import Callable
from typing import NamedTuple

from game.art.brush import Colour
from game.art.figures.look import Look, Painter
from game.art.sculpt import Model

Joints = tuple[complex, complex, complex]
"""Shoulder, elbow and wrist, or hip, knee and ankle."""
Limb = Callable[[Model, Look, Joints], None]

MODELLED_BASE = 3


class Build(NamedTuple):
    base: float
    """The diameter of its base, in inches."""
    hides: tuple[Colour, ...]
    """The colours that a dye changes."""
    leg: Limb
    arm: Limb
    foot: Painter
    """Toes up the page, as the hands' fingers are."""
    open_hand: Painter
    fist: Painter
    kilt: Painter
    back: Painter
    """The shoulders from above, with whatever is worn on them."""
    chest: Painter
    """The trunk from in front, neck up the page, for a giant that lies on its back."""
    face: Painter
    """Upright, as a mask hangs on a wall."""
    weapon: Painter
    """From its grip, pointing up the page."""
    wings: Painter | None = None
    remains: Painter | None = None
    """What is left when it is slain, if that is not a body."""

    @property
    def scale(self) -> float:
        return self.base / MODELLED_BASE


def eyes_shut(look: Look) -> bool:
    return look.pose in ("bowed", "fallen", "slain")
