"""Battle, with its content and its players."""

from functools import partial

from game.ai.battle.bowler import bowler
from game.ai.battle.captain import captain
from game.ai.battle.yardsticks import hold, rush
from game.ai.player import at_random
from game.content.battle import SCENARIOS
from game.modes.battle_reference import REFERENCE
from game.modes.loading import load
from game.modes.mode import Mode
from game.rules.battle.ruleset import BATTLE
from game.rules.battle.setup import BattleRules

PLAYERS = {"captain": captain, "random": at_random, "rush": rush, "hold": hold, "bowler": bowler}
MODE = Mode("Battle", BATTLE, BattleRules, partial(load, SCENARIOS), PLAYERS, REFERENCE)
