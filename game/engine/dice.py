"""Where faces come from. The source is outside the state, so no player can see the future."""

import secrets
from random import Random
from typing import Any, Protocol

from game.engine.match import Match
from game.engine.requests import Faces, Roll


class DiceSource(Protocol):
    def roll(self, request: Roll) -> Faces: ...


def fresh_seed() -> int:
    return secrets.randbelow(1_000_000_000)


def stream(seed: int, purpose: str) -> Random:
    """One of a seed's independent generators, so that thinking or sparks never disturb the dice."""
    return Random(f"{purpose}:{seed}")


class SeededDice:
    def __init__(self, seed: int) -> None:
        self._rng = stream(seed, "dice")

    def roll(self, request: Roll) -> Faces:
        return tuple(self._rng.randint(1, request.sides) for _ in range(request.count))


def roll_on(match: Match[Any], dice: DiceSource) -> None:
    """Answer rolls until a player must decide or the game is over."""
    while isinstance(request := match.request, Roll):
        match.answer(dice.roll(request))
