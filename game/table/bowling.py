"""What a giant's bulk covers: the lane that it bowls down, and the strip on which it falls."""

from collections.abc import Callable
from typing import NamedTuple

from game.engine.errors import Refusal
from game.table.formations import Loose, Pose
from game.table.march_planner import STAND_OFF
from game.table.routes import Route
from game.table.shapes import (
    CONTACT,
    OVERLAP,
    Shape,
    bearing,
    circle,
    dot,
    nearest_on_line,
    overlaps,
    rectangle,
    sweep,
    turn,
    unit,
    within,
)
from game.table.table import Piece, Table, first_met

Model = tuple[int, int]
"""A piece's id, and a place in its formation."""


class Lane(NamedTuple):
    route: Route
    swept: tuple[Model, ...]
    """In the order in which the giant comes to them."""
    touched: tuple[Model, ...]
    """Those that it stops against, if it cannot get clear."""


class _Passage(NamedTuple):
    """How far along its line the giant first meets a model, and is past it."""

    meets: float
    passes: float
    model: Model


def plan_bowl(table: Table, giant: Piece, point: complex, furthest: float) -> Lane:
    """Straight to `point`, and on until it stands clear if that is within `furthest`. Raises Refusal."""
    base = giant.formation.bounds
    way = unit(point - base.centre)
    if not way:
        raise Refusal("A bowl needs a direction.")
    furthest = _room(table, giant, way, furthest)
    wanted, passages = min(abs(point - base.centre), furthest), _passages(table, giant, way, furthest)

    def standing(inches: float) -> Loose:
        return Loose.of([base.centre + way * inches], bearing(way), base.radius)

    gaps = sorted(p.passes + STAND_OFF for p in passages if wanted < p.passes + STAND_OFF < furthest)
    clear = next((at for at in (wanted, *gaps, furthest) if not table.misfit(giant, standing(at))), None)
    inches = _held_up(passages, furthest) if clear is None else clear
    end = standing(inches)
    if inches < CONTACT or table.misfit(giant, end, fighting=True):
        raise Refusal("It has no room to get going that way.")
    swept = tuple(passage.model for passage in passages if passage.meets < inches - OVERLAP)
    touched = touched_by(table, giant, end.bounds) if clear is None else ()
    track = Pose.of(base.centre, giant.formation.facing), Pose.of(end.anchor, end.facing)
    return Lane(Route(end, track, inches), swept, touched)


def _room(table: Table, giant: Piece, way: complex, inches: float) -> float:
    """Only impassable ground, the table's edge and other giants stop it."""
    base, inches = giant.formation.bounds, inches + STAND_OFF
    nearby = table.obstacles(base.centre + way * inches / 2, inches / 2 + base.radius, (giant.id,))
    solid = [obstacle for obstacle in nearby if obstacle.piece is None or obstacle.piece.giant]
    return max(0.0, inches * first_met([base], way * inches, solid)[0] - STAND_OFF)


def _passages(table: Table, giant: Piece, way: complex, inches: float) -> list[_Passage]:
    start, radius = giant.formation.anchor, giant.formation.bounds.radius

    def in_lane(shape: Shape) -> bool:
        nearest = nearest_on_line(shape.centre, start, start + way * inches)
        return abs(nearest - shape.centre) < shape.radius + radius

    passages = []
    for (id, place), base in _models(table, giant, in_lane):
        level, half = dot(base.centre - start, way), base.radius + radius + 1
        before, after = (
            sweep(circle(start + way * (level - sign * half), radius), way * sign * 2 * half, base)
            for sign in (1, -1)
        )
        passes = level + half - 2 * half * after
        if max(before, after) < 1 and passes > OVERLAP:
            passages.append(_Passage(max(0.0, level - half + 2 * half * before), passes, (id, place)))
    return sorted(passages)


def _held_up(passages: list[_Passage], inches: float) -> float:
    """Back from `inches` to the first touch of each unit that it would be standing in."""
    while inside := {p.model[0] for p in passages if p.meets + OVERLAP / 4 < inches < p.passes}:
        inches = min(passage.meets for passage in passages if passage.model[0] in inside)
    return inches


def _models(table: Table, giant: Piece, near: Callable[[Shape], bool]) -> list[tuple[Model, Shape]]:
    """The models of all that are smaller than a giant."""
    return [
        ((piece.id, place), base)
        for piece in table.pieces.values()
        if piece.id != giant.id and not piece.giant and near(piece.formation.bounds)
        for place, base in enumerate(piece.formation.bases)
        if near(base)
    ]


def touched_by(table: Table, giant: Piece, base: Shape) -> tuple[Model, ...]:
    return tuple(model for model, _ in _models(table, giant, lambda shape: within(base, shape, CONTACT)))


def strip(foot: complex, radius: float, direction: float) -> Shape:
    """As wide as the giant's base and twice as long, from where its centre stood."""
    return rectangle(foot, turn(direction), -radius, -4 * radius, radius, 0)


def under(table: Table, area: Shape) -> tuple[Model, ...]:
    return tuple(
        (piece.id, place)
        for piece in table.pieces.values()
        if overlaps(area, piece.formation.bounds)
        for place, base in enumerate(piece.formation.bases)
        if overlaps(area, base)
    )
