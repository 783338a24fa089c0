"""One test for each sentence of the rules for duels. Model 0 challenges model 1."""

import pytest

from game.engine.requests import Pass
from game.rules.skirmish import stats
from game.rules.skirmish.dice import Tested as Rolled
from game.rules.skirmish.events import BladesCrossed, Blow, Fled, Wounded
from game.rules.skirmish.orders import (
    Accept,
    Challenge,
    Channel,
    Charge,
    Decline,
    Engage,
    Focus,
    Play,
    Reroll,
    Run,
    Shoot,
    Strike,
    Throw,
    Use,
    Walk,
)
from game.rules.skirmish.vocabulary import Stun
from tests.support.battles import area
from tests.support.bouts import BOW, ahead, assault, blessing, duelling, facing, giant, locked, made, plain
from tests.support.skirmishes import Game, hero, model, profile

CHALLENGE = Challenge(0, 1)
SCRATCH, STEADY = "wound 1 1", "nerve 5"


def shugenja(**changes):
    return hero("initiate", **{"pow": 3, "potential": 5, "bushi": False} | changes)


def strength(event):
    return event.modifiers[0].by


def declined(first, second, **terms):
    game = facing(first, second, **terms)
    game.give(CHALLENGE)
    game.give(Decline())
    return game


def guarded(cm=10, **state):
    game = Game(
        [model(hero(), 16, 14)], [model(hero(), 16, 10), model("yojimbo", 17 + cm * 0.4, 10, **state)]
    )
    game.give(CHALLENGE)
    return game


def test_a_character_may_walk_then_challenge_a_character_or_elite_in_sight_within_20_cm():
    game = facing(hero(), hero(), 25)
    assert "a challenge carries 20" in game.refusal(CHALLENGE)
    game.give(Walk(0, ahead(game, 0, 5)))
    game.give(CHALLENGE)
    assert game.asking == (1, "challenge")
    assert not facing(hero(), hero(), 20.2).decision.allows(CHALLENGE)
    assert facing(hero(), profile("monk")).decision.allows(CHALLENGE)
    assert "Only a character or an elite" in facing(hero(), plain()).refusal(CHALLENGE)
    assert "Only a named character" in facing(profile("gunso"), hero()).refusal(CHALLENGE)
    walled = facing(hero("consciousness"), hero(), 10, terrain=[area("building", 10, 12, 22, 13)])
    assert not walled.decision.allows(CHALLENGE)


@pytest.mark.parametrize("deed", ["run", "charge", "shot", "cast", None])
def test_it_may_not_have_run_charged_shot_or_cast(deed):
    spell = made("spell", rounds=1, difficulty=9)
    game = Game(
        [model(shugenja(bow=BOW), 16, 14, kit=[spell])], [model(hero(), 16, 10), model(plain(), 20, 14)]
    )
    deeds = {
        "run": (Run(0, ahead(game, 0, 1)),),
        "charge": (assault(game, target=2),),
        "shot": (Shoot(0, 2), "shot 1"),
        "cast": (Use(0, "spell"), "spell 1"),
    }
    if deed:
        game.give(*deeds[deed])
    assert game.decision.allows(CHALLENGE) == (deed is None)


def test_neither_may_be_engaged():
    game = Game([model(hero(), 16, 14)], [model(hero(), 16, 10), model(plain(), 17, 14)])
    assert "touching an enemy" in game.refusal(CHALLENGE)
    game = Game([model(hero(), 16, 14), model(plain(), 17, 10)], [model(hero(), 16, 10)])
    assert "engaged" in game.refusal(Challenge(0, 2))


def test_a_model_can_be_challenged_once_a_round():
    game = Game([model(hero(), 16, 12), model(hero(), 18, 11)], [model(hero(), 16, 10)])
    game.give(Challenge(0, 2))
    game.give(Decline())
    assert "once this round" in game.refusal(Challenge(1, 2))


