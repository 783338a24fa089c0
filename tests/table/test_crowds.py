"""Gathering and bowling among random clutter, judged by shapely."""

from itertools import pairwise
from random import Random

import pytest
import shapely
from shapely import affinity

from game.engine.errors import Refusal
from game.table.bowling import plan_bowl
from game.table.formations import Block, Loose, Pose
from game.table.gathering import STRAY_LIMIT, gather
from game.table.ground import Ground
from game.table.shapes import unit
from game.table.table import Piece, Table
from game.table.terrain import Region, Terrain
from tests.support.battles import area, field
from tests.support.survey import CONTACT, Footprint, closed_ground, crowds_itself, footprint

SIZE = 24
BERTH = 0.75
SLACK = 0.003


def slab(terrain, shape):
    return Region(Terrain(terrain), tuple(shape.exterior.coords[:-1]))


def anywhere(rng):
    return complex(rng.uniform(1, SIZE - 1), rng.uniform(1, SIZE - 1))


def lone(rng, table, piece):
    """The piece somewhere that it can stand."""
    while True:
        leader = Loose.of([anywhere(rng)], rng.uniform(0, 360), piece.formation.radius)
        if table.misfit(piece, leader) is None:
            return piece._replace(formation=leader)


def clutter(rng):
    walls = []
    for x, y in ((5, 5), (15, 5), (10, 15)):
        wall = shapely.box(x - rng.uniform(1, 4), y - 0.2, x + rng.uniform(1, 4), y + rng.uniform(0, 1))
        walls.append(slab(rng.choice(("water", "building")), affinity.rotate(wall, rng.uniform(0, 180))))
    table = Table(Ground(field(walls, size=(SIZE, SIZE))), ())
    for id in range(1, 8):
        piece = Piece(id, id % 2, "Other", Loose(((0, 0),), radius=1.5 if id == 1 else 0.5), giant=id == 1)
        if id < 6:
            piece = lone(rng, table, piece)
            formation = gather(table, piece, piece.formation, 1 if piece.giant else rng.randint(1, 12))
        else:
            formation = Block(Pose.of(anywhere(rng), rng.uniform(0, 360)), 3, rng.randint(3, 8))
        if formation and table.misfit(piece, formation) is None:
            table = table.with_piece(piece._replace(formation=formation))
    return table


def assert_stands_clear(table, formation):
    own = footprint(formation)
    assert not crowds_itself(formation)
    assert not own.cuts(closed_ground(table.ground.map))
    assert not any(own.cuts(footprint(other.formation)) for other in table.pieces.values())


def walkable_from(table, leader):
    """Where the centre of a base can get to. The bases are a little slimmed, as the lattice cuts corners."""
    solids = [closed_ground(table.ground.map), *(footprint(p.formation) for p in table.pieces.values())]
    barred = shapely.union_all([s.core.buffer(s.radius + leader.radius * 0.6, 4) for s in solids])
    free = shapely.get_parts(shapely.box(0, 0, SIZE, SIZE) - barred)
    return next(part for part in free if part.intersects(shapely.Point(leader.spots[0])))


def test_followers_stand_clear_within_reach_of_their_leader_and_touch_only_whom_they_press():
    gathered = pressing = 0
    for seed in range(60):
        table = clutter(rng := Random(seed))
        piece = lone(
            rng, table, Piece(0, 0, "Mob", Loose(((0, 0),), radius=rng.choice((0.5, 0.75))), berth=BERTH)
        )
        enemies = table.enemies_of(piece)
        target, count = rng.choice((None, *enemies)), rng.randint(2, 40)
        mob = gather(table, piece, piece.formation, count, target and target.formation)
        if mob is None:
            continue
        assert (mob.count, mob.anchor) == (count, piece.formation.anchor)
        assert_stands_clear(table, mob)
        assert max(abs(place - mob.anchor) for place in mob.places) <= STRAY_LIMIT + 1
        assert walkable_from(table, piece.formation).covers(shapely.MultiPoint(mob.spots)), seed
        followers = footprint(mob.without((0,)))
        assert all(followers.gap(footprint(e.formation)) >= BERTH - SLACK for e in enemies if e is not target)
        gathered += 1
        pressing += bool(target and followers.gap(footprint(target.formation)) <= CONTACT)
    assert gathered > 30 and pressing > 8


