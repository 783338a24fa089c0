"""Every exchange, volley and spell as a table of equally likely results, from the worst luck to the best."""

from functools import cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from game.rules.distributions import Distribution, binomial
from game.rules.horde.dice import compare, compare_riposte, compare_shot
from game.rules.horde.shooting import DOWNED_A_HIT

LUCKS = 48
MOST_DICE = 16
MELEE, RIPOSTE, VOLLEY, SPELL = range(4)
_LUCK = (np.arange(LUCKS) + 0.5) / LUCKS
_HITS = range(MOST_DICE + 1)
_RANKS = np.arange(4 * MOST_DICE + 1)


class Tolls(NamedTuple):
    """By kind, the striker's skill and dice, the target's skill and dice (a spell's: models), and luck."""

    defender: NDArray[np.int8]
    attacker: NDArray[np.int8]
    expected: NDArray[np.float32]
    """The defender's, over every luck."""


@cache
def tolls(sides: int) -> Tolls:
    hits = np.array([[_padded(dice, skill / sides) for dice in _HITS] for skill in range(sides + 1)])
    # A result's rank is twice the defender's loss less the attacker's, which puts a draw just below a kill.
    answers = []
    for table in compare, compare_riposte, compare_shot:
        ranks = np.array([[2 * (t := table(a, d)).defender - t.attacker for d in _HITS] for a in _HITS])
        answers.append(np.einsum("tmd,adr->atmr", hits, ranks[..., None] == _RANKS))
    downed = np.minimum.outer(DOWNED_A_HIT * np.array(_HITS), _HITS)
    slain = hits[::-1][:, downed] @ (2 * np.array(_HITS)[:, None] == _RANKS)
    answers.append(slain.swapaxes(0, 1))
    rank = np.array([[_ranks(np.tensordot(pools, answer, 1)) for pools in hits] for answer in answers])
    defender = (rank + 1) // 2
    return Tolls(defender, rank % 2, defender.mean(axis=-1, dtype=np.float32))


def by_luck(losses: Distribution) -> NDArray[np.intp]:
    return np.searchsorted(np.cumsum(losses), _LUCK)


def _ranks(chances: NDArray[np.float64]) -> NDArray[np.int8]:
    reached = np.cumsum(chances, axis=-1, dtype=np.float32)
    return np.stack([(reached < luck).sum(axis=-1, dtype=np.int8) for luck in _LUCK], axis=-1)


def _padded(dice: int, chance: float) -> NDArray[np.float64]:
    return np.pad(binomial(dice, chance), (0, MOST_DICE - dice))
