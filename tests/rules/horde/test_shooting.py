"""Shooting and casting."""

import pytest

from game.rules.horde.events import SpellCast, Volley
from game.rules.horde.orders import Cast, Shoot
from game.table.formations import Loose
from tests.support.battles import area
from tests.support.hordes import Game, hits, mob

BOTH = pytest.mark.parametrize(("piece", "order"), [("archers", Shoot), ("sorcerers-circle", Cast)])


def pair(piece, leader, follower):
    return mob(piece, models=2, status="fielded", formation=Loose((leader, follower)))


@pytest.mark.parametrize(
    ("shots", "shields", "lost"), [(0, 0, 0), (0, 2, 0), (2, 0, 4), (2, 2, 0), (3, 1, 2), (1, 2, 0)]
)
def test_only_twice_the_hits_and_the_difference_count_and_there_is_no_margin(shots, shields, lost):
    game = Game([mob("archers", 24, 24)], [mob("goblins", 24, 12)])
    game.give(Shoot(0, 1), hits("shoot", shots, 3), hits("defence", shields, 2))
    assert (game.unit(0).models, game.unit(1).models) == (12, 30 - lost)


def test_archers_roll_against_shoot_and_gain_nothing_by_numbers():
    game = Game([mob("archers", 24, 24)], [mob("samurai", 24, 12, models=3)])
    game.give(Shoot(0, 1), "shoot 3 4 5", hits("defence", 0, 5))
    assert game.last(Volley).attack.hits == 1


def test_fatigue_counts_in_shooting():
    game = Game([mob("archers", 24, 24, fatigue=1)], [mob("goblins", 24, 12, fatigue=2)])
    game.give(Shoot(0, 1), hits("shoot", 0, 5), hits("defence", 0, 3))


@pytest.mark.parametrize(
    ("target", "terrain", "dice"),
    [
        ("samurai", area("woods", 20, 10, 28, 13), 6),
        ("samurai", area("hill", 20, 10, 28, 13), 6),
        ("samurai", area("fence", 20, 12.4, 28, 13), 6),
        pytest.param("samurai", area("fence", 20, 11, 28, 11.6), 5, id="a fence behind it"),
        pytest.param("oni-titan", area("woods", 20, 10, 28, 13), 5, id="a giant has no cover"),
        ("oni-titan", area("hill", 20, 10, 28, 13), 6),
    ],
)
def test_cover_and_high_ground_count_against_arrows(target, terrain, dice):
    game = Game([mob("archers", 24, 24)], [mob(target, 24, 12, models=1)], terrain=[terrain])
    game.give(Shoot(0, 1), hits("shoot", 0, 3), hits("defence", 0, dice))


@pytest.mark.parametrize(
    ("piece", "order", "inches"), [("archers", Shoot, 18), ("sorcerers-circle", Cast, 15)]
)
def test_range_runs_from_the_leader_to_the_nearest_of_the_target(piece, order, inches):
    def refusal(further):
        near = 30 - 1 - inches - further
        game = Game([pair(piece, (24, 30), (24, 27))], [pair("samurai", (24, near - 3), (24, near))])
        return game.decision.refusal(order(0, 1))

    assert refusal(0) is None
    assert "sticks from the leader" in refusal(0.1)


@BOTH
def test_it_is_the_leader_that_must_see_and_its_own_followers_hide_nothing(piece, order):
    def refusal(leader, follower):
        terrain = [area("building", 20, 20, 26, 22)]
        game = Game([pair(piece, leader, follower)], [mob("samurai", 26, 14, models=1)], terrain=terrain)
        return game.decision.refusal(order(0, 1))

    assert refusal((23, 24), (28, 24)) == "A building blocks the view."
    assert refusal((28, 24), (23, 24)) is None
    assert refusal((28, 24), (27.8, 23)) is None


@BOTH
def test_other_mobs_block_sight(piece, order):
    game = Game([mob(piece, 24, 28, models=1), mob("goblins", 24, 21)], [mob("samurai", 24, 14, models=1)])
    assert "blocked by Goblins" in game.refusal(order(0, 2))


@BOTH
def test_nobody_shoots_or_casts_into_a_melee(piece, order):
    game = Game([mob(piece, 32, 14), mob("samurai", 24, 22)], [mob("samurai", 24, 14)], fights=[(1, 2)])
    assert "into a melee" in game.refusal(order(0, 2))


def test_a_mob_needs_the_skill():
    game = Game([mob("archers", 20, 24), mob("sorcerers-circle", 30, 24)], [mob("goblins", 24, 14)])
    assert "no spells" in game.refusal(Cast(0, 2))
    assert "nothing to shoot" in game.refusal(Shoot(1, 2))
    assert "your own side" in game.refusal(Shoot(0, 1))
    assert "no such mob" in game.refusal(Shoot(0, 3))


@pytest.mark.parametrize(("roll", "downed"), [("cast 4 5", 0), ("cast 3 4", 3), ("cast 1 3", 6)])
def test_a_spell_downs_the_three_nearest_models_for_each_hit_and_kills_nobody_yet(roll, downed):
    game = Game([mob("sorcerers-circle", 24, 24)], [mob("goblins", 24, 12, fatigue=2)])
    game.give(Cast(0, 1), roll)
    places = game.horde.formation(1).places
    nearest = sorted(range(30), key=lambda place: abs(places[place] - game.at(0)))
    assert (game.unit(1).downed, game.unit(1).models) == (tuple(nearest[:downed]), 30)


def test_a_spell_downs_a_giant_once_and_it_loses_one_wound_at_most():
    game = Game([mob("sorcerers-circle", 24, 24), mob("archers", 32, 24)], [mob("golem", 24, 12)])
    game.give(Cast(0, 2), "cast 1 1")
    game.give(Shoot(1, 2), "survival 5", hits("shoot", 0, 3), hits("defence", 0, 4))
    assert game.horde.strength(2) == (5, 6)


@BOTH
def test_the_dust_clears_first_and_nothing_is_rolled_if_nobody_is_left(piece, order):
    game = Game([mob(piece, 24, 24)], [mob("samurai", 24, 12, models=1, downed=(0,))])
    game.give(order(0, 1), "survival 3")
    assert (game.unit(1).status, game.all(Volley), game.all(SpellCast)) == ("lost", [], [])
