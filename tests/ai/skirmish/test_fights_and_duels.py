"""Dividing dice, attacking, parrying and splitting, for the captain and as advice; and duels."""

import pytest

from game.ai.skirmish import advice
from game.engine.requests import Pass
from game.rules.skirmish.blows import Parrying
from game.rules.skirmish.challenges import Answer
from game.rules.skirmish.fights import Dividing, attacks
from game.rules.skirmish.orders import (
    Accept,
    Attack,
    Challenge,
    Channel,
    Decline,
    Divide,
    Fight,
    Focus,
    Parry,
    Reroll,
    Strike,
)
from game.rules.skirmish.questions import Choice
from game.rules.skirmish.state import Duellist, Hand
from tests.ai.skirmish.asking import answer, order_for
from tests.support.skirmishes import hero, match_at, model, position, profile


def _melee(own, *enemies, hands=()):
    foes = [model(enemy, x, 12) for enemy, x in zip(enemies, (17, 15), strict=False)]
    game = position([model(own, 16, 12)], foes, phase="melee")
    game.hands = hands
    return game


@pytest.mark.parametrize(
    ("stance", "first", "coming", "attack"),
    [
        ("attack", False, 0, 3),
        ("defence", True, 0, 0),
        ("balanced", False, 0, 1),
        ("balanced", True, 1, 2),
        ("balanced", True, 0, 3),
    ],
)
def test_standing_orders_divide_three_dice(stance, first, coming, attack):
    hands = (Hand(1, coming, 2 - coming), Hand(2, coming, 2 - coming)) if first else ()
    decision = Dividing(_melee("samurai", "ronin", "ronin", hands=hands), (0, 1, 2), 0, first)
    assert advice.by_standing_order(decision, stance) == Divide(0, attack)


def test_one_who_may_only_defend_does_so_under_any_standing_order():
    game = _melee("samurai", "ronin")
    game.mark(0, defending=True)
    assert advice.by_standing_order(Dividing(game, (0, 1), 0, False), "attack") == Divide(0, 0)


def test_the_captain_attacks_the_defenceless_and_defends_when_its_blows_are_useless():
    assert answer(Dividing(_melee("ronin", "ronin", hands=(Hand(1, 0, 2),)), (0, 1), 0, True)) == Divide(0, 2)
    fencer = profile("ashigaru", st=0, df=7)
    game = _melee(fencer, "veteran-samurai", hands=(Hand(1, 2, 0),))
    assert answer(Dividing(game, (0, 1), 0, True)) == Divide(0, 0)


def test_a_master_strike_is_kept_for_armour():
    def order(enemy):
        game = _melee("samurai", enemy, hands=(Hand(0, 2, 0), Hand(1, 0, 0)))
        return advice.by_standing_order(Choice(game, 0, "attack", attacks(game, 0)), "balanced")

    assert order(profile("samurai", rs=17)) == Attack(0, 1, master=True)
    assert order("ashigaru-archers") == Attack(0, 1)


def test_a_parry_is_kept_for_the_worse_blow_and_all_are_spent_on_the_last():
    def order(defence, coming):
        hands = Hand(0, 0, defence), Hand(1, 0, 0), Hand(2, coming, 0)
        game = _melee("samurai", "ashigaru-archers", "veteran-samurai", hands=hands)
        return advice.by_standing_order(Parrying(game, Attack(1, 0)), "balanced")

    assert (order(1, 1), order(2, 0)) == (Parry(0), Parry(2))


def test_a_split_and_the_first_fight_favour_the_side_that_chooses():
    own = [model("samurai", 15, 12), model("samurai", 17, 12), model("samurai", 19, 12)]
    match = match_at(position(own, [model("signaler", 16, 12), model("samurai", 18, 12)], phase="melee"))
    for split in (answer(match.request), advice.suggested_split(match.request)):
        assert {frozenset(fight) for fight in split.fights} == {frozenset({0, 3}), frozenset({1, 2, 4})}
    own = [model("ashigaru", 5, 12), model("samurai", 17, 12)]
    match = match_at(position(own, [model("samurai", 6, 12), model("ashigaru", 18, 12)], phase="melee"))
    assert advice.suggested_fight(match.request) in (Fight(1), Fight(3))


def test_it_challenges_only_when_the_odds_favour_it():
    def order(own, other):
        return order_for(position([model(own, 16, 20)], [model(other, 16, 11.2, activated=True)]))

    master, novice = hero("duelist/2", ini=6, mov=5), hero(ini=3, mov=5)
    assert order(master, novice) == Challenge(0, 1)
    assert not isinstance(order(novice, master), Challenge)


def test_it_accepts_declines_or_sends_in_a_yojimbo():
    def order(challenger, *others):
        return answer(Answer(position([model(challenger, 16, 18)], others), 0, 1, may_decline=True))

    assert order(hero(), model(hero(), 16, 12)) == Accept(1)
    assert order(hero("duelist/3", ini=8), model(hero(), 16, 12)) == Decline()
    assert order(hero(), model(hero(ini=1), 16, 12), model("yojimbo", 18, 12)) == Accept(2)


def _in_a_duel(kind, options, own, other, pair, **state):
    game = position([model(own, 16, 18, **state)], [model(other, 16, 12)])
    game.duel = pair
    return answer(Choice(game, 0, kind, options, 0))


def test_it_focuses_when_a_die_behind_and_strikes_when_more_dice_would_only_risk_its_lead():
    def order(own, pair):
        return _in_a_duel("focus", [Strike(), Focus()], own, hero(), pair)

    assert order(hero(), (Duellist(0), Duellist(1, 1))) == Focus()
    assert order(hero(ini=9), (Duellist(1), Duellist(0))) == Strike()


def test_it_rerolls_a_low_die_and_keeps_a_winning_hand():
    def order(faces):
        pair = Duellist(0, 1, faces=faces), Duellist(1, 1, faces=(4, 4))
        return _in_a_duel("reroll", [Pass(), Reroll(0), Reroll(1)], hero("duelist/1"), hero(), pair)

    assert (order((5, 1)), order((5, 5))) == (Reroll(1), Pass())


def test_a_shugenja_channels_mana():
    options = [Pass(), *map(Channel, range(4))]
    pair = Duellist(1), Duellist(0)
    assert _in_a_duel("stance", options, profile("shugenja", pow=3), hero(), pair, mana=3) == Channel(3)
