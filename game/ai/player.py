"""What any computer player is, and the one that needs no knowledge of the rules."""

from collections.abc import Callable
from random import Random
from typing import Any

from game.engine.dice import stream
from game.engine.match import Match
from game.engine.requests import Decision, Order, Pass

Player = Callable[[Decision[Any], Random], Order]
"""Answers a decision. It remembers nothing, so a loaded game is played as an unbroken one would be."""
OVERRUN = 30.0
"""The seconds after which a player has failed. Even a slow machine needs only a few."""


def at_random(decision: Decision[Any], rng: Random) -> Order:
    return decision.sample(rng)


def ask(player: Player, match: Match[Any], seed: int) -> Order:
    """The same seed and position give the same order, in any process. The player sees no secrets."""
    decision = match.request
    if not isinstance(decision, Decision):
        raise TypeError("The match is not waiting for a decision.")
    return player(decision.as_seen(), stream(seed, f"ai:{len(match.log)}"))


def fallback(decision: Decision[Any]) -> Order:
    """A legal order for a player that has failed to give one."""
    return Pass() if decision.allows(Pass()) else next(decision.candidates())
