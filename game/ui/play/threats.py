"""The picture of where the enemy can reach, and whom it can see."""

from collections.abc import Iterable

import shapely
from shapely.geometry.base import BaseGeometry

from game.art.livery import Livery
from game.art.palette import INK
from game.table.ground import Ground
from game.table.table import Sighting
from game.ui.play.presenter import Drawing
from game.ui.table import overlays
from game.ui.table.outlines import outlines_of
from game.ui.table.view import View


def threat_map(ground: Ground, reach: BaseGeometry, sightings: Iterable[Sighting], theirs: Livery) -> Drawing:
    zone = outlines_of(reach & shapely.box(0, 0, ground.width, ground.height))
    lines = [line for line in sightings if not isinstance(line, str)]

    def draw(view: View) -> None:
        overlays.region(view, zone, theirs.colour, 0.3, theirs.faction.dark)
        for line in lines:
            view.line(line, INK, 1)
            view.dot(line[0], 3, INK)

    return draw