def test_a_yojimbo_within_10_cm_of_the_target_may_accept_in_its_place():
    game = guarded()
    game.give(Accept(2))
    assert [duellist.unit for duellist in game.state.duel] == [0, 2]
    for unable in (guarded(10.2), guarded(routed=True), guarded(downed=(0,))):
        assert not unable.decision.allows(Accept(2))


def test_an_engaged_yojimbo_cannot():
    game = Game(
        [model(hero(), 16, 14), model(plain(), 19, 10)], [model(hero(), 16, 10), model("yojimbo", 18, 10)]
    )
    game.give(Challenge(0, 2))
    assert game.decision.options == [Accept(2), Decline()]


@pytest.mark.parametrize(("face", "losers", "shamed"), [(5, 1, True), (4, 2, True), (3, 1, False)])
def test_if_the_yojimbo_loses_both_are_dishonoured(face, losers, shamed):
    game = guarded()
    game.give(Accept(2))
    game.give(Strike(), f"duel {face}", "duel 2")
    game.give(Pass(), *[SCRATCH] * losers, *[STEADY] * losers)
    assert [game.unit(id).dishonoured for id in range(3)] == [False, shamed, shamed]
    assert (game.unit(1).wounds, game.at(1)) == (0, 16 + 10j)


def test_a_target_that_declines_falls_back_its_mov_away_from_the_challenger():
    assert declined(hero(), hero(mov=15)).at(1) == pytest.approx(16 + 4j)


def test_the_challenger_may_then_walk_but_not_charge_or_engage():
    game = facing(hero(), hero())
    game.give(Walk(0, ahead(game, 0, 2)))
    game.give(CHALLENGE)
    game.give(Decline())
    for order in (assault(game, Charge), assault(game, Engage), Run(0, ahead(game, 0, 1))):
        assert "already acted" in game.refusal(order)
    game.give(Walk(0, ahead(game, 0, 10)))
    assert game.asking == (1, "card")


@pytest.mark.parametrize("first", [True, False])
@pytest.mark.parametrize("second", [True, False])
def test_if_both_are_of_the_same_class_it_is_also_dishonoured(first, second):
    assert declined(hero(bushi=first), hero(bushi=second)).unit(1).dishonoured == (first == second)


def test_dishonour_is_as_a_light_wound_and_ends_leadership_for_the_rest_of_the_game():
    game = Game([model(hero(), 16, 14)], [model(hero("leadership/30", cou=9), 16, 10), model(plain(), 18, 8)])
    assert stats.value(game.state, 2, "cou") == 9
    game.give(CHALLENGE)
    game.give(Decline())
    while game.state.round == 1:
        game.give(Pass() if game.decision.kind == "activation" else next(game.decision.candidates()))
    hurt = facing(hero(), model(hero(cou=9), wounds=1)).state
    for stat in ("mov", "ini", "at", "st", "df", "rs", "aim", "cou", "dis", "pow"):
        assert stats.value(game.state, 1, stat) == stats.value(hurt, 1, stat)
    assert (stats.value(game.state, 2, "cou"), game.unit(1).wounds) == (6, 0)


def test_dishonour_does_not_stack():
    assert stats.value(declined(hero(), model(hero(), dishonoured=True)).state, 1, "at") == 5


def test_falling_back_stops_at_obstacles_and_the_tables_edge():
    walled = declined(hero(), hero(), terrain=[area("water", 10, 7, 22, 8)])
    assert walled.at(1) == pytest.approx(16 + 8.5j, abs=0.02)
    assert declined(hero(), hero(mov=40)).at(1) == pytest.approx(16 + 0.5j, abs=0.02)
    game = Game([model(hero(), 16, 14), model(plain(), 16, 7)], [model(hero(), 16, 10)])
    game.give(Challenge(0, 2))
    game.give(Decline())
    assert game.at(2) == pytest.approx(16 + 8j, abs=0.05) and not game.state.engaged(2)


