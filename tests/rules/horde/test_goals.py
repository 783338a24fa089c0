"""Each way to win, as Horde judges it."""

import pytest

from game.engine.requests import Concede
from game.engine.ruleset import Outcome
from game.rules.goals import Breakthrough, Hold, Rout, Slay, Survive
from game.rules.horde.orders import Attack, BreakThrough, Rest, Shoot
from game.table.formations import Loose
from tests.support.hordes import Game, hits, mob, profile

DONE = mob("samurai", 4, 4, marked=True)


@pytest.mark.parametrize(("lost", "winner"), [(4, None), (5, 0)])
def test_a_rout_counts_a_mob_at_half_strength_as_half_lost(lost, winner):
    beaten = [mob("samurai", status="lost"), mob("samurai", 4, 4, lost=lost, marked=True)]
    game = Game([mob("samurai", 24, 30)], beaten, goals=[Rout()])
    game.give(Rest(0))
    assert game.match.outcome == (None if winner is None else Outcome(winner, "routed the enemy"))


@pytest.mark.parametrize(
    ("spots", "state", "score"),
    [
        pytest.param(((24, 21.5), (24, 23)), {}, 2, id="its leader is near"),
        pytest.param(((24, 21.6), (24, 18)), {}, 0, id="only a follower is"),
        pytest.param(((24, 21.5), (24, 23)), {"downed": (1,)}, 0, id="it is shattered"),
    ],
)
def test_an_objective_is_held_from_the_leader(spots, state, score):
    holder = mob("samurai", models=2, status="fielded", formation=Loose(spots), marked=True, **state)
    game = Game([mob("samurai", 40, 30), holder], [DONE], goals=[Hold(2)], objectives=[(24, 18)])
    game.give(Rest(0))
    assert (game.horde.round, game.horde.score) == (2, (score, 0))


def test_a_mob_in_melee_holds_nothing():
    enemy = mob("samurai", 24, 14, marked=True)
    game = Game([mob("samurai", 24, 22)], [enemy], fights=[(0, 1)], goals=[Hold()], objectives=[(24, 11)])
    game.give(Attack(0, 1), hits("melee", 0, 5), hits("defence", 0, 5))
    assert (game.horde.round, game.horde.score) == (2, (0, 0))


def test_a_breakthrough_needs_the_goal_round_three_and_the_move():
    def game(y=6, round=3, side=0):
        return Game([mob("samurai", 24, y)], [DONE], goals=[Breakthrough(side, 1)], round=round)

    assert "before round 3" in game(round=2).refusal(BreakThrough(0))
    assert "may not leave" in game(side=1).refusal(BreakThrough(0))
    assert "That takes" in game(y=6.1).refusal(BreakThrough(0))
    for leaving, forced in ((game(), False), (game(y=9), True)):
        leaving.give(BreakThrough(0, forced))
        assert leaving.match.outcome == Outcome(0, "broke through")


def test_slaying_the_named_mob_wins_when_the_round_ends():
    lord = mob(profile("generals-guard", name="Lord"), 24, 12, models=2)
    game = Game([mob("archers", 24, 24), mob("samurai", 40, 30)], [lord, DONE], goals=[Slay(0, "Lord")])
    game.give(Shoot(0, 2), hits("shoot", 1, 3), hits("defence", 0, 5))
    assert game.match.outcome is None
    game.give(Rest(1))
    assert game.match.outcome == Outcome(0, "slew Lord")


@pytest.mark.parametrize(("round", "outcome"), [(9, None), (10, Outcome(1, "held out to the last round"))])
def test_surviving_ten_rounds(round, outcome):
    game = Game([mob("samurai", 24, 30)], [DONE], goals=[Survive(1)], round=round)
    game.give(Rest(0))
    assert game.match.outcome == outcome


def test_a_side_left_alone_wins_without_activating_the_rest():
    game = Game([mob("archers", 24, 24), mob("samurai", 40, 30)], [mob("samurai", 24, 12, models=1)])
    game.give(Shoot(0, 2), hits("shoot", 1, 3), hits("defence", 0, 5))
    assert game.match.outcome == Outcome(0, "was left alone on the field")


def test_conceding():
    game = Game([mob("samurai", 24, 30)], [DONE])
    game.give(Concede())
    assert game.match.outcome.winner == 1
