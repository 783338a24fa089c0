import pytest

from game.content.battle import shipped_roster
from game.engine.requests import Pass
from game.rules.battle import forecast, pools
from game.rules.battle.events import HonourTested, Invoked
from game.rules.battle.orders import Cast, Challenge, Charge, March, Shoot, Walk
from game.rules.battle.vocabulary import Edge, Trait
from game.rules.battle.wording import trait_text
from game.table.marching import Leg
from tests.support.battles import LEFT, Game, area, position, profile, unit

TRAITS = shipped_roster().traits


def of(faction):
    return TRAITS[faction], None


def gifted(piece, *words):
    return profile(piece, ability=Trait("Gift", words))


def test_the_wall_holds_for_a_unit_that_stands_and_the_odds_of_a_charge_know_that_it_will_bow():
    battle = position([unit("samurai", 24, 22)], [unit("ronin", 24, 19)], traits=of("crab"))
    assert (pools.save_pool(battle, 0).rolled, pools.honour_pool(battle, 0).rolled) == (5, 4)
    assert forecast.charge(battle, 0, 1).melee.own.traits == ()
    received = forecast.charge(battle, 1, 0).melee.enemy.traits
    assert [(kind, dice.name) for kind, dice in received] == [("save", "The Wall"), ("honour", "The Wall")]


def test_a_leader_lends_its_ability_unless_shamed_and_the_armys_trait_counts_once():
    def dice(**state):
        own = [unit("samurai", 24, 22), unit(gifted("shugenja", Edge("melee", 1)), leads=0, **state)]
        return str(pools.melee_pool(position(own, [unit("ronin", 24, 22)], traits=of("crane")), 0, 2))

    assert (dice(), dice(shamed=True)) == ("9k3", "8k3")


@pytest.mark.parametrize(("y", "state", "dice"), [(30.4, {}, 4), (30.6, {}, 3), (26, {"fleeing": True}, 3)])
def test_an_ability_reaches_friends_within_its_distance_while_its_owner_stands(y, state, dice):
    own = [unit("samurai", 24, 20), unit("doji-hoturi", 24, y, **state)]
    battle = position(own, [unit("samurai", 30, 24)])
    assert (pools.honour_pool(battle, 0).rolled, pools.honour_pool(battle, 2).rolled) == (dice, 3)


def test_dread_does_not_add_up_or_take_the_last_die_and_makes_the_chance_of_breaking_a_bound():
    foes = [unit("samurai", 24, 22), unit("yari-ashigaru", 28, 21)]
    battle = position([unit("ronin", 24, 22), unit("ronin", 20, 22.5)], foes, traits=of("shadowlands"))
    assert [pools.honour_pool(battle, id).rolled for id in (2, 3)] == [2, 1]
    assert not forecast.melee(battle, 0, 2).exact


def test_no_trait_takes_a_melee_pool_past_five_kept():
    piece = gifted("kaiu-sappers", Edge("melee", 2, 1), Edge("melee", 1, 1))
    assert str(pools.melee_pool(position([unit(piece, 24, 22)], [unit("ronin", 24, 22)]), 0, 1)) == "7k5"


def test_dice_to_save_against_horse_count_only_if_every_attacker_rides():
    foes = [unit("samurai-cavalry", 24, 22), unit("ronin", 25.5, 23.6, LEFT)]
    battle = position([unit("ikoma-pikemen", 24, 22)], foes)
    assert [pools.save_pool(battle, 0, by).rolled for by in ((1,), (1, 2), ())] == [4, 2, 2]


def test_the_watchful_give_nothing_for_their_rear():
    def dice(piece):
        battle = position([unit("ronin", 24, 22)], [unit(piece, 24, 18, 0)])
        return str(pools.melee_pool(battle, 0, 1))

    assert (dice("samurai-cavalry"), dice("battlemaidens")) == ("8k4", "7k3")


@pytest.mark.parametrize(("saves", "needed"), [("8 8 1 1", []), ("8 1 1 1", [1])])
def test_a_loss_that_is_ignored_is_not_tested_for(saves, needed):
    game = Game([unit("black-cabal", 24, 22)], [unit("ronin", 24, 22)], phase="fire")
    honour = ["honour 8 1 1"] * len(needed)
    game.roll("melee 1 1 1 1 1 1", "melee 9 9 9 1 1 1 1", f"save {saves}", *honour)
    assert [test.casualties for test in game.all(HonourTested)] == needed
    assert (game.last(Invoked).trait, game.unit(0).fleeing) == ("Past Fear", False)


