"""What giants do only in Battle. The oni rolls 6k4 in melee, and saves on six dice."""

from collections import Counter
from itertools import product

import pytest

from game.engine.dice import SeededDice
from game.engine.requests import Concede, Pass, Roll
from game.engine.saves import read_save, write_save
from game.rules.battle import forecast, pools
from game.rules.battle.events import Casualties, Challenged, CutDown, DustCleared, Fled, Moved
from game.rules.battle.orders import Bowl, Challenge, Charge, ClearDust, Join, Shoot, Throw
from game.rules.battle.ruleset import BATTLE
from game.rules.giants import PickedUp, Threw, Toppled, Trampled
from game.rules.shattering import shattered
from tests.support.battles import Game, area, match_at, position, profile, unit

FAR_OFF = unit("goblins", 4, 4)
FRAIL = profile("oni", earth=1)


def rig(game, **faces):
    """Answers rolls until a decision: each kind with the face given for it, or for its side; else with 1s."""
    while isinstance(roll := game.match.request, Roll):
        face = faces.get(roll.kind, 1)
        game.match.answer(((face[roll.side] if isinstance(face, tuple) else face),) * roll.count)


def test_a_charging_giant_downs_the_models_that_it_touches_and_their_dust_clears_at_once():
    game = Game([unit("oni", 24, 24)], [unit("samurai", 24, 18, files=2)])
    game.give(Charge(0, 1), "charge 9 1 1", "survival 9 9")
    assert [type(event) for event in game.events[1:4]] == [Moved, Trampled, DustCleared]
    assert (game.last(Trampled).downed, game.battle.in_melee(0)) == (((1, 0), (1, 1)), True)


def test_a_failed_charge_downs_nobody():
    game = Game([unit("oni", 24, 24)], [unit("samurai", 24, 18)])
    game.give(Charge(0, 1), "charge 2 1 1")
    assert game.all(Trampled) == []


def test_woods_add_nothing_to_a_giants_charge_and_give_it_no_cover():
    battle = position(
        [unit("oni", 24, 24)], [unit("samurai", 24, 18)], terrain=[area("woods", 20, 19, 28, 28)]
    )
    assert (forecast.charge(battle, 0, 1).needed, pools.save_pool(battle, 0, (1,)).rolled) == (5, 6)


def test_a_bowl_that_ends_in_contact_is_a_melee_but_no_charge():
    game = Game([unit("oni", 24, 24)], [unit("samurai", 24, 20, models=12)], momentum=False)
    game.give(Bowl(0, (24, 18)))
    assert (game.battle.in_melee(0), game.unit(0).charged, game.unit(0).bowed) == (True, False, True)


def test_a_bowl_that_ends_against_a_fleeing_unit_cuts_it_down():
    fleeing = unit("samurai", 24, 20, models=12, fleeing=True)
    game = Game([unit("oni", 24, 24)], [fleeing, FAR_OFF], momentum=False)
    game.give(Bowl(0, (24, 18)))
    assert (game.last(CutDown), game.unit(1).status) == (CutDown(1, 0), "lost")


@pytest.mark.parametrize(
    ("enemy", "carrying", "melee", "held"),
    [
        pytest.param(unit("samurai", 24, 22.5), None, (9, 1), 1, id="it kills"),
        pytest.param(unit("samurai", 24, 22.5), 2, (9, 1), 2, id="its hand is full"),
        pytest.param(unit(profile("general", earth=9), 24, 22), None, (9, 1), None, id="it only wounds"),
        pytest.param(unit("general", 24, 22), None, (9, 1), 1, id="it slays a hero"),
        pytest.param(unit(FRAIL, 24, 21), None, (9, 1), None, id="it slays a giant"),
    ],
)
def test_a_giant_picks_up_one_model_that_it_kills(enemy, carrying, melee, held):
    game = Game([unit("oni", 24, 24, carrying=carrying)], [enemy, FAR_OFF], phase="fire")
    rig(game, melee=melee, honour=9)
    assert (game.unit(0).carrying, len(game.all(PickedUp))) == (held, int(held == 1))
    assert game.last(Casualties).unit == 1


@pytest.mark.parametrize(("roll", "rest"), [("throw 3 3 2", []), ("throw 3 3 3", ["skittles 2"])])
def test_a_throw_adds_up_air_and_one_more_die_to_reach_the_range_and_bows_the_giant(roll, rest):
    game = Game([unit("oni", 24, 24, carrying=1)], [unit("samurai", 24, 13.5)], phase="air")
    game.give(Throw(0, 1), roll, *rest)
    assert (len(game.last(Threw).downed), game.unit(0).bowed) == (2 * len(rest), True)


def test_a_giant_slain_in_fire_topples_after_the_broken_have_run():
    game = Game([unit(FRAIL, 24, 24), unit("ronin", 40, 30)], [unit("samurai", 24, 22.5)], phase="fire")
    rig(game, melee=5, flight=9, topple=12)
    assert [type(event) for event in game.events if isinstance(event, Fled | Toppled)] == [Fled, Toppled]
    assert game.last(Toppled).downed == ()


