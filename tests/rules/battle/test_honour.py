"""Honour tests, flight and rallying."""

import pytest

from game.engine.requests import Pass
from game.rules.battle import pools
from game.rules.battle.events import Fled, HonourTested
from game.rules.battle.orders import Attack, Rally, Reform
from tests.support.battles import DOWN, LEFT, RIGHT, UP, Game, area, position, unit

TWO_LOST = "melee 1 1 1 1 1 1", "melee 5 5 5 1 1 1 1", "save 8 1 1 1"
ONE_LOST = "melee 1 1 1", "melee 5 1 1", "save 1"


def samurai_against_ronin(**terms):
    return Game([unit("samurai", 24, 20)], [unit("ronin", 24, 20)], phase="fire", **terms)


def broken_goblins(inches, *friends, y=20, **terms):
    """Six goblins, from x = 22.5 to 25.5 and two inches deep, lose one and flee down the table."""
    game = Game(
        [unit("goblins", 24, y, models=7, lost=0), *friends], [unit("goblins", 24, y)], phase="fire", **terms
    )
    game.roll(*ONE_LOST, f"flight 1 {inches} 1")
    return game


def centre(game, id):
    return game.battle.formation(id).bounds.centre


def test_a_unit_holds_with_as_many_successes_as_casualties():
    game = samurai_against_ronin()
    game.roll(*TWO_LOST, "honour 8 9 7")
    assert [(test.unit, test.result) for test in game.all(HonourTested)] == [(0, "holds")]


def test_with_fewer_it_loses_a_point_of_honour_and_runs_its_best_water_die():
    game = samurai_against_ronin()
    game.roll(*TWO_LOST, "honour 8 7 7", "flight 2 5")
    assert (game.unit(0).fleeing, game.unit(0).honour) == (True, 1)
    assert (centre(game, 0), game.battle.formation(0).facing) == (pytest.approx(24 + 26j), DOWN)


def test_honour_never_drops_below_zero_and_a_banners_point_stays():
    game = Game([unit("yari-ashigaru", 24, 20)], [unit("goblins", 24, 20)], phase="fire")
    game.roll("melee 1 1 1 1 1", "melee 5 1 1", "save 1 1", "save 9", "honour 1", "flight 1 1")
    assert (game.unit(0).honour, pools.honour_pool(game.battle, 0).rolled) == (0, 1)


def test_a_leader_adds_its_honour_and_keeps_it_when_the_unit_flees():
    game = Game([unit("goblins", 24, 20), unit("shugenja", leads=0)], [unit("goblins", 24, 20)], phase="fire")
    game.roll("melee 1 1 1 1", "melee 5 1 1", "save 1", "honour 1 1", "flight 1 1")
    assert (game.unit(0).fleeing, game.unit(1).honour) == (True, 2)


def test_a_lone_personality_tests_against_wounds_taken():
    game = Game([unit("general", 24, 20.5)], [unit("ronin", 24, 20)], phase="fire")
    game.roll("melee 1 1 1 1 1 1 1", "melee 5 5 5 1 1 1 1", "save 8 1 1 1 1", "honour 8 1 1 1", "flight 3 1")
    assert (game.last(HonourTested).casualties, game.at(0)) == (2, 24 + 23.5j)


def test_both_sides_may_flee():
    game = Game([unit("goblins", 24, 20)], [unit("goblins", 24, 20)], phase="fire")
    game.roll("melee 5 1 1", "melee 5 1 1", "save 1", "save 1", "flight 3 1 1", "flight 4 1 1")
    assert (centre(game, 0), centre(game, 1)) == (pytest.approx(24 + 24j), pytest.approx(24 + 15j))


@pytest.mark.parametrize(
    ("models", "deep_ranks", "dice"),
    [(12, False, 3), (5, True, 3), (6, True, 4), (9, True, 5), (12, True, 5)],
)
def test_deep_ranks_add_an_honour_die_for_each_full_rank_behind_the_first_up_to_two(models, deep_ranks, dice):
    game = Game(
        [unit("samurai", 24, 20, models=models + 2)],
        [unit("ronin", 24, 20)],
        phase="fire",
        deep_ranks=deep_ranks,
    )
    game.roll(*TWO_LOST, "honour" + " 8" * dice)
    assert game.last(HonourTested).dice.pool.rolled == dice


@pytest.mark.parametrize(
    ("winner_holds", "ronin_saves", "tests"),
    [(False, "8 8 1", [0, 1]), (True, "8 8 1", [0]), (True, "8 1 1", [0, 1])],
)
def test_under_winner_holds_the_side_that_lost_fewer_does_not_test(winner_holds, ronin_saves, tests):
    game = samurai_against_ronin(winner_holds=winner_holds)
    ronin_test = ["honour 10", "bonus 8"] * (1 in tests)
    game.roll("melee 5 5 5 1 1 1", *TWO_LOST[1:], f"save {ronin_saves}", "honour 8 8 8", *ronin_test)
    assert [test.unit for test in game.all(HonourTested)] == tests


