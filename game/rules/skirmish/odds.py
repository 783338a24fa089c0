"""Exact odds for Skirmish's dice. Sixes are followed until the chance of more is below one in ten billion."""

from functools import lru_cache
from itertools import product

import numpy as np

from game.rules.distributions import Distribution, at_least
from game.rules.skirmish import wounds
from game.rules.skirmish.dice import SIX, Trial
from game.rules.skirmish.duels import pips

_FACES = range(1, SIX + 1)
_LONGEST = 22


@lru_cache(256)
def _best_die(dice: int, surges: bool, sure: bool) -> Distribution:
    test, one, going = Trial("", 0, 0, (), surges=surges, sure=sure), np.zeros(SIX * _LONGEST + 1), {0: 1.0}
    for _ in range(_LONGEST):
        so_far, going = going, {}
        for (total, chance), face in product(so_far.items(), _FACES):
            if test.goes_on(face):
                going[total + face] = going.get(total + face, 0) + chance / SIX
            else:
                one[0 if test.fails(face) else total + face] += chance / SIX
    return np.diff(np.cumsum(one) ** dice, prepend=0)


def best_die(test: Trial) -> Distribution:
    """What the best of a test's dice adds up to, with 0 for failing outright."""
    return _best_die(test.dice, test.surges, test.sure)


def passes(test: Trial, difficulty: int | None = None) -> float:
    needed = (test.difficulty if difficulty is None else difficulty) - test.stat
    return at_least(best_die(test), max(1, needed)) if test.dice else 0.0


@lru_cache(4096)
def _compared(own: tuple[int, bool, bool], other: tuple[int, bool, bool], lead: int) -> tuple[float, float]:
    """The chances that `own`, with a stat so much higher, does better and worse. Two failures are level."""
    mine, theirs = _best_die(*own), _best_die(*other)
    joint = np.outer(mine[1:], theirs[1:])
    better = np.tril(joint, lead - 1).sum() + (1 - mine[0]) * theirs[0]
    return float(better), float(np.triu(joint, lead + 1).sum() + mine[0] * (1 - theirs[0]))


def _compare(own: Trial, other: Trial) -> tuple[float, float]:
    return _compared(
        (own.dice, own.surges, own.sure), (other.dice, other.surges, other.sure), own.stat - other.stat
    )


def wins(own: Trial, other: Trial) -> float:
    """An opposed test, with its ties rolled again."""
    better, worse = _compare(own, other)
    return better / (better + worse)


def lands(attack: Trial, parry: Trial) -> float:
    """The chance that an attack neither fails nor is parried. The parry may have no dice."""
    return _compare(attack, parry)[0] if parry.dice else 1 - float(best_die(attack)[0])


@lru_cache(1024)
def wound(advantage: int, dice: int = 2, at_least: int = 0) -> Distribution:
    """Wound levels from 0 to 4, for ST less RS. Stunned is 0."""
    levels = [wounds.result(advantage, faces, at_least).levels for faces in product(_FACES, repeat=dice)]
    return np.bincount(levels, minlength=wounds.KILLED + 1) / len(levels)


@lru_cache(16)
def duel_hands(dice: int) -> dict[tuple[int, int], float]:
    """The chance of each total of a duellist's dice, with what the worst of them counts for."""
    hands: dict[tuple[int, int], float] = {}
    for faces in product(_FACES, repeat=dice):
        key = pips(faces), pips((min(faces),))
        hands[key] = hands.get(key, 0) + SIX**-dice
    return hands
