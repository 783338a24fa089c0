"""Finding better weights from games between two players whose weights were nudged opposite ways.

Every weight is nudged in every game, so each game tells a little about all of them. Strength is taken to fall
away from a peak as the square of each weight's logarithm, and a regression over all the games finds the peak.
"""

import math
from collections.abc import Mapping, Sequence
from random import Random

import numpy as np
from msgspec import Struct

Weights = Mapping[str, float]
NUDGE = 0.5
"""The logarithm of the factor by which a weight is raised for one player, and lowered for the other."""
CURVATURE = 0.12
"""How fast strength falls away from a weight's peak, in standard deviations of a game's lead."""
SLOPE = 0.065
"""How much a weight is expected to matter, before any game is played, in the same unit."""
_LUCK = 0.15
_UNEXPLAINED = 0.8


class Trial(Struct, frozen=True):
    """One game. `lead` is the first side's, and so is `luck`: all else that bears on the lead."""

    weights: tuple[dict[str, float], dict[str, float]]
    lead: float
    luck: dict[str, float]


def nudged(weights: Weights, rng: Random, nudge: float = NUDGE) -> tuple[dict[str, float], dict[str, float]]:
    factors = {name: math.exp(rng.choice((-nudge, nudge))) for name in weights}
    return (
        {name: weight * factors[name] for name, weight in weights.items()},
        {name: weight / factors[name] for name, weight in weights.items()},
    )


def peak(start: Weights, trials: Sequence[Trial]) -> dict[str, float]:
    """The best weights, as far as the games show. One on which they are silent stays near its start."""
    leads = np.array([trial.lead for trial in trials])
    if not (len(trials) > 1 and leads.std()):
        return dict(start)
    first, second = (
        np.array([[math.log(t.weights[side].get(n, w) / w) for n, w in start.items()] for t in trials])
        for side in (0, 1)
    )
    kinds = sorted({kind for trial in trials for kind in trial.luck})
    luck = np.array([[trial.luck.get(kind, 0.0) for kind in kinds] for trial in trials])
    causes = np.hstack([first - second, luck / np.sqrt((luck**2).mean(axis=0)).clip(1e-9)])
    effects = leads / leads.std() + CURVATURE / 2 * (first**2 - second**2).sum(axis=1)
    doubts = (_UNEXPLAINED / np.array([SLOPE] * len(start) + [_LUCK] * len(kinds))) ** 2
    slopes = np.linalg.solve(causes.T @ causes + np.diag(doubts), causes.T @ effects)
    return {
        name: start[name] * math.exp(slope / CURVATURE) for name, slope in zip(start, slopes, strict=False)
    }
