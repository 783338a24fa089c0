"""Giants, and the dust that they and attack spells raise."""

import pytest

from game.engine.requests import Pass
from game.rules.skirmish.events import DustCleared, FightBegan, Shot, Wounded
from game.rules.skirmish.orders import Bowl, Challenge, Play, Shoot, Throw, Walk
from tests.support.battles import area
from tests.support.bouts import Bout, archer, assault, facing, giant, locked, plain, to_melee
from tests.support.skirmishes import hero, model

DOWN = {"downed": (0,)}


def fallen(game):
    return [each.id for each in game.state.units if each.shattered]


def test_the_survival_roll_is_a_wound_roll_at_st_6_when_the_models_card_is_played():
    game = facing(plain(), model(plain(), **DOWN))
    game.give(Pass())
    assert fallen(game) == [1]
    game.give(Play(), "wound 5 4")
    assert (game.last(Wounded).score, fallen(game), game.asking) == (6 - 9 + 13, [], (1, "activation"))


def test_dust_clears_before_a_shot_or_a_challenge_and_the_dead_are_neither_shot_nor_challenged():
    game = facing(archer(), model(plain(), **DOWN))
    game.give(Shoot(0, 1), "wound 1 1", "shot 1")
    for first, order in ((archer(), Shoot(0, 1)), (hero(), Challenge(0, 1))):
        game = facing(first, model(hero(), **DOWN))
        game.give(order, "wound 6 6")
        assert game.match.outcome and not game.all(Shot)


def test_dust_clears_after_a_charger_has_moved_and_it_stays_there_if_nobody_stands_up():
    game = facing(plain(), model(plain(), **DOWN))
    game.give(assault(game), "wound 6 6")
    assert game.at(0) == pytest.approx(16 + 11j, abs=0.02)


def test_dust_clears_before_a_fight_and_before_the_final_score():
    game = locked(plain(), model(plain(), **DOWN))
    game.roll("wound 6 6")
    assert game.match.outcome.winner == 0 and not game.all(FightBegan)
    game = facing(model(plain(), **DOWN), plain(), phase="upkeep", round=6)
    game.roll("wound 6 6")
    assert game.match.outcome.winner == 1
    assert facing(model(plain(), **DOWN), plain(), phase="upkeep", round=5).asking == (0, "initiative")


def test_a_bowl_goes_twice_mov_and_downs_the_first_six_friend_or_foe():
    skittles = [model(plain(), x, y) for y in (17, 15.9, 14.8, 13.7) for x in (15.2, 16.8)]
    game = Bout([model(giant(mov=12), 16, 20), skittles[0]], skittles[1:])
    assert "24 cm run" in game.refusal(Bowl(0, (16, 10.3)))
    game.give(Bowl(0, (16, 10.4)))
    assert (game.at(0), fallen(game), game.asking) == (
        pytest.approx(16 + 10.4j),
        [1, 2, 3, 4, 5, 6],
        (1, "card"),
    )


def test_a_bowl_that_cannot_get_clear_stops_in_contact_and_only_a_giant_bowls():
    game = facing(giant("fear/9"), plain(), 18)
    game.give(Bowl(0, (16, 11.3)), "fear 2")
    assert (game.state.engaged(0), fallen(game), game.unit(1).routed) == (True, [1], True)
    assert "Only a giant" in facing(plain(size="large"), plain()).refusal(Bowl(0, (16, 8)))


def test_a_giants_charge_downs_those_that_it_touches():
    game = facing(giant(), plain())
    game.give(assault(game), "wound 1 1")
    assert game.all(DustCleared) == [DustCleared(1)]


def test_a_giant_ignores_rough_ground():
    game = facing(giant(), plain(), terrain=[area("woods", 5, 12, 27, 24)])
    assert game.decision.allows(Walk(0, ((16, 18),)))


@pytest.mark.parametrize("size", ["giant", "large"])
def test_a_giant_picks_up_what_it_kills(size):
    game = locked(plain(size=size), plain()).divide().blow("attack 2", "wound 6 6")
    assert game.unit(0).carrying == (1 if size == "giant" else None)


@pytest.mark.parametrize(
    ("rolls", "downed"),
    [
        (["throw 2"], []),
        (["throw 3", "skittles 1"], [1]),
        (["throw 3", "skittles 2"], [1, 3]),
        (["throw 3", "skittles 3"], [1, 3]),
    ],
)
def test_a_throw_is_at_against_9_and_downs_its_target_and_the_nearest_within_5_cm(rolls, downed):
    others = [model(plain(), x, y) for x, y in ((16, 10), (12.9, 10), (19, 10), (18, 20))]
    game = Bout([model(giant(), 16, 20, carrying=1)], others)
    game.give(Throw(0, 1), *rolls)
    assert (fallen(game), game.unit(0).carrying) == (downed, None)


def test_a_throw_needs_a_body_and_reaches_30_cm():
    assert "picked up" in facing(giant(), plain()).refusal(Throw(0, 1))
    for cm, allowed in ((30, True), (30.2, False)):
        game = Bout([model(giant(), 4, 10, carrying=1)], [model(plain(), 6 + cm * 0.4, 10)])
        assert game.decision.allows(Throw(0, 1)) == allowed
    assert "30 cm away" in game.refusal(Throw(0, 1))


@pytest.mark.parametrize(("hour", "downed"), [(6, [0]), (12, [2]), (3, [])])
def test_a_slain_giant_topples_before_anyone_pursues(hour, downed):
    game = Bout([model(plain(), 16, 12)], [model(giant(), 16, 10, wounds=7), model(plain(), 16, 5)])
    to_melee(game)
    game.divide().blow("attack 2", "wound 6 6", f"topple {hour}")
    assert (fallen(game), game.deciding("pursuit")) == (downed, hour != 6)
    assert [corpse.hour for corpse in game.state.corpses] == [hour]
