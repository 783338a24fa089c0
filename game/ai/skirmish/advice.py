"""What the game offers a human, and does for one under a standing order."""

from typing import Any, Literal

from game.engine.requests import Decision, Order
from game.rules.skirmish.fights import Dividing
from game.rules.skirmish.orders import Split, Stack
from game.rules.skirmish.piles import Stacking
from game.rules.skirmish.questions import Choice
from game.rules.skirmish.splitting import Splitting

Stance = Literal["attack", "balanced", "defence"]


def suggested_pile(decision: Stacking) -> Stack:
    return Stack(decision.cards)


def suggested_split(decision: Splitting) -> Split:
    return decision.options[0]


def suggested_fight(decision: Choice) -> Order:
    return decision.options[0]


def by_standing_order(decision: Decision[Any], stance: Stance) -> Order:
    """For the kinds divide, attack and parry."""
    assert isinstance(decision, Choice)
    if isinstance(decision, Dividing):
        attack = {"attack": decision.dice, "balanced": (decision.dice + decision.first) // 2, "defence": 0}
        return decision.options[min(attack[stance], len(decision.options) - 1)]
    return decision.options[decision.kind == "parry" and len(decision.options) > 1]
