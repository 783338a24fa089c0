"""Who dies first, and when a mob scatters."""

import pytest

from game.rules.horde.events import Casualties
from game.rules.horde.orders import Attack, ClearDust, Shoot
from game.table.formations import Loose
from tests.support.hordes import Game, hits, mob

LEADER, FIGHTING, NEAR, MIDDLE, FAR = (24, 16), (24, 20), (25, 16), (22, 16), (27, 16)
SPOTS = LEADER, FIGHTING, NEAR, FAR, MIDDLE


def scattered_about(**state):
    return mob("samurai", models=5, status="fielded", formation=Loose(SPOTS), **state)


@pytest.mark.parametrize("count", [1, 2, 3, 4])
def test_those_not_in_contact_die_first_farthest_first_and_the_leader_last(count):
    game = Game([mob("samurai", 24, 21, models=1)], [scattered_about()], margin_cap=0, mobs_break=False)
    game.horde.fights = ((0, 1),)
    game.give(Attack(0, 1), hits("melee", count + 1, 5), hits("defence", 1, 5))
    assert [SPOTS[place] for place in game.last(Casualties).places] == [FAR, MIDDLE, NEAR, FIGHTING][:count]


@pytest.mark.parametrize(
    ("roll", "left"),
    [
        pytest.param("survival 2 3", (LEADER, FIGHTING, FAR, MIDDLE), id="the one that failed"),
        pytest.param("survival 3 2", (LEADER, NEAR, FAR, MIDDLE), id="another for the leader"),
    ],
)
def test_who_is_lost_under_the_dust(roll, left):
    game = Game([scattered_about(downed=(0, 2))], [mob("samurai", 4, 4)])
    game.give(ClearDust(0), roll)
    assert game.unit(0).formation.spots == left


@pytest.mark.parametrize(
    ("models", "left", "breaks", "fate"),
    [
        (16, 5, True, "fights on"),
        (16, 4, True, "scattered"),
        (30, 8, True, "fights on"),
        (30, 7, True, "scattered"),
        (16, 1, False, "fights on"),
        (16, 0, False, "wiped out"),
        (3, 1, True, "fights on"),
    ],
)
def test_a_mob_that_is_down_to_a_quarter_scatters(models, left, breaks, fate):
    target = mob("ashigaru", 24, 12, models=models, lost=models - left - 2)
    game = Game([mob("archers", 24, 24)], [target], mobs_break=breaks)
    game.give(Shoot(0, 1), hits("shoot", 1, 3), hits("defence", 0, 3))
    assert (game.last(Casualties).fate, game.horde.present(1)) == (fate, fate == "fights on")


def test_a_giant_fights_to_the_end():
    game = Game([mob("archers", 24, 24)], [mob("oni-titan", 24, 12, wounds=7)])
    game.give(Shoot(0, 1), hits("shoot", 1, 3), hits("defence", 0, 5))
    assert (game.horde.strength(1), game.horde.present(1)) == ((1, 10), True)


def test_a_mob_whose_enemy_is_gone_is_no_longer_in_contact():
    game = Game([mob("samurai", 24, 22)], [mob("samurai", 24, 14), mob("samurai", 4, 4)], fights=[(0, 1)])
    game.give(Attack(0, 1), hits("melee", 4, 5), hits("defence", 0, 5))
    assert (game.unit(1).status, game.horde.in_melee(0)) == ("lost", False)
