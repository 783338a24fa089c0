"""Campaign's computer players, by name."""

from game.ai.campaign.captain import captain
from game.ai.campaign.yardsticks import hold, rush
from game.ai.player import Player, at_random

PLAYERS: dict[str, Player] = {"captain": captain, "random": at_random, "rush": rush, "hold": hold}
