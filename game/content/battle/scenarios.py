"""A Battle scenario, read into the set-up from which a match begins."""

from pathlib import Path

from msgspec import Struct
from msgspec.structs import replace

from game.content.battle.armies import ArmyList, load_army, mustered
from game.content.battle.places import Place, check_places, check_room, placed
from game.content.battle.rosters import RULESET, Roster, extended, shipped_roster
from game.content.documents import convert, entry, inside
from game.content.names import pick
from game.content.scenarios import find_scenario, read_for, scenario_id
from game.content.terms import (
    SIDES,
    Terms,
    check_models,
    check_points,
    read_goals,
    read_house_rules,
    read_table,
)
from game.engine.errors import BadInput
from game.rules.battle.setup import Army, BattleRules, Setup
from game.rules.goals import Breakthrough, Goal, Slay


class _Places(Struct, forbid_unknown_fields=True):
    attacker: dict[str, Place] = {}
    defender: dict[str, Place] = {}


class _Scenario(Terms, frozen=True, kw_only=True):
    attacker: str | ArmyList
    defender: str | ArmyList
    roster: str | None = None
    places: _Places | None = None


def load_scenario(
    name_or_path: str, *, map_name: str | None = None, armies: tuple[str, str] | None = None
) -> Setup:
    """With another map or other armies, fixed places are dropped and the players deploy."""
    path = find_scenario(name_or_path)
    file = convert(path, read_for(RULESET, "scenario", path), _Scenario)
    sides = _armies(path, file, armies)
    goals = read_goals(path, file)
    if armies:
        goals = tuple(_adapted(goal, sides) for goal in goals)
    goals = tuple(_checked(path, goal, sides, entry("goals", i)) for i, goal in enumerate(goals))
    rules = read_house_rules(path, file, BattleRules())
    layout = read_table(path, file, goals, map_name)
    if file.places and map_name is None and armies is None:
        sides = (
            placed(path, sides[0], 0, file.places.attacker),
            placed(path, sides[1], 1, file.places.defender),
        )
    setup = Setup(scenario_id(path), file.name, file.briefing, layout, sides, goals, file.rounds, rules)
    check_places(path, setup)
    check_room(map_name or path, setup)
    return setup


def _armies(path: Path, file: _Scenario, chosen: tuple[str, str] | None) -> tuple[Army, Army]:
    roster = extended(shipped_roster(), file.roster, path, "roster")
    if chosen:
        sides = load_army(chosen[0], roster), load_army(chosen[1], roster)
    else:
        sides = _army(path, file.attacker, roster, "attacker"), _army(path, file.defender, roster, "defender")
    check_models(path, sum(unit.models for army in sides for unit in army.units))
    for army in sides:
        check_points(path, file, army.name, army.koku)
    return sides


def _army(path: Path, written: str | ArmyList, roster: Roster, place: str) -> Army:
    if isinstance(written, str):
        return load_army(written, roster, path, place)
    return mustered(path, written, roster, place)


def _adapted(goal: Goal, armies: tuple[Army, Army]) -> Goal:
    """A goal written for other armies, made possible for these."""
    if isinstance(goal, Breakthrough):
        return replace(goal, points=min(goal.points, armies[goal.side].koku))
    if isinstance(goal, Slay):
        enemies = armies[1 - goal.side].units
        general = max(enemies, key=lambda unit: (unit.name == goal.piece, unit.profile.personality))
        return replace(goal, piece=general.name)
    return goal


def _checked(path: Path, goal: Goal, armies: tuple[Army, Army], place: str) -> Goal:
    if isinstance(goal, Slay):
        names = {unit.name: unit.name for unit in armies[1 - goal.side].units}
        what = f"piece in the {SIDES[1 - goal.side]}'s army called"
        return replace(goal, piece=pick(goal.piece, names, what, path, inside(place, "piece")))
    if isinstance(goal, Breakthrough) and goal.points > (koku := armies[goal.side].koku):
        problem = f"the {SIDES[goal.side]} has only {koku} koku to break through with"
        raise BadInput(path, problem, "Ask for fewer points.", inside(place, "points"))
    return goal
