"""How a loose unit closes with an enemy that its leader has come near."""

from game.table.formations import Loose
from game.table.gathering import STRAY_LIMIT, gather
from game.table.shapes import CONTACT, OVERLAP, Shape, bearing, gap, nearest_point, within
from game.table.table import Piece, Table, first_met

_TRIES = 12


def way_in(table: Table, piece: Piece, leader: Shape, enemy: Piece, reach: float) -> complex | None:
    """Where the leader's base would touch the enemy after a straight walk of at most `reach`, if anywhere."""
    if not within(leader, enemy.formation.bounds, reach):
        return None
    gaps = ((gap(leader, shape), shape) for shape in enemy.formation.shapes)
    marks = sorted((pair for pair in gaps if pair[0] <= reach), key=lambda pair: pair[0])[:_TRIES]
    nearby = table.obstacles(leader.centre, leader.radius + reach, (piece.id,)) if marks else []
    for _, shape in marks:
        move = nearest_point(shape, leader.centre) - leader.centre
        free, met = first_met([leader], move, nearby)
        if met and met.piece and met.piece.id == enemy.id:
            return leader.centre + move * free
    return None


def pressed_in(
    table: Table, piece: Piece, leader: Loose, count: int, enemy: Piece, reach: float
) -> Loose | None:
    """The whole unit against the enemy. Its leader closes too, if no follower fits between them."""
    contact = way_in(table, piece, leader.shapes[0], enemy, reach)
    if contact is None:
        return None
    apart = count > 1 and abs(contact - leader.anchor) >= 2 * leader.radius + OVERLAP
    mark = min(enemy.formation.places, key=lambda place: abs(place - contact))
    places = [leader.anchor, contact] if apart else [contact]
    first = Loose.of(places, bearing(mark - leader.anchor), leader.radius)
    if table.misfit(piece, first, fighting=True):
        return None
    return gather(table, piece, first, count, enemy.formation)


def pressed_on(table: Table, piece: Piece, loose: Loose, enemy: Piece) -> Loose | None:
    """A unit in a fight brings up its spare models, and if they cannot close a gap, its leader.

    None if that would end a contact.
    """
    fights = table.enemies_touching(piece, loose)
    fighting = {place for id in fights for place in touching(loose, table.pieces[id])}
    idle = tuple(place for place in range(1, loose.count) if place not in fighting)
    pressed = gather(table, piece, loose.without(idle), loose.count, enemy.formation)
    if enemy.id in fights or (pressed and touching(pressed, enemy)):
        return pressed
    leader = Loose.of([loose.anchor], loose.facing, loose.radius)
    closed = pressed_in(table, piece, leader, loose.count, enemy, STRAY_LIMIT)
    same = closed and set(table.enemies_touching(piece, closed)) == {*fights, enemy.id}
    return closed if same else None


def touching(loose: Loose, enemy: Piece) -> list[int]:
    """The models of a loose unit that are in contact with an enemy."""
    bounds, shapes = enemy.formation.bounds, enemy.formation.shapes
    return [
        place
        for place, base in enumerate(loose.shapes)
        if within(base, bounds, CONTACT) and any(within(base, shape, CONTACT) for shape in shapes)
    ]
