"""Horde's rosters, armies and scenarios."""

from game.content.horde.armies import ARMIES
from game.content.horde.rosters import ROSTERS, Roster
from game.content.horde.scenarios import SCENARIOS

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
