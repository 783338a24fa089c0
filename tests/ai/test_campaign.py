"""Campaign's players, on the small board of `tests.support.wars`."""

import pytest
from msgspec.structs import replace

from game.ai.campaign.players import PLAYERS
from game.ai.player import ask
from game.engine.dice import SeededDice, roll_on
from game.rules.campaign import mustering
from game.rules.campaign.events import Attacked, Marched, Mustered
from tests.support.wars import BOARD, CITADEL, HAMLET, HILLS, KEEP, MARKET, MEADOW, PIT, WOOD, war

PARTED = replace(BOARD, links=tuple(link for link in BOARD.links if link.ends != (MEADOW, HILLS)))


def play(game, player="captain", seasons=0):
    """Side 0's turn, and then so many more seasons against a clan that does nothing."""
    match, dice = game.match, SeededDice(1)
    while (
        match.request and (game.war.turn == 0 or game.war.round <= seasons) and game.war.round <= seasons + 1
    ):
        own = match.request.side == 0
        match.answer(ask(PLAYERS[player], match, 1) if own else next(match.request.candidates()))
        roll_on(match, dice)
    return game


def test_it_spends_its_koku():
    game = play(war({}, {MARKET: "samurai samurai"}, koku=6))
    assert len(game.all(Mustered)) >= 3
    assert game.war.koku[0] < 2


def test_it_brings_chits_together_for_one_attack():
    game = play(war({KEEP: "samurai samurai", MEADOW: "samurai"}, {HILLS: "ashigaru+ ashigaru+"}))
    assert {event.attacker.id for event in game.all(Attacked)} == {0, 1, 2}


def test_it_besieges_a_town_that_it_cannot_take():
    game = play(war({MEADOW: "levy levy levy"}, {MARKET: "samurai+ samurai+"}, owners={HILLS: 0}))
    assert mustering.besieged(game.war, MARKET)


def test_it_garrisons_a_castle_that_the_enemy_could_walk_into():
    game = play(war({HAMLET: "samurai+ samurai+"}, {MEADOW: "cavalry"}))
    assert game.war.stack(KEEP)


def test_it_crosses_a_river_for_an_empty_province():
    game = play(war({MEADOW: "levy"}, {CITADEL: "samurai+"}, board=PARTED))
    assert game.war.owners[WOOD] == 0


def test_it_builds_a_junk_and_goes_by_sea_if_there_is_no_road():
    game = play(war({KEEP: "levy levy"}, {}, owners={WOOD: 0, PIT: 0}, board=PARTED), seasons=6)
    assert {"board", "land"} <= {event.gait for event in game.all(Marched)}
    assert 0 in (game.war.owners[MARKET], game.war.owners[CITADEL])


@pytest.mark.parametrize(("player", "attacks"), [("rush", True), ("hold", False)])
def test_only_rush_attacks_at_poor_odds(player, attacks):
    game = play(war({MEADOW: "levy"}, {HILLS: "samurai+"}), player)
    assert bool(game.all(Attacked)) == attacks
