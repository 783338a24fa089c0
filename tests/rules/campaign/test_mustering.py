import pytest

from game.engine.match import Match
from game.engine.requests import Pass
from game.rules.campaign.orders import March, Muster, Promote
from game.rules.campaign.ruleset import CAMPAIGN
from tests.support.wars import BAY, HAMLET, HILLS, KEEP, MARKET, MEADOW, Fought, war

INCOME = 3 + 2 + 1


def test_a_turn_begins_by_collecting():
    assert war(koku=4).war.koku == [4 + INCOME, 0]


def test_each_town_or_castle_musters_or_promotes_two_who_then_cannot_act():
    game = war({KEEP: "levy"}, koku=20)
    game.give(Muster("samurai", KEEP))
    game.give(Promote(0))
    assert (game.war.koku[0], game.side_up(0), game.side_up(1)) == (20 + INCOME - 7, "veteran", "green")
    assert game.refusal(Muster("levy", KEEP)) == "Keep has had its two chits this turn."
    assert not any(game.decision.allows(March((id,), MEADOW)) for id in (0, 1))
    assert game.decision.allows(Muster("levy", HAMLET))


def test_the_first_march_ends_the_muster():
    game = war({KEEP: "levy"})
    game.give(March((0,), MEADOW))
    assert game.refusal(Muster("levy", KEEP)) == "Mustering comes before the first march or attack."


@pytest.mark.parametrize(
    ("garrison", "enemy", "besieged"),
    [
        ("levy", {MEADOW: "levy"}, False),
        ("levy", {MEADOW: "levy levy"}, True),
        ("", {MEADOW: "levy"}, True),
        ("levy", {MEADOW: "levy", BAY: "war-junk"}, True),
        ("levy", {BAY: "war-junk levy levy"}, False),
        ("", {HILLS: "levy levy"}, False),
    ],
)
def test_a_siege(garrison, enemy, besieged):
    game = war({KEEP: garrison}, enemy)
    assert game.decision.allows(Muster("levy", KEEP)) is not besieged
    assert game.decision.allows(Promote(0)) is bool(garrison and not besieged)


def test_a_junk_is_launched_and_promoted_beside_a_town_or_castle():
    game = war(koku=9)
    game.give(Muster("war-junk", KEEP, BAY))
    game.give(Promote(0))
    assert (game.war.chits[0].province, game.side_up(0)) == (BAY, "veteran")
    assert not game.decision.allows(Muster("levy", KEEP))


@pytest.mark.parametrize(
    ("order", "reason"),
    [
        (Muster("levy", MEADOW), "Chits are mustered and promoted only in a town or castle."),
        (Muster("levy", MARKET), "Market is not yours."),
        (Muster("levy", HAMLET), "Hamlet holds 4 chits already."),
        (Muster("plague", KEEP), "Your clan has no such chit."),
        (Muster("hero", KEEP), "A clan has one hero at a time."),
        (Muster("war-junk", HAMLET, BAY), "A junk needs a sea beside Hamlet, with room and no enemy."),
        (Muster("levy", KEEP, BAY), "Only a junk goes to sea."),
        (Promote(0), "It is a veteran already."),
    ],
)
def test_refusals(order, reason):
    assert war({HAMLET: "hero+ levy levy levy"}, koku=9).refusal(order) == reason


def test_a_clan_spends_no_more_than_it_has():
    assert war().refusal(Muster("hero", KEEP)) == "Doji Hoturi costs 7 koku, and you have 6."


def test_a_chosen_start_is_bought_with_twenty_koku_and_what_is_left_is_lost():
    game = Fought(Match.begin(CAMPAIGN, war(chosen_start=True).war.setup))
    assert (game.asking, game.war.koku) == ((1, "opening"), [20, 20])
    for _ in range(3):
        game.give(Muster("samurai", HILLS))
    assert game.refusal(March((0,), MARKET)) == "The war has not begun."
    game.give(Pass())
    game.give(Pass())
    assert (game.asking, game.war.koku) == ((0, "muster"), [6 + INCOME, 6])
