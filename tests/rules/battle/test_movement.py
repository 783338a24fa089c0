import math

import pytest

from game.rules.battle.events import Moved
from game.rules.battle.orders import March, Reform, TurnToFace, Walk
from game.table.marching import Leg
from tests.support.battles import DOWN, LEFT, RIGHT, UP, Game, area, unit

FAR_OFF = unit("goblins", 4, 4)


def samurai(*friends, **terms):
    """Three files and two ranks, from x = 22.5 to 25.5 and from y = 20 back to 22."""
    return Game([unit("samurai", 24, 20), *friends], [FAR_OFF], **terms)


def ahead(inches):
    return March(0, (Leg(0, inches),))


def goes_exactly(game, inches):
    return game.decision.allows(ahead(inches)) and not game.decision.allows(ahead(inches * 1.01))


@pytest.mark.parametrize(("piece", "water"), [("samurai", 2), ("goblins", 3), ("samurai-cavalry", 4)])
def test_a_unit_goes_twice_its_water_forward_or_its_water_backward(piece, water):
    game = Game([unit(piece, 24, 20)], [FAR_OFF])
    assert goes_exactly(game, 2 * water)
    assert goes_exactly(game, -water)
    game.give(ahead(-water))
    assert (game.at(0), game.battle.formation(0).facing) == (complex(24, 20 + water), UP)


def test_a_move_backward_cannot_be_mixed_with_anything():
    assert "backward" in samurai().refusal(March(0, (Leg(10, -1),)))
    assert "backward" in samurai().refusal(March(0, (Leg(0, 1), Leg(0, -1))))


def test_a_wheel_pivots_on_a_front_corner_and_costs_the_arc_of_the_other():
    game = samurai()
    assert '4.7" of a 4" move' in game.refusal(March(0, (Leg(90),)))
    game.give(March(0, (Leg(60),)))
    assert game.last(Moved).inches == pytest.approx(math.pi)
    assert game.battle.formation(0).edge("front")[1] == pytest.approx(25.5 + 20j, abs=1e-3)


def test_a_move_is_any_sequence_of_straights_and_wheels():
    game = samurai()
    game.give(March(0, (Leg(0, 1), Leg(-15, 0.5), Leg(15, 0.5))))
    assert game.last(Moved).inches == pytest.approx(2 + 3 * math.radians(30))
    assert game.battle.formation(0).facing == UP


def test_a_wheel_beside_a_friend_may_swing_the_rear_over_it_but_must_end_clear():
    game = samurai(unit("ronin", 21, 20))
    assert "no room beside Ronin" in game.refusal(March(0, (Leg(30),)))
    game.give(March(0, (Leg(30, 2.4),)))
    assert game.battle.formation(0).facing == 30


def test_a_wheel_beside_a_friend_cannot_sweep_the_front_through_it():
    assert "blocked by Ronin" in samurai(unit("ronin", 27, 18)).refusal(March(0, (Leg(60, 0.5), Leg(40))))


def test_a_wheel_beside_an_enemy_cannot_swing_the_rear_over_it():
    game = Game([unit("samurai", 24, 20)], [unit("ronin", 20.9, 20, UP)])
    assert "blocked by Ronin" in game.refusal(March(0, (Leg(30, 2.4),)))


@pytest.mark.parametrize(
    ("x", "terrain"),
    [pytest.param(1.5, [], id="edge"), pytest.param(24, [area("water", 15, 0, 22.5, 36)], id="river")],
)
def test_the_rear_may_swing_over_the_tables_edge_or_water_if_it_ends_clear(x, terrain):
    game = Game([unit("samurai", x, 20)], [FAR_OFF], terrain=terrain)
    assert game.decision.allows(March(0, (Leg(30, 2.4),)))
    assert "in the way" in game.refusal(March(0, (Leg(30),)))


def test_a_unit_may_slide_along_a_friend_but_not_pass_through_one():
    assert goes_exactly(samurai(unit("ronin", 21, 19)), 4)
    assert goes_exactly(samurai(unit("general", 24, 18.5)), 1)


def test_only_a_charge_may_end_in_contact_with_an_enemy():
    game = Game([unit("samurai", 24, 20)], [unit("goblins", 24, 17)])
    assert "Only a charge" in game.refusal(ahead(2.985))
    assert game.decision.allows(ahead(2.97))


def test_the_tables_edge_stops_a_march_a_walk_and_a_reform():
    game = Game([unit("samurai", 24, 2, models=8, files=2), unit("general", 40, 2)], [FAR_OFF])
    assert goes_exactly(game, 2)
    assert "table's edge" in game.refusal(ahead(2.1))
    assert game.decision.allows(Walk(1, ((40, 0.5),)))
    assert "table's edge" in game.refusal(Walk(1, ((40, 0.4),)))
    game = Game([unit("samurai", 24, 1)], [FAR_OFF])
    assert "table's edge" in game.refusal(Reform(0, UP, 1))


@pytest.mark.parametrize(
    ("terrain", "inches"),
    [("open", 4), ("bridge", 4), ("hill", 4), ("road", 6), ("woods", 2), ("rough", 2), ("ford", 2)],
)
def test_the_ground_sets_the_pace(terrain, inches):
    assert goes_exactly(samurai(terrain=[area(terrain, 20, 10, 28, 24)]), inches)


def test_a_road_helps_only_a_move_that_is_wholly_on_it():
    assert goes_exactly(samurai(terrain=[area("road", 20, 17, 28, 24)]), 4)
    assert goes_exactly(samurai(terrain=[area("road", 20, 10, 28, 19)]), 4)


