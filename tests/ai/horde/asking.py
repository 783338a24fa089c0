"""Asking Horde's players for orders in small positions."""

from collections.abc import Callable
from random import Random

from game.ai.horde.players import PLAYERS
from game.rules.horde.activation import Activation
from game.rules.horde.state import Horde
from tests.ai.playing import orders
from tests.support.hordes import match_at


def order_for(horde: Horde, player: str = "captain"):
    activation = Activation(horde)
    order = PLAYERS[player](activation, Random(0))
    assert activation.refusal(order) is None
    return order


def end_of(horde: Horde, order) -> complex:
    """Where an order leaves the leader."""
    path = getattr(order, "path", ())
    return complex(*path[-1]) if path else horde.formation(order.unit).anchor


def _idle(decision, rng):
    return decision.standing_order(decision.units[0])


def plays_until(horde: Horde, wanted: Callable[[Horde], bool]) -> Horde:
    """The captain attacks an enemy who does nothing."""
    match = match_at(horde)
    assert any(wanted(match.state) for _ in orders(match, (PLAYERS["captain"], _idle)))
    return match.state
