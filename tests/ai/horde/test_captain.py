"""The captain in small positions, one behaviour at a time."""

from random import Random

import pytest

from game.ai.horde.players import PLAYERS
from game.rules.goals import Breakthrough, Hold, Rout, Slay
from game.rules.horde.activation import Activation
from game.rules.horde.orders import Attack, BreakThrough, Cast, ClearDust, Engage, Move, Rest, Shoot, Withdraw
from tests.ai.horde.asking import end_of, order_for, plays_until
from tests.support.battles import area
from tests.support.hordes import mob, position


def test_it_strikes_before_it_makes_a_waiting_move():
    horde = position([mob("ashigaru", 6, 32), mob("samurai", 30, 24)], [mob("samurai", 30, 15)])
    order = order_for(horde)
    assert isinstance(order, Engage)
    assert (order.unit, order.forced) == (1, False)


def test_it_strikes_first_at_an_enemy_that_has_yet_to_act():
    own = [mob("samurai", 10, 24), mob("samurai", 38, 24)]
    horde = position(own, [mob("samurai", 10, 15, marked=True), mob("samurai", 38, 15)])
    assert order_for(horde).target == 3


def test_it_engages_the_enemy_that_is_worth_most():
    horde = position([mob("samurai", 24, 24)], [mob("zombies", 18, 17), mob("sorcerers-circle", 30, 18)])
    order = order_for(horde)
    assert (type(order), order.target) == (Engage, 2)


@pytest.mark.parametrize(("piece", "kind"), [("archers", Shoot), ("sorcerers-circle", Cast)])
def test_it_shoots_and_casts(piece, kind):
    assert order_for(position([mob(piece, 24, 28)], [mob("zombies", 24, 14)])) == kind(0, 1)


def test_it_fights_on_when_it_is_winning():
    horde = position([mob("samurai", 24, 24)], [mob("goblins", 24, 15)], fights=[(0, 1)])
    assert order_for(horde) == Attack(0, 1)


def test_it_withdraws_casters_from_a_slow_enemy():
    horde = position([mob("sorcerers-circle", 24, 22)], [mob("zombies", 24, 16)], fights=[(1, 0)])
    assert isinstance(order_for(horde), Withdraw)


def test_it_rests_a_tired_mob_in_safety():
    assert order_for(position([mob("samurai", 24, 33, fatigue=2)], [mob("zombies", 24, 3)])) == Rest(0)


def test_it_force_marches_to_finish_a_prize():
    order = order_for(position([mob("samurai", 24, 26)], [mob("sorcerers-circle", 24, 13.5)]))
    assert (type(order), order.forced) == (Engage, True)


def test_it_clears_the_dust_and_then_gives_an_order():
    horde = position([mob("samurai", 24, 24, downed=(1, 2))], [mob("goblins", 24, 14)])
    assert order_for(horde) == ClearDust(0)
    horde.change(0, downed=())
    assert isinstance(PLAYERS["captain"](Activation(horde, 0), Random(0)), Engage)


def test_it_keeps_out_of_the_reach_of_a_better_mob():
    horde = position([mob("ashigaru", 24, 30)], [mob("samurai", 24, 13)])
    assert end_of(horde, order_for(horde)).imag > 13 + 9 + 2


def test_it_takes_an_objective_and_stays_there():
    terms = {"objectives": [(24, 18)], "goals": [Hold()]}
    horde = position([mob("ashigaru", 24, 30)], [mob("baggage-train", 3, 3)], **terms)
    assert plays_until(horde, lambda horde: horde.score[0] >= 3).round <= 6


def test_it_contests_an_objective():
    terms = {"objectives": [(18, 18)], "goals": [Hold()]}
    horde = position([mob("samurai", 24, 25)], [mob("ashigaru", 18, 18), mob("ashigaru", 30, 18)], **terms)
    assert order_for(horde).target == 1


def test_it_goes_for_the_mob_that_it_must_slay():
    enemies = [mob("sorcerers-circle", 18, 18), mob("baggage-train", 30, 18)]
    horde = position(
        [mob("samurai", 24, 24), mob("goblins", 5, 31)], enemies, goals=[Slay(0, "Baggage Train")]
    )
    assert order_for(horde).target == 3


def test_it_keeps_a_hunted_mob_from_harm():
    goals = [Slay(1, "General's Guard")]
    horde = position([mob("generals-guard", 24, 22)], [mob("ogres", 24, 12)], goals=goals)
    order = order_for(horde)
    assert isinstance(order, Move)
    assert end_of(horde, order).imag > 24


def test_it_breaks_through():
    horde = position([mob("riders", 8, 30)], [mob("zombies", 40, 10)], goals=[Breakthrough(0, 20)])
    assert plays_until(horde, lambda horde: horde.units[0].status == "broke through").round <= 5


def test_an_escort_does_not_leave_in_place_of_its_charge():
    own = [mob("goblins", 8, 5), mob("oni-titan", 40, 30, marked=True)]
    horde = position(own, [mob("zombies", 24, 18)], goals=[Breakthrough(0, own[1].muster.koku)], round=3)
    assert not isinstance(order_for(horde), BreakThrough)


def test_an_escort_goes_back_to_its_charge_rather_than_after_an_enemy():
    own = [mob("ashigaru", 24, 16), mob("oni-titan", 24, 32, marked=True)]
    horde = position(own, [mob("war-drums", 40, 3)], goals=[Breakthrough(0, own[1].muster.koku)])
    assert end_of(horde, order_for(horde)).imag > 18


@pytest.mark.parametrize("piece", ["samurai", "oni-titan"])
def test_it_crosses_at_the_ford(piece):
    river = [area("water", 0, 16, 32, 20), area("ford", 32, 16, 38, 20), area("water", 38, 16, 48, 20)]
    horde = position([mob(piece, 14, 28)], [mob("baggage-train", 14, 8)], terrain=river, goals=[Rout()])
    plays_until(horde, lambda horde: horde.formation(0).anchor.imag < 16)


def test_it_goes_round_a_friend():
    horde = position([mob("samurai", 24, 31), mob("goblins", 24, 24, marked=True)], [mob("zombies", 24, 3)])
    assert end_of(horde, order_for(horde)).imag < 29
