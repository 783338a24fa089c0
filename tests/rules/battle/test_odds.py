"""Exact odds against figures worked out separately, and against icepool."""

import json
from pathlib import Path

import icepool
import numpy as np
import pytest

from game.rules.battle import odds
from game.rules.battle.dice import melee_hits, volley_hits
from game.rules.distributions import mean

REFERENCE = json.loads(Path(__file__).with_name("reference_odds.json").read_text())
MOST_TENS = 6


def size(text):
    return tuple(map(int, text.split("k")))


def ours(kind, *args):
    if kind == "melee":
        return odds.melee(*map(size, args))
    if kind == "charge":
        chance = odds.reaches((int(args[0]), 1), int(args[1]))
        return np.array([1 - chance, chance])
    return {"volley": odds.volley, "successes": odds.successes}[kind](*map(int, args))


@pytest.mark.parametrize("row", REFERENCE, ids=lambda row: row["odds"])
def test_the_reference_figures(row):
    distribution = ours(*row["odds"].split())
    expected = [row["distribution"].get(str(outcome), 0) for outcome in range(len(distribution))]
    assert list(distribution) == pytest.approx(expected, abs=1e-7)
    assert mean(distribution) == pytest.approx(row["mean"], abs=1e-6)


def kept_dice(rolled, kept):
    """Each exploding die is some tens and then a lower face, and each ten is one more kept."""

    def keep(totals):
        tens = sum(total // 10 for total in totals)
        return (10,) * min(tens, MOST_TENS) + tuple(sorted((t % 10 for t in totals), reverse=True))[:kept]

    chain = icepool.d10.explode(depth=4)
    return chain.pool(rolled).expand().map(keep, star=False)


def assert_agrees(distribution, die):
    expected = [float(die.probability(outcome)) for outcome in range(len(distribution))]
    assert list(distribution) == pytest.approx(expected, abs=1e-4)


def test_icepool_agrees_on_totals_successes_and_volleys():
    assert_agrees(odds.total((3, 2)), kept_dice(3, 2).map(sum, star=False))
    hand = kept_dice(3, 3)
    assert_agrees(odds.successes(3), hand.map(lambda faces: sum(face >= 8 for face in faces), star=False))
    for inches in (1, 10, 17, 25):
        assert_agrees(odds.volley(3, inches), hand.map(volley_hits, inches, star=False))


def test_icepool_agrees_on_melee():
    big, small = kept_dice(3, 2), kept_dice(2, 1)
    assert_agrees(odds.melee((3, 2), (2, 1)), icepool.map(melee_hits, big, small, star=False))
    assert_agrees(odds.melee((2, 1), (3, 2)), icepool.map(melee_hits, small, big, star=False))

    def two_against(hand):
        return 2 @ small.map(lambda own: melee_hits(own, hand), star=False)

    assert_agrees(odds.melee_by_several(((2, 1), (2, 1)), (3, 2)), big.map(two_against, star=False))


@pytest.mark.parametrize(("first", "second"), [((5, 2), (7, 3)), ((0, 0), (3, 1)), ((4, 4), (9, 4))])
def test_an_exchange_adds_up_to_each_sides_own_odds(first, second):
    joint = odds.exchange(first, second)
    for hits, alone in ((joint.sum(1), odds.melee(first, second)), (joint.sum(0), odds.melee(second, first))):
        assert list(hits) == pytest.approx(list(alone[: len(hits)]), abs=1e-9)
