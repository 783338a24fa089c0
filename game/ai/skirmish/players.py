"""Skirmish's computer players, by name. The first is the default opponent."""

from game.ai.player import Player, at_random

PLAYERS: dict[str, Player] = {"captain": at_random, "random": at_random, "rush": at_random, "hold": at_random}
