"""Mana and spells, kiho and items, and each deed that a power can do."""

import math

import pytest

from game.engine.requests import Pass
from game.rules.skirmish import stats
from game.rules.skirmish.events import CharmEnded, PowerUsed
from game.rules.skirmish.orders import Run, Shoot, Use, Walk
from game.rules.skirmish.vocabulary import Gives, Rank
from tests.support.battles import area
from tests.support.bouts import BOW, Bout, ahead, assault, blessing, facing, made, mage, plain, to_melee
from tests.support.skirmishes import model

MIGHT = (Gives("st", 3),)
CAST, AT_ENEMY = Use(0, "spell"), Use(0, "spell", 1)


def caster(foe=None, cm=5, kind=None, terms=(), **fields):
    spell = made("spell", **{"difficulty": 4, "mana": 1, "range": 20} | fields)
    return facing(model(kind or mage(), kit=[spell]), foe or plain(), cm, **dict(terms))


def done(deed, foe=None, *rolls):
    game = caster(foe, target="enemy", deeds=(deed,))
    game.give(AT_ENEMY, "spell 2", *rolls)
    return game


def next_round(game, *rolls):
    while game.state.phase == "activation":
        game.match.answer(Pass() if game.deciding("activation") else next(game.decision.candidates()))
    game.roll(*rolls)


def test_a_shugenja_has_pow_2_and_potential_2():
    game = facing(model("shugenja"), plain())
    assert (game.unit(0).mana, stats.value(game.state, 0, "pow")) == (2, 2)


@pytest.mark.parametrize("face", [1, 2])
def test_a_spell_costs_its_mana_and_a_die_for_each_extra_whether_it_works_or_not(face):
    game = caster(kind=mage(potential=3), rounds=1, gives=MIGHT)
    assert "takes 4 mana" in game.refusal(Use(0, "spell", mana=3))
    assert game.refusal(Use(0, "spell", mana=-1))
    game.give(Use(0, "spell", mana=1), f"spell 1 {face}")
    assert (game.unit(0).mana, stats.value(game.state, 0, "st")) == (1, 8 if face == 1 else 11)


def test_a_spell_is_cast_no_oftener_than_its_frequency_and_does_not_stack():
    game = caster(kind=mage(potential=4), frequency=2, rounds=1, gives=MIGHT)
    game.give(CAST, "spell 2")
    game.give(CAST, "spell 2")
    assert "again this round" in game.refusal(CAST)
    assert stats.value(game.state, 0, "st") == 11


def test_a_spell_lasts_its_rounds():
    game = caster(mana=0, kind=mage(potential=4), rounds=2, gives=MIGHT)
    game.give(CAST, "spell 2")
    next_round(game, "initiative 5", "initiative 2")
    assert stats.value(game.state, 0, "st") == 11
    game.give(game.decision.options[0])
    to_melee(game)
    assert (stats.value(game.state, 0, "st"), game.all(CharmEnded)) == (8, [CharmEnded("spell")])


def test_a_mage_casts_before_or_after_walking_and_does_not_shoot_as_well():
    game = caster(kind=mage(bow=BOW), frequency=2, rounds=1)
    game.give(CAST, "spell 2")
    assert "only have walked" in game.refusal(Shoot(0, 1))
    game.give(Walk(0, ahead(game, 0, 1)))
    game.give(CAST, "spell 2")
    assert game.asking == (1, "card")


def test_a_spell_needs_range_sight_and_the_right_kind_of_target():
    spell = {"target": "enemy", "rounds": 1}
    assert caster(cm=20, **spell).decision.allows(AT_ENEMY)
    assert "reaches 20" in caster(cm=20.2, **spell).refusal(AT_ENEMY)
    assert caster(terms={"terrain": [area("cliff", 5, 11, 27, 12)]}, **spell).refusal(AT_ENEMY)
    assert "aimed at an enemy" in caster(**spell).refusal(CAST)
    assert "own side" in caster(**spell).refusal(Use(0, "spell", 0))
    assert "aimed at a friend" in caster(target="friend", rounds=1).refusal(AT_ENEMY)
    assert "no such power" in caster(**spell).refusal(Use(0, "another", 1))


@pytest.mark.parametrize("point", [(16, 4), (40, 13), (math.nan, 13), (math.inf, 13), (1e300, 0)])
def test_a_point_must_be_on_the_table_and_in_range(point):
    assert caster(target="point", rounds=1).refusal(Use(0, "spell", point=point))


