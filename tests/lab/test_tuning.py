import math
from random import Random

import pytest

from game.lab.shares import Share
from game.lab.trials import play_trial
from game.lab.tuning import Trial, nudged, peak

START = {"low": 1.0, "high": 6.0}


def strength(weights):
    return -0.15 * (math.log(weights["low"] / 3) ** 2 + math.log(weights["high"] / 2) ** 2)


def test_tuning_climbs_to_a_hidden_peak_through_noise():
    rng, trials, best = Random(1), [], START
    for _ in range(12):
        for _ in range(100):
            first, second = nudged(best, rng)
            dice = rng.gauss(0, 1)
            lead = strength(first) - strength(second) + 0.8 * dice + rng.gauss(0, 0.4)
            trials.append(Trial((first, second), lead, {"dice": dice}))
        best = peak(START, trials)
    assert best == pytest.approx({"low": 3, "high": 2}, rel=0.3)


def test_with_no_games_the_weights_stay():
    assert peak(START, []) == START


def test_a_trial_scores_for_the_first_side():
    passive = {"aggression": 0.0, "conquest": 0.0, "lure": 0.0, "kept_koku": 99.0}
    assert play_trial("campaign/two-clans", 1, (passive, {})).lead < -0.25


@pytest.mark.parametrize(
    ("share", "interval"), [(Share(81, 0, 263), (0.2553, 0.3662)), (Share(0, 0, 20), (0, 0.1611))]
)
def test_the_interval_is_wilsons(share, interval):
    """The figures are from Newcombe (1998), table II."""
    assert share.interval == pytest.approx(interval, abs=1e-4)


def test_a_draw_is_half_a_win():
    assert Share(3, 2, 8).value == 0.5
