"""The pile, and powers that the captain has never heard of."""

from game.ai.skirmish.advice import suggested_pile
from game.engine.requests import Pass
from game.rules.skirmish import piles
from game.rules.skirmish.orders import Begin, Hold, Play, Stack, Use
from game.rules.skirmish.piles import Stacking
from game.rules.skirmish.profiles import Power
from game.rules.skirmish.questions import Choice
from game.rules.skirmish.tactics import Reaction
from game.rules.skirmish.vocabulary import Cancel, Gives, Heal, Wound
from tests.ai.skirmish.asking import answer, order_for
from tests.support.skirmishes import hero, model, position, profile

LEADER = hero("tactician/2")


def _power(kind, **fields):
    return Power("novelty", "Novelty", kind, "", **fields)


def test_those_who_can_strike_are_on_top_and_the_dearest_of_the_rest_come_last():
    own = [model("samurai", 4, 22), model("ashigaru", 8, 22), model("ronin", 16, 10)]
    game = position(own, [model("ronin", 16, 4)], phase="piles")
    assert suggested_pile(Stacking(game, 0)) == answer(Stacking(game, 0)) == Stack((2, 1, 0))


def test_it_goes_first_to_strike_and_otherwise_waits_for_the_enemy_to_move():
    def orders(y, passes=0):
        game = position([model("ronin", 16, y)], [model("ronin", 16, 4)], played=False)
        game.restack(0, passes=passes)
        choices = (
            Choice(game, 0, "begin", [Begin(0), Begin(1)]),
            Choice(game, 0, "card", piles.plays(game, 0)),
        )
        return tuple(map(answer, choices))

    assert orders(10) == (Begin(0), Play())
    assert orders(20) == (Begin(1), Hold())
    assert orders(20, passes=1) == (Begin(1), Pass())


def test_a_hard_spell_is_given_extra_mana_and_aimed_clear_of_friends():
    blast = _power("spell", target="enemy", range=40, radius=5, mana=1, difficulty=8, deeds=(Wound(9),))
    own = [model("shugenja", 16, 20, kit=[blast], mana=4), model("samurai", 9.5, 9, activated=True)]
    order = order_for(position(own, [model("ronin", 8, 9), model("ronin", 23, 9)]))
    assert isinstance(order, Use) and order.target == 3 and order.mana > 0


def test_a_draught_is_drunk_only_by_the_wounded():
    def order(wounds):
        draught = _power("item", cost=6, deeds=(Heal(2),))
        return order_for(
            position([model("gunso", 16, 20, kit=[draught], wounds=wounds)], [model("ronin", 16, 8)])
        )

    assert order(2) == Use(0, "novelty")
    assert not isinstance(order(0), Use)


def test_a_kiho_is_tried_before_a_fight():
    kiho = _power("kiho", difficulty=7, rounds=1, gives=(Gives("rs", 4),))
    game = position([model("monk", 16, 18, kit=[kiho])], [model("ashigaru", 16, 12)])
    assert order_for(game) == Use(0, "novelty")


def test_an_action_card_is_kept_until_there_is_fighting():
    card = _power("action", cost=8, target="friends", rounds=1, gives=(Gives("at", 2),))

    def order(y):
        own = [model(LEADER, 4, 22, tactics=[card]), model("samurai", 26, y, activated=True)]
        return order_for(position(own, [model("samurai", 26, 3)]))

    assert order(4) == Use(0, "novelty")
    assert not isinstance(order(20), Use)


def test_fog_is_laid_by_the_side_without_bows():
    fog = _power("terrain", target="everyone", rounds=2, gives=(Gives("no_shooting"),))

    def order(own, other):
        friends = [model(LEADER, 4, 22, tactics=[fog]), model(own, 16, 22)]
        return order_for(position(friends, [model(other, 16, 2)], phase="terrain", round=0))

    assert order("sohei", "sohei-archers") == Use(0, "novelty")
    assert order("sohei-archers", "sohei") == Pass()


def test_a_reaction_stops_only_an_assault_that_would_hurt():
    card = _power("reaction", cost=5, difficulty=8, trigger="assault", target="culprit", deeds=(Cancel(),))

    def order(charger):
        own = [model(LEADER, 4, 22, tactics=[card]), model("ronin", 16, 16)]
        return answer(Reaction(position(own, [model(charger, 16, 10)]), 0, "assault", 2, 1, None))

    assert order("veteran-samurai") == Use(0, "novelty")
    assert order(profile("ashigaru-archers")) == Pass()
