"""Where a model might walk or run to: a score of places are priced, and routes sought to the best few."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from game.ai.foresight import SHORTLIST
from game.ai.skirmish.aiming import Opening
from game.ai.skirmish.prospects import Prospects
from game.rules.skirmish.seeing import unseen
from game.table.formations import Formation
from game.table.shapes import circle, turn, unit
from game.table.terrain import IMPASSABLE, XY

RESTLESS = 0.012
"""What a move must gain to be made at all, as a share of the model's cost."""
ROUTES = 3
_TURNS = 30, -30, 65, -65, 110, -110, 150, -150, 180
_SHORTEST = 0.4


class Move(NamedTuple):
    """`value` is that of the place, and `opens` that of what the model could then do from it."""

    value: float
    opens: float
    path: tuple[XY, ...]


def _places(prospects: Prospects, inches: float, openings: Sequence[Opening]) -> Iterator[complex]:
    own, way = prospects.own, prospects.way
    yield from (way.onward(inches * share) for share in (1, 0.75, 0.5, 0.25))
    ahead = unit(way.onward(inches) - own.spot) or 1
    yield from (own.spot + ahead * turn(degrees) * inches for degrees in _TURNS)
    yield from (own.spot + ahead * turn(degrees) * inches / 2 for degrees in _TURNS[2:4])
    rings = [(threat.enemy, threat.reach + 0.3) for threat in prospects.threats[:2]]
    for other, gap in [*rings, *((opening.target, opening.reach - 0.2) for opening in openings[:3])]:
        spot = other.spot + unit(own.spot - other.spot) * (gap + own.radius + other.radius)
        if abs(spot - own.spot) <= inches:
            yield spot


def _room(prospects: Prospects, spot: complex) -> bool:
    ground, own = prospects.game.ground, prospects.own
    if abs(spot - own.spot) < _SHORTEST or not ground.holds(circle(spot, own.radius)):
        return False
    return ground.terrain_at(spot) not in IMPASSABLE and all(
        own.gap_to(e, spot) > 0.1 for e in prospects.enemies
    )


def _in_range(prospects: Prospects, spot: complex, openings: Sequence[Opening]) -> Iterator[Opening]:
    near = (each for each in openings if prospects.own.gap_to(each.target, spot) <= each.reach)
    return (each for each in near if prospects.chart.line(spot, each.target.spot).clear)


def _opens(prospects: Prospects, end: Formation, openings: Sequence[Opening]) -> float:
    """With sight judged by the rules, since models block it too."""
    if not (near := list(_in_range(prospects, end.anchor, openings))[:5]):
        return 0.0
    after, id = prospects.game.copy(), prospects.own.id
    after.change(id, formation=end)
    return next((each.value for each in near if not unseen(after, id, each.target.id)), 0.0)


def _worth(prospects: Prospects, spot: complex) -> float:
    own, way = prospects.own, prospects.way
    presses = prospects.mission.kind in ("hunt", "run") and not own.foes
    lost = max(0.0, way.inches(spot) - way.inches(own.spot)) if presses else 0.0
    return prospects.at(spot) - prospects.cost * (RESTLESS + prospects.weights.giving_ground * lost)


def moves(
    prospects: Prospects, movs: float, floor: float, openings: Sequence[Opening] = ()
) -> Iterator[Move]:
    """Of so many times its MOV. No route is sought to a place that promises less than `floor`."""
    planner = prospects.planner(movs)
    if planner.allowance < _SHORTEST:
        return
    places = [spot for spot in _places(prospects, planner.allowance, openings) if _room(prospects, spot)]

    def hope(spot: complex) -> float:
        opening = next(_in_range(prospects, spot, openings), None)
        barred = not prospects.chart.line(prospects.own.spot, spot).passable and spot not in places[:2]
        return _worth(prospects, spot) + (opening.value if opening else 0) - barred * prospects.cost

    hopes = sorted(((hope(spot), spot) for spot in places), key=lambda each: -each[0])
    if prospects.foresight:
        hopes = [(hoped + prospects.ahead(spot), spot) for hoped, spot in hopes[:SHORTLIST]]
        hopes.sort(key=lambda each: -each[0])
    to_beat = floor
    for tried, (hoped, spot) in enumerate(hopes[: 2 * ROUTES]):
        # The best places may all be taken, or lie beyond a crowd.
        if tried >= ROUTES and floor > to_beat:
            return
        if hoped > floor and (plan := planner.towards(spot)):
            end = plan.route.formation
            if abs(end.anchor - planner.start) >= _SHORTEST:
                value = _worth(prospects, end.anchor) + prospects.ahead(end.anchor)
                move = Move(value, _opens(prospects, end, openings), plan.path)
                floor = max(floor, move.value + move.opens + RESTLESS * prospects.cost)
                yield move
