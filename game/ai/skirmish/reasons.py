"""One sentence for each of Captain's orders in Skirmish: each kind of decision, and what words it."""

from collections.abc import Callable, Mapping
from typing import Any

from game.ai.hints import Hint
from game.ai.skirmish import card_reasons, duel_reasons, melee_reasons, model_reasons
from game.engine.requests import Decision, Order

REASONS: Mapping[str, Callable[[Any, Any], Hint]] = {
    "deployment": model_reasons.deployment,
    "activation": model_reasons.activation,
    "pursuit": model_reasons.extra_move,
    "free walk": model_reasons.extra_move,
    "terrain": card_reasons.terrain,
    "pile": card_reasons.pile,
    "begin": card_reasons.begin,
    "card": card_reasons.card,
    "reaction": card_reasons.reaction,
    "challenge": duel_reasons.answer,
    "stance": duel_reasons.stance,
    "focus": duel_reasons.focus,
    "reroll": duel_reasons.reroll,
    "split": melee_reasons.split,
    "fight": melee_reasons.next_fight,
    "divide": melee_reasons.divide,
    "attack": melee_reasons.attack,
    "parry": melee_reasons.parry,
}


def explain(decision: Decision[Any], order: Order) -> Hint:
    return REASONS[decision.kind](decision, order)
