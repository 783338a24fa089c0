import pytest

from game.rules.battle.events import HonourTested, Saved, Volley
from game.rules.battle.orders import Shoot
from tests.support.battles import Game, area, profile, unit

BOWS = unit("samurai-archers", 24, 22)


def volley_at(target, *others, **terms):
    return Game([BOWS], [target, *others], phase="air", **terms)


@pytest.mark.parametrize(
    ("faces", "hits"),
    [("3 3 3 2", 0), ("3 3 3 3", 1), ("1 4 4 4", 2), ("9 5 4 2", 3), ("1 9 1 3", 3)],
)
def test_reaching_the_range_is_one_hit_and_each_spare_die_another(faces, hits):
    game = volley_at(unit("goblins", 24, 10))
    game.give(Shoot(0, 1), f"missile {faces}", *["save 1"] * bool(hits))
    assert (game.last(Volley).needed, game.last(Volley).hits) == (12, hits)
    assert game.unit(1).models == 6 - hits


def test_part_of_an_inch_must_be_reached_too():
    game = volley_at(unit("goblins", 24, 9.9))
    game.give(Shoot(0, 1), "missile 3 3 3 3")
    assert game.last(Volley).hits == 0


def test_the_target_saves_once_with_earth_and_armour_and_each_eight_cancels_a_hit():
    game = volley_at(unit("samurai", 24, 10))
    game.give(Shoot(0, 1), "missile 9 5 4 2", "save 8 9 7 1")
    assert game.unit(1).models == 5


def test_a_hit_on_a_personality_is_a_wound_and_it_dies_when_wounds_equal_earth():
    game = Game(
        [BOWS, unit("samurai-archers", 28, 22)], [unit("general", 24, 12), unit("ronin", 5, 5)], phase="air"
    )
    game.give(Shoot(0, 2), "missile 4 4 4 1", "save 1 1 1 1 1")
    assert game.battle.strength(2) == (1, 3)
    game.give(Shoot(1, 2), "missile 4 4 4 1", "save 8 1 1 1 1")
    assert game.unit(2).status == "lost"


@pytest.mark.parametrize(("missile_ring", "faces"), [("air", "1 1 1"), ("water", "1 1 1 1")])
def test_the_ring_that_shoots_is_a_house_rule(missile_ring, faces):
    game = Game([unit("scouts", 24, 30)], [unit("goblins", 24, 6)], phase="air", missile_ring=missile_ring)
    game.give(Shoot(0, 1), f"missile {faces}")
    assert game.last(Volley).dice.pool.modifiers[0].name == missile_ring.title()


def test_high_ground_gives_a_missile_die():
    game = volley_at(unit("goblins", 24, 10), terrain=[area("hill", 20, 20, 28, 26)])
    game.give(Shoot(0, 1), "missile 1 1 1 1 1")
    assert game.last(Volley).dice.pool.modifiers[-1].name == "High ground"


def test_there_is_no_high_ground_against_a_target_that_is_on_a_hill_too():
    game = volley_at(unit("goblins", 24, 10), terrain=[area("hill", 20, 5, 28, 26)])
    game.give(Shoot(0, 1), "missile 1 1 1 1")
    assert game.last(Volley).dice.pool.rolled == 4


@pytest.mark.parametrize(
    ("terrain", "saves"),
    [
        pytest.param(area("woods", 20, 5, 28, 11), "1 1", id="in woods"),
        pytest.param(area("fence", 20, 10, 28, 10.25), "1 1", id="touching a fence"),
        pytest.param(area("fence", 20, 10.5, 28, 10.75), "1", id="short of a fence"),
        pytest.param(area("fence", 20, 7.75, 28, 8), "1", id="with a fence behind"),
        pytest.param(area("rough", 20, 5, 28, 11), "1", id="in rough ground"),
    ],
)
def test_cover_gives_a_save_die(terrain, saves):
    game = volley_at(unit("goblins", 24, 10), terrain=[terrain])
    game.give(Shoot(0, 1), "missile 3 3 3 3", f"save {saves}")
    assert game.last(Saved).dice.pool.rolled == len(saves.split())


def test_only_a_piece_with_a_bow_shoots_and_only_at_an_enemy_in_sight():
    game = Game(
        [BOWS, unit("samurai", 10, 22)], [unit("goblins", 24, 10), unit("goblins", 24, 30)], phase="air"
    )
    assert "nothing to shoot with" in game.refusal(Shoot(1, 2))
    assert "own side" in game.refusal(Shoot(0, 1))
    assert "front arc" in game.refusal(Shoot(0, 3))


def test_nobody_shoots_into_a_melee_or_out_of_one():
    game = Game(
        [BOWS, unit("samurai-archers", 18, 10)],
        [unit("goblins", 18, 10), unit("goblins", 26, 5)],
        phase="air",
    )
    assert "into a melee" in game.refusal(Shoot(0, 2))
    assert "locked in melee" in game.refusal(Shoot(1, 3))


@pytest.mark.parametrize(
    ("x", "y", "may_shoot"),
    [
        pytest.param(29, 9, False, id="three inches from followers"),
        pytest.param(29.1, 9, True, id="further from them"),
        pytest.param(27, 11, True, id="the nearest target"),
    ],
)
def test_a_lone_personality_near_followers_is_a_target_only_if_nearest(x, y, may_shoot):
    game = volley_at(unit("general", x, y), unit("goblins", 24, 10))
    assert game.decision.allows(Shoot(0, 1)) == may_shoot


def test_a_leader_with_a_bow_shoots_for_its_unit():
    archer = profile("general", equipment=profile("samurai-archers").equipment)
    game = Game([unit("samurai", 24, 22), unit(archer, leads=0)], [unit("goblins", 24, 10)], phase="air")
    game.give(Shoot(0, 2), "missile 1 1 1 1")
    assert game.unit(0).bowed


@pytest.mark.parametrize(("missile_morale", "rolls"), [(False, ()), (True, ("honour 1", "flight 2 1"))])
def test_an_honour_test_for_losses_to_arrows_is_a_house_rule(missile_morale, rolls):
    game = volley_at(unit("ronin", 24, 10), missile_morale=missile_morale)
    game.give(Shoot(0, 1), "missile 3 3 3 3", "save 1 1 1", *rolls)
    assert len(game.all(HonourTested)) == missile_morale
