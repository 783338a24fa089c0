"""Who can see whom. Lines are tried between a spread of points on the two pieces, nearest first."""

from game.table.formations import Block, Formation, Loose
from game.table.ground import Ground
from game.table.shapes import (
    CONTACT,
    OVERLAP,
    Shape,
    contains,
    crosses,
    dot,
    nearest_on_line,
    nearest_point,
    unit,
)
from game.table.table import Piece, Sighting, Table
from game.table.terrain import OPAQUE, Terrain

WOODS_DEPTH = 3.0
_INSET = CONTACT / 2
"""Points lie just inside a base, so that no line runs along the seam between two that stand flush."""
_BLOCKED_BY = {
    Terrain.WOODS: "Woods block the view.",
    Terrain.HILL: "A hill blocks the view.",
    Terrain.BUILDING: "A building blocks the view.",
    Terrain.CLIFF: "A cliff blocks the view.",
}


def on_hill(ground: Ground, formation: Formation) -> bool:
    return ground.terrain_at(formation.anchor) is Terrain.HILL


def hindrance(table: Table, viewer: Piece, target: Piece) -> str | None:
    """Why `viewer` cannot see `target`, or None if it can."""
    return None if viewer.id == target.id else _reason(sighting(table, viewer, target))


def sighting(table: Table, viewer: Piece, target: Piece) -> Sighting:
    # What a piece would see from somewhere else must not be remembered as what it does see.
    real = table.pieces.get(viewer.id) is viewer and table.pieces.get(target.id) is target
    sightings, key = table.sightings if real else {}, (viewer.id, target.id)
    if key not in sightings:
        marks = _outline(target.formation, viewer.formation.anchor)
        high = on_hill(table.ground, target.formation)
        sightings[key] = _look(table, viewer, marks, high, target.id, target.giant)
    return sightings[key]


def _reason(found: Sighting) -> str | None:
    return found if isinstance(found, str) else None


def hindrance_to_point(table: Table, viewer: Piece, point: complex) -> str | None:
    """The same for a spot on the ground, which a piece standing on it does not hide."""
    standing = [p.id for p in table.pieces.values() if _covers(p.formation, point)]
    high = table.ground.terrain_at(point) is Terrain.HILL
    return _reason(_look(table, viewer, [point], high, standing[0] if standing else None))


def _covers(formation: Formation, point: complex) -> bool:
    return any(contains(shape, point) for shape in formation.shapes)


def _look(
    table: Table, viewer: Piece, marks: list[complex], high: bool, target: int | None, tall: bool = False
) -> Sighting:
    formation = viewer.formation
    if isinstance(formation, Block):
        marks = [mark for mark in marks if formation.face_towards(mark) == "front"]
        if not marks:
            return "It is outside the front arc."
        left, right = formation.edge("front")
        steps = max(2, min(4, formation.files))
        span = (right - left) - formation.axis * 2 * _INSET
        eyes = [left + formation.axis * _INSET + span * i / steps for i in range(steps + 1)]
    else:
        eyes = _outline(formation, marks[0])
    high = high or on_hill(table.ground, formation)
    tall = tall or viewer.giant
    screens = [] if high or tall else _screens(table, viewer, marks, target)
    reason, culprit = None, None
    for eye, mark in sorted(((e, m) for e in eyes for m in marks), key=lambda line: abs(line[1] - line[0])):
        if culprit is not None and _blocks_too(table.ground, culprit, eye, mark, high, tall):
            continue
        if (blocked := _blocked(table, screens, eye, mark, high, tall)) is None:
            return eye, mark
        reason, culprit = reason or blocked[0], blocked[1]
    assert reason
    return reason


def _blocks_too(
    ground: Ground, culprit: Shape | complex, eye: complex, mark: complex, high: bool, tall: bool
) -> bool:
    """Whether what stopped one line plainly stops the next, which then need not be traced.

    Woods that lie far from both ends of a line block it, whether or not they reach either.
    """
    if not isinstance(culprit, complex):
        return crosses(culprit, eye, mark)
    point = nearest_on_line(culprit, eye, mark)
    inside, room = ground.wholly(point), min(abs(point - eye), abs(point - mark))
    if not (CONTACT < point.real % 1 < 1 - CONTACT and CONTACT < point.imag % 1 < 1 - CONTACT):
        return False
    if inside is Terrain.WOODS:
        return not tall and room > WOODS_DEPTH + CONTACT
    return room > CONTACT and (inside in OPAQUE or (inside is Terrain.HILL and not high))


def _screens(
    table: Table, viewer: Piece, marks: list[complex], target: int | None
) -> list[tuple[Shape, str]]:
    """The bases that lie anywhere near the lines."""
    bounds, middle = viewer.formation.bounds, sum(marks) / len(marks)
    width = max(bounds.radius, *(abs(mark - middle) for mark in marks))

    def by_the_lines(shape: Shape) -> bool:
        return abs(nearest_on_line(shape.centre, bounds.centre, middle) - shape.centre) < shape.radius + width

    return [
        (shape, piece.name)
        for piece in table.pieces.values()
        if piece.blocks_sight and piece.id not in (viewer.id, target) and by_the_lines(piece.formation.bounds)
        for shape in filter(by_the_lines, piece.formation.shapes)
    ]


def _blocked(
    table: Table, screens: list[tuple[Shape, str]], eye: complex, mark: complex, high: bool, tall: bool
) -> tuple[str, Shape | complex] | None:
    """Why, and the shape or the point of the ground that is in the way."""
    for cloud in table.clouds:
        if crosses(cloud, eye, mark):
            return "Mist blocks the view.", cloud
    for shape, name in screens:
        if crosses(shape, eye, mark):
            return f"The view is blocked by {name}.", shape
    length = abs(mark - eye)
    for terrain, start, end in table.ground.stretches(eye, mark):
        if terrain is Terrain.WOODS and not tall:
            in_or_out = start < OVERLAP or end > length - OVERLAP
            blocks = not in_or_out or end - start > WOODS_DEPTH + CONTACT
        else:
            blocks = (terrain in OPAQUE or (terrain is Terrain.HILL and not high)) and end - start > OVERLAP
        if blocks:
            return _BLOCKED_BY[terrain], eye + (mark - eye) * (start + end) / 2 / length
    return None


def _outline(formation: Formation, seen_from: complex) -> list[complex]:
    """The points of a piece most likely to be seen: the nearest first, and those that stick out."""
    if isinstance(formation, Loose):
        towards = unit(seen_from - formation.bounds.centre) or 1
        reach, across = formation.radius - _INSET, towards * 1j
        points = [place + towards * reach for place in formation.places]
        points.sort(key=lambda point: abs(point - seen_from))
        by_side = sorted(formation.places, key=lambda place: dot(place, across))
        return [*points[:6], by_side[0] - across * reach, by_side[-1] + across * reach]
    points = []
    for shape in formation.shapes:
        rim = [nearest_point(shape, seen_from), *shape.corners]
        rim += [(a + b) / 2 for a, b in shape.edges() if dot(seen_from - a, (b - a) * -1j) > 0]
        points += [point + unit(shape.centre - point) * _INSET for point in rim]
    return points
