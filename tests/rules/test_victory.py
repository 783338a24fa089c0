import pytest

from game.engine.requests import Concede, Pass
from game.engine.ruleset import Outcome
from game.rules.battle.orders import BreakThrough, Shoot
from game.rules.goals import Breakthrough, Hold, Rout, Slay, Survive
from tests.support.battles import DOWN, Game, profile, unit

TEN_KOKU = profile("samurai", koku=10, koku_per_model=0)


def troops(x, y, **state):
    return unit(TEN_KOKU, x, y, **state)


def after_a_round(attacker, defender, *goals, **terms):
    game = Game(attacker, defender, phase="reserve", goals=goals, **terms)
    while game.battle.round == 1 and game.asking:
        game.give(Pass())
    return game


GONE = unit(TEN_KOKU, status="lost", lost=6)


@pytest.mark.parametrize(
    ("first", "second", "routed"),
    [
        pytest.param(GONE, {}, False, id="exactly half"),
        pytest.param(GONE, {"lost": 2}, False, id="over half strength"),
        pytest.param(GONE, {"lost": 3}, True, id="half strength"),
        pytest.param(GONE, {"fleeing": True}, True, id="fleeing"),
        pytest.param(troops(10, 8, lost=5), {"fleeing": True, "lost": 5}, False, id="both count once"),
    ],
)
def test_rout_is_losing_over_half_the_points_and_a_shaken_unit_counts_half(first, second, routed):
    game = after_a_round([troops(24, 30)], [first, troops(20, 8, **second)], Rout())
    assert game.match.outcome == (Outcome(0, "routed the enemy") if routed else None)


def test_when_both_rout_the_greater_points_destroyed_wins():
    game = after_a_round([troops(24, 30), GONE, GONE, GONE], [troops(24, 8), GONE, GONE], Rout())
    assert game.match.outcome == Outcome(1, "destroyed more of the enemy, when both armies were beaten")


@pytest.mark.parametrize(
    ("attacker", "defender", "score"),
    [
        pytest.param(troops(24, 21), troops(24, 8), (2, 0), id="three inches off"),
        pytest.param(troops(24, 21.1), troops(24, 8), (0, 0), id="further"),
        pytest.param(troops(24, 21), troops(24, 15), (0, 0), id="contested"),
        pytest.param(troops(24, 21, fleeing=True), troops(24, 15), (0, 2), id="fleeing"),
        pytest.param(troops(24, 21, downed=(0,)), troops(24, 15), (0, 2), id="shattered"),
        pytest.param(troops(24, 21), unit(TEN_KOKU, 24, 23, 0), (0, 0), id="in melee"),
    ],
)
def test_hold_scores_for_the_side_that_alone_has_a_steady_unit_near_an_objective(attacker, defender, score):
    assert after_a_round([attacker], [defender], Hold(2), objectives=[(24, 18)]).battle.score == score


def test_at_the_round_limit_the_higher_score_wins_then_the_greater_points_destroyed_or_it_is_a_draw():
    def outcome(attacker, defender):
        return after_a_round([attacker], [defender], Hold(), objectives=[(24, 18)], rounds=1).match.outcome

    assert outcome(troops(24, 20, lost=4), troops(24, 8)) == Outcome(0, "held the objectives longer")
    assert outcome(troops(24, 30, lost=4), troops(24, 8)) == Outcome(1, "destroyed more of the enemy")
    assert outcome(troops(24, 30), troops(24, 8)).winner is None


def test_a_game_lasts_eight_rounds_unless_stated():
    game = Game([troops(24, 30)], [troops(24, 8)])
    while game.asking:
        game.give(Pass())
    assert game.battle.round == 8


def near_the_far_edge(first=None, **terms):
    attacker = [first or troops(10, 4), troops(20, 30)]
    return Game(attacker, [troops(40, 8)], **{"goals": [Breakthrough(0, 10)], "round": 3, **terms})


def test_breakthrough_is_leaving_by_the_far_edge_with_enough_points():
    game = near_the_far_edge()
    game.give(BreakThrough(0))
    assert (game.unit(0).status, game.match.outcome) == ("broke through", None)
    while game.asking:
        game.give(Pass())
    assert (game.match.outcome, game.battle.round) == (Outcome(0, "broke through"), 3)


def test_breakthrough_needs_the_goal_round_three_and_a_move_that_reaches():
    assert "may not leave" in near_the_far_edge(goals=[Rout()]).refusal(BreakThrough(0))
    assert "before round 3" in near_the_far_edge(round=2).refusal(BreakThrough(0))
    assert '4" move' in near_the_far_edge(troops(10, 4.1)).refusal(BreakThrough(0))
    assert "face the far edge" in near_the_far_edge(unit(TEN_KOKU, 10, 3, DOWN)).refusal(BreakThrough(0))


def test_slay_is_won_when_the_round_in_which_the_named_piece_fell_ends():
    defender = [unit("shugenja", 24, 12), troops(5, 5)]
    game = Game([unit("samurai-archers", 24, 20)], defender, phase="air", goals=[Slay(0, "Shugenja")])
    game.give(Shoot(0, 1), "missile 9 9 9 9", "save 1 1")
    assert game.match.outcome is None
    while game.asking:
        game.give(Pass())
    assert (game.match.outcome, game.battle.round) == (Outcome(0, "slew Shugenja"), 1)


def test_survive_is_won_at_the_round_limit_whatever_the_losses():
    armies = [troops(24, 30)], [troops(24, 8, lost=5)]
    assert after_a_round(*armies, Survive(1), rounds=2).match.outcome is None
    assert after_a_round(*armies, Survive(1), rounds=1).match.outcome == Outcome(
        1, "held out to the last round"
    )


def test_a_side_with_nothing_left_loses_whatever_the_goals():
    game = after_a_round([troops(24, 30)], [GONE], Survive(1), rounds=1)
    assert game.match.outcome == Outcome(0, "was left alone on the field")


def test_a_player_may_concede():
    game = Game([troops(24, 30)], [troops(24, 8)])
    game.give(Concede())
    assert game.match.outcome.winner == 1
