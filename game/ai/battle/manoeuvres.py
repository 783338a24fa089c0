"""A few purposeful moves for one unit, and the choice among them."""

import math
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import partial
from typing import NamedTuple

from game.ai.battle.prospects import LOOK_AHEAD, Prospects
from game.ai.footprints import Footprint
from game.engine.errors import Refusal
from game.rules.battle.movement import march_planner, plan_reform, walk_planner
from game.rules.battle.orders import March, Reform, UnitOrder, Walk
from game.rules.battle.state import Battle
from game.table.formations import Block, Formation
from game.table.march_planner import Lane, MarchPlanner, Plan, aim
from game.table.marching import Leg
from game.table.routes import affordable
from game.table.shapes import bearing, heading, swing, unit
from game.table.walk_planner import WalkPlanner

WORTH_MOVING = 0.4
"""A smaller gain is a shuffle."""
GIVING_GROUND = 2.0
REFORMING = 0.5
_WHEELS = (-15.0, 15.0, -35.0, 35.0)
_TRIES = 6
Checked = tuple[UnitOrder, Formation] | None


class Option(NamedTuple):
    """Checking a move costs more than scoring it, so only the best are checked."""

    place: Footprint
    check: Callable[[], Checked]
    reluctance: float = 0.0


class Choice(NamedTuple):
    """`gain` is over standing still."""

    gain: float
    order: UnitOrder


def best_move(prospects: Prospects, forward_only: bool = False) -> Choice | None:
    battle, force = prospects.outlook.battle, prospects.force
    formation = battle.formation(force.id)
    if isinstance(formation, Block):
        options = list(_marches(prospects, march_planner(battle, force.id, backward=not forward_only)))
        options += [] if forward_only else _reforms(prospects, formation)
    else:
        options = list(_walks(prospects, walk_planner(battle, force.id)))
    standing = prospects.worth(force.place)
    scored = [(prospects.worth(option.place) - option.reluctance - standing, option) for option in options]
    scored.sort(key=lambda pair: -pair[0])
    best = None
    for hoped, option in scored[:_TRIES]:
        if hoped < WORTH_MOVING + (best.gain if best else 0):
            break
        if checked := option.check():
            gain = prospects.worth(Footprint.of(checked[1])) - option.reluctance - standing
            if gain >= (best.gain if best else WORTH_MOVING):
                best = Choice(gain, checked[0])
    return best


def _marches(prospects: Prospects, planner: MarchPlanner) -> Iterator[Option]:
    id, place = prospects.force.id, prospects.force.place

    def checked(plan: Callable[[], Plan | None]) -> Checked:
        found = plan()
        return (March(id, found.legs), found.route.formation) if found else None

    for lane in _lanes(prospects, planner):
        runs = (lane.room, lane.room / 2, *([0.0] if lane.wheel else []))
        for run in dict.fromkeys(runs if lane.room > 1 else runs[:1]):
            end = place.at(lane.point(run), lane.stride.facing)
            yield Option(end, partial(checked, partial(planner.along, lane, run)))
    if planner.backward and (room := planner.room_behind) > 0.5:
        end = place._replace(centre=place.centre - place.ahead * room)
        yield Option(end, partial(checked, partial(planner.back, room)), GIVING_GROUND)


def _lanes(prospects: Prospects, planner: MarchPlanner) -> Iterator[Lane]:
    start, field = planner.start, prospects.field(prospects.force.place)
    widest = min(90.0, math.degrees(planner.forward / planner.marcher.block.width) - 0.1)
    marks = [field.onward(start.point, LOOK_AHEAD + 2)]
    marks += [prospects.foe.place.centre] if prospects.foe else []
    aimed = [max(-widest, min(widest, aim(planner.marcher, start, mark))) for mark in marks]
    wheels = [0.0]
    for wheel in (*aimed, *_WHEELS, -widest, widest):
        if all(abs(wheel - other) > 4 for other in wheels):
            wheels.append(wheel)
    lanes = [lane for wheel in wheels if (lane := planner.lane((), start, wheel))]
    yield from lanes
    # A straight before the wheel clears a neighbour or a corner.
    if lanes and not lanes[0].wheel and lanes[0].room > 1.5 and abs(aimed[0]) > 10:
        run = math.floor(lanes[0].room * 50) / 100
        stride = planner.marcher.advance(start, run)
        most = math.degrees(max(0.0, planner.forward - stride.cost) / planner.marcher.block.width)
        if lane := planner.lane((Leg(0, run),), stride, max(-most, min(most, aimed[0]))):
            yield lane


def _reforms(prospects: Prospects, block: Block) -> Iterator[Option]:
    battle, id, centre = prospects.outlook.battle, prospects.force.id, block.bounds.centre
    usual = min(block.count, battle.muster(id).files)
    frontages = [block.files, usual]
    if not prospects.outlook.chart.line(centre, prospects.mission.goal).passable or block.files > 4:
        frontages += [files for files in (4, 3, 2) if files < block.files]
    for files in dict.fromkeys(frontages):
        field = prospects.field(Footprint.of(block.reformed(block.facing, files)))
        onward = bearing(field.onward(centre, LOOK_AHEAD + 2) - centre)
        facings = [onward, *([bearing(prospects.foe.place.centre - centre)] if prospects.foe else [])]
        facings += [onward - 45, onward + 45] if files == block.files else []
        for facing in facings:
            if files != block.files or abs(swing(block.facing, facing)) > 25:
                order = Reform(id, round(facing) % 360, files)
                end = block.reformed(order.facing, files)
                yield Option(Footprint.of(end), partial(_reform, battle, order, end), REFORMING)


def _reform(battle: Battle, order: Reform, end: Block) -> Checked:
    with suppress(Refusal):
        plan_reform(battle, order)
        return order, end
    return None


def _walks(prospects: Prospects, planner: WalkPlanner) -> Iterator[Option]:
    id, place, start = prospects.force.id, prospects.force.place, planner.start

    def checked(goal: complex, direct: bool) -> Checked:
        plan = planner.straight(goal) if direct else planner.towards(goal)
        return (Walk(id, plan.path), plan.route.formation) if plan else None

    onward = prospects.field(place).onward(start, planner.allowance + 1)
    for turn in (0, -30, 30, -60, 60, -90, 90, -135, 135, 180):
        way = heading(bearing(onward - start) + turn)
        room = affordable(planner.ground, start, way, planner.allowance, 0, paved=False)
        free = room * planner.walker.free(start, start + way * room)[0]
        for run in (free, free / 2) if free > 1 else ():
            end = start + way * run
            yield Option(place.at(end), partial(checked, end, True), GIVING_GROUND / 2 * (abs(turn) > 90))
        if not turn and free < room:
            yield Option(place.at(start + unit(onward - start) * room), partial(checked, onward, False))
