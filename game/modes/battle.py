"""Battle, with its content and its players."""

from msgspec.structs import replace

from game.ai.battle.captain import captain
from game.ai.battle.yardsticks import hold, rush
from game.ai.player import at_random
from game.content.battle import load_scenario
from game.engine.errors import BadInput
from game.modes.battle_reference import REFERENCE
from game.modes.mode import Choices, Mode
from game.rules.battle.ruleset import BATTLE, begin
from game.rules.battle.setup import BattleRules, Setup


def load(scenario: str, choices: Choices) -> Setup:
    setup = load_scenario(scenario, map_name=choices.map, armies=choices.armies)
    for name, value in choices.rules:
        try:
            setup = replace(setup, rules=setup.rules.changed(name, value))
        except ValueError as error:
            raise BadInput(f"--rule {name}", str(error), "See `gunbai list house-rules`.") from None
    try:
        begin(setup)
    except ValueError as error:
        raise BadInput(scenario, str(error), "Move it, or take its place away.", "places") from None
    return setup


PLAYERS = {"captain": captain, "random": at_random, "rush": rush, "hold": hold}
MODE = Mode("Battle", BATTLE, BattleRules, load, PLAYERS, REFERENCE)
