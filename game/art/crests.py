"""Paints a faction's crest from the strokes in its data."""

from functools import lru_cache

import numpy as np

from game.art.brush import Colour
from game.art.outlines import SIDES, Points, curve, flip, ribbon, turn
from game.art.sculpt import Model
from game.rules.factions import Faction, Stroke


def crest(model: Model, faction: Faction, centre: complex, radius: float, colour: Colour) -> None:
    for outline in _outlines(faction):
        model.paint(centre + outline * radius, colour)


@lru_cache(maxsize=16)
def _outlines(faction: Faction) -> tuple[Points, ...]:
    return tuple(
        flip(_outline(stroke), side) * turn(360 * copy / stroke.repeats)
        for stroke in faction.crest
        for copy in range(stroke.repeats)
        for side in (SIDES if stroke.mirrored else (1,))
    )


def _outline(stroke: Stroke) -> Points:
    points: Points = np.array([complex(x, y) for x, y in stroke.points])
    if stroke.widths:
        return ribbon(curve(points) if stroke.rounded else points, stroke.widths)
    if len(points) == 2:
        return ribbon(points, 0.1)
    return curve(points, closed=True) if stroke.rounded else points