def test_the_challenged_chooses_first_then_they_alternate_until_one_strikes():
    game = duelling()
    for side in (1, 0, 1):
        assert game.asking == (side, "focus")
        game.give(Focus())
    assert game.asking == (0, "focus")
    game.match.answer(Strike())
    assert game.asking == (0, "duel")


def test_or_until_both_have_focused_three_times():
    game = duelling()
    for _ in range(5):
        game.give(Focus())
    game.give(Focus(), "duel 2 2 2 2", "duel 2 2 2 3", SCRATCH, STEADY)


def test_each_rolls_one_die_plus_one_for_each_of_their_own_focuses_and_adds_them_all_up_with_ini():
    game = duelling(hero(ini=7), model(hero(), wounds=1))
    game.give(Focus())
    game.give(Strike(), "duel 5", "duel 3 4", SCRATCH, STEADY)
    assert game.last(BladesCrossed) == BladesCrossed((12, 10), 0)


def test_dice_showing_1_just_count_nothing_and_6s_are_not_rolled_again():
    game = duelling()
    game.give(Focus())
    game.give(Strike(), "duel 6", "duel 1 5", SCRATCH, STEADY)
    assert game.last(BladesCrossed).totals == (10, 9)


@pytest.mark.parametrize("abilities", [["fencer"], ["fine-blade"], ["fencer", "fine-blade"]])
def test_fencer_or_fine_blade_adds_1(abilities):
    game = duelling(hero(*abilities))
    game.give(Strike(), "duel 3", "duel 3", SCRATCH, STEADY)
    assert game.last(BladesCrossed).totals == (8, 7)


def test_duelist_x_adds_x_and_may_reroll_one_die():
    game = duelling(hero("duelist/2"), hero("duelist/1"))
    game.give(Focus())
    game.give(Strike(), "duel 5", "duel 4 1")
    assert game.asking == (1, "reroll")
    game.give(Reroll(1), "reroll 3")
    assert game.asking == (0, "reroll")
    game.give(Reroll(0), "reroll 2", SCRATCH, STEADY)
    assert game.last(BladesCrossed).totals == (8, 12)


def test_the_loser_takes_a_wound_roll_at_st_equal_to_twice_the_difference():
    game = duelling()
    game.give(Strike(), "duel 6", "duel 2", "wound 4 4", STEADY)
    assert (strength(game.last(Wounded)), game.last(Wounded).score) == (8, 8 - 9 + 12)
    assert [game.unit(id).wounds for id in (0, 1)] == [0, 2]


def test_and_suffers_at_least_a_light_wound():
    game = duelling()
    game.give(Strike(), "duel 2", "duel 3", SCRATCH, STEADY)
    assert (game.last(Wounded).score, game.unit(0).wounds) == (-4, 1)


def test_on_a_tie_both_lose_at_the_average_of_their_sts_rounded_up():
    game = duelling(hero(st=5), hero(st=8))
    game.give(Strike(), "duel 3", "duel 3", SCRATCH, SCRATCH, STEADY, "nerve 1")
    assert [(event.unit, strength(event)) for event in game.all(Wounded)] == [(0, 7), (1, 7)]
    assert (game.at(0), game.at(1)) == pytest.approx((16 + 17j, 16 + 6j))
    assert [(game.unit(id).routed, game.unit(id).edge) for id in (0, 1)] == [(False, ()), (True, ())]


@pytest.mark.parametrize(("face", "routed"), [(3, False), (2, True)])
def test_a_loser_falls_back_its_mov_and_tests_dis_against_8_or_routs(face, routed):
    game = duelling(hero(), hero(dis=5, cou=20))
    game.give(Strike(), "duel 4", "duel 3", SCRATCH, f"nerve {face}")
    assert (game.at(0), game.at(1)) == pytest.approx((16 + 13j, 16 + 6j))
    assert game.unit(1).routed == routed


