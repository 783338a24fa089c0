"""What Battle brings to a scenario."""

import math

from game.content.battle.armies import ARMIES
from game.content.battle.levies import LEVIES
from game.content.tabletop.scenarios import Scenarios
from game.rules.battle.ruleset import begin
from game.rules.battle.setup import BattleRules, Muster, Setup
from game.rules.battle.state import drawn_up
from game.table.formations import Block, Pose

ROUNDS = 8


def _footprint(unit: Muster) -> float:
    formation = drawn_up(unit, Pose(0, 0, 0), unit.files)
    if isinstance(formation, Block):
        return unit.models * formation.base_width * formation.base_depth
    return unit.models * math.pi * formation.radius**2


SCENARIOS = Scenarios(ARMIES, Setup, begin, BattleRules(), ROUNDS, _footprint, LEVIES)
