"""The Rule of Ten, and the examples worked in the first draft of the rules."""

import pytest

from game.rules.battle import pools
from game.rules.battle.events import ChargeRolled, Clash, HonourTested, Saved, Volley
from game.rules.battle.orders import Charge, Shoot
from tests.support.battles import Game, position, profile, unit


def test_yari_ashigaru_roll_five_dice_and_keep_the_top_two():
    game = Game([unit("yari-ashigaru", 24, 18)], [unit("goblins", 24, 18)], phase="fire")
    game.roll("melee 3 7 1 5 2", "melee 1 1 1", "save 9", "flight 1 1 1")
    assert game.last(Clash).blows[0].dice.kept == [7, 5]


def test_a_water_two_unit_with_daikyu_rolls_four_dice_when_bows_use_water():
    game = Game(
        [unit("ashigaru-archers", 24, 30)], [unit("goblins", 24, 6)], phase="air", missile_ring="water"
    )
    game.give(Shoot(0, 1), "missile 1 1 1 1")
    assert str(game.last(Volley).dice.pool) == "4 dice"


def test_the_example_unit_and_personality_add_up_as_drafted():
    battle = position([unit("yari-ashigaru", 24, 18)], [unit("yotsu-toritaka", 24, 17.25)], tactics=False)
    for id, melee, saves, honour, water in ((0, "5k2", 2, 1, 2), (1, "7k3", 5, 2, 4)):
        assert str(pools.melee_pool(battle, id, 1 - id)) == melee
        assert pools.save_pool(battle, id).rolled == saves
        assert pools.honour_pool(battle, id).rolled == honour
        assert battle.water(id) == water
    assert battle.strength(1) == (3, 3), "armour adds no wounds"


def test_two_ronin_roll_as_many_dice_as_twelve_against_a_horde_of_goblins():
    for models in (2, 12):
        battle = position([unit("ronin", 24, 18, models=models)], [unit("goblins", 24, 18, models=12)])
        assert str(pools.melee_pool(battle, 0, 1)) == "7k3"
        assert str(pools.melee_pool(battle, 1, 0)) == "3k1"


@pytest.mark.parametrize(
    ("piece", "pool"),
    [("samurai", "6k3"), ("champion", "9k3"), ("kaiu-sappers", "4k4"), ("shugenja", "4k1")],
)
def test_a_melee_pool_is_fire_plus_the_weapon(piece, pool):
    battle = position([unit(piece, 24, 20)], [unit("goblins", 24, 18)])
    assert str(pools.melee_pool(battle, 0, 1)) == pool


def test_bare_hands_roll_one_and_keep_one():
    battle = position([unit(profile("samurai", equipment=()), 24, 18)], [unit("goblins", 24, 18)])
    assert str(pools.melee_pool(battle, 0, 1)) == "3k1"


def test_a_ten_adds_a_die_and_a_kept_die_which_need_not_be_the_same():
    game = Game([unit("yari-ashigaru", 24, 18)], [unit("goblins", 24, 18)], phase="fire")
    game.roll("melee 10 7 6 3 1", "bonus 2", "melee 1 1 1", "save 1", "flight 1 1 1")
    assert game.last(Clash).blows[0].dice.kept == [10, 7, 6]


def test_bonus_dice_can_be_tens_in_their_turn():
    game = Game([unit("samurai", 24, 26)], [unit("goblins", 24, 6)])
    game.give(Charge(0, 1), "charge 10 10", "bonus 10 1", "bonus 4")
    assert game.last(ChargeRolled).dice.kept == [10, 10, 10, 4]


def test_the_rule_of_ten_holds_for_volleys_saves_and_honour():
    game = Game([unit("samurai-archers", 24, 18)], [unit("ronin", 24, 6)], phase="air", missile_morale=True)
    rolls = "missile 10 2 1 1", "bonus 1", "save 10 1 1", "bonus 8", "honour 10", "bonus 9"
    game.give(Shoot(0, 1), *rolls)
    assert game.last(Volley).hits == 4
    assert game.last(Saved).dice.successes == 2
    assert (game.last(HonourTested).casualties, game.last(HonourTested).result) == (2, "holds")
