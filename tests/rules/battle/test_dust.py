"""Shattered units."""

import pytest

from game.engine.requests import Pass
from game.engine.saves import read_save, write_save
from game.rules.battle.events import DustCleared, HonourTested, Moved, Volley
from game.rules.battle.orders import Cast, Charge, ClearDust, March, Shoot
from game.rules.battle.ruleset import BATTLE
from game.table.marching import Leg
from tests.support.battles import Game, unit

FAR_OFF = unit("goblins", 4, 4)
STEP = (Leg(0, 1),)


def test_a_save_made_while_a_unit_is_shattered_does_not_hold_its_fate(tmp_path):
    game = Game(
        [unit("shugenja", 20, 22, spells=["falling-embers"])], [unit("samurai", 20, 12)], phase="void"
    )
    game.give(Cast(0, "falling-embers", 1), "spell 8 7 7 1 1")
    write_save(path := tmp_path / "dust.json", game.match, ("human", "human"))
    assert "survival" not in path.read_text()
    models = []
    for faces in ((9, 9, 9), (1, 1, 1)):
        match, _ = read_save(path, {"battle": BATTLE}).resume()
        for answer in (Pass(), ClearDust(1), faces):
            match.answer(answer)
        models.append(match.state.units[1].models)
    assert models == [6, 3]


def test_a_shattered_unit_is_activated_by_clearing_its_dust_and_then_given_its_order():
    game = Game([unit("samurai", 24, 20, downed=(0, 1)), unit("ronin", 30, 20)], [FAR_OFF])
    assert "clear the dust" in game.refusal(March(0, STEP))
    assert "not shattered" in game.refusal(ClearDust(1))
    game.give(ClearDust(0), "survival 5 10")
    assert "belongs to Samurai" in game.refusal(March(1, STEP))
    game.give(March(0, STEP))
    assert (game.at(0), game.unit(0).shattered, game.asking) == (24 + 19j, False, (1, "water"))


def test_a_model_stands_up_if_its_die_and_its_earth_without_armour_make_seven():
    game = Game([unit("samurai", 24, 20, downed=(0, 1))], [FAR_OFF])
    game.give(ClearDust(0), "survival 5 4", "honour 8 1 1")
    assert (game.last(DustCleared).needed, game.unit(0).models) == ((5, 5), 5)


def test_a_personality_loses_a_wound_instead():
    game = Game([unit("general", 24, 20, downed=(0,))], [FAR_OFF])
    game.give(ClearDust(0), "survival 3", "honour 8 1 1 1")
    assert game.battle.strength(0) == (2, 3)


def test_a_downed_leader_rolls_on_its_own_earth():
    game = Game([unit("goblins", 24, 20, downed=(0, 1)), unit("general", leads=0)], [FAR_OFF])
    game.give(ClearDust(0), "survival 6 3")
    assert (game.last(DustCleared).needed, game.unit(0).models, game.unit(1).wounds) == ((6, 4), 6, 1)


def test_a_unit_that_flees_from_its_losses_loses_its_action():
    game = Game([unit("goblins", 24, 20, downed=(0,))], [FAR_OFF])
    game.give(ClearDust(0), "survival 1", "flight 1 1 1")
    assert (game.last(HonourTested).result, game.asking) == ("flees", (1, "water"))


def test_the_dust_clears_before_a_volley_which_is_wasted_if_nobody_is_left():
    game = Game(
        [unit("samurai-archers", 24, 20)], [unit("goblins", 24, 10, models=1, downed=(0,))], phase="air"
    )
    game.give(Shoot(0, 1), "survival 1")
    assert (game.unit(1).status, game.all(Volley)) == ("lost", [])


def test_the_dust_clears_before_a_spell():
    game = Game(
        [unit("shugenja", 24, 20, spells=["gale"])], [unit("goblins", 24, 10, downed=(0,))], phase="void"
    )
    game.give(Cast(0, "gale", 1), "survival 6", "spell 1 1 1 1 1")
    assert not game.unit(1).shattered


@pytest.mark.parametrize(
    "rolls",
    [
        pytest.param(["survival 1 1"], id="nobody stands"),
        pytest.param(["survival 1 6", "flight 3 1 1"], id="it flees"),
    ],
)
def test_the_dust_clears_after_a_charger_has_moved_and_it_stays_put(rolls):
    game = Game([unit("samurai", 24, 20, files=2)], [unit("goblins", 24, 15, models=2, downed=(0, 1))])
    game.give(Charge(0, 1), "charge 5 1", *rolls)
    assert [type(e) for e in game.events if isinstance(e, Moved | DustCleared)] == [Moved, DustCleared]
    assert (game.at(0), game.battle.in_melee(0)) == (24 + 15j, False)


def test_the_dust_clears_before_a_fight():
    game = Game([unit("samurai", 24, 20, downed=(0,))], [unit("goblins", 24, 20)], phase="fire")
    assert game.asking == (0, "survival")


@pytest.mark.parametrize(("rounds", "rolls"), [(1, ["survival 1", "honour 8 1 1"]), (2, [])])
def test_the_dust_clears_before_the_final_score_but_not_at_the_end_of_other_rounds(rounds, rolls):
    game = Game(
        [unit("samurai", 24, 20, downed=(0,))], [unit("goblins", 24, 15)], phase="reserve", rounds=rounds
    )
    game.roll(*rolls)
    assert game.unit(0).shattered == (rounds == 2)


def test_downed_models_still_take_up_room():
    game = Game([unit("samurai", 24, 20), unit("general", 24, 18, downed=(0,))], [FAR_OFF])
    assert "blocked by General" in game.refusal(March(0, (Leg(0, 4),)))
