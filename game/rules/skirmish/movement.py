"""Walking, running, disengaging, falling back, and leaving by the far edge."""

import math
from collections.abc import Iterator, Sequence
from functools import partial
from typing import Literal

from game.engine.errors import Refusal
from game.engine.requests import Order, Pass, report
from game.rules.events import BrokeThrough
from game.rules.orders import Action
from game.rules.skirmish import stats, traits
from game.rules.skirmish.dice import Trial, passes, trial
from game.rules.skirmish.events import Gait, Moved
from game.rules.skirmish.orders import BreakThrough, Disengage, Run, Walk
from game.rules.skirmish.profiles import CM
from game.rules.skirmish.questions import Question
from game.rules.skirmish.seeing import find_scouts
from game.rules.skirmish.state import Skirmish
from game.rules.skirmish.traits import Modifier
from game.rules.skirmish.wounds import remove
from game.rules.victory import check_breakthrough
from game.table.formations import Loose, Pose
from game.table.routes import Route, furthest
from game.table.shapes import bearing, heading, unit
from game.table.terrain import XY
from game.table.walk_planner import WalkPlanner
from game.table.walking import Walker
from game.table.zones import way_off


def walker(game: Skirmish, id: int) -> Walker:
    piece = game.piece(id)._replace(surefooted=traits.has(game, id, "surefooted"))
    return Walker(game.table, piece, game.formation(id))


def planner(game: Skirmish, id: int, movs: float = 1) -> WalkPlanner:
    """For so many times its MOV."""
    return WalkPlanner(walker(game, id), movs * stats.walk_inches(game, id))


def afforded(route: Route, inches: float) -> Route:
    if not route.within(inches):
        raise Refusal(f"That takes {route.cost / CM:.1f} cm of a {route.limit(inches) / CM:g} cm move.")
    return route


def walked(game: Skirmish, id: int, path: Sequence[XY], movs: float = 1) -> Route:
    """A move that ends touching no enemy; raises Refusal."""
    return afforded(walker(game, id).walk(path), movs * stats.walk_inches(game, id))


async def move(game: Skirmish, id: int, route: Route, gait: Gait, target: int | None = None) -> None:
    game.change(id, formation=route.formation)
    if gait != "push":
        game.mark(id, moved=True)
    await report(Moved(id, gait, route.track, route.cost, target))
    await find_scouts(game)


def plan_move(game: Skirmish, order: Walk | Run) -> Action:
    gait: Literal["walk", "run"] = "run" if isinstance(order, Run) else "walk"
    route = walked(game, order.unit, order.path, 2 if gait == "run" else 1)

    async def go() -> None:
        game.note(order.unit, gait)
        await move(game, order.unit, route, gait)

    return go


def disengage_trial(game: Skirmish, id: int) -> Trial:
    usual = Modifier("To disengage", 4 + 2 * len(game.foes(id)), "Disengaging")
    easiest = min((usual, *traits.given(game, id, "disengagement")), key=lambda modifier: modifier.by)
    return trial(game, id, "ini", "disengage", [easiest])


def plan_disengage(game: Skirmish, order: Disengage) -> Action:
    return partial(_disengage, game, order.unit, walked(game, order.unit, order.path))


async def _disengage(game: Skirmish, id: int, route: Route) -> None:
    if await passes(disengage_trial(game, id)):
        await move(game, id, route, "walk")
    else:
        game.mark(id, defending=True)


async def shove(game: Skirmish, id: int, origin: complex, inches: float, gait: Gait) -> None:
    """Straight away from a point. It stops at obstacles and the table's edge, and short of any enemy."""
    start, table, piece = game.formation(id), game.table, game.piece(id)
    way = unit(start.anchor - origin) or -heading(start.facing)

    def standing(gone: float) -> Loose:
        return Loose.of([start.anchor + way * gone], bearing(-way), start.radius)

    room = inches * walker(game, id).free(start.anchor, start.anchor + way * inches)[0]
    if gone := furthest(room, lambda gone: table.misfit(piece, standing(gone)) is None):
        end = standing(gone)
        track = Pose.of(start.anchor, end.facing), Pose.of(end.anchor, end.facing)
        await move(game, id, Route(end, track, gone), gait)


async def fall_back(game: Skirmish, id: int, origin: complex) -> None:
    await shove(game, id, origin, stats.walk_inches(game, id), "fall back")


def plan_break_through(game: Skirmish, order: BreakThrough) -> Action:
    id = order.unit
    check_breakthrough(game.setup.goals, game.units[id].side, game.round)
    inches = 2 * stats.walk_inches(game, id)
    track = afforded(way_off(game.table, game.piece(id), game.formation(id), math.inf), inches).track

    async def leave() -> None:
        remove(game, id, "broke through")
        await report(BrokeThrough(id, track))

    return leave


def straight_paths(plans: WalkPlanner) -> Iterator[tuple[XY, ...]]:
    """As far as it can go, in each of several directions."""
    for turn in range(0, 360, 45):
        if plan := plans.straight(plans.start + heading(plans.walker.loose.facing + turn) * plans.allowance):
            yield plan.path


class FreeWalk(Question[Action | None]):
    """The walk that a power grants. It is no part of the model's activation."""

    kind = "free walk"

    def __init__(self, game: Skirmish, unit: int) -> None:
        super().__init__(game, game.units[unit].side)
        self.unit = unit

    def check(self, order: Order) -> Action | None:
        if isinstance(order, Pass):
            return None
        if not isinstance(order, Walk) or order.unit != self.unit:
            raise Refusal(f"{self.game.name(self.unit)} may walk, or pass.")
        return partial(move, self.game, self.unit, walked(self.game, self.unit, order.path), "walk")

    def candidates(self) -> Iterator[Order]:
        yield Pass()
        yield from (Walk(self.unit, path) for path in straight_paths(planner(self.game, self.unit)))
