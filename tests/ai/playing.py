"""Asking players for orders in small positions."""

from collections.abc import Callable, Iterator
from random import Random
from typing import Any

from game.ai.player import Player, ask
from game.engine.dice import SeededDice, roll_on
from game.engine.match import Match
from game.engine.requests import Decision, Order, Pass


def idle(decision: Decision[Any], rng: Random) -> Order:
    return Pass() if decision.allows(Pass()) else next(decision.candidates())


def orders(match: Match[Any], players: tuple[Player, Player], seed: int = 1) -> Iterator[Order]:
    """Plays the game, yielding each order once it has been carried out."""
    dice = SeededDice(seed)
    roll_on(match, dice)
    while request := match.request:
        match.answer(order := ask(players[request.side], match, seed))
        roll_on(match, dice)
        yield order


def comes_to_pass(match: Match[Any], player: Player, wanted: Callable[[], bool]) -> bool:
    """Whether it does, before the game ends, against an enemy who does nothing."""
    return any(wanted() for _ in orders(match, (player, idle)))
