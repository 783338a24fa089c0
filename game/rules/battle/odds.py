"""Exact odds for Battle's dice.

Under the Rule of Ten, XkY always ends as some tens (a negative binomial count), followed by the best Y
of X dice that show 1 to 9. Tens are counted until the chance of more is below one in ten billion.
"""

import math
from collections import Counter
from functools import lru_cache
from itertools import combinations_with_replacement

import numpy as np
from numpy.typing import NDArray

from game.rules.battle.dice import SUCCESS, TEN
from game.rules.distributions import Distribution, at_least, binomial, capped
from game.table.shapes import OVERLAP

Size = tuple[int, int]
"""Dice rolled, dice kept."""
_NEGLIGIBLE = 1e-10
_CERTAIN_ZERO = np.ones(1)


def needed(inches: float) -> int:
    """The least whole total that reaches a distance."""
    return max(1, math.ceil(inches - OVERLAP))


def after_saves(hits: Distribution, saves: Distribution) -> Distribution:
    left = np.subtract.outer(np.arange(len(hits)), np.arange(len(saves))).clip(0)
    return np.bincount(left.ravel(), np.outer(hits, saves).ravel()).astype(float)


@lru_cache(256)
def tens(dice: int) -> Distribution:
    chances = [0.9**dice]
    while 1 - sum(chances) > _NEGLIGIBLE:
        count = len(chances)
        chances.append(chances[-1] * (dice + count - 1) / count / TEN)
    return np.array(chances)


@lru_cache(256)
def successes(dice: int) -> Distribution:
    return np.convolve(tens(dice), binomial(dice, (TEN - SUCCESS) / 9))


@lru_cache(1024)
def _showing(size: Size, face: int) -> NDArray[np.float64]:
    """[i, j]: the chance that j kept dice show `face` or more, given that i show more than it."""
    rolled, kept = size
    step = np.zeros((kept + 1, kept + 1))
    for above in range(kept):
        chances = capped(binomial(rolled - above, 1 / face), kept - above)
        step[above, above:] = chances
    step[kept, kept] = 1
    return step


@lru_cache(1024)
def _low_total(size: Size) -> Distribution:
    """The kept dice under 10, added up."""
    kept = size[1]
    sums = np.zeros((kept + 1, 9 * kept + 1))
    sums[0, 0] = 1
    for face in range(9, 0, -1):
        # A die's worth is the number of faces that it reaches, so each face adds one for each die placed.
        sums = _showing(size, face).T @ sums
        sums = np.array([np.roll(row, placed) for placed, row in enumerate(sums)])
    return np.asarray(sums[kept])


@lru_cache(256)
def total(size: Size) -> Distribution:
    """The kept dice, added up."""
    from_tens = np.zeros(TEN * len(tens(size[0])))
    from_tens[::TEN] = tens(size[0])
    return np.convolve(_low_total(size), from_tens)


def reaches(size: Size, number: int) -> float:
    return at_least(total(size), number)


@lru_cache(4096)
def volley(dice: int, range_: int) -> Distribution:
    """Hits before saves, found from the fewest of the best dice that reach the range."""
    hits = np.zeros(dice + len(tens(dice)) + 1)
    for count, chance in enumerate(tens(dice)):
        short = range_ - TEN * count
        if short <= 0:
            hits[dice + count - math.ceil(range_ / TEN) + 1] += chance
            continue
        reached = 0.0
        for used in range(1, dice + 1):
            so_far, reached = reached, at_least(_low_total((dice, used)), short)
            hits[dice - used + 1] += chance * (reached - so_far)
        hits[0] += chance * (1 - reached)
    return hits.clip(0)


@lru_cache(1024)
def melee(own: Size, other: Size) -> Distribution:
    """Hits by the first pool on the second, before saves."""
    hits = np.zeros(own[1] + len(tens(own[0])) + 1)
    lows = np.array([_melee_after_tens(own, other, lead) for lead in range(-own[1], other[1] + 1)])
    other_tens = np.arange(len(tens(other[0])))
    for own_tens, own_chance in enumerate(tens(own[0])):
        leads = (own_tens - other_tens).clip(-own[1], other[1])
        hits[own_tens : own_tens + own[1] + 1] += own_chance * tens(other[0]) @ lows[leads + own[1]]
    return hits


