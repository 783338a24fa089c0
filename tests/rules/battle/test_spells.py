import pytest

from game.engine.requests import Pass
from game.rules.battle import pools
from game.rules.battle.events import SpellCast, SpellEnded
from game.rules.battle.orders import Cast, March, Reform, Shoot, Walk
from game.rules.battle.state import Enchantment
from game.table.marching import Leg
from tests.support.battles import DOWN, UP, Game, area, match_at, position, unit

CASTER, FRIEND, ENEMY = 0, 1, 2
STRONG = "spell 9 9 8 1 1"
STRONG_VOID = "spell 9 9 8 1 1 1"


def casting(spell, friend=None, *enemies, **terms):
    attacker = [unit("shugenja", 20, 22, spells=[spell]), friend or unit("samurai", 24, 22)]
    return Game(attacker, enemies or [unit("goblins", 20, 12)], phase="void", **terms)


@pytest.mark.parametrize(("faces", "works"), [("6 5 5 4 4", True), ("5 5 5 5 5", False)])
def test_a_shugenja_rolls_void_plus_the_ring_keeps_void_and_must_reach_the_number(faces, works):
    game = casting("stone-skin", None, unit("goblins", 4, 4))
    game.give(Cast(CASTER, "stone-skin", FRIEND), f"spell {faces}")
    assert str(game.last(SpellCast).dice.pool) == "5k3"
    assert (bool(game.battle.enchantments), game.unit(CASTER).bowed) == (works, True)


def test_a_spell_must_be_known_and_its_target_of_the_right_side_in_range_and_in_sight():
    assert "does not know" in casting("gale").refusal(Cast(CASTER, "stone-skin", FRIEND))
    assert "on an enemy" in casting("gale").refusal(Cast(CASTER, "gale", FRIEND))
    assert "on a friend" in casting("stone-skin").refusal(Cast(CASTER, "stone-skin", ENEMY))
    assert "at a point" in casting("veil-of-mist").refusal(Cast(CASTER, "veil-of-mist", ENEMY))
    assert casting("gale", None, unit("goblins", 20, 3.5)).decision.allows(Cast(CASTER, "gale", ENEMY))
    assert 'reaches 18"' in casting("gale", None, unit("goblins", 20, 3.4)).refusal(
        Cast(CASTER, "gale", ENEMY)
    )
    hidden = casting("gale", terrain=[area("building", 10, 15, 30, 17)])
    assert "building" in hidden.refusal(Cast(CASTER, "gale", ENEMY))


@pytest.mark.parametrize(
    "order",
    [Cast(0, "falling-embers", ENEMY), Cast(0, "gale", ENEMY), Cast(0, "heaving-ground", point=(20, 11))],
)
def test_an_attack_spell_cannot_target_a_melee(order):
    assert "into a melee" in casting(order.spell, unit("samurai", 22.5, 12)).refusal(order)


@pytest.mark.parametrize(("faces", "downed"), [("8 7 7", 3), ("9 9 8", 3), ("9 9 9", 4)])
def test_falling_embers_downs_three_models_and_one_more_for_each_five_over(faces, downed):
    game = casting("falling-embers")
    game.give(Cast(CASTER, "falling-embers", ENEMY), f"spell {faces} 1 1")
    assert (len(game.unit(ENEMY).downed), game.unit(ENEMY).models) == (downed, 6)


def test_kindled_steel_rolls_and_keeps_one_more_die_in_melee():
    game = casting("kindled-steel", None, unit("goblins", 24, 22))
    game.give(Cast(CASTER, "kindled-steel", FRIEND), STRONG)
    assert str(pools.melee_pool(game.battle, FRIEND, ENEMY)) == "7k4"


def test_heaving_ground_downs_up_to_five_models_of_either_side_near_a_point():
    game = casting("heaving-ground", unit("general", 22.5, 11.5))
    game.give(Cast(CASTER, "heaving-ground", point=(21.7, 11.5)), STRONG)
    assert (len(game.unit(FRIEND).downed), len(game.unit(ENEMY).downed)) == (1, 4)
    game = casting("heaving-ground")
    game.give(Cast(CASTER, "heaving-ground", point=(20, 13.45)), STRONG)
    assert game.unit(ENEMY).downed == (1,)


def test_stone_skin_adds_two_save_dice_until_the_end_of_the_next_round():
    game = casting("stone-skin")
    game.give(Cast(CASTER, "stone-skin", FRIEND), STRONG)
    game.pass_until("void", round=2)
    assert pools.save_pool(game.battle, FRIEND).rolled == 6
    game.pass_until("water", round=3)
    assert pools.save_pool(game.battle, FRIEND).rolled == 4


