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
    reasons = []
    for eye, mark in sorted(((e, m) for e in eyes for m in marks), key=lambda line: abs(line[1] - line[0])):
        reason = _blocked(table, screens, eye, mark, high, tall)
        if reason is None:
            return eye, mark
        reasons.append(reason)
    return reasons[0]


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
) -> str | None:
    if any(crosses(cloud, eye, mark) for cloud in table.clouds):
        return "Mist blocks the view."
    for shape, name in screens:
        if crosses(shape, eye, mark):
            return f"The view is blocked by {name}."
    length = abs(mark - eye)
    for terrain, start, end in table.ground.stretches(eye, mark):
        if terrain is Terrain.WOODS and not tall:
            in_or_out = start < OVERLAP or end > length - OVERLAP
            if not in_or_out or end - start > WOODS_DEPTH + CONTACT:
                return _BLOCKED_BY[terrain]
        elif (terrain in OPAQUE or (terrain is Terrain.HILL and not high)) and end - start > OVERLAP:
            return _BLOCKED_BY[terrain]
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
