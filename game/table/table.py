"""The table as it stands: ground, pieces, clouds and corpses, indexed for one position and never changed."""

from collections.abc import Collection, Iterable, Mapping
from functools import cached_property
from itertools import combinations
from typing import NamedTuple

from game.table.formations import Formation, near
from game.table.ground import Ground
from game.table.shapes import CONTACT, OVERLAP, Shape, nearest_on_line, overlaps, sweep
from game.table.terrain import IMPASSABLE, Terrain

_IN_THE_WAY = {Terrain.WATER: "Deep water", Terrain.BUILDING: "A building", Terrain.CLIFF: "A cliff"}
TABLE_EDGE = "The table's edge"
Sighting = tuple[complex, complex] | str
"""The shortest clear line that was found, or what blocks the view."""


class Piece(NamedTuple):
    id: int
    side: int
    name: str
    formation: Formation
    blocks_sight: bool = True
    giant: bool = False
    berth: float = 2 * CONTACT
    """How far its followers keep from an enemy that they are not fighting."""
    surefooted: bool = False


class Obstacle(NamedTuple):
    """A base, or with no piece an edge of the table or of impassable ground."""

    shape: Shape
    piece: Piece | None = None


class Table:
    """Pieces are few enough to scan: that costs less than building a spatial index for each position."""

    def __init__(
        self,
        ground: Ground,
        pieces: Iterable[Piece],
        clouds: tuple[Shape, ...] = (),
        corpses: tuple[Shape, ...] = (),
    ) -> None:
        self.ground, self.clouds, self.corpses = ground, clouds, corpses
        self.pieces: Mapping[int, Piece] = {piece.id: piece for piece in pieces}
        self.sightings: dict[tuple[int, int], Sighting] = {}

    def with_piece(self, piece: Piece) -> "Table":
        return Table(self.ground, {**self.pieces, piece.id: piece}.values(), self.clouds, self.corpses)

    def going(self, piece: Piece) -> Ground:
        """The ground as a piece finds it underfoot. A giant's corpse is rough, and nothing slows a giant."""
        return self.ground.trodden if piece.giant or piece.surefooted else self.ground.strewn(self.corpses)

    def enemies_of(self, piece: Piece) -> list[Piece]:
        return [other for other in self.pieces.values() if other.side != piece.side]

    @cached_property
    def contacts(self) -> tuple[tuple[int, int], ...]:
        """Each pair of enemies whose bases touch."""
        return tuple(
            (a.id, b.id)
            for (here, reach, a), (there, other_reach, b) in combinations(self._bodies, 2)
            if abs(here - there) - reach - other_reach <= CONTACT
            and a.side != b.side
            and near(a.formation, b.formation, CONTACT)
        )

    def touching(self, id: int) -> list[int]:
        return [b if a == id else a for a, b in self.contacts if id in (a, b)]

    @cached_property
    def melees(self) -> tuple[tuple[int, ...], ...]:
        """The groups of pieces that contact joins together."""
        groups: list[set[int]] = []
        for pair in self.contacts:
            joined = set(pair).union(*(group for group in groups if not group.isdisjoint(pair)))
            groups = [group for group in groups if group.isdisjoint(pair)] + [joined]
        return tuple(sorted(tuple(sorted(group)) for group in groups))

    def melee_of(self, id: int) -> tuple[int, ...]:
        return next((melee for melee in self.melees if id in melee), ())

    @cached_property
    def _bodies(self) -> list[tuple[complex, float, Piece]]:
        return [(p.formation.bounds.centre, p.formation.bounds.radius, p) for p in self.pieces.values()]

    def obstacles(self, centre: complex, radius: float, ignoring: Collection[int]) -> list[Obstacle]:
        """All that may come within `radius` of a point."""
        found = [
            Obstacle(shape, piece)
            for middle, reach, piece in self._bodies
            if abs(middle - centre) <= radius + reach and piece.id not in ignoring
            for shape in piece.formation.shapes
            if abs(shape.centre - centre) <= radius + shape.radius
        ]
        found += [Obstacle(wall) for wall in self.ground.walls_near(centre, radius)]
        inland = min(
            centre.real, centre.imag, self.ground.width - centre.real, self.ground.height - centre.imag
        )
        if inland <= radius:
            rim = self.ground.rim
            found += [Obstacle(e) for e in rim if abs(nearest_on_line(centre, *e.corners) - centre) <= radius]
        return found

    def in_the_way(self, obstacle: Obstacle) -> str:
        if obstacle.piece:
            return f"The way is blocked by {obstacle.piece.name}."
        if obstacle.shape in self.ground.rim:
            return f"{TABLE_EDGE} is in the way."
        return f"{_IN_THE_WAY[self.ground.obstacle_by(obstacle.shape)]} is in the way."

    def crowding(self, shape: Shape, ignoring: Collection[int]) -> str | None:
        """Why a base cannot be here, if it cannot."""
        if not self.ground.holds(shape):
            return f"{TABLE_EDGE} is in the way."
        if (terrain := self.ground.terrain_at(shape.centre)) in IMPASSABLE:
            return f"{_IN_THE_WAY[terrain]} is in the way."
        for obstacle in self.obstacles(shape.centre, shape.radius, ignoring):
            if overlaps(shape, obstacle.shape):
                return (
                    f"There is no room beside {obstacle.piece.name}."
                    if obstacle.piece
                    else self.in_the_way(obstacle)
                )
        return None

    def enemy_near(self, piece: Piece, formation: Formation, limit: float = CONTACT) -> Piece | None:
        centre, radius, side = formation.bounds.centre, formation.bounds.radius + limit, piece.side
        for middle, reach, other in self._bodies:
            close = other.side != side and abs(middle - centre) <= radius + reach + OVERLAP
            if close and near(formation, other.formation, limit):
                return other
        return None

    def enemies_touching(self, piece: Piece, formation: Formation) -> list[int]:
        return [enemy.id for enemy in self.enemies_of(piece) if near(formation, enemy.formation, CONTACT)]

    def misfit(self, piece: Piece, formation: Formation, fighting: bool = False) -> str | None:
        """Why a piece cannot stand like this, if it cannot. Unless fighting, it must not touch an enemy."""
        for shape in formation.shapes:
            if reason := self.crowding(shape, (piece.id,)):
                return reason
        if not fighting and (enemy := self.enemy_near(piece, formation)):
            return f"Only a charge may end touching {enemy.name}."
        return None


def first_met(
    shapes: Iterable[Shape], move: complex, obstacles: list[Obstacle]
) -> tuple[float, Obstacle | None]:
    """The fraction of a slide that is free, and what ends it."""
    free, met = 1.0, None
    for shape in shapes:
        for obstacle in obstacles:
            if (fraction := sweep(shape, move, obstacle.shape)) < free:
                free, met = fraction, obstacle
    return free, met
