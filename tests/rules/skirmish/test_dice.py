import pytest

from game.rules.skirmish.dice import Opposed
from game.rules.skirmish.events import PowerUsed
from game.rules.skirmish.orders import Use
from tests.support.bouts import facing, made, mage, plain
from tests.support.skirmishes import model


@pytest.mark.parametrize(
    ("rolls", "total"),
    [
        (["spell 4"], 6),
        (["spell 5"], 7),
        (["spell 1"], None),
        (["spell 6", "again 3"], 11),
        (["spell 6", "again 6", "again 2"], 16),
        (["spell 6", "again 1"], None),
        (["spell 1 5 3"], 7),
        (["spell 1 1"], None),
        (["spell 6 3", "again 1"], 5),
        (["spell 6 2 6", "again 6 4", "again 1"], 12),
    ],
)
def test_a_6_is_rolled_again_a_1_fails_and_the_best_die_counts(rolls, total):
    game = facing(model(mage(), kit=[made("spell", difficulty=7, rounds=1)]), plain())
    game.give(Use(0, "spell", mana=len(rolls[0].split()) - 2), *rolls)
    rolled = game.last(PowerUsed).rolled
    assert (rolled.total, rolled.passed) == (total, (total or 0) >= 7)


def test_a_1_fails_whatever_the_stat():
    game = facing(model(mage(pow=20), kit=[made("spell", difficulty=2, rounds=1)]), plain())
    game.give(Use(0, "spell"), "spell 1")
    assert not game.state.charms


@pytest.mark.parametrize(
    ("faces", "winners"),
    [((5, 2), [0]), ((3, 2), [1]), ((2, 1), [0]), ((4, 2, 1, 1, 1, 2), [None, None, 1])],
)
def test_an_opposed_test_goes_to_the_higher_total_and_ties_and_two_failures_are_rolled_again(faces, winners):
    game = facing(plain(dis=4), plain(dis=6), phase="initiative")
    game.roll(*(f"initiative {face}" for face in faces))
    assert [event.winner for event in game.all(Opposed)] == winners
    assert game.state.initiative == winners[-1]
