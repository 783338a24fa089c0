"""Battle's rosters, armies and scenarios."""

from game.content.battle.armies import load_army, shipped_armies
from game.content.battle.rosters import Roster, read_roster, shipped_roster
from game.content.battle.scenarios import load_scenario

__all__ = ["Roster", "load_army", "load_scenario", "read_roster", "shipped_armies", "shipped_roster"]
