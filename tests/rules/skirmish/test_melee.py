"""Splitting crowds, dividing dice, the exchange of blows, and pursuit."""

from itertools import product
from random import Random

import pytest

from game.engine.requests import Pass
from game.rules.skirmish.dice import Opposed
from game.rules.skirmish.events import Blow, FightBegan, FightEnded, Wounded
from game.rules.skirmish.orders import Attack, Divide, Fight, Parry, Pursue, Split
from game.rules.skirmish.splitting import Splitting
from game.rules.skirmish.state import Hand
from tests.support.bouts import Bout, ahead, locked, plain
from tests.support.skirmishes import model

KILL = "attack 2", "wound 6 6"


def melee(own, other, kind=None, **terms):
    sides = ([model(kind or plain(), *at) for at in own], [model(plain(), *at) for at in other])
    return Bout(*sides, phase="melee", **terms)


@pytest.mark.parametrize("initiative", [0, 1])
def test_the_side_with_the_initiative_splits_a_crowd(initiative):
    game = melee([(10, 10), (11, 11)], [(11, 10), (10, 11)], initiative=initiative)
    assert game.asking == (initiative, "split")
    assert "each model" in game.refusal(Split(((0, 2, 3),)))
    for wrong in (((0, 1), (2, 3)), ((0, 2, 3), (1,)), ((0, 1, 2, 3),), ((0, 2), (1, 3), ())):
        assert "one model against" in game.refusal(Split(wrong))
    game.give(Split(((3, 0), (1, 2))))
    assert game.state.fights == ((3, 0), (1, 2))


def test_every_offered_split_of_a_random_crowd_is_legal_and_there_is_always_one():
    state = locked(plain(), plain()).state
    for rng in map(Random, range(200)):
        own, other = range(rng.randint(1, 8)), range(10, 10 + rng.randint(1, 8))
        pairs = [pair for pair in product(own, other) if rng.random() < 0.3] or [(0, 10)]
        crowd = sorted({id for pair in pairs for id in pair})
        contacts = {id: [a + b - id for a, b in pairs if id in (a, b)] for id in crowd}
        splits = [order.fights for order in Splitting(state, 0, contacts, crowd).candidates()]
        assert len({frozenset(map(frozenset, fights)) for fights in splits}) == len(splits) > 0
        for fights in splits:
            assert sorted(id for fight in fights for id in fight) == crowd
            assert all(rest and set(rest) <= set(contacts[lone]) for lone, *rest in fights)


def test_the_players_take_turns_to_pick_the_next_fight():
    game = melee([(4, 11), (10, 11), (16, 11)], [(4, 10), (10, 10), (16, 10)])
    for side, id in ((0, 2), (1, 0)):
        assert game.asking == (side, "fight")
        game.match.answer(Fight(id))
        game.divide(*[0] * 6)
    assert [event.fighters for event in game.all(FightBegan)] == [(2, 5), (0, 3), (1, 4)]


def test_each_has_a_die_and_one_for_each_enemy_and_extra_models_add_to_the_best_ini():
    own = [model(plain(ini=ini), x, y) for ini, x, y in ((2, 9, 10), (5, 11, 10), (3, 10, 11))]
    game = Bout(own, [model(plain(), 10, 10)], phase="melee").divide()
    assert [game.dealt[id].attack for id in range(4)] == [2, 2, 2, 4]
    assert [rolled.trial.stat for rolled in game.last(Opposed).rolls] == [7, 4]


@pytest.mark.parametrize("winner", [0, 1])
def test_the_loser_divides_first_and_the_winner_strikes_first_and_then_they_alternate(winner):
    game = locked(plain(), plain()).feed(f"fight {4 - winner}", f"fight {3 + winner}")
    for side in (1 - winner, winner):
        assert game.decision.options == [Divide(side, attack) for attack in range(3)]
        game.match.answer(Divide(side, 2))
    game.roll(*["attack 1"] * 4)
    assert [blow.attack.trial.unit for blow in game.all(Blow)] == [winner, 1 - winner] * 2
    assert game.all(FightEnded)


@pytest.mark.parametrize(
    ("rolls", "lands"),
    [
        (["attack 4", "parry 2 4"], False),
        (["attack 4", "parry 3 3", "wound 1 1"], True),
        (["attack 1"], False),
    ],
)
def test_a_df_test_that_reaches_the_attack_parries_and_committed_dice_are_spent(rolls, lands):
    game = locked(plain(), plain()).divide(2, 0)
    assert game.decision.options == [Parry(dice) for dice in range(3)]
    game.blow(*rolls, parry=2)
    assert (game.last(Blow).lands, game.state.hand(1)) == (lands, Hand(1))


def test_an_unopposed_attack_is_a_wound_roll_at_st_and_wounds_tell_at_once():
    game = locked(plain(), plain()).divide().blow("attack 2", "wound 4 4").blow("attack 2", "wound 1 1", by=1)
    assert [event.score for event in game.all(Wounded)] == [8 - 9 + 12, 6 - 9 + 3]
    assert game.last(Blow).attack.total == 6


def test_one_against_several_chooses_whom_to_strike_and_the_dead_strike_no_more():
    game = melee([(10, 10)], [(9, 10), (11, 10)], plain(ini=9)).divide(1, 2, 1)
    assert game.decision.options == [Attack(0, 1), Attack(0, 2)]
    game.blow(*KILL, at=1).blow("attack 1", by=2, at=0)
    assert game.state.round == 2, "still engaged, it cannot pursue"


def test_a_killer_left_free_may_pursue_half_its_mov():
    game = melee([(16, 11)], [(16, 10), (4, 4)]).divide().blow(*KILL)
    assert "5 cm move" in game.refusal(Pursue(0, ahead(game, 0, 5.2)))
    assert game.decision.allows(Pass())
    game.give(Pursue(0, ahead(game, 0, 5)))
    assert game.at(0) == 16 + 9j


def test_a_pursuer_fights_an_enemy_who_has_not_fought_but_pursues_only_once():
    game = melee([(16, 11)], [(16, 10), (18, 11), (20, 11)]).divide().blow(*KILL)
    game.give(game.decision.onto(2))
    assert not game.unit(2).now.reeling
    game.divide().blow(*KILL, at=2)
    assert game.state.round == 2


def test_a_pursuer_does_not_fight_an_enemy_who_has_fought():
    game = Bout(
        [model(plain(), 16, 11)], [model(plain(), 16, 10), model(plain(), 18, 11, fought=True)], phase="melee"
    )
    game.divide().blow(*KILL).give(game.decision.onto(2))
    assert (game.state.round, game.state.engaged(0)) == (2, True)


def test_a_pursuer_joins_a_fight_that_is_still_to_come():
    game = melee([(16, 11), (19, 11)], [(16, 10), (18, 11)])
    game.match.answer(Fight(0))
    game.divide().blow(*KILL, at=2).give(game.decision.onto(3))
    assert game.last(FightBegan).fighters == (3, 0, 1)


def test_a_pursuit_into_contact_must_face_fear():
    game = Bout(
        [model(plain(), 16, 11)], [model(plain(), 16, 10), model(plain("fear/9"), 18, 11)], phase="melee"
    )
    game.divide().blow(*KILL).give(game.decision.onto(2), "fear 2")
    assert (game.unit(0).routed, game.at(0)) == (True, 16 + 11j)
