import pytest

from game.rules.skirmish.events import Shot, Wounded
from game.rules.skirmish.orders import Shoot, Walk
from tests.support.battles import area
from tests.support.bouts import ahead, archer, blessing, facing, giant, plain
from tests.support.skirmishes import Game, model

SHOOT = Shoot(0, 1)


def difficulty(game):
    game.give(SHOOT, "shot 1")
    return game.last(Shot).rolled.trial.difficulty


@pytest.mark.parametrize(("cm", "needed"), [(10, 4), (10.2, 7), (20, 7), (20.2, 10), (30, 10)])
def test_the_three_ranges_are_4_7_and_10(cm, needed):
    assert difficulty(facing(archer(), plain(), cm)) == needed


def test_a_target_must_be_an_enemy_in_range_and_in_sight():
    assert "reaches 30" in facing(archer(), plain(), 30.2).refusal(SHOOT)
    assert facing(archer(), plain(), terrain=[area("building", 5, 11, 27, 12)]).refusal(SHOOT)
    assert "own side" in facing(archer(), plain()).refusal(Shoot(0, 0))
    assert "no such model" in facing(archer(), plain()).refusal(Shoot(0, 2))


def test_having_moved_and_cover_each_add_1_and_a_large_target_takes_1_away():
    game = facing(archer(), plain())
    game.give(Walk(0, ahead(game, 0, 1)))
    assert difficulty(game) == 5
    woods = [area("woods", 5, 8, 27, 11)]
    assert difficulty(facing(archer(), plain(), terrain=woods)) == 5
    assert difficulty(facing(archer(), giant(), terrain=woods)) == 3
    assert [difficulty(facing(archer(), plain(size=size))) for size in ("mounted", "large")] == [4, 3]


def test_a_hit_is_a_wound_roll_at_the_bows_st_whatever_the_archers_wounds():
    game = facing(model(archer(), wounds=1), plain())
    game.give(SHOOT, "shot 2", "wound 4 3")
    assert (game.last(Shot).rolled.total, game.last(Wounded).score) == (4, 6 - 9 + 4 + 6)


@pytest.mark.parametrize(("face", "struck"), [(3, 1), (4, 2)])
def test_a_hit_into_a_melee_strikes_a_friend_there_on_1_to_3(face, struck):
    game = Game([model(archer(), 16, 14), model(plain(rs=2), 17, 10)], [model(plain(), 16, 10)])
    game.give(Shoot(0, 2), "shot 4", f"stray {face}", "wound 2 2")
    assert (game.last(Wounded).unit, game.last(Wounded).score) == (struck, 10 if struck == 1 else 3)


def test_powers_can_lengthen_hinder_or_stop_a_shot():
    assert difficulty(facing(model(archer(), kit=[blessing("range", 5)]), plain(), 15)) == 4
    assert difficulty(facing(archer(), model(plain(), kit=[blessing("concealment", 2)]))) == 6
    assert "stops it" in facing(archer(), plain(), conditions=[blessing("no_shooting")]).refusal(SHOOT)
    assert "further than 4" in facing(archer(), plain(), conditions=[blessing("sight_limit", 4)]).refusal(
        SHOOT
    )
