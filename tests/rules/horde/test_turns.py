"""The activation die, gems, and who goes next."""

import pytest

from game.engine.match import Match
from game.engine.requests import Pass
from game.rules.horde.events import ActivationRolled, LeftToFinish, RoundBegan
from game.rules.horde.orders import ClearDust, Deploy, Rest, Shoot
from game.rules.horde.ruleset import HORDE
from tests.support.battles import area
from tests.support.hordes import Game, hits, mob, profile, setup
from tests.support.scripted import Scripted


def line(y, count, first="samurai"):
    return [mob("samurai" if at else first, 4 + 4 * at, y, models=1) for at in range(count)]


@pytest.mark.parametrize(
    ("face", "morale", "terms", "activations"),
    [
        (1, 0, {}, 1),
        (2, 0, {}, 2),
        (3, 0, {}, 2),
        (4, 0, {}, 3),
        *((wild, morale, {}, min(morale, 3)) for wild in (5, 6) for morale in (0, 1, 2, 5)),
        (6, 5, {"activation_cap": 4}, 4),
        (6, 5, {"activation_cap": 9}, 5),
        (4, 0, {"activation_cap": 1}, 3),
        (4, 0, {"die_sides": 8}, 3),
    ],
)
def test_the_activation_die_says_how_many_mobs_act_before_play_passes(face, morale, terms, activations):
    game = Game(line(30, 7, profile("samurai", morale=morale)), line(4, 2), activations=0, **terms)
    assert game.match.request.sides == 6
    game.roll(f"activation {face}")
    for id in range(activations):
        game.give(Rest(id))
    assert (game.last(ActivationRolled).activations, game.asking) == (activations, (1, "activation"))
    assert game.horde.activations == 0


def test_morale_points_add_up_over_living_mobs_marked_or_not():
    army = [mob("generals-guard", 10, 30, marked=True), mob("baggage-train", 20, 30)]
    army += [mob("generals-guard", status="lost"), *line(22, 5)]
    game = Game(army, [mob("generals-guard", 24, 5)], activations=0, activation_cap=9)
    game.roll("activation 5")
    assert game.horde.activations == 3


def test_a_mob_with_a_gem_cannot_act_again_and_nobody_passes():
    game = Game(line(30, 3), line(4, 1))
    game.give(Rest(0))
    assert "has a gem" in game.refusal(Rest(0))
    assert "enemy's" in game.refusal(Rest(3))
    assert "Activate one" in game.refusal(Pass())


def test_once_one_side_has_marked_every_mob_the_other_activates_the_rest_without_rolling():
    game = Game(line(30, 1), line(4, 5))
    game.give(Rest(0))
    assert game.last(LeftToFinish) == LeftToFinish(1, 5)
    for id in range(1, 6):
        game.give(Rest(id))
    assert (game.horde.round, any(unit.marked for unit in game.horde.units)) == (2, False)


@pytest.mark.parametrize("began", [0, 1])
@pytest.mark.parametrize("smaller", [0, 1])
def test_the_side_that_finished_first_begins_the_next_round(smaller, began):
    game = Game(line(30, 1 + 2 * smaller), line(4, 3 - 2 * smaller), turn=began, activations=1)
    while game.horde.round == 1:
        if not game.horde.activations:
            game.roll("activation 1")
        game.give(Rest(game.decision.units[0]))
    assert (game.last(RoundBegan), game.asking) == (RoundBegan(2, smaller), (smaller, "activation"))


def test_a_side_whose_last_unmarked_mob_is_killed_has_finished():
    game = Game(
        [mob("archers", 24, 24), *line(32, 2)],
        [mob("samurai", 24, 12, models=1), mob("samurai", 4, 4, marked=True)],
        activations=1,
    )
    game.give(Shoot(0, 3), hits("shoot", 1, 3), hits("defence", 0, 5))
    game.give(Rest(1))
    game.give(Rest(2))
    assert game.last(RoundBegan) == RoundBegan(2, 1)


def test_clearing_the_dust_and_the_order_that_follows_are_one_activation():
    game = Game([mob("samurai", 24, 24, downed=(1,)), *line(32, 3)], line(4, 1))
    assert "clear the dust" in game.refusal(Rest(0))
    assert "not shattered" in game.refusal(ClearDust(1))
    game.give(ClearDust(0), "survival 1")
    assert "belongs to Samurai" in game.refusal(Rest(1))
    game.give(Rest(0))
    assert game.horde.activations == 2


def test_a_mob_that_never_gets_up_has_used_the_activation():
    game = Game([mob("samurai", 24, 24, models=1, downed=(0,)), *line(32, 3)], line(4, 1))
    game.give(ClearDust(0), "survival 6")
    assert (game.unit(0).status, game.horde.activations) == ("lost", 2)


def test_the_defender_deploys_first_and_the_attacker_begins_round_one():
    game = Scripted(Match.begin(HORDE, setup([mob("samurai")], [mob("goblins"), mob("zombies")])))
    assert "still waiting" in game.refusal(Deploy(0, (24, 31)))
    assert "deployment zone" in game.refusal(Deploy(1, (24, 9)))
    for order in (Deploy(1, (12, 8.4)), Deploy(0, (24, 31)), Deploy(2, (36, 4))):
        game.give(order)
    assert max(y for _, y in game.unit(1).formation.spots) <= 8.5 + 1e-3
    assert (game.match.state.round, game.asking) == (1, (0, "activation"))


def test_a_mob_for_which_the_zone_has_no_room_is_lost():
    flooded = [area("water", 2, 0, 48, 10), area("water", 0, 3, 2, 10)]
    game = Scripted(Match.begin(HORDE, setup([mob("samurai", 24, 30)], [mob("goblins")], terrain=flooded)))
    assert (game.unit(1).status, game.match.outcome.winner) == ("lost", 0)
