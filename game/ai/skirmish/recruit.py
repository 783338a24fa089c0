"""The recruit: it weighs things as a beginner does, and has not yet learnt the cards or the dice."""

from random import Random
from typing import Any

from game.ai.skirmish.advice import by_standing_order
from game.ai.skirmish.captain import captain
from game.ai.skirmish.weights import RECRUIT
from game.engine.requests import Decision, Order

_AS_THEY_COME = "pile", "card", "split", "fight", "focus"
"""It takes the first choice: the cards as listed, the split that is offered, and a Strike at once."""


def recruit(decision: Decision[Any], rng: Random) -> Order:
    if decision.kind == "divide":
        return by_standing_order(decision, "balanced")
    return next(decision.candidates()) if decision.kind in _AS_THEY_COME else captain(decision, rng, RECRUIT)
