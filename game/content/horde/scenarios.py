"""What Horde brings to a scenario."""

import math

from game.content.horde.armies import ARMIES
from game.content.horde.levies import LEVIES
from game.content.tabletop.scenarios import Scenarios
from game.rules.horde.ruleset import begin
from game.rules.horde.setup import ROUNDS, HordeRules, Muster, Setup

_ROOM_PER_MODEL = 1.4
"""In square base widths: followers stand a little apart."""
_EDGE = 0.25
"""Inches lost all round a mob, since mobs do not fit together exactly."""


def _footprint(mob: Muster) -> float:
    if mob.models == 1:
        return mob.profile.base**2
    radius = mob.profile.base * math.sqrt(mob.models * _ROOM_PER_MODEL / math.pi)
    return math.pi * (radius + _EDGE) ** 2


SCENARIOS = Scenarios(ARMIES, Setup, begin, HordeRules(), ROUNDS, _footprint, LEVIES)
