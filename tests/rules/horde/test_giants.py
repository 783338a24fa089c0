"""What giants and dust do only in Horde."""

import pytest

from game.engine.ruleset import Outcome
from game.engine.saves import read_save, write_save
from game.rules.giants import Corpse, PickedUp, Toppled, Trampled
from game.rules.horde.events import Casualties, DustCleared, Exchanged, Moved
from game.rules.horde.orders import Attack, Bowl, Cast, ClearDust, Engage, Move, Rest, Shoot, Throw
from game.rules.horde.ruleset import HORDE
from tests.support.battles import area
from tests.support.both_rulesets import HORDE as KIT
from tests.support.hordes import Game, hits, mob

FAR_OFF = KIT.crowd((3, 3))
FOUR = (24, 24), (23, 23), (24, 23), (25, 23)
NOTHING = hits("melee", 0, 5), hits("defence", 0, 5)


def test_an_engaging_giant_downs_those_it_touches_whose_dust_clears_before_it_attacks():
    game = KIT.game([KIT.giant(24, 30)], [KIT.crowd(*FOUR)])
    game.give(Engage(0, 1, ((24, 27),)), "survival 3", *NOTHING)
    assert [type(e) for e in game.events[:4]] == [Moved, Trampled, DustCleared, Casualties]
    assert (game.last(Trampled).downed, game.unit(1).models) == (((1, 0),), 3)


def test_a_forced_bowl_goes_a_stick_further_for_a_marker():
    game = KIT.game([KIT.giant(24, 30)], [KIT.crowd((24, 24))], momentum=False)
    game.give(Bowl(0, (24, 21), forced=True))
    assert (game.at(0), game.unit(0).fatigue, game.match.state.fights) == (24 + 21j, 1, ())


@pytest.mark.parametrize(
    ("order", "rolls"),
    [
        pytest.param(Attack(0, 1), [hits("melee", 2, 5), hits("defence", 1, 5)], id="attacking"),
        pytest.param(Attack(1, 0), [hits("melee", 1, 5), hits("defence", 1, 5)], id="in a draw"),
        pytest.param(
            Attack(1, 0),
            [NOTHING[0], hits("defence", 1, 5), hits("melee", 1, 5), NOTHING[1]],
            id="countering",
        ),
    ],
)
def test_a_giant_picks_up_a_model_that_it_kills(order, rolls):
    game = KIT.game([KIT.giant(24, 26)], [KIT.crowd(*FOUR)], turn=order.unit)
    game.give(order, *rolls)
    assert (game.unit(0).carrying, game.unit(1).carrying) == (1, None)


@pytest.mark.parametrize(
    ("carrying", "enemy", "blows"),
    [
        pytest.param(None, KIT.crowd(*FOUR), 0, id="it kills nobody"),
        pytest.param(2, KIT.crowd(*FOUR), 1, id="its hand is full"),
        pytest.param(None, KIT.giant(24, 23), 1, id="it wounds a giant"),
    ],
)
def test_when_a_giant_picks_up_nothing(carrying, enemy, blows):
    game = KIT.game([KIT.giant(24, 26, carrying=carrying)], [enemy, FAR_OFF])
    game.give(Attack(0, 1), hits("melee", blows, 5), hits("defence", 0, 5))
    assert (game.unit(0).carrying, game.all(PickedUp)) == (carrying, [])


def test_a_thrown_body_spares_the_leader_to_the_last():
    game = KIT.game([KIT.giant(24, 30, carrying=1)], [KIT.crowd(*FOUR)])
    game.give(Throw(0, 1), "throw 5", "skittles 3")
    assert sorted(game.unit(1).downed) == [1, 2, 3]


def test_a_giant_that_is_slain_in_melee_falls_on_its_killers():
    game = KIT.game([KIT.crowd((24, 24))], [KIT.giant(24, 26, wounds=1, carrying=0), FAR_OFF])
    game.give(Attack(0, 1), hits("melee", 1, 5), hits("defence", 0, 5), "topple 12")
    assert (game.last(Toppled).downed, game.match.state.fights) == (((0, 0),), ())


