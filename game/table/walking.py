"""How a loose model, or the leader of a loose unit, moves: from waypoint to waypoint, checked exactly."""

from collections.abc import Sequence
from itertools import pairwise

from game.engine.errors import Refusal
from game.table.engaging import way_in
from game.table.formations import Loose, Pose
from game.table.gathering import gather
from game.table.routes import MAX_STEPS, Route
from game.table.shapes import bearing, circle
from game.table.table import TABLE_EDGE, Obstacle, Piece, Table, first_met
from game.table.terrain import XY


class Walker:
    """Moves one loose piece. It passes through its own followers, and through the pieces in `through`.

    It may not halt with its leader within `engages_at` of an enemy that it could walk to.
    """

    def __init__(
        self, table: Table, piece: Piece, loose: Loose, through: tuple[int, ...] = (), engages_at: float = 0
    ) -> None:
        self.table, self.piece, self.loose, self.engages_at = table, piece, loose, engages_at
        self._tried: dict[tuple[complex, complex], tuple[float, Obstacle | None]] = {}
        """A planner tries the same lines between grid points as the mouse moves, and again to check them."""
        self.going = table.going(piece)
        self.ignoring = (piece.id, *through)

    def free(self, start: complex, end: complex) -> tuple[float, Obstacle | None]:
        """The fraction of a straight line that the leader's base can travel, and what stops it."""
        if (start, end) not in self._tried:
            radius = self.loose.radius
            nearby = self.table.obstacles((start + end) / 2, abs(end - start) / 2 + radius, self.ignoring)
            self._tried[start, end] = first_met([circle(start, radius)], end - start, nearby)
        return self._tried[start, end]

    def cost(self, points: Sequence[complex]) -> float:
        return sum(abs(b - a) for a, b in pairwise(points)) + sum(self.going.toll(points))

    def follow(self, path: Sequence[XY]) -> Route:
        """The leader's route alone, with no check on where it stops."""
        if not 0 < len(path) <= MAX_STEPS:
            raise Refusal(f"A move has from 1 to {MAX_STEPS} waypoints.")
        points = [self.loose.anchor, *(complex(x, y) for x, y in path)]
        track = [Pose.of(points[0], self.loose.facing)]
        for start, end in pairwise(points):
            if not self.table.ground.holds(circle(end, self.loose.radius)):
                raise Refusal(f"{TABLE_EDGE} is in the way.")
            if obstacle := self.free(start, end)[1]:
                raise Refusal(self.table.in_the_way(obstacle))
            track.append(Pose.of(end, bearing(end - start) if end != start else track[-1].facing))
        leader = Loose.of([points[-1]], track[-1].facing, self.loose.radius)
        return Route(leader, tuple(track), self.cost(points), self.going.paved(points))

    def halt(self, point: complex, facing: float) -> Loose:
        """The whole piece with its leader here, clear of everything."""
        leader = Loose.of([point], facing, self.loose.radius)
        if reason := self.table.misfit(self.piece, leader):
            raise Refusal(reason)
        for enemy in self.table.enemies_of(self.piece) if self.engages_at else ():
            if way_in(self.table, self.piece, leader.shapes[0], enemy, self.engages_at) is not None:
                raise Refusal(f"That is too near {enemy.name}: engage them, or keep further off.")
        gathered = gather(self.table, self.piece, leader, self.loose.count)
        if gathered is None:
            raise Refusal("There is no room there for the whole unit.")
        return gathered

    def walk(self, path: Sequence[XY]) -> Route:
        route = self.follow(path)
        return route._replace(formation=self.halt(route.formation.anchor, route.formation.facing))
