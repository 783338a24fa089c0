"""What a player should know of a custom game before it begins."""

from collections.abc import Iterator
from enum import IntEnum
from typing import Any, NamedTuple

from game.content.custom.table_plan import TablePlan
from game.content.maps import map_warnings
from game.content.tabletop.places import check_room
from game.content.tabletop.terms import SIDES
from game.engine.errors import BadInput
from game.rules.goals import Breakthrough, Goal, Hold, Rout, Slay, Survive
from game.rules.victory import FIRST_BREAKTHROUGH_ROUND

_EVEN = 0.05
"""The share by which one army may cost more than the other."""


class Weight(IntEnum):
    """A game with a fault can be neither begun nor saved."""

    FAULT = 0
    WARNING = 1
    REMARK = 2


class Notice(NamedTuple):
    weight: Weight
    words: str


def notices(plan: TablePlan, setup: Any) -> list[Notice]:
    """The gravest first."""
    faults = list(dict.fromkeys(words for goal in plan.goals if (words := impossibility(plan, goal))))
    faults += ["There is no way to win. Switch one on."] * (not plan.goals)
    try:
        check_room(plan.name, setup, plan.table.footprint)
    except BadInput as error:
        faults.append(f"{error.problem}. Choose a larger map or a smaller army.")
    warnings = [*plan.site.file_warnings, *map_warnings(setup.ground.map), *_idle_goals(plan)]
    found = [Notice(Weight.FAULT, words) for words in faults]
    found += [_balance(plan), *(Notice(Weight.WARNING, words) for words in warnings)]
    found += [Notice(Weight.REMARK, words) for words in _remarks(plan, setup)]
    return sorted(found, key=lambda notice: notice.weight)


def impossibility(plan: TablePlan, goal: Goal) -> str | None:
    match goal:
        case Slay(side, piece) if not plan.is_possible(goal):
            return f"The {SIDES[side]} cannot slay {piece}, who is not in the enemy's army. Choose another."
        case Breakthrough(side, _) if not plan.is_possible(goal):
            whole = f"{plan.armies[side].koku:,} {plan.table.currency}"
            return f"The {SIDES[side]} has only {whole} to break through with. Ask for fewer."
        case Breakthrough() if plan.rounds < FIRST_BREAKTHROUGH_ROUND:
            return f"Nobody may break through before round {FIRST_BREAKTHROUGH_ROUND}. Play more rounds."
    return None


def _balance(plan: TablePlan) -> Notice:
    costs, currency = [army.koku for army in plan.armies], plan.table.currency
    lead = max(costs) - min(costs)
    if lead <= _EVEN * min(costs):
        return Notice(Weight.REMARK, f"The armies are even: {costs[0]:,} {currency} against {costs[1]:,}.")
    more = f"{lead:,} {currency} more, or {lead / min(costs):.0%}"
    return Notice(Weight.WARNING, f"The armies are unequal: the {SIDES[costs[1] > costs[0]]} has {more}.")


def _idle_goals(plan: TablePlan) -> Iterator[str]:
    survivors = {goal.side for goal in plan.goals if isinstance(goal, Survive)}
    if len(survivors) != 1:
        return
    (side,) = survivors
    if any(isinstance(goal, Hold) for goal in plan.goals):
        yield f"Objectives will count for little, since the {SIDES[side]} wins just by lasting."
    ways = (
        isinstance(g, Rout) or (isinstance(g, Slay | Breakthrough) and g.side != side) for g in plan.goals
    )
    if not any(ways):
        yield f"The {SIDES[1 - side]} can win only by clearing the table of the enemy."


def _remarks(plan: TablePlan, setup: Any) -> Iterator[str]:
    if setup.ground.map.objectives and not (plan.objectives or plan.site.layout.objectives):
        yield "The map has no objective, so its middle is the one to hold."
    for side, army in zip(SIDES, plan.armies, strict=True):
        if any(unit.place for unit in army.units):
            yield f"The {side} begins where the scenario put it, unless its army or the map is changed."
