import pytest

from game.rules.battle.events import ChargeRolled, CutDown
from game.rules.battle.orders import Charge
from game.table.contact import face_struck
from game.table.formations import gap_between
from tests.support.battles import DOWN, LEFT, RIGHT, UP, Game, area, unit

GOBLINS = unit("goblins", 24, 14)
"""From x = 22.5 to 25.5, and from y = 14 back to 12."""


def charging(charger=None, *, friends=(), enemies=(GOBLINS,), **terms):
    return Game([charger or unit("samurai", 24, 20), *friends], enemies, **terms)


def test_a_charge_succeeds_if_the_best_water_die_reaches_the_gap():
    game = charging()
    game.give(Charge(0, 1), "charge 1 6")
    assert game.battle.in_melee(0)
    assert game.unit(0).bowed and game.unit(0).charged


def test_a_failed_charge_goes_forward_by_its_lowest_die_and_bows():
    game = charging()
    game.give(Charge(0, 1), "charge 5 2")
    assert game.at(0) == 24 + 18j
    assert game.unit(0).bowed and not game.unit(0).charged


def test_a_failed_charge_stops_an_inch_short():
    game = charging(enemies=[unit("goblins", 24, 14.5)])
    game.give(Charge(0, 1), "charge 5 5")
    assert game.at(0) == pytest.approx(24 + 15.5j, abs=0.01)


def test_a_failed_charge_pays_nothing_for_slow_ground():
    game = charging(terrain=[area("rough", 20, 15, 28, 21)])
    game.give(Charge(0, 1), "charge 9 3")
    assert game.at(0) == 24 + 17j


def test_with_a_ten_two_dice_are_added():
    game = charging(unit("samurai", 24, 30))
    game.give(Charge(0, 1), "charge 10 6", "bonus 1")
    assert game.battle.in_melee(0)


@pytest.mark.parametrize(
    ("terrain", "needed"),
    [
        (area("ford", 20, 16, 28, 18), 8),
        (area("fence", 20, 17, 28, 17.25), 8),
        (area("road", 20, 5, 28, 30), 6),
    ],
)
def test_slow_ground_and_fences_lengthen_a_charge_and_a_road_does_not_shorten_it(terrain, needed):
    game = charging(terrain=[terrain])
    game.give(Charge(0, 1), "charge 1 1")
    assert game.last(ChargeRolled).needed == needed


def test_the_target_must_be_within_twenty_inches():
    assert charging(unit("samurai", 24, 34)).decision.allows(Charge(0, 1))
    assert 'at most 20"' in charging(unit("samurai", 24, 34.1, files=6)).refusal(Charge(0, 1))


def test_the_target_must_be_in_sight():
    assert "front arc" in charging(unit("samurai", 24, 20, DOWN)).refusal(Charge(0, 1))
    assert "hill" in charging(terrain=[area("hill", 10, 16, 38, 18)]).refusal(Charge(0, 1))


def test_the_run_must_be_clear():
    assert "Deep water" in charging(terrain=[area("water", 0, 16, 48, 17)]).refusal(Charge(0, 1))
    assert "blocked by General" in charging(friends=[unit("general", 24, 19.5)]).refusal(Charge(0, 2))


def test_the_wheel_is_free():
    game = charging(unit("samurai", 30, 18))
    game.give(Charge(0, 1), "charge 5 1")
    assert game.last(ChargeRolled).needed == 5
    assert game.battle.in_melee(0)


@pytest.mark.parametrize(
    ("start", "face", "end", "facing"),
    [
        ((26, 20, 340), "front", 24 + 14j, UP),
        ((31, 13, LEFT), "left", 25.5 + 13.5j, LEFT),
        ((17, 13, RIGHT), "right", 22.5 + 13.5j, RIGHT),
        ((22, 6, 170), "rear", 24 + 12j, DOWN),
    ],
)
def test_flush_contact_is_made_with_the_face_whose_arc_the_charger_started_in(start, face, end, facing):
    game = charging(unit("samurai", *start))
    game.give(Charge(0, 1), "charge 9 9")
    own, target = game.battle.formation(0), game.battle.formation(1)
    assert (face_struck(own, target), own.facing, gap_between(own, target)) == (
        face,
        facing,
        pytest.approx(0),
    )
    assert own.anchor in (end, end - 1j * (face in ("left", "right")))


def test_flush_contact_is_as_wide_as_there_is_room_for():
    game = charging(unit("samurai", 22, 20), terrain=[area("building", 24.7, 14, 28, 16)])
    game.give(Charge(0, 1), "charge 9 9")
    assert game.at(0) == pytest.approx(23.2 + 14j, abs=0.002)


def test_a_charger_that_cannot_lie_flush_fights_from_where_it_touched():
    lane = [area("cliff", 10, 14, 22.4, 24), area("cliff", 25.6, 14, 38, 24)]
    game = charging(enemies=[unit("goblins", 24, 14.5, 200, files=2, models=4)], terrain=lane)
    game.give(Charge(0, 1), "charge 9 9")
    assert game.battle.in_melee(0)
    assert game.battle.formation(0).facing == pytest.approx(UP, abs=2)


def test_a_loose_unit_presses_its_followers_into_contact():
    game = charging(unit("scouts", 24, 20))
    game.give(Charge(0, 1), "charge 9 1 1")
    places = game.battle.formation(0).places
    assert sum(place.imag == pytest.approx(14.5, abs=0.02) for place in places) >= 3


def test_a_personality_charges_in_any_direction_and_can_be_charged():
    game = charging(unit("general", 24, 20, DOWN))
    game.give(Charge(0, 1), "charge 6 1")
    assert game.at(0) == 24 + 14.5j
    game = charging(enemies=[unit("general", 24, 14)])
    game.give(Charge(0, 1), "charge 6 1")
    assert game.at(0) == pytest.approx(24 + 14.5j)


def test_a_fleeing_unit_that_is_charged_is_destroyed_with_its_leader():
    game = charging(enemies=[unit("goblins", 24, 12, UP, fleeing=True), unit("general", leads=1)])
    game.give(Charge(0, 1), "charge 6 1")
    assert (game.unit(1).status, game.unit(2).status) == ("lost", "lost")


def test_a_fleeing_unit_is_cut_down_by_a_charger_that_was_aiming_at_another():
    game = charging(
        unit("samurai", 24, 20, files=6), enemies=[GOBLINS, unit("general", 26.3, 13.5, fleeing=True)]
    )
    game.give(Charge(0, 1), "charge 6 1")
    assert game.last(CutDown) == CutDown(2, by=0)