def test_a_road_may_run_over_a_bridge():
    assert goes_exactly(samurai(terrain=[area("road", 20, 18, 28, 24), area("bridge", 20, 10, 28, 18)]), 6)


def test_only_the_path_of_the_middle_of_the_front_edge_is_paid_for():
    assert goes_exactly(samurai(terrain=[area("woods", 20, 10, 23.9, 24)]), 4)
    assert goes_exactly(samurai(terrain=[area("woods", 23.9, 10, 24.1, 19)]), 2.5)


def test_crossing_a_fence_costs_two_inches_more():
    assert goes_exactly(samurai(terrain=[area("fence", 20, 19, 28, 19.25)]), 2)


@pytest.mark.parametrize("terrain", ["water", "building", "cliff"])
def test_no_part_of_a_base_may_enter_impassable_ground(terrain):
    game = samurai(terrain=[area(terrain, 25.4, 10, 28, 19)])
    assert goes_exactly(game, 1)
    assert terrain in game.refusal(ahead(2))


def test_a_ford_is_crossed_at_half_speed_by_a_unit_that_fits_it():
    river = [area("water", 0, 17, 22, 19), area("ford", 22, 17, 26, 19), area("water", 26, 17, 48, 19)]
    assert goes_exactly(samurai(terrain=river), 2.5)
    too_wide = Game([unit("samurai", 24, 20, files=5)], [FAR_OFF], terrain=river)
    assert "Deep water" in too_wide.refusal(ahead(2))


def test_a_reform_turns_about_the_centre_and_changes_frontage():
    game = samurai()
    game.give(Reform(0, RIGHT, 6))
    block = game.battle.formation(0)
    assert (block.facing, block.files, block.bounds.centre) == (RIGHT, 6, pytest.approx(24 + 21j))
    assert game.unit(0).bowed


def test_a_reform_needs_room_and_a_frontage_that_the_unit_can_fill():
    game = samurai(unit("ronin", 21, 20))
    assert "no room" in game.refusal(Reform(0, UP, 6))
    assert "from 1 to 6" in game.refusal(Reform(0, UP, 7))


def test_a_loose_model_walks_twice_its_water_in_any_direction():
    game = Game([unit("general", 24, 20)], [FAR_OFF])
    assert all(game.decision.allows(Walk(0, (point,))) for point in ((24, 24), (28, 20), (20, 20), (24, 16)))
    assert not game.decision.allows(Walk(0, ((24, 22), (26.1, 22))))


@pytest.mark.parametrize(("piece", "fits"), [("general", True), ("yotsu-toritaka", False)])
def test_a_loose_model_passes_only_a_gap_that_its_base_fits(piece, fits):
    walls = [area("building", 20, 18, 23.4, 19), area("building", 24.6, 18, 28, 19)]
    game = Game([unit(piece, 24, 20)], [FAR_OFF], terrain=walls)
    assert game.decision.allows(Walk(0, ((24, 16),))) == fits


def test_a_leader_walks_through_its_followers_and_they_gather_round_it_again():
    game = Game([unit("scouts", 24, 20, models=7)], [FAR_OFF])
    game.give(Walk(0, ((24, 26),)))
    places = game.battle.formation(0).places
    assert (places[0], len(places)) == (24 + 26j, 7)
    assert max(abs(place - places[0]) for place in places) < 1.4


def test_followers_do_not_gather_across_water_that_they_could_not_walk_round():
    game = Game([unit("scouts", 24, 24, models=12)], [FAR_OFF], terrain=[area("water", 0, 19, 48, 19.5)])
    game.give(Walk(0, ((24, 20),)))
    assert min(place.imag for place in game.battle.formation(0).places) >= 20


def test_a_loose_unit_cannot_go_where_there_is_no_room_for_all_of_it():
    lane = [
        area("cliff", 20, 10, 23.4, 19),
        area("cliff", 24.6, 10, 28, 19),
        area("cliff", 23.4, 10, 24.6, 13),
    ]
    game = Game([unit("scouts", 24, 19.5, models=25)], [FAR_OFF], terrain=lane)
    assert "no room there for the whole unit" in game.refusal(Walk(0, ((24, 13.6),)))


def flanked(*more):
    return Game([unit("samurai", 24, 20), unit("ronin", 40, 30)], [unit("goblins", 25.5, 21, LEFT), *more])


def test_a_unit_in_melee_cannot_move():
    assert "only turn to face" in flanked().refusal(ahead(1))
    assert "only turn to face" in flanked().refusal(Reform(0, DOWN, 3))


def test_a_unit_in_melee_may_turn_to_face_an_enemy_if_none_is_to_its_front():
    game = flanked()
    game.give(TurnToFace(0, 2))
    assert (game.at(0), game.battle.formation(0).facing) == (25.5 + 21j, RIGHT)
    assert not flanked(unit("goblins", 23.5, 20)).decision.allows(TurnToFace(0, 2))


def test_turning_to_face_one_enemy_does_not_shake_off_another():
    game = flanked(unit("goblins", 22.5, 21, RIGHT))
    game.give(TurnToFace(0, 2))
    assert sorted(game.battle.table.touching(0)) == [2, 3]
    assert game.at(2) == 25.5 + 21j


def test_turning_to_face_does_not_bring_a_new_enemy_into_the_melee():
    game = flanked(unit("goblins", 24, 19.5, DOWN))
    game.give(TurnToFace(0, 2))
    assert game.battle.table.touching(0) == [2]
