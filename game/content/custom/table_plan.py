"""A custom game on the table, as the scenario file that it would be saved as."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any, Self

from msgspec.structs import asdict, fields

from game.content.custom.forces import Force, force_of, forces_of, read_force
from game.content.custom.references import Refer, scenario_path
from game.content.custom.wording import changed_rules, plain
from game.content.documents import convert
from game.content.kinds import read_for
from game.content.mapmaking import Sketch, layout_of
from game.content.maps import find_map, read_map
from game.content.maps.reader import read_drawing
from game.content.names import find
from game.content.playable import TABLES
from game.content.scenarios import find_scenario
from game.content.tabletop.goals import goal_row
from game.content.tabletop.places import without_places
from game.content.tabletop.records import Row
from game.content.tabletop.scenarios import ScenarioFile, Scenarios
from game.content.tabletop.sides import apart_from
from game.content.tabletop.terms import SIDES
from game.engine.errors import BadInput
from game.rules.goals import Breakthrough, Goal, Hold, Rout, Slay
from game.rules.house_rules import HouseRules
from game.table.terrain import XY, Map


@dataclass(frozen=True)
class Site:
    """A map, and the file or the sketch that it was read from."""

    source: Path | Sketch
    layout: Map
    file_warnings: tuple[str, ...] = field(default=(), compare=False)

    @classmethod
    def of(cls, source: Path | Sketch) -> Self:
        if isinstance(source, Sketch):
            return cls(source, layout_of(source))
        drawing = read_drawing(source)
        return cls(source, read_map(source, drawing), drawing.warnings)


@dataclass(frozen=True)
class TablePlan:
    """It may hold goals that its armies make impossible. Those are left out of its set-up."""

    ruleset: str
    site: Site
    forces: tuple[Force, Force]
    goals: tuple[Goal, ...]
    rounds: int
    rules: HouseRules
    title: str = ""
    """Without one, it is called after its map."""
    briefing: str = ""
    objectives: tuple[XY, ...] = ()
    """In place of the map's own."""
    roster: Path | None = None
    keep: tuple[str, ...] = ()
    extras: Row = field(default_factory=dict)
    """The keys that the ruleset adds to a scenario."""

    @property
    def table(self) -> Scenarios[Any, Any]:
        return TABLES[self.ruleset]

    @property
    def name(self) -> str:
        return self.title or self.site.layout.name or "Custom game"

    @property
    def armies(self) -> tuple[Any, Any]:
        """Where a faction fights itself, the defender's units are renamed."""
        attacker, defender = (force.army for force in self.forces)
        mirrored = attacker.faction == defender.faction
        return attacker, apart_from(defender, attacker.units) if mirrored else defender

    def on(self, site: Site) -> Self:
        """Places and objectives were chosen for the old map, and are dropped with it."""
        first, second = (force._replace(army=without_places(force.army)) for force in self.forces)
        return replace(self, site=site, forces=(first, second), objectives=(), briefing="")

    def bringing(self, side: int, force: Force) -> Self:
        forces = (force, self.forces[1]) if side == 0 else (self.forces[0], force)
        return replace(self, forces=forces, briefing="")

    def quarries(self, side: int) -> list[str]:
        """What `side` may be asked to slay."""
        return [name for unit in self.armies[1 - side].units for name in self.table.quarries(unit)]

    def is_possible(self, goal: Goal) -> bool:
        if isinstance(goal, Slay):
            return goal.piece in self.quarries(goal.side)
        return not isinstance(goal, Breakthrough) or goal.points <= self.armies[goal.side].koku

    def setup(self) -> Any:
        """Raises BadInput."""
        contents = self.contents(lambda path: str(path.absolute()))
        return self.table.assemble(scenario_path(self.name), contents, self.site.layout)

    def contents(self, refer: Refer, players: Sequence[str] = ()) -> Row:
        source, armies = self.site.source, self.armies
        goals = [goal for goal in self.goals if self.is_possible(goal)] or [Rout()]
        names = {unit.name for army in armies for unit in army.units}
        contents: Row = {
            "ruleset": self.ruleset,
            "name": self.name,
            "briefing": self.briefing or self._usual_briefing(),
            "map": source.name if isinstance(source, Sketch) else refer(source),
            "objectives": self._objectives(),
            "roster": self.roster and refer(self.roster),
            "players": list(players),
            "rounds": self.rounds,
            "keep": [name for name in self.keep if name in names],
            **self.extras,
            "goals": list(map(goal_row, goals)),
            "house_rules": changed_rules(self.rules),
            **{
                s: f._replace(army=a).written(refer)
                for s, f, a in zip(SIDES, self.forces, armies, strict=True)
            },
            "places": {s: places for s, army in zip(SIDES, armies, strict=True) if (places := _places(army))},
        }
        return {key: value for key, value in contents.items() if value}

    def _objectives(self) -> list[list[float]]:
        layout = self.site.layout
        if not (self.objectives or layout.objectives) and any(isinstance(goal, Hold) for goal in self.goals):
            return [[layout.width / 2, layout.height / 2]]
        return [list(point) for point in self.objectives]

    def _usual_briefing(self) -> str:
        attacker, defender = (army.faction.name for army in self.armies)
        place = plain(self.site.layout.name)
        if attacker == defender or plain(attacker + defender) != attacker + defender:
            return f"Two rival armies meet at {place}."
        return f"The {{{attacker}}} and the {{{defender}}} meet at {place}."


def _places(army: Any) -> Row:
    return {unit.name: asdict(unit.place) for unit in army.units if unit.place}


def plan_of(ruleset: str, scenario: str, setup: Any) -> TablePlan:
    """`setup` is the scenario's, perhaps with other factions or house rules."""
    table, path = TABLES[ruleset], find_scenario(scenario)
    file = convert(path, read_for(ruleset, "scenario", path), table.file)
    as_written = table.load(scenario)
    forces = []
    for army, written, was in zip(
        setup.armies, (file.attacker, file.defender), as_written.armies, strict=True
    ):
        if army.faction != was.faction:
            forces.append(Force(army, army.faction.id))
        elif isinstance(written, str):
            forces.append(read_force(table.armies, army, written, path))
        else:
            forces.append(force_of(army, written, path))
    shared = {each.name for each in fields(ScenarioFile)}
    plan = TablePlan(
        ruleset,
        Site.of(find_map(file.map, path)),
        (forces[0], forces[1]),
        setup.goals,
        setup.rounds,
        setup.rules,
        file.name,
        file.briefing if setup.armies == as_written.armies else plain(setup.briefing),
        file.objectives,
        find(file.roster, {}, "roster", path) if file.roster else None,
        file.keep,
        {key: value for key, value in asdict(file).items() if key not in shared},
    )
    return _writable(plan)


def _writable(plan: TablePlan) -> TablePlan:
    """A levy may keep a piece of another faction, as no army list can. A ready-made army then stands in."""
    for sides in (), (0,), (1,), (0, 1):
        tried = plan
        for side in sides:
            if isinstance(faction := plan.forces[side].faction, str):
                tried = tried.bringing(
                    side, next(iter(forces_of(plan.table.armies, faction)), plan.forces[side])
                )
        with suppress(BadInput):
            tried.setup()
            return tried
    return plan
