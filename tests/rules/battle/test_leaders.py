import pytest

from game.engine.requests import Pass
from game.rules.battle import pools
from game.rules.battle.events import Clash, HonourTested
from game.rules.battle.leaders import join_order
from game.rules.battle.orders import Cast, Charge, Join, March, Walk
from game.table.marching import Leg
from tests.support.battles import Game, position, unit

FAR_OFF = unit("goblins", 4, 4)
TO_THE_FLANK = ((26, 21),)


def test_a_personality_joins_by_walking_into_contact_and_that_bows_the_unit():
    game = Game([unit("samurai", 24, 20), unit("general", 29, 21)], [FAR_OFF])
    assert "into contact" in game.refusal(Join(1, 0, ((26.1, 21),)))
    game.give(Join(1, 0, TO_THE_FLANK))
    assert (game.unit(0).leader, game.unit(1).host, game.unit(0).bowed) == (1, 0, True)
    assert game.battle.spot(1) == 24 + 20.5j


def test_joining_is_an_ordinary_move_in_length():
    game = Game([unit("samurai", 24, 20), unit("general", 30.1, 21)], [FAR_OFF])
    assert '4" move' in game.refusal(Join(1, 0, TO_THE_FLANK))


def test_a_leader_takes_one_place_in_the_ranks_whatever_its_mount():
    game = Game([unit("samurai", 24, 20, models=5), unit("yotsu-toritaka", 29, 21)], [FAR_OFF])
    game.give(join_order(game.battle, 1, 0))
    block = game.battle.formation(0)
    assert (block.count, block.width, block.depth) == (6, 3, 2)


def test_only_a_personality_joins_only_friendly_followers_and_only_one_to_a_unit():
    game = Game(
        [
            unit("samurai", 24, 20),
            unit("general", 29, 21),
            unit("champion", leads=0),
            unit("shugenja", 31, 21),
        ],
        [unit("goblins", 29, 18)],
    )
    assert "already leads" in game.refusal(Join(1, 0, TO_THE_FLANK))
    assert "friendly followers" in game.refusal(Join(1, 3, ((30, 21),)))
    assert "friendly followers" in game.refusal(Join(1, 4, ((29, 18.5),)))
    assert "Only a personality" in game.refusal(Join(0, 0, TO_THE_FLANK))


@pytest.mark.parametrize(("state", "joins"), [({"fleeing": True}, True), ({"downed": (0,)}, False)])
def test_a_fleeing_unit_can_be_joined_and_a_shattered_one_cannot(state, joins):
    game = Game([unit("samurai", 24, 20, **state), unit("general", 29, 21)], [FAR_OFF])
    assert game.decision.allows(Join(1, 0, TO_THE_FLANK)) == joins


def test_a_unit_in_melee_can_be_joined_from_behind():
    game = Game([unit("samurai", 24, 20), unit("general", 24, 25)], [unit("goblins", 24, 20)])
    game.give(join_order(game.battle, 1, 0))
    assert game.battle.in_melee(1)


def test_a_unit_and_its_leader_move_and_charge_together_at_the_lower_water():
    game = Game([unit("samurai-cavalry", 24, 20), unit("general", leads=0)], [unit("goblins", 24, 10)])
    assert '4" move' in game.refusal(March(0, (Leg(0, 4.1),)))
    assert "with its unit" in game.refusal(Charge(1, 2))
    game.give(Charge(0, 2), "charge 2 2")
    assert game.battle.body(1).bowed


def test_a_leader_may_leave_as_its_own_move_and_the_unit_is_still_free_to_act():
    game = Game([unit("samurai", 24, 20), unit("yotsu-toritaka", leads=0)], [FAR_OFF])
    assert "no room" in game.refusal(Walk(1, ((24, 20),)))
    game.give(Walk(1, ((24, 12.5),)))
    assert (game.unit(0).leader, game.battle.formation(0).count) == (None, 6)
    assert (game.unit(0).bowed, game.unit(1).bowed) == (False, True)


def test_a_leader_may_walk_from_one_unit_to_another():
    game = Game([unit("samurai", 24, 20), unit("ronin", 28, 20), unit("general", leads=0)], [FAR_OFF])
    game.give(join_order(game.battle, 2, 1))
    assert [(game.unit(id).leader, game.unit(id).bowed) for id in (0, 1)] == [(None, False), (2, True)]


@pytest.mark.parametrize("bowed", [False, True])
def test_a_shugenja_who_leads_may_cast_if_the_unit_is_unbowed_which_bows_it(bowed):
    casters = unit("shugenja", leads=0, spells=["stone-skin"]), unit("shugenja", 40, 30, spells=["gale"])
    game = Game([unit("samurai", 24, 20, bowed=bowed), *casters], [FAR_OFF], phase="void")
    assert game.decision.allows(Cast(1, "stone-skin", 0)) != bowed
    game.give(Pass() if bowed else Cast(1, "stone-skin", 0), *["spell 1 1 1 1 1"] * (not bowed))
    assert game.unit(0).bowed


@pytest.mark.parametrize(
    ("followers", "leader", "pool"),
    [
        ("yari-ashigaru", "general", "7k3"),
        ("samurai", "shugenja", "6k3"),
        ("kaiu-sappers", "champion", "4k4"),
    ],
)
def test_a_led_unit_rolls_the_better_pool_by_dice_kept_and_then_rolled(followers, leader, pool):
    battle = position([unit(followers, 24, 20), unit(leader, leads=0)], [unit("goblins", 24, 20)])
    assert str(pools.melee_pool(battle, 0, 2)) == pool


def test_hits_fall_on_the_followers_first_and_a_leader_who_outlives_them_fights_on():
    game = Game(
        [unit("goblins", 24, 20, models=2), unit("general", leads=0)], [unit("ronin", 24, 20)], phase="fire"
    )
    game.roll("melee 1 1 1 1 1 1 1", "melee 5 5 5 5 5 5 5", "save 1", "honour 8 1 1 1")
    assert game.last(Clash).blows[1].hits == 3
    assert (game.unit(0).status, game.unit(1).status, game.unit(1).wounds) == ("lost", "fielded", 1)
    assert game.last(HonourTested).unit == 1
    assert game.battle.in_melee(1)
