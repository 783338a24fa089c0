"""The captain: each kind of decision, and the module that answers it."""

from collections.abc import Callable, Mapping
from functools import partial
from random import Random
from typing import Any

from game.ai.skirmish import activating, cards, duelling, exchanges, fighting, powers
from game.ai.skirmish.deploying import deploy
from game.ai.skirmish.weights import CAPTAIN, Weights
from game.engine.requests import Decision, Order
from game.rules.skirmish.deployment import Deployment

SPLITS_WEIGHED = 20
_ANSWERS: Mapping[str, Callable[[Any], Order]] = {
    "terrain": powers.terrain,
    "stance": duelling.stance,
    "focus": duelling.focus,
    "reroll": duelling.reroll,
    "split": partial(fighting.split, judge=exchanges.worth, most=SPLITS_WEIGHED),
    "fight": fighting.next_fight,
    "divide": fighting.divide,
    "attack": fighting.attack,
    "parry": fighting.parry,
}
_WEIGHED: Mapping[str, Callable[[Any, Weights], Order]] = {
    "pile": cards.pile,
    "begin": cards.begin,
    "card": cards.card,
    "activation": activating.activate,
    "reaction": powers.reaction,
    "free walk": activating.walk_free,
    "challenge": duelling.answer,
    "pursuit": activating.pursue,
}


def captain(decision: Decision[Any], rng: Random, weights: Weights = CAPTAIN) -> Order:
    if isinstance(decision, Deployment):
        return deploy(decision, rng)
    if decision.kind in _WEIGHED:
        return _WEIGHED[decision.kind](decision, weights)
    return _ANSWERS[decision.kind](decision)
