"""Horde's computer players, by name."""

from game.ai.horde.captain import bowler, captain
from game.ai.horde.weights import CAPTAIN, RECRUIT
from game.ai.horde.yardsticks import hold, rush
from game.ai.levels import Level, levels
from game.ai.player import Player, at_random

PLAYERS: dict[str, Player] = levels("horde", captain, Level(captain, RECRUIT), CAPTAIN) | {
    "random": at_random,
    "rush": rush,
    "hold": hold,
    "bowler": bowler,
}
