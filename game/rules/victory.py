"""Scoring and winning on the table, the same in every ruleset that is played there."""

from collections.abc import Sequence
from typing import NamedTuple

from game.engine.errors import Refusal
from game.engine.ruleset import Outcome
from game.rules.goals import Breakthrough, Goal, Hold, Rout, Slay, Survive
from game.table.formations import Formation, gap_to_point
from game.table.ground import Ground
from game.table.shapes import CONTACT

HOLDING_RANGE = 3.0
FIRST_BREAKTHROUGH_ROUND = 3
SIDES = (0, 1)


class Standing(NamedTuple):
    """What victory needs to know of one unit."""

    side: int
    name: str
    points: int
    lost: float
    """1 if it is gone, a half if it is fleeing or down to half strength, otherwise 0."""
    on_table: bool
    broke_through: bool
    holding: Formation | None
    """Where it stands, unless it is fleeing, shattered or in melee."""


def points_lost(standings: Sequence[Standing], side: int) -> float:
    return sum(unit.points * unit.lost for unit in standings if unit.side == side)


def points_fielded(standings: Sequence[Standing], side: int) -> int:
    return sum(unit.points for unit in standings if unit.side == side)


def points_through(standings: Sequence[Standing], side: int) -> int:
    return sum(unit.points for unit in standings if unit.side == side and unit.broke_through)


def points_to_get_through(goals: Sequence[Goal], standings: Sequence[Standing], side: int) -> int:
    """What must yet leave by the far edge, or 0 if the side has not that much left."""
    targets = [goal.points for goal in goals if isinstance(goal, Breakthrough) and goal.side == side]
    if not targets:
        return 0
    needed = min(targets) - points_through(standings, side)
    left = sum(unit.points for unit in standings if unit.side == side and unit.on_table)
    return max(0, needed) if needed <= left else 0


def holders(ground: Ground, standings: Sequence[Standing]) -> tuple[int | None, ...]:
    """For each objective, the side that alone has a steady unit near it."""
    found = []
    for x, y in ground.map.objectives:
        present = {
            unit.side
            for unit in standings
            if unit.holding and gap_to_point(unit.holding, complex(x, y)) <= HOLDING_RANGE + CONTACT
        }
        found.append(present.pop() if len(present) == 1 else None)
    return tuple(found)


def round_score(goals: Sequence[Goal], held: Sequence[int | None]) -> tuple[int, int]:
    worth = sum(goal.points for goal in goals if isinstance(goal, Hold))
    return worth * held.count(0), worth * held.count(1)


def may_break_through(goals: Sequence[Goal], side: int) -> bool:
    return any(isinstance(goal, Breakthrough) and goal.side == side for goal in goals)


def check_breakthrough(goals: Sequence[Goal], side: int, round: int) -> None:
    if not may_break_through(goals, side):
        raise Refusal("It may not leave the table.")
    if round < FIRST_BREAKTHROUGH_ROUND:
        raise Refusal(f"Nobody may leave the table before round {FIRST_BREAKTHROUGH_ROUND}.")


def verdict(
    goals: Sequence[Goal], standings: Sequence[Standing], score: tuple[int, int], last_round: bool
) -> Outcome | None:
    """Checked at the end of each round."""
    claims = [Outcome(side, why) for side in SIDES if (why := _claim(goals, standings, side))]
    if len(claims) == 1:
        return claims[0]
    if not claims and not last_round:
        return None
    survivors = {goal.side for goal in goals if isinstance(goal, Survive)}
    if not claims and len(survivors) == 1:
        return Outcome(survivors.pop(), "held out to the last round")
    level = ", when both armies were beaten" if claims else ""
    if score[0] != score[1]:
        return Outcome(int(score[1] > score[0]), f"held the objectives longer{level}")
    lost = [points_lost(standings, side) for side in SIDES]
    if lost[0] != lost[1]:
        return Outcome(int(lost[0] > lost[1]), f"destroyed more of the enemy{level}")
    return Outcome(None, "neither side had the better of it")


def _claim(goals: Sequence[Goal], standings: Sequence[Standing], side: int) -> str | None:
    enemy = 1 - side
    for goal in goals:
        match goal:
            case Rout() if points_lost(standings, enemy) * 2 > points_fielded(standings, enemy):
                return "routed the enemy"
            case Breakthrough() if goal.side == side and points_through(standings, side) >= goal.points:
                return "broke through"
            case Slay() if goal.side == side:
                if any(u.side == enemy and u.name == goal.piece and u.lost == 1 for u in standings):
                    return f"slew {goal.piece}"
    needed = [goal.points for goal in goals if isinstance(goal, Breakthrough) and goal.side == enemy]
    escaped = any(points_through(standings, enemy) >= points for points in needed)
    if not escaped and not any(unit.on_table for unit in standings if unit.side == enemy):
        return "was left alone on the field"
    return None
