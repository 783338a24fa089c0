"""How the followers of a loose unit find their places round their leader."""

from collections.abc import Callable, Collection
from itertools import islice

import numpy as np

from game.table.clearance import Points, Rims
from game.table.formations import Formation, Loose
from game.table.lattice import ELBOW_ROOM, lattice
from game.table.shapes import GRAZE, OVERLAP, Shape, circle, turn
from game.table.table import Piece, Table

STRAY_LIMIT = 8.0
_PRESS_LIMIT = 4.0
"""How much further than the first of them followers will walk to get at an enemy."""
_EAGERNESS = 0.9
"""What an inch nearer to the fight is worth to a follower, in inches of walking."""


def gather(
    table: Table,
    piece: Piece,
    standing: Loose,
    count: int,
    pressing: Formation | None = None,
    allowed: Callable[[Shape], bool] | None = None,
) -> Loose | None:
    """Add followers to those `standing` until there are `count`; None if there is no room for them all.

    They crowd against `pressing`, if it is given, and keep clear of every other enemy.
    """
    places, radius = list(standing.places), standing.radius
    if len(places) >= count:
        return standing
    grid, axis = lattice(radius, STRAY_LIMIT), turn(standing.facing)
    nearby = table.obstacles(standing.anchor, STRAY_LIMIT + radius + piece.berth, (piece.id,))
    solid = Rims([obstacle.shape for obstacle in nearby])
    hostile = [o for o in nearby if o.piece and o.piece.side != piece.side]
    shunned = Rims([shape for shape, owner in hostile if owner and owner.formation is not pressing])
    points = standing.anchor + axis * grid.offsets
    walked = grid.walk(solid.clear(points, radius))
    order = np.lexsort((grid.precedence, walked))[: np.isfinite(walked).sum()]
    if pressing:
        rims = Rims(pressing.shapes).nearest(points[order])
        gaps = np.abs(points[order] - rims)
        close = gaps <= 2 * radius + ELBOW_ROOM
        close &= walked[order] <= walked[order][close].min(initial=STRAY_LIMIT) + _PRESS_LIMIT
        spots = (rims + (points[order] - rims) / gaps * (radius + OVERLAP))[close]
        free = solid.clear(spots, radius - GRAZE) & shunned.clear(spots, radius + piece.berth)
        _press(places, spots[free], 2 * radius + OVERLAP, count)
        order = order[np.argsort(walked[order] + _EAGERNESS * gaps, kind="stable")]
    taken = Rims([circle(place, radius) for place in places])
    roomy = taken.clear(standing.anchor + axis * grid.even[order], radius + ELBOW_ROOM - OVERLAP)
    wanted = order[roomy & shunned.clear(points[order], radius + piece.berth)].tolist()
    fitting = (at for at in wanted if allowed is None or allowed(circle(complex(points[at]), radius)))
    places += [complex(points[at]) for at in islice(grid.spaced(fitting), count - len(places))]
    return Loose.of(places, standing.facing, radius) if len(places) == count else None


def _press(places: list[complex], spots: Points, spacing: float, count: int) -> None:
    for spot in spots.tolist():
        if len(places) < count and all(abs(spot - place) >= spacing for place in places):
            places.append(spot)


def nearest_free(
    table: Table, piece: Piece, point: complex, facing: float, radius: float, foes: Collection[int] = ()
) -> Loose | None:
    """The nearest place for a lone base that may be too large for its spot, touching no enemy but `foes`."""
    for ring in range(int(STRAY_LIMIT * 4)):
        for i in range(max(1, 6 * ring)):
            place = point + turn(facing + 90 + 60 * i / max(1, ring)) * ring / 4
            lone = Loose.of([place], facing, radius)
            fits = table.misfit(piece, lone, fighting=True) is None and table.ground.passable(point, place)
            if fits and all(enemy in foes for enemy in table.enemies_touching(piece, lone)):
                return lone
    return None
