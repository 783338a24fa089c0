"""Everything that a part of a figure needs to know about the whole."""

from collections.abc import Callable
from typing import Literal, NamedTuple

from game.art.sculpt import Model
from game.rules.factions import Faction

Pose = Literal["stand", "stride", "strike", "bowed", "fallen", "flee"]


class Look(NamedTuple):
    faction: Faction
    pose: str
    sway: float
    fine: bool
    """Whether the figure is large enough for small details."""

    @classmethod
    def close_up(cls, faction: Faction) -> "Look":
        return cls(faction, "stand", 0, fine=True)


Painter = Callable[[Model, Look], None]
