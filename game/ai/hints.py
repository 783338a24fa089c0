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
    ghosts: tuple[tuple[int, Formation], ...] = ()
    """Units where they would end."""
    goal: complex | None = None
    """The objective, or other point of the table, that the sentence names."""
    routes: tuple[tuple[int, ...], ...] = ()
    """Marches, by province."""
    province: int | None = None
    """The one that the order is about."""


Explainer = Callable[[Decision[Any], Order], Hint]
"""It is given the decision as its side sees it, so that the sentence can hold no secret."""


def explained(explain: Explainer, match: Match[Any], order: Order) -> Hint:
    decision = match.request
    if not isinstance(decision, Decision):
        raise TypeError("The match is not waiting for a decision.")
    return explain(decision.as_seen(), order)


def inset(text: str) -> str:
    """Some sentences of rules, as clauses of a longer one."""
    return "; ".join(each[:1].lower() + each[1:] for each in text.rstrip(".").split(". "))
