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
from game.ui.table.view import View

_RAY_STEP = 6


def reach_around(table: Table, piece: Piece, move: float, beyond: float) -> BaseGeometry:
    """Within `beyond` of where a loose piece's leader can run. It allows for ground, but not for pieces."""
    going, leader = table.going(piece), piece.formation.shapes[0]
    rim = [overlays.straight_run(going, leader.centre, way, move) for way in range(0, 360, _RAY_STEP)]
    return shapely.Polygon([(point.real, point.imag) for point in rim]).buffer(beyond + leader.radius)


def threat_map(ground: Ground, reach: BaseGeometry, sightings: Iterable[Sighting], theirs: Livery) -> Drawing:
    zone = outlines_of(reach & shapely.box(0, 0, ground.width, ground.height))
    lines = [line for line in sightings if not isinstance(line, str)]

    def draw(view: View) -> None:
        overlays.region(view, zone, theirs.colour, 0.3, theirs.faction.dark)
        for line in lines:
            view.line(line, INK, 1)
            view.dot(line[0], 3, INK)

    return draw
