"""What a scenario says besides its armies: map, goals, rounds, limits and house rules."""

from pathlib import Path
from typing import Annotated, Any, Literal, TypeVar

from msgspec import Meta
from msgspec.structs import replace

from game.content.documents import entry, inside
from game.content.maps import find_map, read_map
from game.content.scenarios import Heading
from game.engine.errors import BadInput
from game.rules.goals import Goal, Hold
from game.rules.house_rules import HouseRules
from game.rules.limits import MAX_MODELS
from game.table.terrain import XY, Map

Rules = TypeVar("Rules", bound=HouseRules)
SideName = Literal["attacker", "defender"]
SIDES: tuple[SideName, SideName] = ("attacker", "defender")


class Terms(Heading, frozen=True, kw_only=True, forbid_unknown_fields=True):
    map: str
    objectives: Annotated[tuple[XY, ...], Meta(max_length=100)] = ()
    rounds: Annotated[int, Meta(ge=1, le=100)] | None = None
    points: Annotated[int, Meta(ge=1)] | None = None
    goals: Annotated[tuple[dict[str, Any], ...], Meta(min_length=1, max_length=100)] = ({"by": "rout"},)
    house_rules: dict[str, Any] | None = None


def read_house_rules(path: Path, written: dict[str, Any] | None, rules: Rules) -> Rules:
    """A preset comes first, wherever it is written, so that single rules can amend it."""
    for name, value in sorted((written or {}).items(), key=lambda rule: rule[0] != "preset"):
        place = inside("house_rules", name.replace("-", "_"))
        try:
            rules = rules.changed(name, value)
        except ValueError as error:
            raise BadInput(path, str(error), "Correct or remove that line.", place) from None
    return rules


def read_table(path: Path, terms: Terms, substitute: str | None) -> Map:
    return read_map(find_map(terms.map, path) if substitute is None else find_map(substitute))


def marked(path: Path, terms: Terms, goals: tuple[Goal, ...], layout: Map, substituted: bool) -> Map:
    """With the scenario's objectives, unless the player chose this map in the place of its own."""
    if not substituted and terms.objectives:
        layout = _with_objectives(path, layout, terms.objectives)
    if layout.objectives or not any(isinstance(goal, Hold) for goal in goals):
        return layout
    if substituted:
        return replace(layout, objectives=((layout.width / 2, layout.height / 2),))
    remedy = "Add an object of class 'objective' to the map, or objectives = [[x, y]] here."
    raise BadInput(path, "there is no objective to hold", remedy, "goals")


def _with_objectives(path: Path, layout: Map, objectives: tuple[XY, ...]) -> Map:
    for i, (x, y) in enumerate(objectives):
        if not (0 <= x <= layout.width and 0 <= y <= layout.height):
            remedy = f"Keep it within {layout.width} x {layout.height} inches."
            raise BadInput(path, "this objective is off the table", remedy, entry("objectives", i))
    return replace(layout, objectives=objectives)


def check_points(path: Path, terms: Terms, army: str, points: int) -> None:
    if terms.points is not None and points > terms.points:
        problem = f"{army} costs {points:,}, over the limit of {terms.points:,}"
        raise BadInput(path, problem, "Raise the limit, or field a smaller army.", "points")


def check_models(path: Path, models: int) -> None:
    if models > MAX_MODELS:
        problem = f"it has {models:,} models, over the limit of {MAX_MODELS:,} in a game"
        raise BadInput(path, problem, "Field fewer or smaller units.")