@pytest.mark.parametrize(
    ("nerve", "rally", "routed"), [(5, [], False), (1, ["rally 2"], False), (1, ["rally 1"], True)]
)
def test_if_it_has_not_yet_activated_it_may_only_try_to_rally_on_its_activation(nerve, rally, routed):
    game = duelling()
    game.give(Strike(), "duel 4", "duel 3", SCRATCH, f"nerve {nerve}")
    game.give(Play(), *rally)
    assert (game.state.round, game.unit(1).routed, game.all(Fled)) == (2, routed, [])


def test_a_shugenja_may_duel_with_pow_in_place_of_ini():
    for order, total in ((Channel(), 5), (Pass(), 6)):
        game = duelling(shugenja())
        game.give(order)
        game.give(Strike(), "duel 2", "duel 5", SCRATCH, STEADY)
        assert game.last(BladesCrossed).totals == (total, 9)
    assert duelling().asking == (1, "focus")


def test_raising_it_by_1_for_each_mana_spent_up_to_double():
    game = duelling(shugenja())
    assert game.decision.options == [Pass(), *map(Channel, range(4))]
    game.give(Channel(3))
    game.give(Strike(), "duel 2", "duel 2", SCRATCH, STEADY)
    assert (game.last(BladesCrossed).totals, game.unit(0).mana) == ((8, 6), 2)
    assert duelling(shugenja(potential=1)).decision.options[-1] == Channel(1)


def test_on_a_tie_that_pow_stands_for_its_st():
    game = duelling(shugenja(st=1))
    game.give(Channel(3))
    game.give(Strike(), "duel 2", "duel 4", SCRATCH, SCRATCH, STEADY, STEADY)
    assert strength(game.last(Wounded)) == (6 + 8) / 2


@pytest.mark.parametrize(("cost", "edge"), [(150, True), (90, True), (89, False)])
def test_beating_an_opponent_who_costs_more_or_at_most_10_percent_less_gives_an_edge(cost, edge):
    cards = [made("action", cost=30)]
    game = duelling(model(hero(cost=100), tactics=cards), hero(cost=cost))
    game.give(Strike(), "duel 6", "duel 2", "wound 6 6")
    assert game.unit(0).edge == ("at", "df") * edge


def test_the_edge_is_1_on_the_winners_next_at_test_and_next_df_test():
    game = locked(model(plain(), edge=("at", "df"), kit=[blessing("dice", 2)]), plain()).divide(2, 2)
    for _ in range(2):
        game.blow("attack 1").blow("attack 2", "parry 2", by=1, parry=1)
    assert [(blow.defence or blow.attack).trial.stat for blow in game.all(Blow)] == [7, 7, 6, 6]


def test_a_throw_or_an_item_is_an_at_test_and_uses_the_edge_up():
    game = facing(model(giant(), edge=("at", "df"), carrying=1), plain())
    game.give(Throw(0, 1), "throw 1")
    assert (game.last(Rolled).rolled.trial.stat, game.unit(0).edge) == (7, ("df",))
    dart = made("item", target="enemy", range=20, difficulty=9, deeds=(Stun(),))
    game = facing(model(hero(), edge=("at", "df"), kit=[dart]), plain())
    game.give(Use(0, "item", 1), "item 2")
    assert (game.unit(1).now.stunned, game.unit(0).edge) == (True, ("df",))


@pytest.mark.parametrize("id", ["gunso", "shugenja", "monk", "ninja", "yojimbo", "samurai"])
@pytest.mark.parametrize("allowed", [True, False])
def test_the_house_rule_lets_a_gunso_or_a_shugenja_challenge(id, allowed):
    game = facing(profile(id), hero(), elites_challenge=allowed)
    assert game.decision.allows(CHALLENGE) == (allowed and id in ("gunso", "shugenja"))


def test_a_duel_ends_the_challengers_activation_even_if_it_kills_both():
    game = duelling()
    game.give(Strike(), "duel 4", "duel 3", SCRATCH, STEADY)
    assert game.asking == (1, "card")
    game = duelling()
    game.give(Strike(), "duel 3", "duel 3", "wound 6 6", "wound 6 6")
    assert game.match.outcome.winner is None
