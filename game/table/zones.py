"""Coming onto the table and leaving it: places in a deployment zone, and the way off by the far edge."""

from functools import partial
from typing import TypeVar, cast

import numpy as np
import shapely

from game.engine.errors import Refusal
from game.table.formations import Formation, Loose, Pose
from game.table.gathering import gather
from game.table.ground import Ground
from game.table.routes import Route
from game.table.shapes import dot
from game.table.table import Piece, Table, first_met

F = TypeVar("F", bound=Formation)


def far_edge(ground: Ground, side: int) -> complex:
    """The way to the table edge behind the enemy's zone."""
    own, other = (ground.zones[which].centroid for which in (side, 1 - side))
    if own.is_empty or other.is_empty or own.equals(other):
        return 1j if side else -1j
    across, down = other.x - own.x, other.y - own.y
    return complex(across / abs(across), 0) if abs(across) > abs(down) else complex(0, down / abs(down))


def spots_in_zone(ground: Ground, side: int) -> list[complex]:
    """Points an inch apart, from the zone's middle outward."""
    zone = ground.zones[side]
    if zone.is_empty:
        return []
    x0, y0, x1, y1 = zone.bounds
    points = (np.arange(x0, x1 + 0.01)[:, None] + 1j * np.arange(y0, y1 + 0.01)).ravel()
    points = points[shapely.intersects_xy(zone, points.real, points.imag)]
    order = np.argsort(np.abs(points - complex(x0 + x1, y0 + y1) / 2), kind="stable")
    return [complex(point) for point in points[order]]


def set_out(table: Table, piece: Piece, formation: F, count: int, in_zone: bool) -> F:
    """A block as it is, or a leader with its followers gathered; raises Refusal if it cannot stand there."""
    allowed = partial(table.ground.in_zone, piece.side) if in_zone else None
    if allowed and not all(map(allowed, formation.shapes)):
        raise Refusal("All of it must be inside your deployment zone.")
    if reason := table.misfit(piece, formation):
        raise Refusal(reason)
    if not isinstance(formation, Loose):
        return formation
    gathered = gather(table, piece, formation, count, allowed=allowed)
    if gathered is None:
        raise Refusal("There is no room there for the whole unit.")
    return cast(F, gathered)


def way_off(table: Table, piece: Piece, runner: Formation, allowance: float) -> Route:
    """Straight off the far edge; raises Refusal. `runner` is the part of the piece that needs a clear run."""
    ground, way = table.going(piece), far_edge(table.ground, piece.side)
    edge = max(0.0, dot(complex(ground.width, ground.height), way))
    run = way * (edge - dot(runner.anchor, way))
    path = runner.anchor, runner.anchor + run
    beyond = path[1] + way * piece.formation.bounds.radius * 2
    track = Pose.of(path[0], runner.facing), Pose.of(beyond, runner.facing)
    route = Route(piece.formation, track, abs(run) + sum(ground.toll(path)), ground.paved(path))
    route.afforded(allowance)
    nearby = table.obstacles(runner.bounds.centre, runner.bounds.radius + abs(run), (piece.id,))
    if obstacle := first_met(runner.shapes, run, [o for o in nearby if o.shape not in ground.rim])[1]:
        raise Refusal(table.in_the_way(obstacle))
    return route
