"""Skirmish's computer players, by name."""

from game.ai.levels import levels
from game.ai.player import Player, at_random
from game.ai.skirmish.captain import captain
from game.ai.skirmish.recruit import recruit
from game.ai.skirmish.weights import CAPTAIN
from game.ai.skirmish.yardsticks import hold, rush

PLAYERS: dict[str, Player] = levels("skirmish", captain, recruit, CAPTAIN) | {
    "random": at_random,
    "rush": rush,
    "hold": hold,
}