@pytest.mark.parametrize(
    ("fields", "aim", "affected"),
    [
        ({"target": "friends", "range": 5}, {}, (0, 1)),
        ({"target": "enemies", "range": 5}, {}, (2,)),
        ({"target": "enemies"}, {}, (2, 3)),
        ({"target": "everyone", "range": 5}, {}, (0, 1, 2)),
        ({"target": "friend", "range": 5}, {"target": 1}, (1,)),
        ({"target": "enemy", "range": 5, "radius": 4}, {"target": 2}, (2, 3)),
        ({"target": "point", "range": 5, "radius": 4}, {"point": (17.5, 11.5)}, (1, 2)),
    ],
)
def test_whom_a_power_falls_on(fields, aim, affected):
    own = [
        model(mage(), 16, 13, kit=[made("spell", rounds=1, gives=MIGHT, **fields)]),
        model(plain(), 18, 13),
    ]
    game = Bout(own, [model(plain(), 16.5, 10.2), model(plain(), 16.5, 8.2)])
    game.give(Use(0, "spell", **aim), "spell 2")
    assert tuple(id for id in range(4) if stats.value(game.state, id, "st") == 11) == affected


def test_spell_ease_lowers_the_difficulty():
    game = facing(
        model(mage(), kit=[made("spell", difficulty=7, rounds=1), blessing("spell_ease", 2)]), plain()
    )
    game.give(CAST, "spell 3")
    assert game.last(PowerUsed).rolled.passed


@pytest.mark.parametrize(
    ("mana", "rolls", "after"),
    [(0, ["mana 3"], 1), (0, ["mana 4"], 2), (0, ["mana 1"], 0), (3, ["mana 6", "again 5"], 4), (4, [], 4)],
)
def test_upkeep_regains_a_third_of_a_pow_test_up_to_twice_pow(mana, rolls, after):
    game = facing(model(mage(), mana=mana), plain(), phase="upkeep")
    game.roll(*rolls)
    assert game.unit(0).mana == after


def test_an_item_that_raises_pow_makes_room_for_more_mana():
    game = facing(model(mage(), mana=4, kit=[blessing("pow")]), plain(), phase="upkeep")
    game.roll("mana 6", "again 5")
    assert game.unit(0).mana == 6


@pytest.mark.parametrize("face", [2, 3])
def test_a_kiho_is_a_dis_test_tried_once_and_leaves_the_monk_free_to_charge(face):
    game = facing(model("monk", kit=[made("kiho", difficulty=7, rounds=1, gives=MIGHT)]), plain())
    assert "Only a spell" in game.refusal(Use(0, "kiho", mana=1))
    game.give(Use(0, "kiho"), f"kiho {face}")
    assert stats.value(game.state, 0, "st") == (8 if face == 3 else 5)
    assert "One kiho or feat" in game.refusal(Use(0, "kiho"))
    assert game.decision.allows(assault(game))


def test_a_kiho_may_follow_a_walk_but_not_a_run_and_is_not_tried_in_melee():
    monk = model("monk", kit=[made("kiho", rounds=1)])
    for order in (Walk, Run):
        game = facing(monk, plain())
        game.give(order(0, ahead(game, 0, 1)))
        assert game.decision.allows(Use(0, "kiho")) == (order is Walk)
    assert "touching an enemy" in facing(monk, plain(), 0).refusal(Use(0, "kiho"))


def test_an_item_is_used_once_in_place_of_shooting():
    game = facing(model(plain(bow=BOW), kit=[made("item", rounds=2, gives=MIGHT)]), plain())
    assert stats.value(game.state, 0, "st") == 8
    game.give(Use(0, "item"))
    assert (stats.value(game.state, 0, "st"), game.asking) == (11, (1, "card"))
    next_round(game, "initiative 5", "initiative 2")
    for _ in range(2):
        game.give(game.decision.options[0])
    assert "no such power" in game.refusal(Use(0, "item"))


def test_a_worn_item_works_all_game_and_the_same_ability_twice_counts_at_its_higher_x():
    mask = made("item", grants=(Rank("fear", 7),))
    game = facing(plain(), model(plain("fear/5"), kit=[mask]))
    game.give(assault(game), "fear 2")
    assert game.unit(0).braved == 7


def test_a_hostile_spell_reveals_its_caster_and_gaining_consciousness_reveals_scouts():
    game = caster(cm=15, kind=mage("scout"), target="enemy", rounds=1)
    game.give(AT_ENEMY, "spell 1")
    assert not game.unit(0).hidden
    game = caster(plain("scout"), 15, rounds=1, grants=(Rank("consciousness"),))
    game.give(CAST, "spell 2")
    assert not game.unit(1).hidden
