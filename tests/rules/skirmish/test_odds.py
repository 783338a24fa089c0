"""The odds of the dice, against icepool."""

import icepool
import pytest
from icepool import d6

from game.rules.skirmish import odds
from game.rules.skirmish.dice import Trial
from game.rules.skirmish.traits import Modifier

FAILED = -1000
KINDS = [(1, False, False), (3, False, False), (2, True, False), (1, False, True), (1, True, True)]


def trial(stat, dice, surges, sure):
    return Trial("test", 0, 0, (Modifier("Stat", stat, "Profiles"),), (), dice, surges, sure)


def total(stat, dice, surges, sure):
    one = icepool.Die([1 if sure else FAILED, 2, 3, 4, 5, 6]).explode([5, 6] if surges else [6], depth=14)
    return one.map(lambda pips: FAILED if pips < 0 else pips + stat).highest(dice)


@pytest.mark.parametrize("kind", KINDS)
def test_passing(kind):
    die = total(3, *kind)
    for difficulty in (0, 4, 5, 8, 9, 10, 11, 17):
        assert odds.passes(trial(3, *kind), difficulty) == pytest.approx(
            die.probability(">=", difficulty), abs=1e-6
        )


@pytest.mark.parametrize(("own", "other"), list(zip(KINDS, KINDS[1:] + KINDS[:1], strict=True)))
@pytest.mark.parametrize("stat", [2, 5, 6])
def test_opposed_tests_and_parries(own, other, stat):
    mine, theirs = total(stat, *own), total(5, *other)
    better, worse = float((mine > theirs).probability(True)), float((mine < theirs).probability(True))
    assert odds.wins(trial(stat, *own), trial(5, *other)) == pytest.approx(
        better / (better + worse), abs=1e-6
    )
    assert odds.lands(trial(stat, *own), trial(5, *other)) == pytest.approx(better, abs=1e-6)


@pytest.mark.parametrize("advantage", [-9, -2, 0, 5])
@pytest.mark.parametrize("dice", [2, 3])
def test_wounds(advantage, dice):
    scores = (
        d6.pool(dice)
        .highest(2)
        .expand()
        .map(lambda f: 99 if f[0] == 6 else advantage + f[1] + 2 * f[0], star=False)
    )
    bands = (-99, 5), (6, 9), (10, 12), (13, 15), (16, 99)
    levels = [float(scores.probability("<=", b) - scores.probability("<", a)) for a, b in bands]
    assert list(odds.wound(advantage, dice)) == pytest.approx(levels)
