"""Horde's computer players, by name. The first is the default opponent."""

from game.ai.horde.captain import bowler, captain
from game.ai.horde.yardsticks import hold, rush
from game.ai.player import Player, at_random

PLAYERS: dict[str, Player] = {
    "captain": captain,
    "random": at_random,
    "rush": rush,
    "hold": hold,
    "bowler": bowler,
}