def test_a_giant_shot_dead_topples_at_once():
    game = Game([unit("samurai-archers", 24, 24)], [unit(FRAIL, 24, 19), FAR_OFF], phase="air")
    game.match.answer(Shoot(0, 1))
    rig(game, missile=9, topple=6)
    assert sorted(game.unit(0).downed) == [0, 1, 2]


def test_followers_do_not_screen_a_giant():
    game = Game([unit("samurai-archers", 24, 24)], [unit("oni", 24, 12), unit("ronin", 24, 16)], phase="air")
    assert game.decision.allows(Shoot(0, 1))


def test_a_giant_cannot_join_a_unit():
    game = Game([unit("oni", 24, 26), unit("ronin", 24, 20)], [FAR_OFF])
    assert "cannot join" in game.refusal(Join(0, 1, ((24, 23.5),)))


def test_a_giant_neither_makes_nor_answers_a_challenge():
    heroes = [unit("general", 24, 20), unit("oni", 24, 17)], [unit("champion", 24, 19), unit("oni", 26, 20)]
    game = Game(*heroes, phase="void")
    assert "A giant neither" in game.refusal(Challenge(0, 3))
    assert game.refusal(Challenge(1, 2))
    assert game.decision.allows(Challenge(0, 2))


@pytest.mark.parametrize(("wounds", "challenges"), [(0, 1), (2, 0)])
def test_the_dust_clears_before_a_challenge_which_lapses_if_its_hero_is_dead(wounds, challenges):
    led = [unit("ronin", 24, 20, downed=(1, 6)), unit("general", leads=1, wounds=wounds)]
    game = Game([unit("champion", 24, 20.5)], led, phase="void")
    game.match.answer(Challenge(0, 2))
    rig(game, honour=9)
    assert (game.unit(1).shattered, len(game.all(Challenged))) == (False, challenges)


def test_the_dust_clears_before_a_wavering_unit_runs():
    game = Game([unit("samurai", 24, 20, wavering=True, downed=(0,))], [unit("ronin", 24, 20)], phase="void")
    rig(game, survival=9)
    assert [type(e) for e in game.events if isinstance(e, DustCleared | Fled)][:2] == [DustCleared, Fled]


def test_a_game_that_is_conceded_while_a_giant_still_reels_can_be_saved(tmp_path):
    dying = unit(FRAIL, 10, 21.5, downed=(0,))
    foes = [unit("ronin", 10, 20), unit("ronin", 24, 20), unit("goblins", 24, 22, 0)]
    game = Game([dying, unit("samurai", 24, 20)], foes, phase="fire")
    game.roll("survival 1")
    game.give(Concede())
    write_save(path := tmp_path / "save.json", game.match, ("human", "human"))
    assert read_save(path, {"battle": BATTLE}).resume()[0].outcome.winner == 1


def test_the_forecast_of_dust_counts_every_fall_of_the_dice():
    battle = position([unit("goblins", 24, 20, downed=(0, 1)), unit("general", leads=0)], [FAR_OFF])
    real = Counter()
    for faces in product(range(1, 11), repeat=2):
        match = match_at(battle)
        for answer in (ClearDust(0), faces):
            match.answer(answer)
        real[6 - match.state.units[0].models + match.state.units[1].wounds] += 0.01
    foretold = forecast.dust_losses(battle, [(0, 0), (0, 1), (0, 1)])
    assert list(foretold[0]) == pytest.approx([real[count] for count in range(3)])


@pytest.mark.parametrize(
    "target",
    [
        [unit(profile("goblins", honour=10), 24, 12)],
        [unit(profile("goblins", honour=10), 24, 12, models=3, downed=(0, 2)), unit("general", leads=1)],
        [unit(profile("shugenja", honour=10), 24, 12, downed=(0,))],
    ],
    ids=["steady", "shattered", "a downed hero"],
)
def test_the_forecast_of_a_throw_agrees_with_many_real_ones(target):
    battle = position([unit("oni", 24, 24, carrying=1)], target, phase="air")
    real, dice, throws = Counter(), SeededDice(1), 400

    def settle(match):
        while isinstance(roll := match.request, Roll):
            match.answer((9,) * roll.count if roll.kind == "honour" else dice.roll(roll))

    for _ in range(throws):
        match, lost = match_at(battle), []
        match.watcher = lambda e, _, lost=lost: isinstance(e, Casualties) and lost.append(e.models + e.wounds)
        match.answer(Throw(0, 1))
        settle(match)
        for id in shattered(match.state):
            while not match.request.allows(ClearDust(id)):
                match.answer(Pass())
            match.answer(ClearDust(id))
            settle(match)
        real[sum(lost)] += 1 / throws
    _, losses = forecast.throwing(battle, 0, 1)
    assert sum(losses) == pytest.approx(1)
    assert max(real) < len(losses)
    assert list(losses) == pytest.approx([real[count] for count in range(len(losses))], abs=0.06)
