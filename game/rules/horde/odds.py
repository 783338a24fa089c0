"""Exact odds for Horde's dice."""

from collections.abc import Callable
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from game.rules.distributions import Distribution, binomial
from game.rules.horde.dice import Toll, compare

Size = tuple[int, float]
"""How many dice, and the chance of each one hitting."""


class Exchange(NamedTuple):
    """Each side's losses in one exchange, before any counter-attack, and the chance that one follows."""

    defender: Distribution
    attacker: Distribution
    counter: float


@lru_cache(4096)
def exchange(attack: Size, defence: Size, table: Callable[[int, int], Toll] = compare) -> Exchange:
    defender, attacker, counter = np.zeros(2 * attack[0] + 1), np.zeros(2), 0.0
    for hits, hits_chance in enumerate(binomial(*attack).tolist()):
        for parries, parries_chance in enumerate(binomial(*defence).tolist()):
            toll, chance = table(hits, parries), hits_chance * parries_chance
            defender[toll.defender] += chance
            attacker[toll.attacker] += chance
            counter += chance * (toll.result == "counter")
    return Exchange(defender, attacker, counter)
