"""Moves that nobody orders: flight, and being pushed."""

from typing import Literal, NamedTuple

from game.table.formations import Block, Formation, Loose, Pose, gap_between
from game.table.gathering import gather
from game.table.routes import Route, furthest
from game.table.shapes import bearing, heading, swing, turn, unit
from game.table.table import Piece, Table, first_met
from game.table.terrain import IMPASSABLE

_MOST_SWERVE = 90
_SWERVES = range(-_MOST_SWERVE, _MOST_SWERVE + 1, 15)
_STEP = 0.25
_RUN_ON = 24.0
"""How much further than its dice a unit will run to get clear of friends."""


class Flight(NamedTuple):
    route: Route
    fate: Literal["ran", "left the table", "trapped"]


def away_from_enemies(table: Table, piece: Piece) -> complex:
    """Away from those touching it, or else from the nearest."""
    formation = piece.formation
    enemies = [table.pieces[id] for id in table.touching(piece.id)]
    enemies = (
        enemies or sorted(table.enemies_of(piece), key=lambda e: gap_between(formation, e.formation))[:1]
    )
    ways = [unit(formation.bounds.centre - enemy.formation.bounds.centre) for enemy in enemies]
    if abs(sum(ways)) > 0.01:
        return unit(sum(ways))
    if not (ways and ways[0]):
        return heading(formation.facing)
    # Caught between two, either side is as far from both as the other.
    aside = ways[0] * 1j
    return -aside if flee(table, piece, aside, _STEP).fate == "trapped" else aside


def flee(table: Table, piece: Piece, away: complex, inches: float) -> Flight:
    """Through friends and on until clear, swerving round enemies and impassable ground."""
    # A block held flush on two sides can get out only exactly along them, which no swerve need hit.
    squarely = (swing(bearing(away), piece.formation.facing + side) for side in (0, 90, 180, 270))
    for swerve in sorted({*_SWERVES, *(s for s in squarely if abs(s) <= _MOST_SWERVE)}, key=_least_first):
        if flight := _run(table, piece, away * turn(swerve), inches):
            return flight
    return Flight(_straight(piece.formation, piece.formation), "trapped")


def _least_first(swerve: float) -> tuple[float, float]:
    return abs(swerve), -swerve


def _run(table: Table, piece: Piece, way: complex, inches: float) -> Flight | None:
    start, longest = piece.formation, inches + _RUN_ON
    runners = start.shapes if isinstance(start, Block) else start.shapes[:1]
    solid = [
        obstacle
        for obstacle in table.obstacles(
            start.anchor + way * longest / 2, longest / 2 + 2 * start.bounds.radius, ()
        )
        if (obstacle.piece.side != piece.side if obstacle.piece else obstacle.shape not in table.ground.rim)
    ]
    room = longest * first_met(runners, way * longest, solid)[0]
    gone = min(inches, room)
    while gone <= room:
        end: Formation | None
        if isinstance(start, Block):
            end = start.moved(way * gone).reformed(bearing(way), start.files)
        else:
            end = Loose.of([start.anchor + way * gone], bearing(way), start.radius)
        if not all(table.ground.holds(runner.moved(way * gone)) for runner in runners):
            return Flight(_straight(start, end), "left the table")
        if gone >= inches and table.misfit(piece, end) is None:
            end = end if isinstance(end, Block) else gather(table, piece, end, start.count)
            if end:
                return Flight(_straight(start, end), "ran")
        gone += _STEP
    return None


def nudged(table: Table, piece: Piece, block: Block, most: float) -> Block | None:
    """The block at the nearest place, no more than `most` away, where it stands clear."""
    centre = block.bounds.centre
    rings = (
        turn(degrees) * ring * _STEP
        for ring in range(1, int(most / _STEP) + 1)
        for degrees in range(0, 360, 30)
    )
    for move in (0j, *rings):
        moved = block.moved(move)
        crossed = (stretch.terrain for stretch in table.ground.stretches(centre, centre + move))
        if table.misfit(piece, moved) is None and IMPASSABLE.isdisjoint(crossed):
            return moved
    return None


def push(table: Table, piece: Piece, move: complex) -> Route:
    """Slide a piece bodily, stopping at anything solid and short of touching an enemy."""
    start = piece.formation
    nearby = table.obstacles(start.bounds.centre, start.bounds.radius + abs(move), (piece.id,))
    room = abs(move) * first_met(start.shapes, move, nearby)[0]
    gone = furthest(room, lambda inches: table.misfit(piece, start.moved(unit(move) * inches)) is None)
    return _straight(start, start.moved(unit(move) * gone) if gone else start)


def _straight(start: Formation, end: Formation) -> Route:
    return Route(end, (Pose.of(start.anchor, start.facing), Pose.of(end.anchor, end.facing)))
