"""A fair game, drawn by lot."""

from random import Random
from typing import Any

from game.content.campaign.boards import shipped_boards
from game.content.custom.forces import Force, forces_of, random_force
from game.content.custom.table_plan import Site, TablePlan
from game.content.custom.war_plan import Realm, WarPlan
from game.content.factions import shipped_factions
from game.content.mapmaking import generate
from game.content.playable import TABLES
from game.content.tabletop.scenarios import Scenarios
from game.rules.goals import Breakthrough, Goal, Hold, Rout, Slay

_FIRST_FACTIONS = "crane", "lion"
_THROUGH = 0.4
"""The share of an army that must break through."""


def random_plan(ruleset: str, seed: int) -> TablePlan | WarPlan:
    rng = Random(seed)
    if ruleset not in TABLES:
        return _war(rng)
    table = TABLES[ruleset]
    factions = rng.sample(list(shipped_factions()), 2)
    forces = tuple(random_force(ruleset, faction, table.armies.usual_points, rng) for faction in factions)
    site = Site.of(generate(ruleset, seed))
    return TablePlan(
        ruleset, site, (forces[0], forces[1]), _goals(rng, table, forces), table.rounds, table.rules
    )


def opening_plan(ruleset: str, seed: int) -> TablePlan | WarPlan:
    """What the screen opens with: ready-made armies on a generated map."""
    if ruleset not in TABLES:
        return _war(Random(seed))
    table = TABLES[ruleset]
    first, second = (forces_of(table.armies, faction)[0] for faction in _FIRST_FACTIONS)
    site = Site.of(generate(ruleset, seed))
    return TablePlan(ruleset, site, (first, second), (Rout(), Hold()), table.rounds, table.rules)


def _goals(rng: Random, table: Scenarios[Any, Any], forces: tuple[Force, ...]) -> tuple[Goal, ...]:
    """Whatever one side may win by, so may the other."""
    usual, lot = (Rout(), Hold()), rng.random()
    if lot < 0.25:
        points = max(1, int(round(_THROUGH * min(force.army.koku for force in forces), -1)))
        return *usual, Breakthrough(0, points), Breakthrough(1, points)
    if lot < 0.5:
        dearest = [max(f.army.units, key=lambda unit: unit.koku / len(table.quarries(unit))) for f in forces]
        return *usual, Slay(0, table.quarries(dearest[1])[0]), Slay(1, table.quarries(dearest[0])[0])
    return usual


def _war(rng: Random) -> WarPlan:
    """On the one shipped board that is the same for each seat."""
    site = Realm.of(shipped_boards()["two-clans"])
    return WarPlan(site, tuple(rng.sample(list(shipped_factions()), 2))).on(site)
