import pytest

from game.rules.skirmish import stats
from game.rules.skirmish.orders import Shoot
from game.rules.skirmish.profiles import Bow
from tests.support.bouts import archer, facing, plain
from tests.support.skirmishes import Game, model

STATS = "mov", "ini", "at", "st", "df", "rs", "aim", "cou", "dis", "pow"


def shot(st, faces, size="foot", **state):
    target = model(plain(size=size), 16, 10, **state)
    game = Game([model(archer(bow=Bow((50, 60, 70), st)), 16, 20)], [target, model(plain(), 2, 2)])
    game.give(Shoot(0, 1), "shot 4", f"wound {faces}", *["topple 12"] * (size == "giant" and st > 20))
    return game


def penalties(game):
    own = game.state.profile(1)
    return {stat: by for stat in STATS if (by := getattr(own, stat) - stats.value(game.state, 1, stat))}


@pytest.mark.parametrize(
    ("score", "levels"), [(3, 0), (4, 0), (5, 0), (6, 1), (9, 1), (10, 2), (12, 2), (13, 3), (15, 3), (16, 4)]
)
@pytest.mark.parametrize("faces", ["2 5", "5 2"])
def test_the_table_at_each_boundary(score, levels, faces):
    target = shot(score, faces).unit(1)
    assert (target.wounds, target.now.stunned) == (levels, score in (4, 5))
    assert (target.status == "lost") == (levels == 4)


def test_a_double_6_kills_whatever_the_score_and_a_1_does_not_fail():
    assert shot(0, "6 6").unit(1).status == "lost"
    assert shot(0, "6 5").unit(1).wounds == 1
    assert shot(16, "1 1").unit(1).wounds == 2


@pytest.mark.parametrize(("size", "dies_at"), [("foot", 4), ("mounted", 4), ("large", 5), ("giant", 8)])
def test_levels_add_up_to_death(size, dies_at):
    assert shot(6, "2 5", size, wounds=dies_at - 2).state.present(1)
    if size != "giant":
        assert not shot(6, "2 5", size, wounds=dies_at - 1).state.present(1)
    assert not shot(30, "2 5", size, wounds=dies_at - 4).state.present(1)


@pytest.mark.parametrize("size", ["large", "giant"])
def test_killed_is_four_levels_to_the_large_whose_penalty_stops_at_3(size):
    game = shot(0, "6 6", size)
    assert (game.unit(1).wounds, set(penalties(game).values())) == (4, {3})


def test_each_level_is_1_off_six_stats_and_a_stun_is_one_more_however_often_it_comes():
    hurt = "ini", "at", "st", "df", "aim", "pow"
    assert penalties(shot(10, "2 5")) == dict.fromkeys(hurt, 2)
    assert penalties(shot(4, "2 5", wounds=1, stunned=True)) == dict.fromkeys(hurt, 2)
    assert penalties(shot(0, "1 1", stunned=True)) == dict.fromkeys(hurt, 1)


def test_a_routed_model_has_1_off_ini_at_and_df():
    assert penalties(facing(plain(), model(plain(), routed=True))) == {"ini": 1, "at": 1, "df": 1}
