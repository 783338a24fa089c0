"""Planners propose only legal moves, and find the obvious ones."""

from functools import lru_cache
from itertools import pairwise

import pytest
import shapely
from hypothesis import given, settings
from hypothesis import strategies as st

from game.engine.errors import Refusal
from game.rules.battle import movement
from game.rules.battle.leaders import join_order
from game.rules.battle.orders import March, Walk
from game.rules.battle.ruleset import begin
from game.table.formations import Block
from game.table.marching import Leg
from game.table.shapes import heading, swing
from tests.support.battles import Game, area, position, unit
from tests.support.close_quarters import crowded
from tests.support.survey import Footprint, closed_ground, footprint

FAR_OFF = unit("goblins", 4, 4)


@lru_cache
def crowd(seed):
    return begin(crowded(seed))


@st.composite
def movers(draw, ranked):
    battle = crowd(draw(st.integers(0, 11)))
    ids = [u.id for u in battle.fielded() if isinstance(u.formation, Block) == ranked]
    return battle, draw(st.sampled_from(ids))


offsets = st.builds(
    lambda angle, inches: heading(angle) * inches / 10, st.integers(0, 359), st.integers(0, 100)
)
legs = st.lists(st.builds(Leg, st.integers(-70, 70), st.integers(0, 30).map(lambda n: n / 10)), max_size=3)


def solids(battle, id):
    others = [footprint(u.formation) for u in battle.fielded() if u.id != id]
    return [closed_ground(battle.setup.map), *others]


def assert_marched_through_nothing(battle, id, route):
    block = battle.formation(id)
    fronts = [block.at(pose.point, pose.facing).edge("front") for pose in route.track]
    for before, after in pairwise(fronts):
        sweep = shapely.MultiPoint([(p.real, p.imag) for p in (*before, *after)]).convex_hull
        assert not any(Footprint(sweep, 0).cuts(solid) for solid in solids(battle, id))
    assert not any(footprint(route.formation).cuts(solid) for solid in solids(battle, id))


@settings(max_examples=200)
@given(movers(ranked=True), legs)
def test_a_march_that_is_allowed_passes_through_nothing(mover, legs):
    try:
        route = movement.marcher(*mover).march(legs)
    except Refusal:
        return
    assert_marched_through_nothing(*mover, route)


@settings(max_examples=60)
@given(movers(ranked=True), offsets, st.none() | st.integers(0, 359))
def test_a_planned_march_is_legal(mover, offset, facing):
    (battle, id), planner = mover, movement.march_planner(*mover)
    goal = battle.formation(id).anchor + offset
    if plan := planner.towards(goal) if facing is None else planner.towards_facing(goal, facing):
        movement.plan_march(battle, March(id, plan.legs))
        assert_marched_through_nothing(battle, id, plan.route)


@settings(max_examples=60)
@given(movers(ranked=False), offsets)
def test_a_planned_walk_is_legal_and_passes_through_nothing(mover, offset):
    (battle, id), start = mover, mover[0].formation(mover[1])
    if plan := movement.walk_planner(battle, id).towards(start.anchor + offset):
        movement.plan_walk(battle, Walk(id, plan.path))
        trail = Footprint(shapely.LineString([start.spots[0], *plan.path]), start.radius)
        for solid in solids(battle, id):
            assert not trail.cuts(solid) and not footprint(plan.route.formation).cuts(solid)


def marched(game, plan):
    game.give(March(0, plan.legs))
    return game.at(0)


@given(st.integers(0, 359), st.integers(-30, 30), st.integers(30, 55))
def test_a_block_reaches_a_point_in_the_open_ahead_or_to_either_side(facing, aside, tenths):
    game = Game([unit("samurai-cavalry", 24, 20, facing)], [FAR_OFF])
    goal = 24 + 20j + heading(facing + aside) * tenths / 10
    assert marched(game, movement.march_planner(game.battle, 0).towards(goal)) == pytest.approx(
        goal, abs=0.01
    )


@pytest.mark.parametrize(("goal", "end"), [(24 + 2j, 24 + 16j), (24 + 35j, 24 + 22j)])
def test_pointing_too_far_gives_the_nearest_legal_move(goal, end):
    game = Game([unit("samurai", 24, 20)], [FAR_OFF])
    assert marched(game, movement.march_planner(game.battle, 0).towards(goal)) == pytest.approx(end, abs=0.01)


@pytest.mark.parametrize("side", [-1, 1])
def test_pointing_far_out_to_a_flank_turns_the_block_that_way(side):
    game = Game([unit("samurai", 24, 20)], [FAR_OFF])
    marched(game, movement.march_planner(game.battle, 0).towards(24 + 20j + 15 * side))
    assert side * swing(0, game.battle.formation(0).facing) > 30


def test_a_block_ends_on_the_facing_asked_for():
    game = Game([unit("samurai-cavalry", 24, 20)], [FAR_OFF])
    end = marched(game, movement.march_planner(game.battle, 0).towards_facing(25 + 15j, 45))
    assert (game.battle.formation(0).facing, end) == (
        pytest.approx(45, abs=0.1),
        pytest.approx(25 + 15j, abs=0.4),
    )


def test_a_block_goes_round_a_friend_that_is_partly_in_its_way():
    game = Game([unit("samurai-cavalry", 24, 20), unit("general", 25.5, 16)], [FAR_OFF])
    assert marched(game, movement.march_planner(game.battle, 0).towards(24 + 13j)).imag < 14


def test_a_block_stops_short_of_an_enemy_and_says_so():
    game = Game([unit("samurai", 24, 20)], [unit("goblins", 24, 17, files=12, models=12)])
    plan = movement.march_planner(game.battle, 0).towards(24 + 10j)
    assert marched(game, plan) == pytest.approx(24 + 17.1j, abs=0.1)
    assert "Goblins" in plan.hindrance


def test_a_walker_goes_round_a_friend():
    game = Game([unit("yotsu-toritaka", 24, 23), unit("samurai", 24, 20, models=3)], [FAR_OFF])
    game.give(Walk(0, movement.walk_planner(game.battle, 0).towards(24 + 18j).path))
    assert game.at(0) == pytest.approx(24 + 18j, abs=0.01)


def test_a_walker_finds_the_bridge():
    river = [area("water", 0, 19, 25, 21), area("bridge", 25, 19, 27, 21), area("water", 27, 19, 48, 21)]
    battle = position([unit("yotsu-toritaka", 24, 22)], [FAR_OFF], terrain=river)
    assert movement.walk_planner(battle, 0).towards(24 + 18j).route.formation.anchor == 24 + 18j


@given(st.integers(0, 359), st.integers(0, 359), st.sampled_from(["samurai", "scouts"]))
def test_a_personality_within_reach_finds_its_way_into_contact_to_join(facing, bearing, host):
    at = 24 + 20j + heading(bearing) * 4
    game = Game([unit(host, 24, 20, facing), unit("general", at.real, at.imag)], [FAR_OFF])
    game.give(join_order(game.battle, 1, 0))
    assert game.unit(0).leader == 1
