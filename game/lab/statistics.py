"""How far chance could have moved a mean, a ratio or a difference. Every interval is at 95%."""

import math
from collections.abc import Sequence
from statistics import NormalDist, fmean, stdev

import numpy as np

Interval = tuple[float, float]
_Z = NormalDist().inv_cdf(0.975)
_MOST_COUNTED_EXACTLY = 200


def student(freedom: int) -> float:
    """The standard errors to each side of a mean. From 3 degrees, Abramowitz and Stegun's 26.7.5."""
    if freedom <= 2:
        return math.tan(0.475 * math.pi) if freedom == 1 else 0.95 * math.sqrt(2 / (1 - 0.95**2))
    terms = (
        (_Z**3 + _Z) / 4,
        (5 * _Z**5 + 16 * _Z**3 + 3 * _Z) / 96,
        (3 * _Z**7 + 19 * _Z**5 + 17 * _Z**3 - 15 * _Z) / 384,
        (79 * _Z**9 + 776 * _Z**7 + 1482 * _Z**5 - 1920 * _Z**3 - 945 * _Z) / 92160,
    )
    return _Z + sum(term / float(freedom**power) for power, term in enumerate(terms, 1))


def mean_interval(values: Sequence[float]) -> Interval | None:
    """None if the values are all alike, and so say nothing of how they might vary."""
    if len(set(values)) < 2:
        return None
    mean, half = fmean(values), student(len(values) - 1) * stdev(values) / math.sqrt(len(values))
    return mean - half, mean + half


def ratio_interval(tops: Sequence[float], bottoms: Sequence[float]) -> Interval | None:
    """Of the ratio of two totals, given each game's part in both. The totals are not negative."""
    ratio, usual = sum(tops) / sum(bottoms), fmean(bottoms)
    errors = [round((top - ratio * bottom) / usual, 12) for top, bottom in zip(tops, bottoms, strict=True)]
    spread = mean_interval(errors)
    return (max(0.0, ratio + spread[0]), ratio + spread[1]) if spread else None


def sign_flip(differences: Sequence[int]) -> float:
    """The chance of a total this far from zero, if each difference might as well have had the other sign.

    It assumes nothing about their shape. For differences of one, it is McNemar's exact test.
    """
    sizes, total = [abs(each) for each in differences if each], abs(sum(differences))
    if not total:
        return 1.0
    if len(sizes) > _MOST_COUNTED_EXACTLY:
        # Totals lie two steps apart, so one step is the correction for continuity.
        return math.erfc((total - math.gcd(*sizes)) / math.sqrt(2 * sum(size**2 for size in sizes)))
    chances = np.ones(1)
    for size in sizes:
        chances = (np.pad(chances, (0, size)) + np.pad(chances, (size, 0))) / 2
    return min(1.0, 2 * float(chances[(sum(sizes) + total) // 2 :].sum()))


def holm(chances: Sequence[float]) -> list[float]:
    """Each p-value, raised to allow for all the others."""
    adjusted, floor = [1.0] * len(chances), 0.0
    for rank, index in enumerate(sorted(range(len(chances)), key=chances.__getitem__)):
        adjusted[index] = floor = min(1.0, max(floor, chances[index] * (len(chances) - rank)))
    return adjusted
