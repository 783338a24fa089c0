"""A share of games won, and how far chance could have moved it."""

import math
from typing import NamedTuple

_Z = 1.96


class Share(NamedTuple):
    """A draw is half a win."""

    wins: int
    draws: int
    games: int

    @property
    def value(self) -> float:
        return (self.wins + self.draws / 2) / self.games

    @property
    def interval(self) -> tuple[float, float]:
        """Wilson's, at 95%."""
        share, spread = self.value, _Z**2 / self.games
        half = math.sqrt(spread * share * (1 - share) + spread**2 / 4)
        return max(0.0, (share + spread / 2 - half) / (1 + spread)), min(
            1.0, (share + spread / 2 + half) / (1 + spread)
        )
