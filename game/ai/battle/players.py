"""Battle's computer players, by name."""

from game.ai.battle.bowler import bowler
from game.ai.battle.captain import captain
from game.ai.battle.recruit import recruit
from game.ai.battle.weights import CAPTAIN
from game.ai.battle.yardsticks import hold, rush
from game.ai.levels import levels
from game.ai.player import Player, at_random

PLAYERS: dict[str, Player] = levels("battle", captain, recruit, CAPTAIN) | {
    "random": at_random,
    "rush": rush,
    "hold": hold,
    "bowler": bowler,
}
