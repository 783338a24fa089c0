from itertools import permutations
from random import Random

import pytest

from game.modes.registry import open_scenario
from game.rules.battle.orders import Shoot
from game.table import sight
from game.table.formations import Block, Pose
from game.table.table import Piece, Table
from tests.support.battles import UP, Game, area, position, unit

ARCHERS, TARGET = unit("samurai-archers", 24, 24), unit("goblins", 24, 10)


def sees(*others, viewer=ARCHERS, target=TARGET, terrain=()):
    spare = unit("samurai-archers", 5, 35, files=6), unit("goblins", 5, 30)
    game = Game([viewer, spare[0]], [target, spare[1], *others], phase="air", terrain=terrain)
    return game.decision.allows(Shoot(0, 2))


def band(terrain, top, bottom):
    return area(terrain, 15, top, 33, bottom)


@pytest.mark.parametrize("terrain", ["road", "bridge", "rough", "ford", "fence", "water"])
def test_flat_ground_is_clear(terrain):
    assert sees(terrain=[band(terrain, 16, 17)])


@pytest.mark.parametrize("terrain", ["building", "cliff", "hill", "woods"])
def test_tall_ground_blocks_even_when_thin(terrain):
    assert not sees(terrain=[band(terrain, 16, 16.5)])


@pytest.mark.parametrize(("depth", "seen"), [(2.9, True), (3.1, False)])
def test_sight_runs_three_inches_into_or_out_of_woods(depth, seen):
    assert sees(terrain=[band("woods", 5, 10 + depth)]) == seen
    assert sees(terrain=[band("woods", 24 - depth, 28)]) == seen


def test_other_units_block_except_loose_ones():
    assert not sees(unit("samurai", 24, 17))
    assert sees(unit("scouts", 24, 17, models=19))


def test_two_units_that_stand_flush_leave_no_seam_to_see_through():
    assert not sees(unit("samurai", 22.5, 17), unit("samurai", 25.5, 17))


def test_from_a_hill_and_to_it_sight_passes_over_units_but_not_buildings():
    screen = unit("samurai", 24, 17)
    assert sees(screen, terrain=[band("hill", 20, 28)])
    assert sees(screen, terrain=[band("hill", 5, 12)])
    assert not sees(terrain=[band("hill", 20, 28), band("building", 16, 17)])


def test_any_point_of_the_front_edge_may_see_any_point_of_the_target():
    assert sees(terrain=[area("building", 15, 16, 25.3, 17)])
    assert not sees(terrain=[area("building", 15, 16, 25.6, 17)])


@pytest.mark.parametrize(("x", "seen"), [(30, True), (30.5, False)])
def test_a_ranked_unit_sees_only_within_its_front_arc(x, seen):
    assert sees(target=unit("general", x, 20)) == seen


def test_a_loose_unit_sees_all_round():
    assert sees(viewer=unit("scouts", 24, 4, UP))


def test_asking_what_a_piece_would_see_from_elsewhere_does_not_change_what_it_sees():
    battle = position([ARCHERS], [TARGET])
    turned = battle.piece(0, battle.formation(0).reformed(180, 3))
    assert sight.hindrance(battle.table, turned, battle.piece(1)) == "It is outside the front arc."
    assert sight.hindrance(battle.table, battle.piece(0), battle.piece(1)) is None


@pytest.mark.parametrize("scenario", ["battle/open-field", "battle/village", "battle/hill"])
def test_passing_over_lines_that_are_plainly_blocked_changes_no_sighting(scenario, monkeypatch):
    ground, rng = open_scenario(scenario)[1].ground, Random(1)
    places = (complex(rng.uniform(3, ground.width - 3), rng.uniform(3, ground.height - 3)) for _ in range(12))
    blocks = (Block(Pose.of(place, rng.uniform(0, 360)), 3, 7) for place in places)
    pieces = [Piece(id, id % 2, f"unit {id}", block) for id, block in enumerate(blocks)]

    def sightings():
        table = Table(ground, pieces)
        return [sight.sighting(table, *pair) for pair in permutations(pieces, 2)]

    quick = sightings()
    monkeypatch.setattr(sight, "_blocks_too", lambda *_: False)
    assert quick == sightings()
    assert {type(each) for each in quick} == {str, tuple}
