"""Moves and withdrawals. Many places are priced roughly, and a route is sought only to the best few."""

from collections.abc import Iterator

from game.ai.horde.fighting import releasing
from game.ai.horde.outlook import Option
from game.ai.horde.prospects import Prospects
from game.ai.horde.sightlines import hilltops
from game.ai.horde.ways import walk
from game.rules.distributions import certain
from game.rules.horde import movement
from game.rules.horde.fatigue import fatigue_limit
from game.rules.horde.profiles import STICK
from game.rules.victory import HOLDING_RANGE
from game.table.routes import ROAD_BONUS
from game.table.shapes import CONTACT, circle, turn, unit
from game.table.terrain import IMPASSABLE, PAVED

ROUTES = 3
BOTHER = 0.002
"""What a move must gain, as a share of the mob's koku, so that nobody shuffles for nothing."""
_FAN = (25, 1), (50, 1), (90, 1), (135, 1), (45, 0.5), (100, 0.5)
"""Degrees to either side of the way ahead, and shares of a move."""
_Hope = tuple[float, complex, bool]
"""A rough price, a place, and whether it takes a forced march."""


def moves(prospects: Prospects, to_beat: float) -> Iterator[Option]:
    outlook, mob = prospects.outlook, prospects.mob
    released, lane = releasing(prospects), prospects.mission.lane
    slack = outlook.weights.wander * outlook.stakes.typical_mob
    to_beat += released - slack
    planners = {forced: movement.planner(outlook.horde, mob.id, forced) for forced in (False, True)}
    hopes = [
        (_priced(prospects, point, forced), point, forced)
        for point, forced in _places(prospects)
        if _vacant(prospects, point) or (lane and point in lane.points)
    ]
    hopes.sort(key=lambda hope: -hope[0])
    tries = [hope for hope in (_apart(hopes) if slack else hopes)[:ROUTES] if hope[0] > to_beat]
    # With a crowd in every place that was thought of, the planner may still find a way round it.
    if not mob.foes and prospects.way.inches(mob.leader) > prospects.mission.within + 1:
        hope = _priced(prospects, prospects.way.onward(mob.move), False)
        tries.append((hope - prospects.pull, prospects.way.onward(2 * mob.move), False))
        # If a place round the end of a wall is too far to walk to, the planner stays behind the wall.
        halfway = prospects.way.onward(mob.move / 2)
        tries.append((_priced(prospects, halfway, False) - prospects.pull, halfway, False))
    for hope, point, forced in tries:
        if hope > to_beat and (found := walk(outlook.horde, planners[forced], point)):
            order, end = found[0], found[1].anchor
            value = _priced(prospects, end, forced)
            to_beat = max(to_beat, value + prospects.pull / 2 - slack)
            yield Option(value - released, order, outlook.moved(mob, end, forced + bool(mob.foes)))


def _apart(hopes: list[_Hope]) -> list[_Hope]:
    """A rehearsal could not tell places that are within a stick from one another."""
    kept: list[_Hope] = []
    for hope in hopes:
        if all(abs(hope[1] - other[1]) > STICK for other in kept):
            kept.append(hope)
    return kept


def _priced(prospects: Prospects, point: complex, forced: bool) -> float:
    horde, mob = prospects.outlook.horde, prospects.mob
    markers = forced + bool(mob.foes)
    lost = max(0, mob.fighter.fatigue + markers - fatigue_limit(horde, mob.id))
    cost = BOTHER * horde.muster(mob.id).koku + (mob.fighter.cost(certain(lost)) if lost else 0)
    return prospects.at(prospects.outlook.moved(mob, point, markers - lost)) - cost


def _places(prospects: Prospects) -> Iterator[tuple[complex, bool]]:
    mob, way = prospects.mob, prospects.way
    here, ahead = mob.leader, unit(way.onward(mob.move) - mob.leader) or 1
    for share in (1, 0.75, 0.5, 0.25):
        yield way.onward(mob.move * share), False
    yield way.onward(mob.move + STICK), True
    for degrees, share in _FAN:
        for sign in (1, -1):
            yield _stride(prospects, ahead * turn(sign * degrees) * mob.move * share), False
    yield from _by_road(prospects, ahead)
    if mob.range:
        yield from ((point, False) for point in hilltops(prospects.outlook, mob))
    for enemy in prospects.enemies[:1]:
        for inches in (mob.move / 3, mob.move * 2 / 3, mob.move, mob.move + STICK):
            yield _stride(prospects, unit(here - enemy.centre) * inches), inches > mob.move
    for at in prospects.stakes.objectives:
        back = unit(here - at) * (HOLDING_RANGE + mob.profile.base / 2 - 0.3)
        for point in (at + back * turn(degrees) for degrees in (0, 50, -50, 100, -100)):
            if abs(point - here) <= mob.move + STICK:
                yield point, abs(point - here) > mob.move


def _by_road(prospects: Prospects, ahead: complex) -> Iterator[tuple[complex, bool]]:
    mob, ground = prospects.mob, prospects.outlook.horde.ground
    if ground.terrain_at(mob.leader) in PAVED:
        for forced in (False, True):
            step = ahead * (ROAD_BONUS * (mob.move + STICK * forced) - CONTACT)
            ends = (mob.leader + step * turn(degrees) for degrees in (0, 10, -10, 20, -20, 35, -35))
            if end := next((end for end in ends if ground.paved((mob.leader, end))), None):
                yield end, forced


def _stride(prospects: Prospects, step: complex) -> complex:
    """Shortened by about what slow ground would take from it."""
    mob = prospects.mob
    toll = 0 if mob.profile.giant else prospects.outlook.chart.line(mob.leader, mob.leader + step).toll
    return mob.leader + step * max(0.5, 1 - toll / (2 * abs(step))) if toll and step else mob.leader + step


def _vacant(prospects: Prospects, point: complex) -> bool:
    ground, half = prospects.outlook.horde.ground, prospects.mob.profile.base / 2
    return (
        ground.holds(circle(point, half))
        and ground.terrain_at(point) not in IMPASSABLE
        and all(abs(point - friend.centre) > friend.radius + half for friend in prospects.friends)
        and all(abs(point - enemy.centre) > enemy.radius + half + STICK - 0.5 for enemy in prospects.enemies)
    )