@lru_cache(4096)
def _melee_after_tens(own: Size, other: Size, lead: int) -> Distribution:
    """Hits by the dice under 10, laid down from the 9s to the 1s, when `own` has `lead` more tens."""
    state = np.zeros((own[1] + 1, other[1] + 1, own[1] + 1))
    state[0, 0, 0] = 1
    before, theirs, so_far, after = np.indices((*state.shape, own[1] + 1), sparse=True)
    # A die hits unless a higher one already lies opposite it.
    hits = so_far + (after - np.maximum(before, theirs - lead)).clip(0)
    cells = np.ravel_multi_index((after, theirs, hits), state.shape, mode="clip").ravel()
    for face in range(9, 0, -1):
        chances = state[..., None] * _showing(own, face)[:, None, None, :]
        laid = np.bincount(cells, chances.ravel(), state.size).reshape(state.shape)
        state = _showing(other, face).T @ laid
    return np.asarray(state.sum(axis=(0, 1)))


@lru_cache(64)
def _hands(size: Size) -> tuple[NDArray[np.int8], Distribution]:
    """Every set of kept dice under 10, highest first, with its chance."""
    hands = list(combinations_with_replacement(range(9, 0, -1), size[1]))
    steps = [_showing(size, face) for face in range(9, 0, -1)]
    chances = []
    for hand in hands:
        counts, placed, chance = Counter(hand), 0, 1.0
        for face, step in zip(range(9, 0, -1), steps, strict=True):
            chance *= step[placed, placed + counts[face]]
            placed += counts[face]
        chances.append(chance)
    return np.array(hands, np.int8).reshape(len(hands), size[1]), np.array(chances)


def _low_hits(own: Size, other: Size, lead: int) -> NDArray[np.int8]:
    """[own hand, other hand]: hits by the dice under 10, when `own` has `lead` more tens."""
    mine, theirs = _hands(own)[0], _hands(other)[0]
    hits = np.zeros((len(mine), len(theirs)), np.int8)
    for die in range(own[1]):
        if (opposite := die + lead) >= 0:
            hits += mine[:, die, None] >= (theirs[:, opposite] if opposite < other[1] else 0)
    return hits


@lru_cache(256)
def melee_by_several(attackers: tuple[Size, ...], target: Size) -> Distribution:
    """All the hits on one unit. The attackers all face the same dice, so they are not independent."""
    if len(attackers) < 2:
        return melee(attackers[0], target) if attackers else _CERTAIN_ZERO
    result = np.zeros(1 + sum(kept + len(tens(rolled)) for rolled, kept in attackers))
    for target_tens, chance in enumerate(tens(target[0])):
        joint = _hands(target)[1][:, None] * chance
        for attacker in attackers:
            joint = _convolve_rows(joint, _given_hand(attacker, target, target_tens))
        result[: joint.shape[1]] += joint.sum(axis=0)
    return result


def _given_hand(own: Size, other: Size, other_tens: int) -> NDArray[np.float64]:
    """[other's hand, hits]."""
    given = np.zeros((len(_hands(other)[1]), own[1] + len(tens(own[0]))))
    for own_tens, chance in enumerate(tens(own[0])):
        lead = max(-own[1], min(other[1], own_tens - other_tens))
        given[:, own_tens : own_tens + own[1] + 1] += chance * _low_hits_given_hand(own, other, lead)
    return given


@lru_cache(512)
def _low_hits_given_hand(own: Size, other: Size, lead: int) -> NDArray[np.float64]:
    hits = _low_hits(own, other, lead)
    return np.array([_hands(own)[1] @ (hits == count) for count in range(own[1] + 1)]).T


def _convolve_rows(a: NDArray[np.float64], b: NDArray[np.float64]) -> NDArray[np.float64]:
    rows = np.zeros((len(a), a.shape[1] + b.shape[1] - 1))
    for shift in range(b.shape[1]):
        rows[:, shift : shift + a.shape[1]] += a * b[:, shift, None]
    return rows


@lru_cache(64)
def exchange(first: Size, second: Size) -> NDArray[np.float64]:
    """[hits by the first, hits by the second], for two units that strike each other."""
    weights = np.outer(_hands(first)[1], _hands(second)[1]).ravel()
    shape = first[1] + 1, second[1] + 1
    low = {}
    for lead in range(-first[1], second[1] + 1):
        cells = _low_hits(first, second, lead).astype(int) * shape[1] + _low_hits(second, first, -lead).T
        low[lead] = np.bincount(cells.ravel(), weights, shape[0] * shape[1]).reshape(shape)
    joint = np.zeros((shape[0] + len(tens(first[0])), shape[1] + len(tens(second[0]))))
    for a, first_chance in enumerate(tens(first[0])):
        for b, second_chance in enumerate(tens(second[0])):
            lead = max(-first[1], min(second[1], a - b))
            joint[a : a + shape[0], b : b + shape[1]] += first_chance * second_chance * low[lead]
    return joint
