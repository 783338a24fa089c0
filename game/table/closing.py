"""Closing up: how enemies come back into contact when the bases between them have gone."""

from collections.abc import Callable, Collection, Iterator, Sequence
from itertools import islice

from game.table.formations import Block, Formation, Loose, gap_between, near
from game.table.gathering import gather
from game.table.shapes import CONTACT, OVERLAP, heading, nearest_points
from game.table.table import Obstacle, Piece, Table, first_met

Pair = tuple[int, int]
_Ways = Callable[[Table, Piece, Piece], Iterator[Formation]]
_DETOUR = 5.0
"""How much further than the gap a piece will go to find room beside its enemy."""
_CHAIN_TRIES = 6
_LONGEST_CHAIN = 3


def closing_moves(table: Table, pairs: Sequence[Pair]) -> list[Piece]:
    """The slides, in order, after which each pair touches again. The first of a pair moves if it can.

    No slide ends another contact for good, or begins one that is not among `pairs`.
    """
    moves: list[Piece] = []
    for a, b in pairs:
        if b not in table.touching(a):
            attempts = (
                _close(table, pair, ways, pairs, followers)
                for ways, followers in ((_slides, 0), (_slides, 1), (_detours, 0), (_any, _LONGEST_CHAIN))
                for pair in ((a, b), (b, a))
            )
            for piece in next(filter(None, attempts), []):
                moves.append(piece)
                table = table.with_piece(piece)
    return moves


def _close(
    table: Table,
    pair: Pair,
    ways: _Ways,
    allowed: Collection[Pair],
    followers: int,
    held: tuple[int, ...] = (),
) -> list[Piece] | None:
    """Move the first of a pair. Enemies that it leaves must follow it, in a chain of at most `followers`."""
    piece, enemy = (table.pieces[id] for id in pair)
    fights = table.touching(piece.id)

    def places() -> Iterator[tuple[Piece, list[int]]]:
        for way in ways(table, piece, enemy):
            touched = table.enemies_touching(piece, way)
            known = all(
                id in fights or (id, piece.id) in allowed or (piece.id, id) in allowed for id in touched
            )
            if enemy.id in touched and known and table.misfit(piece, way, fighting=True) is None:
                left = [id for id in fights if id not in touched]
                if not left or (followers and not set(left) & set(held)):
                    yield piece._replace(formation=way), left

    for moved, left in islice(places(), _CHAIN_TRIES):
        moves, after = [moved], table.with_piece(moved)
        for id in left:
            following = _close(after, (id, piece.id), ways, allowed, followers - 1, (*held, *pair))
            if following is None:
                break
            for follower in following:
                moves.append(follower)
                after = after.with_piece(follower)
        else:
            return moves
    return None


def _slides(table: Table, piece: Piece, enemy: Piece) -> Iterator[Formation]:
    """Straight at the enemy, as far as anything allows."""
    formation = piece.formation
    ends = [nearest_points(own, other) for own in formation.shapes for other in enemy.formation.shapes]
    moves = sorted((there - here for here, there in ends), key=abs)[:4]
    if isinstance(formation, Block):
        moves.insert(0, heading(formation.facing) * (gap_between(formation, enemy.formation) + OVERLAP))
    for move in moves:
        nearby = table.obstacles(formation.bounds.centre, formation.bounds.radius + abs(move), (piece.id,))
        yield formation.moved(move * first_met(formation.shapes, move, nearby)[0])


def _detours(table: Table, piece: Piece, enemy: Piece) -> Iterator[Formation]:
    """Against the enemy from every side, nearest first. A loose unit gathers again round its leader."""
    start, other = piece.formation, enemy.formation
    body = start if isinstance(start, Block) else Loose.of([start.anchor], start.facing, start.radius)
    solid = [Obstacle(shape) for shape in other.shapes]
    clear = body.bounds.radius + 2 * other.bounds.radius
    moves = []
    for mark in sorted(other.places, key=lambda place: abs(place - start.bounds.centre))[:6]:
        for degrees in range(0, 360, 15):
            out = heading(other.facing + degrees) * clear
            away = mark + out - body.bounds.centre
            moves.append(away - out * first_met((s.moved(away) for s in body.shapes), -out, solid)[0])
    limit = gap_between(body, other) + _DETOUR
    for move in sorted(moves, key=abs):
        end = body.moved(move)
        if abs(move) > limit or not table.ground.passable(body.bounds.centre, end.bounds.centre):
            continue
        if isinstance(end, Block):
            yield end
        elif near(end, other, CONTACT) and table.misfit(piece, end, fighting=True) is None:
            yield from filter(None, [gather(table, piece, end, start.count, other)])


def _any(table: Table, piece: Piece, enemy: Piece) -> Iterator[Formation]:
    yield from islice(_slides(table, piece, enemy), 2)
    yield from _detours(table, piece, enemy)
