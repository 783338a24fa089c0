"""Walking, running, charging, engaging and disengaging."""

import math

import pytest

from game.rules.skirmish import stats
from game.rules.skirmish.orders import Charge, Disengage, Engage, Run, Shoot, Stay, Walk
from game.rules.skirmish.state import Hand
from tests.support.battles import area
from tests.support.bouts import Bout, ahead, archer, assault, facing, plain, to_melee
from tests.support.skirmishes import model

STATS = "mov", "ini", "at", "st", "df", "rs", "aim", "cou", "dis"


@pytest.mark.parametrize(
    ("order", "terrain", "cm"), [(Walk, None, 10), (Run, None, 20), (Walk, "rough", 5), (Walk, "road", 15)]
)
def test_a_walk_is_mov_and_a_run_twice_that(order, terrain, cm):
    game = facing(plain(), plain(), terrain=[area(terrain, 10, 12, 22, 24)] if terrain else [])
    assert "cm move" in game.refusal(order(0, ahead(game, 0, -cm - 0.2)))
    game.give(order(0, ahead(game, 0, -cm)))
    assert (game.at(0), game.asking) == (pytest.approx(16 + (13 + cm * 0.4) * 1j), (1, "card"))


@pytest.mark.parametrize("order", [Walk, Run])
def test_neither_may_end_touching_an_enemy(order):
    game = facing(plain(), plain())
    assert game.decision.allows(order(0, ahead(game, 0, 4.9)))
    assert not game.decision.allows(order(0, assault(game).path))


@pytest.mark.parametrize("path", [(), ((math.nan, 3),), ((math.inf, 3),), ((1e300, 3),)])
def test_a_path_that_makes_no_sense_is_refused(path):
    game = facing(plain(), plain())
    assert game.refusal(Walk(0, path)) and game.refusal(Charge(0, 1, path))


def test_a_model_walks_before_it_shoots_and_does_not_shoot_after_a_run():
    for first, rolls, shoots in ((Walk, [], True), (Run, [], False)):
        game = facing(archer(), plain())
        game.give(first(0, ahead(game, 0, 1)), *rolls)
        assert game.decision.allows(Shoot(0, 1)) == shoots
        assert not game.decision.allows(assault(game)) and not game.decision.allows(Walk(0, ((17, 14),)))
    game = facing(archer(), plain())
    game.give(Shoot(0, 1), "shot 1")
    assert game.asking == (1, "card")


@pytest.mark.parametrize("order", [Charge, Engage])
@pytest.mark.parametrize("cm", [20, 20.2])
def test_an_assault_reaches_twice_mov(order, cm):
    game = facing(plain(), plain(), cm)
    assert game.decision.allows(assault(game, order)) == (cm == 20)
    assert "must end touching" in game.refusal(order(0, 1, ahead(game, 0, 5)))


def test_only_a_charge_needs_sight_and_only_an_engagement_gains_from_a_road():
    game = facing(plain(), plain(), 10, terrain=[area("woods", 5, 12, 27, 13)])
    assert "needs sight" in game.refusal(assault(game))
    game.give(assault(game, Engage))
    assert game.state.engaged(0) and not game.unit(1).now.reeling
    game = facing(plain(), plain(), 28, terrain=[area("road", 15, 0, 17, 24)])
    assert [game.decision.allows(assault(game, order)) for order in (Charge, Engage)] == [False, True]


def test_a_charge_costs_its_target_1_of_ini_at_df_and_aim():
    game = facing(plain(), plain())
    before = {stat: stats.value(game.state, 1, stat) for stat in STATS}
    game.give(assault(game))
    lost = {stat: before[stat] - stats.value(game.state, 1, stat) for stat in STATS}
    assert {stat: by for stat, by in lost.items() if by} == {"ini": 1, "at": 1, "df": 1, "aim": 1}


@pytest.mark.parametrize(
    ("chargers", "target", "reels"),
    [
        (["foot"], "mounted", False),
        (["foot"], "large", False),
        (["mounted"], "large", True),
        (["large"], "mounted", True),
        (["foot", "foot"], "mounted", True),
        (["large", "foot"], "giant", False),
        (["large", "mounted"], "giant", True),
        (["giant"], "giant", True),
    ],
)
def test_the_chargers_need_as_much_force_as_their_target(chargers, target, reels):
    own = [model(plain(size=size), x, 10) for size, x in zip(chargers, (10, 22), strict=False)]
    game = Bout(own, [model(plain(size=target), 16, 10)])
    for id in range(len(own)):
        game.give(assault(game, id=id, target=len(own)))
    assert game.unit(len(own)).now.reeling == reels


def test_one_who_only_engaged_adds_no_force():
    game = Bout([model(plain(), 12, 10), model(plain(), 20, 10)], [model(plain(size="mounted"), 16, 10)])
    game.give(assault(game, Engage, 0, 2))
    game.give(assault(game, Charge, 1, 2))
    assert not game.unit(2).now.reeling


def test_a_model_touching_an_enemy_may_only_disengage_or_stay():
    game = Bout([model(archer(), 16, 11)], [model(plain(), 16, 10), model(plain(), 20, 11)])
    for order in (Walk(0, ((16, 13),)), Run(0, ((16, 13),)), Shoot(0, 2), assault(game, target=2)):
        assert "only disengage or stay" in game.refusal(order)
    assert game.decision.allows(Stay(0)) and game.decision.allows(Disengage(0, ((16, 15),)))
    assert "cm move" in game.refusal(Disengage(0, ((16, 15.1),)))
    assert "no enemy" in facing(plain(), plain()).refusal(Disengage(0, ((16, 15),)))


@pytest.mark.parametrize(("foes", "face", "free"), [(1, 3, True), (1, 2, False), (2, 5, True), (2, 4, False)])
def test_disengaging_is_ini_against_4_and_2_for_each_enemy(foes, face, free):
    game = Bout([model(archer(ini=3), 16, 11)], [model(plain(), 16, 10), model(plain(), 15, 11)][:foes])
    game.give(Disengage(0, ((18, 13),)), f"disengage {face}")
    assert (game.at(0), game.asking) == (18 + 13j if free else 16 + 11j, (1, "card"))


def test_after_failing_to_disengage_all_its_dice_defend():
    game = facing(plain("ambidextrous", "fencer"), plain(), 0)
    game.give(Disengage(0, ((18, 13),)), "disengage 1")
    to_melee(game)
    game.divide().blow("attack 2", "parry 5", by=1, parry=1)
    assert (game.dealt[0], game.state.hand(0)) == (Hand(0, 0, 2), Hand(0, 0, 1))
