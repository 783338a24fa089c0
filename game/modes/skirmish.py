"""Skirmish, with its content and its players."""

from functools import partial

from game.ai.skirmish.players import PLAYERS
from game.ai.skirmish.reasons import explain
from game.content.skirmish import SCENARIOS
from game.modes.loading import load
from game.modes.mode import Mode
from game.modes.skirmish_reference import REFERENCE
from game.rules.skirmish.ruleset import SKIRMISH
from game.rules.skirmish.setup import SkirmishRules

MODE = Mode("Skirmish", SKIRMISH, SkirmishRules, partial(load, SCENARIOS), PLAYERS, explain, REFERENCE)
