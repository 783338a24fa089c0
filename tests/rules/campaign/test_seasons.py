import pytest

from game.content.campaign import scenarios
from game.engine.dice import SeededDice, roll_on
from game.engine.match import Match
from game.engine.requests import Concede, Pass
from game.rules.campaign.events import Attacked, TurnBegan
from game.rules.campaign.orders import March
from game.rules.campaign.ruleset import CAMPAIGN
from tests.support.wars import CITADEL, HAMLET, HILLS, KEEP, MARKET, MEADOW, PIT, WOOD, Fought, war


def pass_until(game, done):
    while not done():
        game.give(Pass())


def four_clans():
    return Fought(Match.begin(CAMPAIGN, scenarios.load("campaign/four-clans")))


def test_who_goes_first_rotates():
    game = four_clans()
    pass_until(game, lambda: game.war.round == 3)
    assert [event.side for event in game.all(TurnBegan)] == [1, 2, 3, 1, 2, 3, 0, 2]


def test_a_clan_begins_with_six_koku_and_twenty_in_chits():
    state = CAMPAIGN.begin(scenarios.load("campaign/four-clans"))
    assert state.koku == [6] * 4
    assert [sum(state.kind(chit).cost for chit in state.army(side)) for side in range(4)] == [20] * 4


def test_conquest_is_judged_as_a_turn_begins():
    game = war({HILLS: "levy"})
    game.give(March((0,), MARKET))
    assert game.match.outcome is None
    pass_until(game, lambda: game.match.outcome)
    assert (game.war.round, game.match.outcome.reason) == (2, "held 3 of the 4 towns and castles")


def test_a_town_won_back_in_time_saves_the_war():
    game = war({HILLS: "levy"}, {WOOD: "cavalry"}, owners={MEADOW: 1})
    game.give(March((0,), MARKET))
    pass_until(game, lambda: game.war.turn == 1)
    game.give(March((1,), KEEP))
    pass_until(game, lambda: game.war.turn == 0)
    assert game.match.outcome is None


@pytest.mark.parametrize(("name", "needed", "of"), [("two-clans", 5, 6), ("four-clans", 7, 12)])
def test_the_towns_and_castles_needed(name, needed, of):
    setup = scenarios.load(f"campaign/{name}")
    assert (setup.strongholds_to_win, len(setup.board.strongholds)) == (needed, of)


@pytest.mark.parametrize(
    ("enemy", "owners", "winner", "reason"),
    [
        ({}, {WOOD: 0}, 0, "had the highest income"),
        ({}, {HAMLET: None, WOOD: 0, PIT: 0}, 1, "held the most towns and castles"),
        ({CITADEL: "levy"}, {}, 1, "had the most chits"),
        ({}, {}, None, "no clan had the better of it"),
    ],
)
def test_after_the_last_season(enemy, owners, winner, reason):
    game = war({}, enemy, owners=owners, season=12)
    pass_until(game, lambda: game.match.outcome)
    assert (game.match.outcome.winner, game.match.outcome.reason) == (winner, reason)


def test_the_others_fight_on_when_one_concedes():
    game = four_clans()
    for side in range(3):
        assert (game.match.outcome, game.asking[0]) == (None, side)
        game.give(Concede())
        assert not game.war.army(side) + game.war.holdings(side)
    assert game.match.outcome.winner == 3


def to_the_invaders_turn(game):
    pass_until(game, lambda: game.asking[1] == "invasion")


def test_two_invaders_a_season_come_out_and_march_on_the_nearest_town_or_castle():
    game = war(invasion=True)
    to_the_invaders_turn(game)
    game.roll("invasion 1 5")
    assert [(c.kind, c.province) for c in game.war.army(2)] == [("levy", PIT), ("plague", PIT)]
    to_the_invaders_turn(game)
    game.roll("invasion 6 6")
    assert [chit.province for chit in game.war.army(2)] == [WOOD, WOOD, PIT, PIT]


def test_a_garrison_on_the_pit_takes_a_hit_for_each_that_it_stops():
    game = war({PIT: "samurai+ levy"}, invasion=True)
    to_the_invaders_turn(game)
    game.roll("invasion 1 1")
    assert (game.side_up(0), game.side_up(1), game.war.army(2)) == ("green", None, [])


def test_the_invaders_attack_and_can_put_a_clan_out_but_never_win():
    game, dice = war({MEADOW: "levy"}, invasion=True), SeededDice(1)
    while not game.match.outcome:
        game.match.answer(Pass())
        roll_on(game.match, dice)
    assert game.all(Attacked) and len(game.war.strongholds(2)) >= 2
    assert game.match.outcome.winner in (0, 1, None) and any(game.war.out)
