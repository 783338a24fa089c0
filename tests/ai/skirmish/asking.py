"""Asking Skirmish's players for orders in small positions."""

from collections.abc import Callable
from random import Random

from game.ai.skirmish.players import PLAYERS
from game.engine.requests import Decision
from game.rules.skirmish.state import Skirmish
from tests.ai.playing import comes_to_pass
from tests.support.skirmishes import match_at

CAPTAIN = PLAYERS["captain"]


def answer(decision: Decision, player: str = "captain"):
    order = PLAYERS[player](decision.as_seen(), Random(0))
    assert decision.refusal(order) is None
    return order


def order_for(game: Skirmish, player: str = "captain"):
    return answer(match_at(game).request, player)


def end_of(game: Skirmish, order) -> complex:
    path = getattr(order, "path", ())
    return complex(*path[-1]) if path else game.spot(order.unit)


def achieves(game: Skirmish, wanted: Callable[[Skirmish], bool]) -> bool:
    """The captain attacks an enemy who does nothing."""
    match = match_at(game)
    return comes_to_pass(match, CAPTAIN, lambda: wanted(match.state))
