"""The picture of where the enemy can reach, and whom it can see."""

from collections.abc import Iterable

import shapely
from shapely.geometry.base import BaseGeometry

from game.art.livery import Livery
from game.art.palette import INK
from game.table.ground import Ground
from game.table.table import Piece, Sighting, Table
from game.ui.play.presenter import Drawing
from game.ui.table import overlays
from game.ui.table.outlines import outlines_of
from game.ui.table.view import View, rings

_RAY_STEP = 6
_HATCH = 2
"""Inches between the strokes that tell the enemy's reach from one's own, whatever their colours."""


def reach_around(table: Table, piece: Piece, move: float, beyond: float) -> BaseGeometry:
    """Within `beyond` of where a loose piece's leader can run. It allows for ground, but not for pieces."""
    going, leader = table.going(piece), piece.formation.shapes[0]
    rim = [overlays.straight_run(going, leader.centre, way, move) for way in range(0, 360, _RAY_STEP)]
    return shapely.Polygon([(point.real, point.imag) for point in rim]).buffer(beyond + leader.radius)


def threat_map(ground: Ground, reach: BaseGeometry, sightings: Iterable[Sighting], theirs: Livery) -> Drawing:
    reach &= shapely.box(0, 0, ground.width, ground.height)
    slants = [
        ((x, 0), (x - ground.height, ground.height)) for x in range(0, ground.width + ground.height, _HATCH)
    ]
    zone, hatching = outlines_of(reach), rings(reach & shapely.MultiLineString(slants))
    lines = [line for line in sightings if not isinstance(line, str)]

    def draw(view: View) -> None:
        overlays.region(view, zone, theirs.colour, 0.3, theirs.faction.dark)
        for stroke in hatching:
            view.line(stroke, theirs.faction.dark, 1)
        for line in lines:
            view.line(line, INK, 2)
            view.dot(line[0], 3, INK)

    return draw
