"""A scenario, read into the set-up from which a match begins."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Annotated, Any, Generic, TypeVar

from msgspec import Meta

from game.content.clans import find_clan
from game.content.documents import convert, entry
from game.content.kinds import read_for
from game.content.names import pick
from game.content.scenarios import find_scenario, scenario_id
from game.content.tabletop.armies import A, Armies, ArmyList
from game.content.tabletop.casting import Picks, cast_sides, retold
from game.content.tabletop.goals import Quarries, adapted, checked, read_goal
from game.content.tabletop.levies import Levies
from game.content.tabletop.places import Places, check_places, check_room, fitted, placed, without_places
from game.content.tabletop.records import AnySetup, Row, amended
from game.content.tabletop.sides import Cast, Side
from game.content.tabletop.terms import (
    SIDES,
    Terms,
    check_models,
    check_points,
    marked,
    read_house_rules,
    read_table,
)
from game.rules.goals import Goal
from game.rules.house_rules import HouseRules
from game.table.terrain import Map

S = TypeVar("S", bound=AnySetup)


class ScenarioFile(Terms, frozen=True, kw_only=True):
    attacker: str | ArmyList
    defender: str | ArmyList
    roster: str | None = None
    places: Places | None = None
    keep: Annotated[tuple[str, ...], Meta(max_length=100)] = ()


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
    levies: Levies[Any]
    quarries: Quarries = lambda unit: (unit.name,)
    currency: str = "koku"
    file: type[ScenarioFile] = ScenarioFile
    furnish: Callable[[Path, Any, S, tuple[A, A]], S] | None = None
    """Completes the set-up from the keys that the ruleset's `file` adds, and from the armies."""

    def load(
        self,
        name_or_path: str,
        *,
        map_name: str | None = None,
        armies: tuple[str, str] | None = None,
        factions: Picks = (None, None),
        edits: Path | None = None,
    ) -> S:
        """With another map or other armies, fixed places are dropped. Other factions inherit them."""
        path, file, roster = self._read(name_or_path)
        roster = self.armies.rosters.edited(roster, edits)
        layout = read_table(path, file, map_name)
        setup = self._set_up(path, file, roster, layout, map_name is not None, armies, factions)
        check_room(map_name or path, setup, self.footprint)
        return setup

    def assemble(self, path: Path, contents: Row, layout: Map) -> S:
        """As if `path` held these contents, and named this map. The armies may not fit their zones."""
        return self._set_up(*self._parsed(path, contents), layout, False, None, (None, None))

    def _set_up(
        self,
        path: Path,
        file: ScenarioFile,
        roster: Any,
        layout: Map,
        other_map: bool,
        armies: tuple[str, str] | None,
        factions: Picks,
    ) -> S:
        sides = self._sides(path, file, roster)
        written = [side.army for side in sides]
        if armies:
            casts = [
                side.given_to(self.armies.load(name, roster))
                for side, name in zip(sides, armies, strict=True)
            ]
        else:
            casts = cast_sides(sides, factions)
        first, second = (without_places(cast.army) if other_map else cast.army for cast in casts)
        check_models(path, sum(unit.models for unit in (*first.units, *second.units)))
        for army in first, second:
            check_points(path, file, army.name, army.koku)
        goals = self._goals(path, file, written, casts)
        rules = read_house_rules(path, file.house_rules, self.rules)
        layout = marked(path, file, goals, layout, other_map)
        briefing, rounds = retold(path, file.briefing, written, casts), file.rounds or self.rounds
        setup = self.setup(
            scenario_id(path), file.name, briefing, layout, (first, second), goals, rounds, rules
        )
        if self.furnish:
            setup = self.furnish(path, file, setup, (first, second))
        if any(cast.army is not army for cast, army in zip(casts, written, strict=True)):
            setup = self._fitted(setup)
        check_places(path, setup, self.begin)
        return setup

    def options(self, name_or_path: str, side: int, faction: str) -> dict[str | None, str | None]:
        """What a `Pick` of this faction may name as its army for this side, and what each is called."""
        return self._sides(*self._read(name_or_path))[side].options(find_clan(faction))

    def _read(self, name_or_path: str) -> tuple[Path, ScenarioFile, Any]:
        path = find_scenario(name_or_path)
        return self._parsed(path, read_for(self.armies.rosters.ruleset, "scenario", path))

    def _parsed(self, path: Path, contents: Row) -> tuple[Path, ScenarioFile, Any]:
        file, rosters = convert(path, contents, self.file), self.armies.rosters
        return path, file, rosters.extended(rosters.shipped(), file.roster, path, "roster")

    def _sides(self, path: Path, file: ScenarioFile, roster: Any) -> list[Side]:
        entries, places = (file.attacker, file.defender), file.places or Places()
        lists = [
            self.armies.read(written, roster, path, place)
            if isinstance(written, str)
            else self.armies.mustered(path, written, roster, place)
            for written, place in zip(entries, SIDES, strict=True)
        ]
        names = {unit.name: unit.name for listed in lists for unit in listed.army.units}
        keep = {pick(name, names, "piece called", path, entry("keep", i)) for i, name in enumerate(file.keep)}
        # A piece that was made for the scenario has a part in it that no other could play.
        made = roster.pieces.keys() - self.armies.rosters.shipped().pieces.keys()
        sides = []
        for side, (written, listed) in enumerate(zip(entries, lists, strict=True)):
            army = placed(path, listed.army, side, getattr(places, SIDES[side]))
            kept = frozenset(
                unit.name
                for unit in army.units
                if unit.name in keep or (unit.profile.id in made and unit.profile.faction is None)
            )
            id = written if isinstance(written, str) else None
            sides.append(Side(self.armies, self.levies, path, army, listed.roster, id, kept, file.points))
        return sides

    def _goals(
        self, path: Path, file: ScenarioFile, written: Sequence[A], casts: Sequence[Cast]
    ) -> tuple[Goal, ...]:
        heirs = [self._heirs(army, cast) for army, cast in zip(written, casts, strict=True)]
        goals = []
        for i, row in enumerate(file.goals):
            place = entry("goals", i)
            goal = checked(path, read_goal(path, row, place), written, place, self.quarries, self.currency)
            goals.append(adapted(goal, [cast.army for cast in casts], heirs))
        return tuple(goals)

    def _heirs(self, written: A, cast: Cast) -> dict[str, str]:
        """By each name that a goal may give, the name to slay now."""
        heirs: dict[str, str] = {}
        for unit in written.units:
            names = self.quarries(cast.parts[unit.name])
            heirs |= {name: name if name in names else names[0] for name in self.quarries(unit)}
        return heirs

    def _fitted(self, setup: S) -> S:
        empty_table = self.begin(amended(setup, armies=tuple(map(without_places, setup.armies))))
        return amended(setup, armies=fitted(setup.armies, partial(self.levies.stand, empty_table)))
