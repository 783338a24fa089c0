"""A scenario's goals, read and matched to its armies."""

from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import Any

from msgspec import to_builtins
from msgspec.structs import replace

from game.content.documents import convert, inside
from game.content.names import pick
from game.content.tabletop.records import AnyArmy, Row
from game.content.tabletop.terms import SIDES, SideName
from game.engine.errors import BadInput
from game.rules.goals import Breakthrough, Goal, Slay

Quarries = Callable[[Any], Sequence[str]]
"""The names by which a goal may ask for a unit, or a part of it, to be slain."""


def read_goal(path: Path, row: Row, place: str) -> Goal:
    if "side" in row:
        row = {**row, "side": SIDES.index(convert(path, row["side"], SideName, inside(place, "side")))}
    goal: Goal = convert(path, row, Goal, place)
    return goal


def goal_row(goal: Goal) -> Row:
    row: Row = to_builtins(goal)
    return row | ({"side": SIDES[row["side"]]} if "side" in row else {})


def adapted(goal: Goal, armies: Sequence[AnyArmy], heirs: Sequence[Mapping[str, str]]) -> Goal:
    """A goal written for other armies, made possible for these. `heirs` gives each side's new quarries."""
    if isinstance(goal, Breakthrough):
        return replace(goal, points=min(goal.points, armies[goal.side].koku))
    if isinstance(goal, Slay):
        return replace(goal, piece=heirs[1 - goal.side][goal.piece])
    return goal


def checked(
    path: Path, goal: Goal, armies: Sequence[AnyArmy], place: str, quarries: Quarries, currency: str
) -> Goal:
    if isinstance(goal, Slay):
        names = {name: name for unit in armies[1 - goal.side].units for name in quarries(unit)}
        what = f"piece in the {SIDES[1 - goal.side]}'s army called"
        return replace(goal, piece=pick(goal.piece, names, what, path, inside(place, "piece")))
    if isinstance(goal, Breakthrough) and goal.points > (koku := armies[goal.side].koku):
        problem = f"the {SIDES[goal.side]} has only {koku} {currency} to break through with"
        raise BadInput(path, problem, "Ask for fewer points.", inside(place, "points"))
    return goal
