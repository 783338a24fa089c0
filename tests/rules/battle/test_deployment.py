import pytest

from game.engine.match import Match
from game.engine.requests import Pass
from game.rules.battle.orders import Deploy, Join
from game.rules.battle.ruleset import BATTLE
from game.rules.events import LeftOut
from tests.support.battles import DOWN, UP, Game, area, setup, unit


def deploying(**terms):
    return Game(
        [unit("samurai"), unit("general"), unit("scouts")],
        [unit("ronin")],
        phase="deployment",
        turn=1,
        **terms,
    )


def test_the_defender_places_first():
    assert Match.begin(BATTLE, setup([unit("samurai")], [unit("ronin")])).request.side == 1


def test_the_players_place_units_in_turn_until_all_are_down():
    game = deploying()
    assert "still waiting" in game.refusal(Deploy(0, (24, 28), UP, 3))
    assert "still waiting" in game.refusal(Pass())
    game.give(Deploy(3, (24, 8), DOWN, 2))
    game.give(Deploy(0, (24, 28), UP, 6))
    game.give(Join(1, 0))
    game.give(Deploy(2, (10, 27.5), UP))
    assert (game.battle.round, game.unit(0).leader, game.unit(0).bowed) == (1, 1, False)
    assert min(place.imag for place in game.battle.formation(2).places) >= 27.5


def test_a_unit_must_stand_wholly_in_its_zone_on_free_ground():
    game = deploying(terrain=[area("water", 0, 0, 10, 9)])
    assert "deployment zone" in game.refusal(Deploy(3, (24, 9.1), DOWN, 3))
    assert "Deep water" in game.refusal(Deploy(3, (11, 8), DOWN, 3))
    assert "from 1 to 6 files" in game.refusal(Deploy(3, (24, 8), DOWN, 7))


def test_a_unit_for_which_the_zone_has_no_room_is_left_out():
    game = deploying(terrain=[area("water", 0, 0, 8, 2)], size=(8, 8))
    match = Match.begin(BATTLE, game.battle.setup, lambda event, _: game.events.append(event))
    assert (game.last(LeftOut), match.state.units[3].status) == (LeftOut(3), "lost")


def test_fixed_places_need_no_deployment_but_must_be_legal():
    match = Match.begin(BATTLE, setup([unit("samurai", 24, 20)], [unit("ronin", 24, 10)]))
    assert (match.state.round, match.request.kind) == (1, "water")
    with pytest.raises(ValueError, match="Ronin cannot stand"):
        Match.begin(BATTLE, setup([unit("samurai", 24, 20)], [unit("ronin", 24, 21)]))
