"""A giant's lane to the enemy: finding one round the mobs in its way, and keeping friends out of it."""

from collections.abc import Iterator
from contextlib import suppress
from itertools import islice, pairwise
from typing import NamedTuple

from game.ai.horde.outlook import Outlook, Sketch, nearest
from game.engine.errors import Refusal
from game.rules.horde import movement
from game.rules.horde.orders import Engage
from game.rules.horde.profiles import STICK
from game.rules.horde.proposals import Approaches
from game.rules.horde.state import Horde
from game.table.engaging import way_in
from game.table.routes import Route
from game.table.shapes import circle, nearest_on_line, unit
from game.table.walk_planner import WalkPlanner

SEARCH = 5 * STICK
"""The longest walk that is sought round other mobs."""
BLOCKING = 0.12
"""What it costs to stand squarely in a giant's lane, as a share of the giant's worth."""
_ASTRAY = 1.5
"""What an inch off the lane counts for, against an inch along it."""
_CLOSE = 1.0
"""A lane ends this near to the enemy, since a place a stick off may be behind a friend."""
_STEP = 0.2
_HEEDED = 8 * STICK
_TRIES = 3


class Lane:
    """A walk that ends where the giant can engage. It answers as a `Way` does."""

    def __init__(self, corners: list[complex]) -> None:
        self.points = corners[:1]
        self.walked = [0.0]
        for start, end in pairwise(corners):
            steps = 1 + int(abs(end - start) / _STEP)
            for step in range(1, steps + 1):
                self.points.append(start + (end - start) * step / steps)
                self.walked.append(self.walked[-1] + abs(end - start) / steps)
        self.length = self.walked[-1]

    def inches(self, point: complex) -> float:
        joins = zip(self.points, self.walked, strict=True)
        return self.length + min(_ASTRAY * abs(at - point) - walked for at, walked in joins)

    def onward(self, inches: float) -> complex:
        return self.points[sum(walked <= inches for walked in self.walked) - 1]


def lanes_to(horde: Horde, giant: Sketch, enemies: list[Sketch]) -> Iterator[tuple[Sketch, Lane]]:
    planner, piece = WalkPlanner(movement.walker(horde, giant.id), SEARCH), horde.piece(giant.id)
    for enemy in enemies:
        target = horde.piece(enemy.id)
        for path in islice(planner.ways_to(target.formation, _CLOSE), _TRIES):
            corners = [giant.leader, *(complex(*point) for point in path)]
            if way_in(horde.table, piece, circle(corners[-1], giant.radius), target, STICK) is not None:
                yield enemy, Lane(corners)
                break


def round_the_side(approaches: Approaches, target: int, may_force: bool) -> tuple[Engage, Route] | None:
    """An engagement that is missed by trying the nearest places first, when those are all behind a friend."""
    horde = approaches.horde
    for forced in (False, True)[: 1 + may_force]:
        for path in islice(approaches.planners[forced].ways_to(horde.formation(target), _CLOSE), _TRIES):
            order = Engage(approaches.id, target, path, forced)
            with suppress(Refusal):
                return order, movement.engagement(horde, order)
    return None


class Clearway(NamedTuple):
    """The ground between a friendly giant and the enemy that it can most readily walk to."""

    giant: Sketch
    end: complex

    def blocked(self, mob: Sketch) -> float:
        """From 0 for a mob that is clear of it to 1 for one that the giant could not step round."""
        nearest_point = nearest_on_line(mob.centre, self.giant.leader, self.end)
        if nearest_point == self.giant.leader:
            return 0.0
        overlap = mob.radius + self.giant.radius - abs(mob.centre - nearest_point)
        return max(0.0, min(1.0, overlap / (2 * self.giant.radius)))

    def cost(self, mob: Sketch) -> float:
        return BLOCKING * self.giant.fighter.worth() * self.blocked(mob)


def clearways(outlook: Outlook, mob: Sketch) -> Iterator[Clearway]:
    """Those that this mob should keep out of."""
    for giant in outlook.friends:
        if giant.profile.giant and not giant.foes and giant.id != mob.id:
            others = [friend for friend in nearest(giant, outlook.friends) if friend.id != mob.id]
            for enemy in nearest(giant, outlook.enemies, _TRIES):
                gap = max(0.1, min(giant.gap_to(enemy), SEARCH))
                way = Clearway(giant, giant.leader + unit(enemy.centre - giant.leader) * gap)
                if giant.gap_to(enemy) <= _HEEDED and all(way.blocked(other) < 1 for other in others):
                    yield way
                    break
