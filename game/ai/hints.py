"""A hint: the order that Captain would give, why, and what to mark on the table or the map."""

from collections.abc import Callable
from typing import Any, NamedTuple

from game.engine.match import Match
from game.engine.requests import Decision, Order
from game.table.formations import Formation


class Hint(NamedTuple):
    order: Order | None
    """None only if Captain could not be asked."""
    sentence: str
    pieces: tuple[int, ...] = ()
    """The units or chits that act."""
    targets: tuple[int, ...] = ()
    path: tuple[complex, ...] = ()
    """Across the table."""
    ghost: Formation | None = None
    """The first of the pieces, where it would end."""
    route: tuple[int, ...] = ()
    """The provinces of a march, or the one province that the order is about."""


Explainer = Callable[[Decision[Any], Order], Hint]
"""It is given the decision as its side sees it, so that the sentence can hold no secret."""


def explained(explain: Explainer, match: Match[Any], order: Order) -> Hint:
    decision = match.request
    if not isinstance(decision, Decision):
        raise TypeError("The match is not waiting for a decision.")
    return explain(decision.as_seen(), order)
