"""A distribution is an array of chances, indexed by the outcome."""

import math
from collections.abc import Iterable
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

Distribution = NDArray[np.float64]


def mean(distribution: Distribution) -> float:
    return float(distribution @ np.arange(len(distribution)))


def at_least(distribution: Distribution, outcome: int) -> float:
    return min(1.0, float(distribution[max(0, outcome) :].sum()))


def capped(distribution: Distribution, most: int) -> Distribution:
    return np.bincount(np.arange(len(distribution)).clip(0, most), distribution).astype(float)


@lru_cache(4096)
def binomial(dice: int, chance: float) -> Distribution:
    return np.array([math.comb(dice, n) * chance**n * (1 - chance) ** (dice - n) for n in range(dice + 1)])


def mixed(parts: Iterable[tuple[float, Distribution]]) -> Distribution:
    """Several distributions, each with its weight, added up."""
    weighted = [weight * part for weight, part in parts]
    total = np.zeros(max(map(len, weighted)))
    for part in weighted:
        total[: len(part)] += part
    return total


def certain(outcome: int) -> Distribution:
    return shifted(np.ones(1), outcome)


def shifted(distribution: Distribution, by: int) -> Distribution:
    return np.concatenate((np.zeros(by), distribution))
