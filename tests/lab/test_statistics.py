"""Expected values are from printed tables, or counted by brute force."""

from itertools import product
from math import comb

import pytest
from pytest import approx

from game.lab.balance import FAIR
from game.lab.comparison import Comparison, changes
from game.lab.findings import Rate, earnings
from game.lab.records import Record
from game.lab.scorers import Account
from game.lab.statistics import holm, mean_interval, ratio_interval, sign_flip, student
from game.lab.wording import conclusions


def record(winner=0, rounds=1, accounts=()):
    return Record(winner, "", rounds, "", {}, [], list(accounts), 0.0)


@pytest.mark.parametrize(("freedom", "t"), [(1, 12.706), (2, 4.303), (3, 3.182), (9, 2.262), (120, 1.980)])
def test_students_t(freedom, t):
    assert student(freedom) == approx(t, abs=0.005)


def test_the_interval_of_students_own_sleep_data():
    extra_hours = [1.2, 2.4, 1.3, 1.3, 0.0, 1.0, 1.8, 0.8, 4.6, 1.4]
    assert mean_interval(extra_hours) == approx((0.7001, 2.4599), abs=1e-4)
    assert mean_interval([3, 3, 3]) is None


def test_a_ratio_over_equal_costs_is_a_mean():
    assert ratio_interval([40, 50, 60, 70], [10] * 4) == approx(mean_interval([4, 5, 6, 7]))
    assert ratio_interval([1, 2, 3], [2, 4, 6]) is None


@pytest.mark.parametrize("differences", [[1] * 9 + [-1], [3, -1, 4, 0, -1, 5, 9, -2], [-2, -4, -6], [1, -1]])
def test_flipping_signs_is_exact(differences):
    totals = [abs(sum(signed)) for signed in product(*((each, -each) for each in differences))]
    assert sign_flip(differences) == approx(sum(t >= abs(sum(differences)) for t in totals) / len(totals))


def test_many_differences_come_close_to_the_binomial():
    exact = 2 * sum(comb(300, heads) for heads in range(170, 301)) / 2**300
    assert sign_flip([1] * 170 + [-1] * 130) == approx(exact, rel=0.01)


def test_holm():
    assert holm([0.01, 0.04, 0.03, 0.005]) == approx([0.03, 0.06, 0.06, 0.02])


def test_a_draw_is_half_a_win_only_between_two():
    assert Rate.of(80, 2, 263).interval == approx((0.2553, 0.3662), abs=1e-4)
    assert Rate.of(2, 4, 10, sides=4).share == 0.2


@pytest.mark.parametrize(
    ("wins", "games", "verdict"),
    [
        (100, 200, "fair"),
        (115, 200, "probably fair"),
        (125, 200, "probably strong"),
        (140, 200, "strong"),
        (60, 200, "weak"),
        (5, 10, "unclear"),
        (0, 0, "unplayed"),
    ],
)
def test_verdicts(wins, games, verdict):
    assert Rate.of(wins, 0, games).verdict(FAIR) == verdict


@pytest.mark.parametrize(
    ("turned", "verdict", "words"),
    [
        (7, "real", "It changes who wins, by more than noise: games won by Crab rose from 0% to 70%."),
        (6, "maybe", "It may change who wins, but play more games: games won by Crab rose from 0% to 60%."),
        (5, "noise", "Any change in who wins is within the noise of 10 seeds: games won by Crab rose"),
        (0, "same", "Each side won as often as before, over 10 seeds."),
    ],
)
def test_a_change_is_real_only_if_enough_seeds_turn(turned, verdict, words):
    pairs = [(record(0), record(int(seed < turned))) for seed in range(10)]
    [wins] = changes({"wins_1": ("won by Crab", lambda game: game.winner == 1)}, pairs)
    assert (wins.verdict, wins.differing, wins.p) == (verdict, turned, min(1, 2 / 2**turned))
    assert conclusions(Comparison(10, 0, [wins], []))[0].startswith(words)


def test_earnings_count_only_the_sides_asked_for():
    ours = [Account(0, "bows", "Bows", 2, 40, destroyed, lost=10) for destroyed in (20, 100)]
    theirs = Account(1, "bows", "Bows", 1, 20, destroyed=500)
    [bows] = earnings((record(accounts=[account, theirs]), {0: "ours"}) for account in ours)
    assert (bows.earned, bows.lost, bows.cost, bows.games) == (1.5, 0.25, 20, 2)


def test_the_interval_of_a_share_stays_within_what_is_possible():
    pairs = [(record(0), record(1)), (record(1), record(0)), (record(0), record(0))]
    [wins] = changes({"wins_1": ("won by Crab", lambda game: game.winner == 1)}, pairs)
    assert wins.interval == (-1, 1)
