"""Campaign's computer players, by name."""

from game.ai.campaign.captain import captain
from game.ai.campaign.weights import CAPTAIN, RECRUIT
from game.ai.campaign.yardsticks import hold, rush
from game.ai.levels import Level, levels
from game.ai.player import Player, at_random

PLAYERS: dict[str, Player] = levels("campaign", captain, Level(captain, RECRUIT), CAPTAIN) | {
    "random": at_random,
    "rush": rush,
    "hold": hold,
}