def test_a_spell_does_not_stack_with_itself():
    game = casting("stone-skin")
    game.give(Cast(CASTER, "stone-skin", FRIEND), STRONG)
    game.pass_until("void", round=2)
    game.give(Cast(CASTER, "stone-skin", FRIEND), STRONG)
    assert pools.save_pool(game.battle, FRIEND).rolled == 6
    assert [enchantment.until for enchantment in game.battle.enchantments] == [3]


def test_swift_current_gives_a_forward_move_at_once_that_does_not_bow():
    game = casting("swift-current")
    game.give(Cast(CASTER, "swift-current", FRIEND), STRONG)
    assert "forward move" in game.refusal(March(FRIEND, (Leg(0, -1),)))
    assert "forward move" in game.refusal(Walk(CASTER, ((20, 21),)))
    game.give(March(FRIEND, (Leg(0, 4),)))
    assert (game.at(FRIEND), game.unit(FRIEND).bowed) == (24 + 18j, False)


def test_swift_current_cannot_move_a_unit_in_melee():
    game = casting("swift-current", None, unit("goblins", 24, 22))
    assert "fighting" in game.refusal(Cast(CASTER, "swift-current", FRIEND))


@pytest.mark.parametrize(
    ("friend", "strength"),
    [
        (unit("samurai", 24, 22, lost=3), (5, 6)),
        (unit("samurai", 24, 22, lost=1), (6, 6)),
        (unit("scouts", 24, 22, lost=4), (4, 6)),
        (unit("general", 24, 22, wounds=2), (2, 3)),
    ],
)
def test_mending_rain_heals_a_wound_or_returns_up_to_two_models(friend, strength):
    game = casting("mending-rain", friend)
    game.give(Cast(CASTER, "mending-rain", FRIEND), STRONG)
    assert game.battle.strength(FRIEND) == strength
    assert game.battle.formation(FRIEND).count == game.unit(FRIEND).models


def test_mending_rain_needs_something_to_mend():
    assert "no losses" in casting("mending-rain").refusal(Cast(CASTER, "mending-rain", FRIEND))


@pytest.mark.parametrize(("terrain", "y"), [([], 9), ([area("water", 10, 5, 30, 9)], 11)])
def test_gale_pushes_an_enemy_back_up_to_three_inches_and_downs_one_model(terrain, y):
    game = casting("gale", terrain=terrain)
    game.give(Cast(CASTER, "gale", ENEMY), STRONG)
    assert (game.at(ENEMY), len(game.unit(ENEMY).downed)) == (pytest.approx(complex(20, y)), 1)


def test_veil_of_mist_blocks_sight_across_four_inches():
    enemies = unit("general", 24, 12), unit("general", 34, 12)
    game = casting("veil-of-mist", unit("samurai-archers", 24, 22), *enemies)
    game.give(Cast(CASTER, "veil-of-mist", point=(24, 17)), STRONG)
    game.pass_until("air")
    assert "Mist" in game.refusal(Shoot(FRIEND, ENEMY))
    assert game.decision.allows(Shoot(FRIEND, ENEMY + 1))


def test_still_mind_rallies_a_friend_and_adds_two_honour_dice():
    game = casting("still-mind", unit("ronin", 24, 22, DOWN, fleeing=True))
    game.give(Cast(CASTER, "still-mind", FRIEND), STRONG_VOID)
    game.give(Reform(FRIEND, UP, 3))
    assert (game.unit(FRIEND).fleeing, pools.honour_pool(game.battle, FRIEND).rolled) == (False, 3)


@pytest.mark.parametrize(
    "enchantment",
    [Enchantment("stone-skin", 1, 2, target=1), Enchantment("veil-of-mist", 1, 2, point=(20, 17))],
)
def test_unravel_ends_a_spell(enchantment):
    casters = (
        [unit("shugenja", 20, 22, spells=["unravel"])],
        [unit("shugenja", 20, 12, spells=[enchantment.spell])],
    )
    battle = position(*casters, phase="void")
    battle.enchant((enchantment,))
    match, events = match_at(battle), []
    match.watcher = lambda event, _: events.append(event)
    match.answer(Cast(CASTER, "unravel", ends=0))
    match.answer((9, 9, 8, 1, 1, 1))
    assert SpellEnded(enchantment.spell, enchantment.target, unravelled=True) in events
    assert match.state.enchantments == ()


def test_unravel_stops_a_shugenja_casting_until_the_end_of_the_next_round():
    game = casting("unravel", None, unit("shugenja", 20, 12, spells=["gale"]), unit("goblins", 30, 12))
    assert "enemy shugenja" in game.refusal(Cast(CASTER, "unravel", ENEMY + 1))
    game.give(Cast(CASTER, "unravel", ENEMY), STRONG_VOID)
    for round, asked_next in ((2, (0, "water")), (3, (1, "void"))):
        game.pass_until("void", round)
        game.give(Pass())
        assert game.asking == asked_next
