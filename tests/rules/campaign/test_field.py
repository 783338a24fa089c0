import pytest

from game.engine.requests import Pass
from game.rules.campaign.orders import Advance, Attack, FallBack, Settle, TakeField
from tests.support.wars import BAY, CITADEL, HAMLET, HILLS, KEEP, MARKET, MEADOW, PIT, WOOD, war


def taken(own="samurai levy", enemy=None):
    game = war({MEADOW: own}, enemy or {HILLS: "samurai+ levy"}, field_battles=1)
    game.give(TakeField(HILLS, "battle", (0, 1)))
    return game


def test_it_spends_every_attack_and_one_of_the_wars_field_battles():
    game = taken("samurai levy levy")
    assert game.refusal(Pass()) == "The fight on the table must be finished first."
    game.give(Settle(False))
    assert [game.decision.allows(Attack((id,), HILLS)) for id in range(3)] == [False, False, True]
    assert game.refusal(TakeField(HILLS, "horde", (2,))) == "You have no field battles left in this war."


def test_the_destroyed_are_lost_the_shaken_take_a_hit_and_slayers_are_promoted():
    game = taken()
    game.give(Settle(False, lost=(2,), shaken=(1,)))
    assert [game.side_up(id) for id in range(4)] == ["veteran", None, None, "veteran"]
    assert game.war.owners[HILLS] == 1


def test_a_beaten_defender_falls_back_and_the_attacker_may_advance():
    game = taken()
    game.give(Settle(True, shaken=(2,)))
    assert [(chit.province, chit.veteran) for chit in game.war.army(1)] == [(MARKET, False)] * 2
    game.give(Advance((0,)))
    assert game.war.owners[HILLS] == 0


def test_those_with_no_room_to_fall_back_take_a_hit_and_stay():
    game = taken(enemy={HILLS: "samurai+ levy+ levy", MARKET: "levy levy levy"})
    game.give(Settle(True))
    assert [game.side_up(id) for id in (2, 3, 4)] == ["veteran", "green", None]
    assert ([game.war.chits[id].province for id in (2, 3)], game.asking) == ([MARKET, HILLS], (0, "march"))


def test_the_loser_chooses_where_to_fall_back():
    game = war({KEEP: "samurai"}, {MEADOW: "levy"}, field_battles=1)
    game.give(TakeField(MEADOW, "horde", (0,)))
    game.give(Settle(True))
    assert (game.asking, game.decision.refuges) == ((1, "fall back"), [HILLS, WOOD])
    assert not game.decision.allows(FallBack(PIT))
    game.give(FallBack(WOOD))
    assert game.war.owners[WOOD] == 1


def test_a_defender_meets_all_who_could_attack():
    game = war({KEEP: "levy", WOOD: "levy", BAY: "war-junk"}, {MEADOW: "levy"}, field_battles=1)
    game.give(Attack((0,), MEADOW))
    assert game.asking == (1, "defence")
    game.give(TakeField(MEADOW, "battle"))
    assert (game.war.field.attackers, game.war.fields_taken, game.asking) == ((0, 1), [0, 1], (1, "field"))


def test_a_defender_is_asked_once_a_turn_for_each_province():
    game = war({KEEP: "levy levy"}, {MEADOW: "levy"}, field_battles=1)
    game.give(Attack((0,), MEADOW))
    game.give(Pass(), "field 1")
    game.attack(1, MEADOW, 1)
    assert game.asking == (0, "march")


@pytest.mark.parametrize(
    ("order", "reason"),
    [
        (TakeField(CITADEL, "battle", (0,)), "The field is never taken at sea or against a castle."),
        (TakeField(BAY, "battle", (0,)), "The field is never taken at sea or against a castle."),
        (TakeField(HILLS, "skirmish", (0,)), "A Skirmish needs a hero on each side."),
        (TakeField(HILLS, "skirmish", (0, 1)), None),
    ],
)
def test_where_the_field_may_be_taken(order, reason):
    enemy = {CITADEL: "levy", BAY: "war-junk", HILLS: "hero"}
    assert (
        war({MARKET: "levy hero"}, enemy, owners={HAMLET: 1}, field_battles=1).decision.refusal(order)
        == reason
    )


@pytest.mark.parametrize("result", [Settle(True, (0,), (0,)), Settle(True, (9,))])
def test_a_result_names_only_those_who_fought_and_each_once(result):
    assert taken().refusal(result).startswith("Name each chit at most once")
