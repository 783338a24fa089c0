"""A scenario, read into the set-up from which a match begins."""

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Generic, TypeVar

from game.content.documents import convert, entry
from game.content.scenarios import find_scenario, read_for, scenario_id
from game.content.tabletop.armies import A, Armies, ArmyList
from game.content.tabletop.goals import Quarries, adapted, checked, read_goal
from game.content.tabletop.places import Places, check_places, check_room, placed
from game.content.tabletop.records import AnySetup
from game.content.tabletop.terms import Terms, check_models, check_points, read_house_rules, read_table
from game.rules.goals import Goal
from game.rules.house_rules import HouseRules
from game.table.terrain import Map

S = TypeVar("S", bound=AnySetup)


class ScenarioFile(Terms, frozen=True, kw_only=True):
    attacker: str | ArmyList
    defender: str | ArmyList
    roster: str | None = None
    places: Places | None = None


@dataclass(frozen=True)
class Scenarios(Generic[A, S]):
    armies: Armies[Any, Any, A]
    setup: Callable[[str, str, str, Map, tuple[A, A], tuple[Goal, ...], int, Any], S]
    begin: Callable[[S], object]
    """Raises ValueError if a unit cannot stand at its place."""
    rules: HouseRules
    rounds: int
    """These two hold unless the scenario says otherwise."""
    footprint: Callable[[Any], float]
    """The square inches of its zone that a unit needs."""
    eminence: Callable[[Any], int]
    """In an army that lacks the piece that a goal says to slay, the first of the most eminent stands in."""
    quarries: Quarries = lambda unit: (unit.name,)
    currency: str = "koku"
    file: type[ScenarioFile] = ScenarioFile
    furnish: Callable[[Path, Any, S, tuple[A, A]], S] | None = None
    """Completes the set-up from the keys that the ruleset's `file` adds, and from the armies."""

    def load(
        self, name_or_path: str, *, map_name: str | None = None, armies: tuple[str, str] | None = None
    ) -> S:
        """With another map or other armies, fixed places are dropped and the players deploy."""
        path = find_scenario(name_or_path)
        file = convert(path, read_for(self.armies.rosters.ruleset, "scenario", path), self.file)
        sides = self._sides(path, file, armies)
        goals = tuple(read_goal(path, row, entry("goals", i)) for i, row in enumerate(file.goals))
        if armies:
            goals = tuple(adapted(goal, sides, self.eminence, self.quarries) for goal in goals)
        goals = tuple(
            checked(path, goal, sides, entry("goals", i), self.quarries, self.currency)
            for i, goal in enumerate(goals)
        )
        rules = read_house_rules(path, file, self.rules)
        layout = read_table(path, file, goals, map_name)
        if file.places and map_name is None and armies is None:
            sides = (
                placed(path, sides[0], 0, file.places.attacker),
                placed(path, sides[1], 1, file.places.defender),
            )
        rounds = file.rounds or self.rounds
        setup = self.setup(scenario_id(path), file.name, file.briefing, layout, sides, goals, rounds, rules)
        if self.furnish:
            setup = self.furnish(path, file, setup, sides)
        check_places(path, setup, self.begin)
        check_room(map_name or path, setup, self.footprint)
        return setup

    def _sides(self, path: Path, file: ScenarioFile, chosen: tuple[str, str] | None) -> tuple[A, A]:
        rosters = self.armies.rosters
        roster = rosters.extended(rosters.shipped(), file.roster, path, "roster")

        def army(written: str | ArmyList, place: str) -> A:
            if isinstance(written, str):
                return self.armies.load(written, roster, path, place)
            return self.armies.mustered(path, written, roster, place)

        if chosen:
            sides = self.armies.load(chosen[0], roster), self.armies.load(chosen[1], roster)
        else:
            sides = army(file.attacker, "attacker"), army(file.defender, "defender")
        check_models(path, sum(unit.models for side in sides for unit in side.units))
        for side in sides:
            check_points(path, file, side.name, side.koku)
        return sides
