"""A few purposeful moves for one unit, and the choice among them."""

import math
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import partial
from typing import NamedTuple

from game.ai.battle.prospects import LOOK_AHEAD, Prospects
from game.ai.footprints import Footprint
from game.ai.foresight import SHORTLIST
from game.engine.errors import Refusal
from game.rules.battle.movement import march_planner, marcher, plan_reform, walk_planner
from game.rules.battle.orders import March, Reform, Walk
from game.rules.battle.state import Battle
from game.rules.orders import UnitOrder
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
STUCK = 2.0
"""A block that cannot move on, with this many inches still to go, looks two moves ahead."""
NARROWEST = 2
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
    if force.place.ranked:
        options = list(_marches(prospects, march_planner(battle, force.id, backward=not forward_only)))
        options += [] if forward_only else _reforms(prospects, battle)
    else:
        options = list(_walks(prospects, walk_planner(battle, force.id)))
    standing = prospects.standing
    scored = [(prospects.worth(option.place) - option.reluctance - standing, option) for option in options]
    scored.sort(key=lambda pair: -pair[0])
    if prospects.foresight:
        scored = [(hoped + prospects.ahead(option.place), option) for hoped, option in scored[:SHORTLIST]]
        scored.sort(key=lambda pair: -pair[0])
    best = None
    for hoped, option in scored[:_TRIES]:
        if hoped < WORTH_MOVING + (best.gain if best else 0):
            break
        if checked := option.check():
            end = Footprint.of(checked[1])
            gain = prospects.worth(end) + prospects.ahead(end) - option.reluctance - standing
            if gain >= (best.gain if best else WORTH_MOVING):
                best = Choice(gain, checked[0])
    return best


def way_out(prospects: Prospects) -> Choice | None:
    """For a block that no one move helps: a step back or a turn, after which a second move would."""
    battle, force = prospects.outlook.battle, prospects.force
    if not force.place.ranked or prospects.to_go(force.place) < STUCK:
        return None
    standing, choices = prospects.standing, []
    for order, block in _sidesteps(battle, force.id):
        after = battle.copy()
        after.change(force.id, formation=block)
        options = [*_marches(prospects, march_planner(after, force.id, backward=False))]
        options += _reforms(prospects, after) if isinstance(order, March) else []
        options.sort(key=lambda option: -prospects.progress(option.place))
        second = next((option.place for option in options[:_TRIES] if option.check()), None)
        if second and prospects.progress(second) > prospects.progress(force.place) + WORTH_MOVING:
            choices.append(Choice(prospects.worth(second) - standing, order))
    return max((c for c in choices if c.gain > WORTH_MOVING), key=lambda c: c.gain, default=None)


def _sidesteps(battle: Battle, id: int) -> Iterator[tuple[UnitOrder, Formation]]:
    planner = march_planner(battle, id)
    block = planner.marcher.block
    if plan := planner.back(planner.backward):
        yield March(id, plan.legs), plan.route.formation
    for turns in ((-35, -60, -20, -90), (35, 60, 20, 90), (0,)):
        files = block.files if turns[0] else max(min(block.files, NARROWEST), block.files - 1)
        orders = (Reform(id, round(block.facing + turn) % 360, files) for turn in turns)
        fitting = (_reform(battle, order, block.reformed(order.facing, files)) for order in orders)
        if (turns[0] or files != block.files) and (found := next(filter(None, fitting), None)):
            yield found


def _marches(prospects: Prospects, planner: MarchPlanner) -> Iterator[Option]:
    id, place = prospects.force.id, Footprint.of(planner.marcher.block)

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
    start, field = planner.start, prospects.field(Footprint.of(planner.marcher.block))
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


def _reforms(prospects: Prospects, battle: Battle) -> Iterator[Option]:
    id = prospects.force.id
    block = marcher(battle, id).block
    centre = block.bounds.centre
    usual = min(block.count, battle.muster(id).files)
    frontages = [block.files, usual]
    if not prospects.outlook.chart.line(centre, prospects.mission.goal).passable:
        frontages += range(min(block.files - 1, NARROWEST + 2), NARROWEST - 1, -1)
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
