"""Horde, with its content and its players."""

from functools import partial

from game.ai.horde.players import PLAYERS
from game.ai.horde.reasons import explain
from game.content.horde import SCENARIOS
from game.modes.horde_reference import REFERENCE
from game.modes.loading import load
from game.modes.mode import Mode
from game.rules.horde.ruleset import HORDE
from game.rules.horde.setup import HordeRules

MODE = Mode("Horde", HORDE, HordeRules, partial(load, SCENARIOS), PLAYERS, explain, REFERENCE)
