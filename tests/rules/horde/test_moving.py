"""The stick, fatigue, engaging and withdrawing."""

import pytest

from game.rules.horde.events import Casualties, Exchanged, Fatigued, Moved, Pressed
from game.rules.horde.orders import Attack, Engage, Move, Rest, Shoot, Withdraw
from game.table.engaging import touching
from game.table.formations import Loose
from tests.support.battles import area
from tests.support.hordes import Game, hits, mob
from tests.support.survey import CONTACT, footprint

FAR_OFF = mob("samurai", 4, 4)
NOTHING = hits("melee", 0, 5), hits("defence", 0, 5)


def up(inches, x=24, y=30):
    return ((x, y - inches),)


def gap(game, a, b):
    return footprint(game.unit(a).formation).gap(footprint(game.unit(b).formation))


def standing(points, **state):
    formation = Loose(tuple(points))
    return mob("samurai", models=len(points), status="fielded", formation=formation, **state)


@pytest.mark.parametrize("forced", [False, True])
@pytest.mark.parametrize(("piece", "sticks"), [("zombies", 1), ("samurai", 2), ("riders", 3)])
def test_each_speed_and_the_stick_that_a_forced_march_adds_for_a_marker(piece, sticks, forced):
    game, inches = Game([mob(piece, 24, 30)], [FAR_OFF]), 3 * (sticks + forced)
    assert f'of a {inches}" move' in game.refusal(Move(0, up(inches + 0.05), forced))
    game.give(Move(0, up(inches), forced))
    assert (game.at(0), game.unit(0).fatigue) == (complex(24, 30 - inches), forced)


@pytest.mark.parametrize(("terrain", "inches"), [("woods", 3), ("road", 9)])
def test_only_the_ground_under_the_leader_prices_a_move(terrain, inches):
    game = Game([mob("samurai", 24, 30)], [FAR_OFF], terrain=[area(terrain, 23.8, 10, 24.2, 34)])
    assert "That takes" in game.refusal(Move(0, up(inches + 0.05)))
    game.give(Move(0, up(inches)))


@pytest.mark.parametrize(
    ("piece", "terms", "limit"),
    [
        ("samurai", {}, 2),
        ("zombies", {}, 3),
        ("samurai", {"fatigue_limit": 3}, 3),
        ("zombies", {"fatigue_limit": 0}, 1),
        ("golem", {}, 2),
    ],
)
def test_a_mob_that_is_full_of_fatigue_loses_a_model_or_a_wound_instead(piece, terms, limit):
    for markers, lost in ((limit - 1, 0), (limit, 1)):
        game = Game([mob(piece, 24, 30, fatigue=markers)], [FAR_OFF], **terms)
        game.give(Move(0, up(1), forced=True))
        left, full = game.horde.strength(0)
        assert (game.unit(0).fatigue, full - left) == (limit, lost)
    assert game.last(Casualties).cause == "exhaustion"


@pytest.mark.parametrize(("before", "after"), [(2, 1), (1, 0), (0, 0)])
def test_resting_sheds_one_marker(before, after):
    game = Game([mob("samurai", 24, 30, fatigue=before)], [FAR_OFF])
    game.give(Rest(0))
    assert (game.unit(0).fatigue, game.unit(0).marked) == (after, True)


def duel(**terms):
    return Game(
        [mob("samurai", 24, 30)], [standing([(24 + x, 21) for x in (0, *range(-5, 0), 1, 2, 3, 4)])], **terms
    )


def test_a_move_ends_beyond_a_stick_from_the_enemy_and_an_engagement_within_it():
    game = duel()
    assert "too near" in game.refusal(Move(0, up(5.05)))
    assert "within a stick" in game.refusal(Engage(0, 1, up(4.95)))
    game.give(Move(0, up(4.95)))
    assert (game.horde.fights, game.all(Exchanged)) == ((), [])


def test_an_engaging_mob_presses_in_and_attacks_while_its_leader_stays():
    game = duel()
    game.give(Engage(0, 1, up(5.05)), *NOTHING)
    assert (game.horde.fights, game.at(0)) == (((0, 1),), 24 + 24.95j)
    assert gap(game, 0, 1) <= CONTACT
    assert len(touching(game.horde.formation(0), game.horde.piece(1))) >= 5


@pytest.mark.parametrize(("models", "y"), [(1, 24.5), (10, 22.5)])
def test_a_lone_model_or_a_leader_with_no_room_before_it_steps_into_contact(models, y):
    game = Game([mob("samurai", 24, 27, models=models)], [mob("samurai", 24, 21, models=1)], margin_cap=0)
    game.give(Engage(0, 1, ((24, y),)), *NOTHING)
    assert game.at(0) == pytest.approx(24 + 22j, abs=CONTACT)


