import pytest

from game.engine.requests import Pass
from game.rules.campaign.marching import routes
from game.rules.campaign.orders import Attack, March
from tests.support.wars import BAY, CITADEL, HAMLET, HILLS, KEEP, MARKET, MEADOW, STRAIT, WOOD, war


def ends(game, id=0):
    return set(routes(game.war, game.war.chits[id]))


def test_foot_go_one_province_and_horse_two():
    game = war({KEEP: "levy cavalry"})
    assert (ends(game), ends(game, 1)) == ({MEADOW, HAMLET}, {MEADOW, HAMLET, HILLS, WOOD})


def test_entering_an_empty_province_captures_it_and_ends_the_move_but_not_the_turn():
    game = war({MEADOW: "cavalry"}, {MARKET: "levy"})
    game.give(March((0,), HILLS))
    assert (game.war.owners[HILLS], ends(game)) == (0, set())
    assert game.decision.allows(Attack((0,), MARKET))


def test_a_province_stays_captured_when_it_is_left():
    game = war({WOOD: "levy"})
    game.give(March((0,), MEADOW))
    assert game.war.owners[WOOD] == 0


def test_horse_pass_through_a_full_province_and_may_split_their_move():
    game = war({KEEP: "cavalry", MEADOW: "levy levy levy levy"})
    assert ends(game) == {HAMLET, HILLS, WOOD}
    game.give(March((0,), HAMLET))
    assert ends(game) == {KEEP}


def test_boarding_takes_the_turn_and_the_junk_may_still_sail():
    game = war({KEEP: "cavalry levy levy", BAY: "war-junk"}, {CITADEL: "levy"})
    assert game.refusal(March((0, 1, 2), BAY)) == "Bay has room for only 2 more."
    game.give(March((0, 1), BAY))
    game.give(March((3,), STRAIT))
    assert [(chit.province, chit.aboard) for chit in game.war.cargo(3)] == [(STRAIT, 3)] * 2
    assert game.refusal(Attack((0,), CITADEL)) == "Cavalry has spent this turn boarding."


def test_landing_is_a_whole_move_and_captures():
    game = war({BAY: "war-junk cavalry"})
    assert ends(game, 1) == {KEEP, MEADOW, MARKET}
    game.give(March((1,), MARKET))
    assert (game.war.owners[MARKET], game.war.cargo(0), ends(game, 1)) == (0, [], set())


def test_horse_cannot_ride_to_the_shore_and_board():
    assert BAY not in ends(war({HAMLET: "cavalry", BAY: "war-junk"}))


def test_a_clan_with_no_town_or_castle_is_out():
    game = war({HILLS: "levy"}, {WOOD: "samurai"}, owners={CITADEL: None})
    game.give(March((0,), MARKET))
    assert (game.war.army(1), game.war.holdings(1)) == ([], [])
    assert (game.match.outcome.winner, game.match.outcome.reason) == (0, "was the last clan left")


@pytest.mark.parametrize(
    ("order", "reason"),
    [
        (March((0,), HILLS), "The enemy holds Hills."),
        (March((0,), KEEP), "Keep holds 4 chits."),
        (March((0,), HAMLET), "Hamlet is too far for Levy."),
        (March((0,), MEADOW), "Levy is there already."),
        (March((0,), STRAIT), "You have no junk with room in Strait."),
        (March((5,), MEADOW), "A junk stays at sea."),
    ],
)
def test_refusals(order, reason):
    game = war({MEADOW: "levy", KEEP: "levy levy levy levy", BAY: "war-junk"}, {HILLS: "levy"})
    assert game.refusal(order) == reason


def test_a_march_can_be_taken_back_until_a_die_is_rolled():
    game = war({KEEP: "levy"}, {HILLS: "levy"})
    game.give(Pass())
    game.give(March((0,), MEADOW))
    game.match.undo()
    assert game.war.chits[0].province == KEEP
    game.give(March((0,), MEADOW))
    game.attack(0, HILLS, 1)
    assert not game.match.undoable