def test_a_giant_that_marches_itself_to_death_falls_where_the_march_ended():
    game = KIT.game([KIT.giant(24, 30, wounds=2, fatigue=2), KIT.crowd((40, 30))], [FAR_OFF])
    game.give(Move(0, ((24, 22),), forced=True), "topple 1")
    assert game.match.state.corpses == (Corpse(0, (24, 22), 1.5, 1),)


def test_a_corpse_neither_takes_away_a_hill_nor_gives_cover():
    game = Game(
        [mob("archers", 24, 24)],
        [mob("samurai", 24, 12), mob("golem", 4, 4)],
        terrain=[area("hill", 20, 8, 28, 13)],
    )
    game.horde.lay((Corpse(2, (21, 12), 1.5, 3),))
    game.give(Shoot(0, 1), hits("shoot", 0, 3), hits("defence", 0, 6))


def test_a_save_made_while_a_mob_is_shattered_does_not_hold_its_fate(tmp_path):
    game = Game([mob("sorcerers-circle", 24, 24)], [mob("samurai", 24, 12)])
    game.give(Cast(0, 1), "cast 1 6")
    write_save(path := tmp_path / "dust.json", game.match, ("human", "human"))
    assert "survival" not in path.read_text()
    models = []
    for faces in ((2, 2, 2), (3, 3, 3)):
        match, _ = read_save(path, {"horde": HORDE}).resume()
        for answer in (ClearDust(1), faces):
            match.answer(answer)
        models.append(match.state.units[1].models)
    assert models == [10, 7]


def test_a_mob_engages_before_the_dust_clears_and_then_fights_those_who_stand():
    game = Game([mob("samurai", 24, 22)], [mob("samurai", 24, 14, downed=tuple(range(1, 7)))])
    game.engage(0, 1, hits("survival", 1, 6), hits("melee", 0, 5 + 2), hits("defence", 0, 5))
    told = [type(event) for event in game.events if isinstance(event, Moved | DustCleared | Exchanged)]
    assert told == [Moved, DustCleared, Exchanged]


def test_if_nobody_stands_the_engaging_mob_stays_where_it_ended():
    game = KIT.game([KIT.crowd((24, 30))], [KIT.crowd((24, 24), downed=(0,)), FAR_OFF])
    game.give(Engage(0, 1, ((24, 26),)), "survival 6")
    assert (game.at(0), game.match.state.fights) == (pytest.approx(24 + 25j, abs=0.02), ())


def test_downed_models_still_take_up_room():
    game = KIT.game([KIT.crowd((24, 30)), KIT.crowd((24, 27), downed=(0,))], [FAR_OFF])
    assert "blocked by Samurai" in game.refusal(Move(0, ((24, 24),)))


@pytest.mark.parametrize(
    ("rounds", "rolls", "outcome"),
    [(1, ["survival 6"], Outcome(0, "destroyed more of the enemy")), (2, [], None)],
)
def test_the_dust_clears_before_the_final_score_but_not_at_the_end_of_other_rounds(rounds, rolls, outcome):
    enemy = KIT.crowd((24, 12), (25, 12), downed=(1,), marked=True)
    game = KIT.game([KIT.crowd((24, 30))], [enemy], rounds=rounds)
    game.give(Rest(0), *rolls)
    assert (game.unit(1).shattered, game.match.outcome) == (rounds == 2, outcome)


def test_the_last_dust_can_topple_a_giant_whose_victims_roll_too():
    enemy = KIT.giant(24, 26, wounds=2, downed=(0,), marked=True)
    game = KIT.game([KIT.crowd((24, 30))], [enemy], rounds=1)
    game.give(Rest(0), "survival 6", "topple 6", "survival 6")
    assert [unit.status for unit in game.match.state.units] == ["lost", "lost"]