def pen(gate):
    """Walls round (24, 18), with room inside for a few, and a gate of this width in the top."""
    sides = (21.5, 16, 22, 20), (26, 16, 26.5, 20), (21.5, 20, 26.5, 20.5)
    top = (21.5, 15.5, 24 - gate / 2, 16), (24 + gate / 2, 15.5, 26.5, 16)
    return Table(Ground(field([area("building", *wall) for wall in (*sides, *top)])), ())


@pytest.mark.parametrize("facing", range(0, 60, 10))
@pytest.mark.parametrize(("gate", "fits"), [(2, True), (0.7, False)])
def test_followers_flow_out_through_a_gap_that_a_base_fits_and_never_through_a_wall(gate, fits, facing):
    leader = Loose(((24, 18),), facing)
    mob = gather(pen(gate), Piece(0, 0, "Mob", leader), leader, 20)
    assert (mob is not None) == fits
    assert not fits or all(y < 17 or (22 < x < 26 and y < 20) for x, y in mob.spots)


def test_followers_flow_round_an_obstacle_to_the_far_side():
    leader = Loose(((24, 18),))
    table = Table(Ground(field([area("water", 23.5, 16.5, 24.5, 17)])), ())
    assert any(
        23.4 < x < 24.6 and y < 16.5 for x, y in gather(table, Piece(0, 0, "Mob", leader), leader, 40).spots
    )


def models_of(table):
    for piece in table.pieces.values():
        for place, base in enumerate(piece.formation.bases) if not piece.giant else ():
            corners = [(corner.real, corner.imag) for corner in base.corners]
            centre = shapely.Point(base.centre.real, base.centre.imag)
            yield (
                (piece.id, place),
                Footprint(shapely.Polygon(corners) if corners else centre, 0 if corners else base.radius),
            )


def test_a_bowl_sweeps_exactly_the_models_in_its_lane_in_order_and_ends_on_free_ground():
    swept = held = 0
    for seed in range(40):
        table = clutter(rng := Random(seed))
        giant = lone(
            rng, table, Piece(0, 0, "Giant", Loose(((0, 0),), radius=rng.choice((1.5, 2))), giant=True)
        )
        start, radius, models = giant.formation.anchor, giant.formation.radius, dict(models_of(table))
        for mark in rng.sample(list(models.values()), 4):
            way, furthest = unit(complex(*mark.core.centroid.coords[0]) - start), rng.choice((9, 18))
            try:
                lane = plan_bowl(table.with_piece(giant), giant, start + way * rng.uniform(6, 18), furthest)
            except Refusal:
                continue
            end = lane.route.formation
            assert (
                abs(end.anchor - start - way * lane.route.cost) < SLACK
                and lane.route.cost <= furthest + SLACK
            )
            assert_stands_clear(table, end)
            line = shapely.LineString([giant.formation.spots[0], end.spots[0]])
            assert not Footprint(line, radius).cuts(closed_ground(table.ground.map))
            assert not Footprint(line, radius).cuts(footprint(table.pieces[1].formation))
            depth = {model: radius + base.radius - line.distance(base.core) for model, base in models.items()}
            assert (
                {m for m in models if depth[m] > SLACK}
                <= set(lane.swept)
                <= {m for m in models if depth[m] > -SLACK}
            )
            met = [_first_met(line, models[m], radius) for m in lane.swept]
            assert all(a <= b + 0.15 for a, b in pairwise(met))
            touched = {model for model, base in models.items() if footprint(end).gap(base) <= CONTACT}
            assert set(lane.touched) == touched or (
                not lane.touched and all(id % 2 == 0 for id, _ in touched)
            )
            swept, held = swept + bool(lane.swept), held + bool(lane.touched)
    assert swept > 20 and held > 15


def _first_met(line, base, radius):
    inside = line & base.core.buffer(base.radius + radius + SLACK, 64)
    return min(line.project(shapely.Point(point)) for point in shapely.get_coordinates(inside))
