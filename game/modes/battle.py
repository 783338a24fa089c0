"""Battle, with its content and its players."""

from functools import partial

from game.ai.battle.players import PLAYERS
from game.ai.battle.reasons import explain
from game.content.battle import SCENARIOS
from game.modes.battle_reference import REFERENCE
from game.modes.loading import load
from game.modes.mode import Mode
from game.rules.battle.ruleset import BATTLE
from game.rules.battle.setup import BattleRules

MODE = Mode("Battle", BATTLE, BattleRules, partial(load, SCENARIOS), PLAYERS, explain, REFERENCE)