def test_a_leader_that_is_already_within_a_stick_engages_without_moving():
    game = Game([mob("samurai", 24, 24, models=1)], [mob("samurai", 24, 21, models=1)])
    game.give(Engage(0, 1), *NOTHING)
    assert game.horde.fights == ((0, 1),)


def test_across_water_a_mob_may_stand_within_a_stick_and_cannot_engage():
    game = duel(terrain=[area("water", 0, 22, 48, 23)])
    assert "no room to get at" in game.refusal(Engage(0, 1, up(6)))
    game.give(Move(0, up(6)))
    assert (game.at(0), game.horde.fights) == (24 + 24j, ())


def test_the_marker_for_a_forced_march_is_taken_between_the_move_and_the_attack():
    game = duel()
    game.give(Engage(0, 1, up(6.5), forced=True), hits("melee", 0, 5), hits("defence", 0, 6))
    assert [type(event) for event in game.events[:3]] == [Moved, Fatigued, Exchanged]


def test_a_mob_that_exhaustion_finishes_makes_no_attack():
    game = Game([mob("samurai", 24, 30, models=1, fatigue=2)], [mob("samurai", 24, 21, models=1)])
    game.give(Engage(0, 1, up(7), forced=True))
    assert (game.unit(0).status, game.horde.fights) == ("lost", ())


def test_followers_keep_off_an_enemy_that_they_are_not_fighting():
    game = Game(
        [mob("goblins", 24, 29)], [mob("samurai", 24, 21, models=1), mob("samurai", 26, 22, models=1)]
    )
    game.give(Engage(0, 1, up(6)), hits("melee", 0, 32), hits("defence", 0, 5))
    assert game.horde.fights == ((0, 1),)
    assert 0.75 - 1e-3 <= gap(game, 0, 2) < 1.25


def test_an_engaged_mob_may_only_attack_or_withdraw():
    game = Game([mob("archers", 24, 24)], [mob("samurai", 24, 16), FAR_OFF], fights=[(0, 1)])
    for order in (Rest(0), Move(0, ((24, 25),)), Shoot(0, 2), Engage(0, 1)):
        assert "only attack or withdraw" in game.refusal(order)
    assert "not in contact" in game.refusal(Attack(0, 2))


@pytest.mark.parametrize(("inches", "forced", "markers"), [(6, False, 1), (9, True, 2)])
def test_withdrawing_ends_the_contact_and_costs_a_marker(inches, forced, markers):
    game = Game([standing([(24, 20), (24, 21)])], [standing([(24, 19)])])
    game.horde.fights = ((0, 1),)
    assert "too near" in game.refusal(Withdraw(0, ((24, 22),)))
    assert "That takes" in game.refusal(Withdraw(0, ((24, 20.05 + inches),), forced))
    game.give(Withdraw(0, ((24, 20 + inches),), forced))
    assert (game.horde.fights, game.unit(0).fatigue, game.unit(1).fatigue) == ((), markers, 0)


def test_only_a_mob_in_contact_withdraws():
    assert "not in contact" in duel().refusal(Withdraw(0, up(-1)))


def test_an_attacker_brings_up_its_spare_models():
    game = Game([standing([(24, 22), (24, 20), (24, 23), (24, 24)])], [standing([(24, 19)])], margin_cap=0)
    game.horde.fights = ((0, 1),)
    game.give(Attack(0, 1), *NOTHING)
    assert touching(game.horde.formation(0), game.horde.piece(1)) == [1, 2, 3]


def test_a_gap_that_losses_leave_is_closed_and_the_fight_goes_on():
    game = Game([standing([(24, 21)])], [standing([(24, 17), (24, 20), (23, 17)])], margin_cap=0)
    game.horde.fights = ((0, 1),)
    game.give(Attack(0, 1), hits("melee", 1, 5), hits("defence", 0, 5))
    assert (game.unit(1).models, game.horde.fights, len(game.all(Pressed))) == (1, ((0, 1),), 1)
    assert gap(game, 0, 1) <= CONTACT


def test_followers_close_a_gap_round_an_obstacle_that_bars_their_leader():
    wall = area("building", 23.5, 19.5, 24.5, 20)
    game = Game([standing([(24, 21), (24, 22)])], [standing([(24, 18)])], terrain=[wall], margin_cap=0)
    game.horde.fights = ((0, 1),)
    game.give(Attack(0, 1), *NOTHING)
    assert (gap(game, 0, 1) <= CONTACT, game.at(0)) == (True, 24 + 21j)


def test_a_mob_cannot_go_where_its_followers_have_no_room():
    lane = [area("building", 14, 0, 23, 26), area("building", 25, 0, 34, 26)]
    for models, fits in ((8, True), (40, False)):
        game = Game([mob("orc-ninjas", 24, 27, models=models)], [FAR_OFF], terrain=lane)
        refusal = game.decision.refusal(Move(0, ((24, 18),)))
        assert refusal == (None if fits else "There is no room there for the whole unit.")
