"""What the game offers a human, and does for one under a standing order. Each answers within a frame."""

from typing import Any, Literal

from game.ai.skirmish import cards, exchanges, fighting
from game.ai.skirmish.weights import CAPTAIN
from game.engine.requests import Decision, Order
from game.rules.skirmish.blows import Parrying
from game.rules.skirmish.fights import Dividing, opponents
from game.rules.skirmish.orders import Split, Stack
from game.rules.skirmish.piles import Stacking
from game.rules.skirmish.questions import Choice
from game.rules.skirmish.splitting import Splitting

Stance = Literal["attack", "balanced", "defence"]
SPLITS_WEIGHED = 6


def suggested_pile(decision: Stacking) -> Stack:
    return cards.pile(decision, CAPTAIN)


def suggested_split(decision: Splitting) -> Split:
    return fighting.split(decision, exchanges.rough_worth, SPLITS_WEIGHED)


def suggested_fight(decision: Choice) -> Order:
    return fighting.next_fight(decision)


def by_standing_order(decision: Decision[Any], stance: Stance) -> Order:
    """For the kinds divide, attack and parry."""
    if isinstance(decision, Dividing):
        attack = {"attack": decision.dice, "balanced": _balanced(decision), "defence": 0}[stance]
        return decision.options[min(attack, len(decision.options) - 1)]
    if isinstance(decision, Parrying):
        return fighting.parry(decision)
    if isinstance(decision, Choice) and decision.kind == "attack":
        return fighting.attack(decision)
    raise ValueError(f"A standing order does not answer '{decision.kind}'.")


def _balanced(decision: Dividing) -> int:
    game, defence = decision.game, (decision.dice + (not decision.first)) // 2
    if decision.first:
        hands = map(game.hand, opponents(game, decision.fighters, decision.unit or 0))
        defence = min(defence, sum(hand.attack + hand.undivided for hand in hands))
    return decision.dice - defence