def test_the_odds_of_breaking_count_the_loss_that_is_ignored():
    def harm(piece):
        return forecast.melee(position([unit(piece, 24, 22)], [unit("goblins", 24, 22)]), 0, 1).own

    cabal, plain = harm("black-cabal"), harm(profile("black-cabal", ability=None))
    assert cabal.casualties == pytest.approx(plain.casualties)
    assert cabal.breaks < plain.breaks - plain.casualties[1] * 0.7**3 + 1e-9


def test_horse_archers_shoot_once_and_may_still_move():
    game = Game(
        [unit("striders", 24, 24, models=2), unit("scouts", 34, 24)], [unit("ronin", 24, 12)], phase="air"
    )
    game.give(Shoot(0, 2), "missile 1 1 1")
    assert "has shot" in game.refusal(Shoot(0, 2))
    game.pass_until("water")
    game.give(Walk(0, ((24, 30),)))
    assert game.at(0) == 24 + 30j


def test_a_phoenix_shugenja_casts_once_though_bowed():
    own = [unit("shugenja", x, 24, spells=["stone-skin"], bowed=True) for x in (20, 24)]
    game = Game(own, [unit("ronin", 24, 12)], phase="void", traits=of("phoenix"))
    game.give(Cast(0, "stone-skin", 1), "spell 1 1 1 1 1")
    assert "has cast" in game.refusal(Cast(0, "stone-skin", 1))


@pytest.mark.parametrize(("y", "allowed"), [(15, True), (15.1, False)])
def test_the_unicorn_move_in_reserve_seven_inches_from_an_enemy(y, allowed):
    own = [unit("samurai", 24, 22), unit("samurai", 4, 33)]
    game = Game(own, [unit("ronin", 24, y)], phase="reserve", traits=of("unicorn"))
    assert game.decision.allows(March(0, (Leg(advance=1),))) == allowed


def test_the_dragon_charge_through_rough_as_over_open_ground():
    def needed(traits):
        rough = [area("rough", 0, 17, 48, 21)]
        battle = position([unit("samurai", 24, 22)], [unit("ronin", 24, 16)], terrain=rough, traits=traits)
        return forecast.charge(battle, 0, 1).needed

    assert needed(of("dragon")) == 6 < needed((None, None))


def test_smoke_hides_from_arrows_beyond_its_distance_but_not_from_a_charge():
    own = [unit("samurai-archers", 24, 22.1), unit("samurai-archers", 27.5, 21.9)]
    game = Game(own, [unit("bayushi-ambushers", 26, 12), unit("ronin", 20, 8)], phase="air")
    assert "Smoke Pots" in game.refusal(Shoot(0, 2))
    assert game.decision.allows(Shoot(1, 2))
    game.give(Pass())
    game.pass_until("water")
    assert game.decision.allows(Charge(0, 2))


@pytest.mark.parametrize(("lost", "left"), [(1, 6), (3, 5)])
def test_zombies_rise_again_up_to_their_first_number(lost, left):
    game = Game([unit("zombies", 24, 22, lost=lost)], [unit("ronin", 4, 4)], phase="reserve")
    game.pass_until("water", 2)
    assert game.unit(0).models == left


def test_a_relentless_challenge_goes_straight_to_the_draw():
    game = Game([unit("hida-o-ushi", 24, 22.5)], [unit("shugenja", 24, 21.5)], phase="void")
    game.give(Challenge(0, 1), "duel 1 2 3 4 5 6", "duel 1 2 3 4 5")
    assert game.asking == (1, "focus")


@pytest.mark.parametrize(
    ("edge", "text"),
    [
        (Edge("melee", 2, 1, against=("tainted",)), "+2k1 in melee against an enemy that is tainted."),
        (Edge("spell", 1, ring="fire"), "+1 die to cast a spell of Fire."),
        (
            Edge("save", -2, to="foe", when=("on-foot",), against=("charging",)),
            "Enemies that are on foot have -2 dice to save against it while it is charging.",
        ),
        (
            Edge("charge", 2, to="friends", within=8, when=("mounted", "whole")),
            'Friends within 8" that are mounted and at full strength have +2 dice to charge.',
        ),
    ],
)
def test_the_text_is_written_from_the_effect(edge, text):
    assert trait_text(Trait("Gift", (edge,))) == text
