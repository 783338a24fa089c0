"""The recruit: it weighs things as a beginner does, lines up as its list is written, and never Focuses."""

from random import Random
from typing import Any

from game.ai.battle.captain import captain
from game.ai.battle.weights import RECRUIT
from game.ai.battle.yardsticks import line_up
from game.engine.requests import Decision, Order
from game.rules.battle.deployment import Deployment
from game.rules.battle.iaijutsu import FocusOrStrike


def recruit(decision: Decision[Any], rng: Random) -> Order:
    if isinstance(decision, Deployment):
        return line_up(decision)
    if isinstance(decision, FocusOrStrike):
        return next(decision.candidates())
    return captain(decision, rng, RECRUIT)
