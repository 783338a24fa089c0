import pytest

from game.rules.goals import Breakthrough, Hold, Rout, Slay, Survive
from game.rules.skirmish.orders import BreakThrough, Shoot
from tests.support.bouts import archer, facing, made, plain, to_melee
from tests.support.skirmishes import Game, hero, model


def ended(own, other, *goals, **terms):
    return Game(own, other, phase="upkeep", goals=goals, **terms).state


@pytest.mark.parametrize(
    ("state", "won"), [({}, False), ({"wounds": 1}, False), ({"wounds": 2}, True), ({"routed": True}, True)]
)
def test_rout_needs_over_half_the_points_with_the_routed_and_the_half_dead_at_half(state, won):
    other = [model(plain(), status="lost"), model(plain(), 16, 4, **state)]
    game = ended([model(plain(), 16, 20)], other, Rout())
    assert (game.outcome and game.outcome.winner) == (0 if won else None)


def test_tactical_cards_count_for_nothing_towards_victory():
    other = [model(plain(cost=36), status="lost"), model(hero(), 16, 4, tactics=[made("action", cost=50)])]
    assert ended([model(plain(), 16, 20)], other, Rout()).outcome.winner == 0


@pytest.mark.parametrize(
    ("y", "state", "rival", "score"),
    [
        (15.5, {}, 2, 2),
        (15.6, {}, 2, 0),
        (14, {}, 10, 0),
        (14, {"routed": True}, 2, 0),
        (14, {"downed": (0,)}, 2, 0),
    ],
)
def test_an_objective_scores_for_a_steady_model_alone_within_3_inches(y, state, rival, score):
    game = ended(
        [model(plain(), 16, y, **state)], [model(plain(), 16, rival)], Hold(2), objectives=[(16, 12)]
    )
    assert game.score == (score, 0)


def test_a_breakthrough_is_a_run_off_the_far_edge_from_round_3():
    def near(y, round, side=0):
        return Game(
            [model(plain(), 16, y)], [model(plain(), 4, 20)], goals=[Breakthrough(side, 35)], round=round
        )

    assert "before round 3" in near(7, 2).refusal(BreakThrough(0))
    assert "may not leave" in near(7, 3, side=1).refusal(BreakThrough(0))
    assert "cm move" in near(9, 3).refusal(BreakThrough(0))
    (game := near(7, 3)).give(BreakThrough(0))
    to_melee(game)
    assert (game.match.outcome.winner, game.unit(0).status) == (0, "broke through")


def test_slaying_the_named_model_wins_at_the_end_of_the_round():
    game = Game(
        [model(archer(), 16, 14)], [model(hero(), 16, 10), model(plain(), 4, 4)], goals=[Slay(0, "Hero")]
    )
    game.give(Shoot(0, 1), "shot 4", "wound 6 6")
    assert game.match.outcome is None
    to_melee(game)
    assert game.match.outcome.winner == 0


@pytest.mark.parametrize(("goals", "winner"), [([Survive(1)], 1), ([], None)])
def test_a_game_ends_after_six_rounds(goals, winner):
    assert facing(plain(), plain(), phase="upkeep", round=5, goals=goals).match.outcome is None
    assert facing(plain(), plain(), phase="upkeep", round=6, goals=goals).match.outcome.winner == winner
