"""How the followers of a loose unit find their places round their leader."""

import heapq
from collections.abc import Callable, Collection, Iterator, Sequence

from game.table.formations import Formation, Loose
from game.table.shapes import CONTACT, OVERLAP, Shape, circle, distance, nearest_point, turn, unit, within
from game.table.table import Piece, Table

STRAY_LIMIT = 8.0
ELBOW_ROOM = 0.24
_PRESS_LIMIT = 4.0
_NEIGHBOURS = (1, 0), (0, 1), (-1, 1), (-1, 0), (0, -1), (1, -1)
_SIXTH = turn(60)


def walkable(fits: Callable[[Shape], bool], start: Shape, facing: float, limit: float) -> Iterator[complex]:
    """Points that a base could walk to, nearest first, on a lattice too fine to step over anything."""
    step = start.radius + ELBOW_ROOM / 2
    axis = turn(facing) * step
    seen, frontier = {(0, 0)}, [(0, 0.0, 0, 0)]
    while frontier:
        hops, _, q, r = heapq.heappop(frontier)
        point = start.centre + axis * (q + r * _SIXTH)
        if hops and not fits(circle(point, start.radius)):
            continue
        yield point
        for dq, dr in _NEIGHBOURS if (hops + 1) * step <= limit else ():
            if (node := (q + dq, r + dr)) not in seen:
                seen.add(node)
                local = node[0] + node[1] * _SIXTH
                # Outermost first within a ring packs it evenly; the rear is filled before the front.
                heapq.heappush(frontier, (hops + 1, round(-abs(local) - local.imag / 100, 6), *node))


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
    enemies = [
        shape
        for enemy in table.enemies_of(piece)
        if enemy.formation is not pressing
        and within(enemy.formation.bounds, standing.shapes[0], STRAY_LIMIT + CONTACT)
        for shape in enemy.formation.shapes
    ]

    def fits(base: Shape) -> bool:
        return table.crowding(base, (piece.id,)) is None and (allowed is None or allowed(base))

    def take(point: complex, spacing: float) -> bool:
        base = circle(point, radius)
        if all(abs(point - place) >= spacing for place in places) and not any(
            within(base, enemy, 2 * CONTACT) for enemy in enemies
        ):
            places.append(point)
        return len(places) == count

    def search(limit: float) -> Iterator[complex]:
        return walkable(fits, standing.shapes[0], standing.facing, limit)

    if pressing:
        spots = (spot for p in search(_PRESS_LIMIT) for spot in _against(pressing.shapes, p, radius))
        if any(take(spot, 2 * radius + OVERLAP) for spot in spots if fits(circle(spot, radius))):
            return Loose.of(places, standing.facing, radius)
    if any(take(point, 2 * radius + ELBOW_ROOM - OVERLAP) for point in search(STRAY_LIMIT)):
        return Loose.of(places, standing.facing, radius)
    return None


def _against(shapes: Sequence[Shape], point: complex, radius: float) -> Iterator[complex]:
    for shape in shapes:
        if 0 < distance(shape, point) <= 2 * radius + ELBOW_ROOM:
            rim = nearest_point(shape, point)
            yield rim + unit(point - rim) * (radius + OVERLAP)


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
