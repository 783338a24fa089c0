"""Skirmish's computer players, by name. The first is the default opponent."""

from game.ai.player import Player, at_random
from game.ai.skirmish.captain import captain
from game.ai.skirmish.yardsticks import hold, rush

PLAYERS: dict[str, Player] = {"captain": captain, "random": at_random, "rush": rush, "hold": hold}
