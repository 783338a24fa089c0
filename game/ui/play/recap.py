"""What a player has missed of a game that is opened from a save."""

from collections.abc import Sequence
from typing import Any

from game.engine.match import Entry, Match
from game.engine.requests import Decision, Order


def last_orders(log: Sequence[Entry], sides: int, noted: Sequence[int]) -> list[int]:
    """The length of the log after each side's last order. Only a save's notes can tell a standing one."""
    if len(noted) == sides:
        return [min(each, len(log)) for each in noted]
    last = {entry.side: length for length, entry in enumerate(log, 1) if isinstance(entry.answer, Order)}
    return [last.get(side, 0) for side in range(sides)]


def unseen_from(match: Match[Any], humans: Sequence[int], seen: Sequence[int]) -> int | None:
    """The first order that another side gave since the person who is to play last gave one."""
    request = match.request
    if not humans:
        return None
    asked = isinstance(request, Decision) and request.side in humans
    side = request.side if request and asked else min(humans, key=seen.__getitem__)
    since = enumerate(match.log[seen[side] :], seen[side])
    return next((i for i, entry in since if entry.side != side and isinstance(entry.answer, Order)), None)
