"""Skirmish's rosters, warbands and scenarios."""

from game.content.skirmish.armies import ARMIES
from game.content.skirmish.rosters import ROSTERS, Roster
from game.content.skirmish.scenarios import SCENARIOS

shipped_roster, read_roster = ROSTERS.shipped, ROSTERS.read
shipped_armies, load_army = ARMIES.shipped, ARMIES.load
load_scenario = SCENARIOS.load

__all__ = [
    "SCENARIOS",
    "Roster",
    "load_army",
    "load_scenario",
    "read_roster",
    "shipped_armies",
    "shipped_roster",
]
