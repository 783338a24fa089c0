"""Deployment, the Strategy phase, the piles, and upkeep."""

import math

import pytest

from game.engine.requests import Pass
from game.rules.events import LeftOut
from game.rules.skirmish.dice import Opposed
from game.rules.skirmish.events import CardsPlayed, PhaseBegan
from game.rules.skirmish.orders import Begin, Deploy, Hold, Play, Shoot, Stack, Stay, Walk
from game.rules.skirmish.state import Round
from tests.support.battles import area
from tests.support.bouts import ahead, archer, facing, plain, to_melee
from tests.support.skirmishes import Game, model


def lines(attackers, defenders, **terms):
    sides = (attackers, 20), (defenders, 4)
    return Game(*([model(plain(), 4 + 2 * n, y) for n in range(count)] for count, y in sides), **terms)


def begun(attackers, defenders, first=0):
    """Side 0 has the initiative."""
    game = lines(attackers, defenders, phase="initiative")
    game.roll("initiative 5", "initiative 2")
    assert game.asking == (0, "begin")
    game.give(Begin(first))
    return game


def play(game, *held):
    if game.decision.kind == "card":
        game.give(Play(held))
    game.give(Pass())


def test_cards_deploy_in_turn_in_their_zones_the_defender_first_and_scouts_last():
    attacker = [model(plain("scout")), model(plain(), models=3)]
    game = Game(attacker, [model(plain()), model(plain())], phase="deployment", round=0, turn=1)
    for side, card, point in ((1, 3, (4, 3)), (0, 1, (16, 21)), (1, 2, (8, 3)), (0, 0, (25, 12))):
        assert game.asking == (side, "deployment")
        assert card == 0 or "Scouts go last" in game.refusal(Deploy(0, (4, 21)))
        assert card == 0 or not game.decision.allows(Deploy(card, (16, 12)))
        game.give(Deploy(card, point))
    assert all(abs(game.at(id) - game.at(1)) < 2 for id in (2, 3))
    assert (game.state.round, game.asking) == (1, (0, "pile"))


@pytest.mark.parametrize("x", [math.nan, math.inf, -3, 1e300])
@pytest.mark.parametrize("kind", [[], ["scout"]])
def test_nobody_deploys_off_the_table(x, kind):
    game = Game([model(plain(*kind))], [model(plain(), 4, 3)], phase="deployment", round=0)
    assert game.refusal(Deploy(0, (x, 21)))


def test_a_card_with_no_room_in_its_zone_is_left_out():
    flood = [area("water", 0, 18, 32, 24)]
    game = Game([model(plain())], [model(plain())], phase="deployment", round=0, turn=1, terrain=flood)
    game.give(Deploy(1, (4, 3)))
    assert (game.all(LeftOut), game.unit(0).status) == ([LeftOut(0)], "lost")


@pytest.mark.parametrize(("cou", "dis"), [(5, 2), (2, 5)])
@pytest.mark.parametrize("face", [2, 3])
def test_the_routed_rally_on_the_better_of_cou_and_dis_against_8(cou, dis, face):
    game = facing(model(plain(cou=cou, dis=dis), routed=True), plain(), phase="rally")
    game.roll(f"rally {face}")
    assert game.unit(0).routed == (face == 2)


def test_each_side_stacks_all_its_cards_and_they_come_up_in_that_order():
    game = lines(3, 2, phase="rally")
    for wrong in ((0, 1), (0, 1, 1), (0, 1, 2, 3)):
        assert "each of your cards" in game.refusal(Stack(wrong))
    game.give(Stack((2, 0, 1)))
    game.give(Stack((4, 3)), "initiative 2", "initiative 5")
    game.give(Begin(0))
    to_melee(game)
    assert [event.cards for event in game.all(CardsPlayed)] == [(2,), (4,), (0,), (3,), (1,)]
    assert [event.phase for event in game.all(PhaseBegan)] == ["activation", "melee", "upkeep", "rally"]


def test_the_initiative_is_tested_on_each_sides_best_unrouted_dis():
    own = [model(plain(dis=9), 4, 20, routed=True), model(plain(dis=2), 6, 20), model(plain(dis=5), 8, 20)]
    game = Game(own, [model(plain(), 4, 4)], phase="initiative")
    game.roll("initiative 2", "initiative 2")
    assert [rolled.total for rolled in game.last(Opposed).rolls] == [7, 8]


def test_a_side_with_nobody_steady_loses_the_initiative_without_a_roll():
    assert facing(model(plain(), routed=True), plain(), phase="initiative").asking == (1, "begin")


@pytest.mark.parametrize("first", [0, 1])
def test_the_winner_says_who_begins(first):
    assert begun(2, 2, first).asking == (first, "card")


def test_the_winner_may_hold_two_cards_and_the_loser_one_to_play_with_a_later_card():
    game = begun(4, 4)
    for _ in range(3):
        game.give(Hold())
    assert game.decision.options == [Play(), Play((4,))]
    play(game)
    assert game.decision.options == [Play(), Play((0,)), Play((1,)), Play((0, 1))]
    game.give(Play((1,)))
    assert (game.decision.units, game.state.piles[0].held) == ([2, 1], (0,))


def test_with_an_empty_pile_held_cards_must_be_played():
    game = begun(2, 2)
    for _ in range(2):
        game.give(Hold())
        play(game)
    assert (game.asking, game.decision.units) == ((0, "activation"), [0, 1])


def test_a_pass_may_still_put_them_off():
    game = begun(1, 3)
    game.give(Hold())
    play(game)
    assert game.decision.options == [Play((0,)), Pass()]


def test_the_shorter_pile_has_as_many_passes_as_it_is_short():
    game = begun(4, 2)
    for passes in (True, True, False):
        assert not game.decision.allows(Pass())
        play(game)
        assert game.decision.allows(Pass()) == passes
        game.give(Pass() if passes else Play())


def test_a_card_activates_all_its_models_and_an_order_to_another_ends_a_begun_activation():
    game = Game([model(archer(), 16, 16, models=3)], [model(plain(), 16, 10)])
    assert "enemy's model" in game.refusal(Stay(3))
    game.give(Walk(0, ((16, 13),)))
    assert game.decision.allows(Shoot(0, 3))
    game.give(Stay(1))
    assert "had its activation" in game.refusal(Shoot(0, 3))
    assert game.decision.units == [2]


def test_a_model_whose_card_is_in_the_pile_takes_no_orders():
    game = begun(2, 2)
    game.give(Play())
    assert "not been played" in game.refusal(Walk(1, ahead(game, 1, 1)))


def test_a_card_leaves_the_pile_with_the_last_of_its_models():
    game = Game([model(archer(), 16, 14)], [model(plain(), 16, 10), model(plain(), 4, 4)])
    game.give(Shoot(0, 1), "shot 5", "wound 6 6")
    assert game.state.piles[1].cards == (2,)


def test_upkeep_ends_stuns_and_all_that_lasts_a_round_but_not_wounds():
    game = facing(model(plain(), stunned=True, reeling=True, challenged=True, wounds=1), plain())
    to_melee(game)
    assert (game.state.round, game.unit(0).now, game.unit(0).wounds) == (2, Round(), 1)
