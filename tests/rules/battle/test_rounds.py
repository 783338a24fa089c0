"""The order of play, and Reserve."""

import pytest

from game.engine.requests import Pass
from game.rules.battle.events import PhaseBegan
from game.rules.battle.orders import Charge, March, Rally, Reform, Shoot
from game.table.marching import Leg
from tests.support.battles import Game, unit

STEP = (Leg(0, 1),)


def two_a_side(**terms):
    return Game(
        [unit("samurai", 10, 30), unit("samurai", 20, 30)],
        [unit("samurai", 10, 6), unit("samurai", 20, 6)],
        **terms,
    )


def test_a_round_runs_air_water_fire_void_reserve_and_the_next_begins_with_air():
    game = two_a_side(phase="water")
    game.pass_until("reserve", round=2)
    assert [(event.round, event.phase) for event in game.all(PhaseBegan)] == [
        *((1, "fire"), (1, "void"), (1, "reserve")),
        *((2, "air"), (2, "water"), (2, "fire"), (2, "void"), (2, "reserve")),
    ]


def test_the_players_act_with_one_unit_in_turn():
    game = two_a_side()
    assert "enemy's unit" in game.refusal(March(2, STEP))
    game.give(March(0, STEP))
    assert game.asking == (1, "water")
    game.give(March(2, STEP))
    assert game.asking == (0, "water")


def test_a_phase_ends_only_when_both_pass_in_a_row():
    game = two_a_side()
    game.give(Pass())
    game.give(March(2, STEP))
    game.give(Pass())
    assert game.asking == (1, "water")
    game.give(Pass())
    assert game.asking == (0, "reserve")


def test_a_player_with_nothing_that_can_act_passes_without_being_asked():
    game = Game([unit("samurai", 10, 30), unit("samurai", 20, 30)], [unit("samurai", 10, 6, bowed=True)])
    game.give(March(0, STEP))
    assert game.asking == (0, "water")


def test_a_unit_that_acts_is_bowed_until_the_round_ends():
    game = two_a_side()
    game.give(March(0, STEP))
    game.give(Pass())
    assert "bowed" in game.refusal(March(0, STEP))
    game.pass_until("water", round=2)
    assert not game.unit(0).bowed


def test_archers_who_shoot_cannot_move_in_water():
    game = Game(
        [unit("samurai-archers", 24, 30), unit("ronin", 5, 30)], [unit("samurai", 24, 6)], phase="air"
    )
    game.give(Shoot(0, 2), "missile 1 1 1 1")
    assert "bowed" in game.refusal(March(0, STEP))


def test_each_phase_has_its_own_orders():
    assert "Water phase" in two_a_side().refusal(Shoot(0, 2))


def test_a_fleeing_unit_only_runs_or_rallies():
    game = Game([unit("samurai", 10, 30, fleeing=True), unit("ronin", 20, 30)], [unit("samurai", 10, 6)])
    assert "fleeing" in game.refusal(March(0, STEP))
    game.pass_until("reserve")
    assert "fleeing" in game.refusal(March(0, STEP))
    assert game.decision.allows(Rally(0))


def test_a_bowed_unit_may_move_in_reserve_but_only_once():
    game = two_a_side()
    game.give(March(0, (Leg(0, 4),)))
    game.pass_until("reserve")
    game.give(March(0, (Leg(0, 4),)))
    game.give(Pass())
    assert game.at(0) == 10 + 22j
    assert "had its Reserve action" in game.refusal(March(0, STEP))


@pytest.mark.parametrize(("gap", "may_move"), [(12, True), (11.9, False)])
def test_a_reserve_move_needs_twelve_inches_from_every_enemy(gap, may_move):
    game = Game(
        [unit("samurai", 10, 6 + gap), unit("ronin", 40, 30)], [unit("samurai", 10, 6)], phase="reserve"
    )
    assert game.decision.allows(March(0, STEP)) == may_move


@pytest.mark.parametrize("reserve_charges", [False, True])
def test_charging_in_reserve_is_a_house_rule(reserve_charges):
    game = Game(
        [unit("samurai", 10, 20)], [unit("samurai", 10, 6)], phase="reserve", reserve_charges=reserve_charges
    )
    assert game.decision.allows(Charge(0, 1)) == reserve_charges


@pytest.mark.parametrize("reserve_charges", [False, True])
def test_moving_in_reserve_after_a_failed_charge_is_the_same_house_rule(reserve_charges):
    game = Game(
        [unit("samurai", 10, 26), unit("ronin", 40, 30)],
        [unit("samurai", 10, 6)],
        reserve_charges=reserve_charges,
    )
    game.give(Charge(0, 2), "charge 3 2")
    game.pass_until("reserve")
    assert game.decision.allows(March(0, STEP)) == reserve_charges


@pytest.mark.parametrize("reserve_charges", [False, True])
def test_moving_in_reserve_after_a_rally_is_the_same_house_rule(reserve_charges):
    game = Game(
        [unit("ronin", 10, 26, 180, fleeing=True), unit("ronin", 40, 30)],
        [unit("samurai", 10, 6)],
        phase="reserve",
        reserve_charges=reserve_charges,
    )
    game.give(Rally(0), "rally 8")
    game.give(Reform(0, 0, 3))
    game.give(Pass())
    assert game.decision.allows(March(0, STEP)) == reserve_charges
