"""The public Python surface. Everything else in the package may move or change."""

from game.ai.player import ask
from game.engine.dice import SeededDice, roll_on
from game.engine.errors import BadInput, Refusal
from game.engine.match import Match
from game.engine.requests import Concede, Decision, Pass, Roll
from game.engine.saves import write_save
from game.modes.registry import open_save, open_scenario

__all__ = [
    "BadInput",
    "Concede",
    "Decision",
    "Match",
    "Pass",
    "Refusal",
    "Roll",
    "SeededDice",
    "ask",
    "open_save",
    "open_scenario",
    "roll_on",
    "write_save",
]