def test_a_fleeing_unit_runs_again_from_the_nearest_enemy_as_each_water_phase_begins():
    game = Game(
        [unit("ronin", 24, 20, fleeing=True)], [unit("general", 18, 21), unit("general", 24, 5)], phase="air"
    )
    game.roll("flight 2 4")
    assert (centre(game, 0), game.battle.formation(0).facing) == (pytest.approx(28 + 21j), RIGHT)
    assert game.unit(0).honour == 1


def test_flight_pays_nothing_for_slow_ground():
    assert centre(broken_goblins(4, terrain=[area("woods", 20, 21, 28, 30)]), 0) == pytest.approx(24 + 25j)


def test_flight_goes_through_friends_and_on_until_clear():
    assert centre(broken_goblins(3, unit("samurai", 24, 24)), 0) == pytest.approx(24 + 27j)


def test_flight_swerves_round_impassable_ground():
    game = broken_goblins(5, terrain=[area("water", 20, 25, 28, 27)])
    assert game.last(Fled).fate == "ran"
    assert abs(centre(game, 0) - (24 + 21j)) == pytest.approx(5, abs=0.01)
    assert 90 <= game.battle.formation(0).facing <= 270


def test_flight_into_a_dead_end_destroys_the_unit():
    walls = [area("cliff", 20, 19, 22, 26), area("cliff", 26, 19, 28, 26), area("cliff", 22, 24, 26, 26)]
    game = broken_goblins(5, terrain=walls)
    assert (game.last(Fled).fate, game.unit(0).status) == ("trapped", "lost")


@pytest.mark.parametrize(("inches", "fate"), [(4, "ran"), (5, "left the table")])
def test_flight_over_the_tables_edge_loses_the_unit(inches, fate):
    game = broken_goblins(inches, y=30)
    assert (game.last(Fled).fate, game.battle.present(0)) == (fate, fate == "ran")


def caught_between(front_x, *terrain):
    enemies = [unit("goblins", front_x, 20), unit("goblins", 24, 23, UP)]
    game = Game([unit("goblins", 24, 20, models=9)], enemies, phase="fire", terrain=terrain, tactics=False)
    game.give(Attack(0, 1), "melee 1 1 1", "melee 5 1 1", "melee 5 1 1", "save 8", "flight 6 1 1")
    return game


@pytest.mark.parametrize(
    ("wall", "facing"), [(area("cliff", 26, 10, 28, 30), LEFT), (area("cliff", 20, 10, 22, 30), RIGHT)]
)
def test_a_unit_caught_between_two_enemies_runs_out_by_whichever_side_is_open(wall, facing):
    assert caught_between(24, wall).battle.formation(0).facing == facing


def test_a_unit_caught_between_two_enemies_that_are_not_in_line_still_gets_out():
    assert caught_between(25).last(Fled).fate == "ran"


def fleeing(piece, *more):
    return Game([unit(piece, 24, 20, DOWN, fleeing=True), *more], [unit("goblins", 24, 12)], phase="reserve")


def test_a_unit_that_rallies_hard_by_a_friend_shifts_to_find_room_to_turn():
    runners = unit("samurai", 24, 26, DOWN, models=8, files=4, fleeing=True)
    game = Game([runners, unit("ronin", 24, 22, models=8, files=4)], [unit("ronin", 24, 4)], phase="reserve")
    game.give(Rally(0), "rally 8 1 1")
    game.give(Reform(0, 45, 4))
    assert game.battle.formation(0).facing == 45
    assert 0.5 < abs(centre(game, 0) - (24 + 25j)) < 1.6


def test_one_success_rallies_a_unit_and_it_reforms_facing_any_way():
    game = fleeing("samurai")
    game.give(Rally(0), "rally 1 8 1")
    assert game.asking == (0, "facing")
    game.give(Reform(0, 37, 2))
    assert (game.unit(0).fleeing, game.battle.formation(0).facing) == (False, 37)


def test_a_rally_is_tried_once_a_round():
    game = fleeing("samurai", unit("ronin", 40, 30))
    game.give(Rally(0), "rally 7 7 7")
    assert game.unit(0).fleeing
    assert "had its Reserve action" in game.refusal(Rally(0))
    assert "Only a fleeing unit" in game.refusal(Rally(1))


def test_a_rally_has_at_least_one_die():
    game = fleeing("goblins")
    game.give(Rally(0), "rally 8")
    game.give(Pass())
    assert not game.unit(0).fleeing


def test_a_leader_adds_its_honour_to_a_rally():
    battle = position(
        [unit("ronin", 24, 20, fleeing=True), unit("general", leads=0)], [unit("goblins", 4, 4)]
    )
    assert pools.rally_pool(battle, 0).rolled == 5
