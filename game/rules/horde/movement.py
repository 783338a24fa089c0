"""Moving by the stick: marching, engaging, withdrawing, and leaving by the far edge."""

from functools import partial

from game.engine.errors import Refusal
from game.engine.requests import report
from game.rules import giants
from game.rules.events import BrokeThrough
from game.rules.horde.abilities import RideDown
from game.rules.horde.casualties import remove
from game.rules.horde.events import Moved
from game.rules.horde.fatigue import tire
from game.rules.horde.melee import attack, make_contact
from game.rules.horde.orders import Bowl, BreakThrough, Engage, Move, Withdraw
from game.rules.horde.profiles import STICK, STICKS
from game.rules.horde.state import Horde
from game.rules.orders import Action
from game.rules.shattering import down, nearest_places
from game.rules.victory import check_breakthrough
from game.table.bowling import Model
from game.table.engaging import pressed_in
from game.table.formations import Formation, Loose, Pose, near
from game.table.routes import Route
from game.table.walk_planner import WalkPlanner
from game.table.walking import Walker
from game.table.zones import way_off

RUN_ON = 4 * STICK
"""A mob is as deep as it is wide, so a giant needs all this to come out of the other side."""


def allowance(horde: Horde, id: int, forced: bool = False) -> float:
    return (STICKS[horde.profile(id).speed] + forced) * STICK


def walker(horde: Horde, id: int) -> Walker:
    return Walker(horde.table, horde.piece(id), horde.formation(id), engages_at=STICK)


def planner(horde: Horde, id: int, forced: bool = False) -> WalkPlanner:
    return WalkPlanner(walker(horde, id), allowance(horde, id, forced))


def markers_for(order: Move | Withdraw | Engage | Bowl | BreakThrough) -> int:
    return order.forced + isinstance(order, Withdraw)


def plan_move(horde: Horde, order: Move | Withdraw) -> Action:
    id, withdrawing = order.unit, isinstance(order, Withdraw)
    if withdrawing and not horde.in_melee(id):
        raise Refusal("It is not in contact with anyone to withdraw from.")
    route = walker(horde, id).walk(order.path).afforded(allowance(horde, id, order.forced))

    async def move() -> None:
        horde.disengage(id)
        horde.change(id, formation=route.formation)
        await report(Moved(id, "withdraw" if withdrawing else "march", route.track, route.cost))
        await tire(horde, id, markers_for(order))

    return move


def engagement(horde: Horde, order: Engage) -> Route:
    """The leader's way to the target, and the mob as it has pressed in; raises Refusal."""
    piece, enemy = horde.piece(order.unit), horde.piece(horde.enemy(order.unit, order.target))
    leader = horde.leader(order.unit)
    route = Route(leader, (Pose.of(leader.anchor, leader.facing),))
    if order.path:
        route = walker(horde, piece.id).follow(order.path).afforded(allowance(horde, piece.id, order.forced))
        leader = Loose.of([route.formation.anchor], route.formation.facing, leader.radius)
    if not near(leader, enemy.formation, STICK):
        raise Refusal(f"Its leader must end within a stick of {enemy.name}.")
    pressed = pressed_in(horde.table, piece, leader, piece.formation.count, enemy, STICK)
    if pressed is None:
        raise Refusal(f"There is no room to get at {enemy.name} from there.")
    return route._replace(formation=pressed, track=(*route.track, Pose.of(pressed.anchor, pressed.facing)))


def plan_engage(horde: Horde, order: Engage) -> Action:
    return partial(_engage, horde, order, engagement(horde, order))


async def _engage(horde: Horde, order: Engage, route: Route) -> None:
    horde.change(order.unit, formation=route.formation)
    make_contact(horde, order.unit)
    await report(Moved(order.unit, "engage", route.track, route.cost, order.target))
    await giants.trample(horde, order.unit)
    await down(horde, order.target, (place for _, place in ridden_down(horde, order, route.formation)))
    await _fall_on(horde, order, order.target)


def ridden_down(horde: Horde, order: Engage, end: Formation) -> list[Model]:
    ability, target = horde.profile(order.unit).ability, order.target
    if not isinstance(ability, RideDown) or horde.profile(target).giant:
        return []
    return [(target, place) for place in nearest_places(horde, target, end.anchor, ability.models)]


async def _fall_on(horde: Horde, order: Engage | Bowl, target: int | None) -> None:
    await tire(horde, order.unit, markers_for(order))
    if target is not None and horde.present(order.unit):
        await attack(horde, order.unit, target, fresh=True)


def bowling(horde: Horde, order: Bowl) -> giants.Bowling:
    """Raises Refusal if the bowl cannot be made."""
    move = allowance(horde, order.unit, order.forced)
    return giants.plan_bowl(horde, order.unit, order.point, move, RUN_ON * horde.rules.momentum)


def plan_bowl(horde: Horde, order: Bowl) -> Action:
    return partial(_bowl, horde, order, bowling(horde, order))


async def _bowl(horde: Horde, order: Bowl, plan: giants.Bowling) -> None:
    """Like any move, one that ends in contact goes on to an attack."""
    await giants.bowl(horde, order.unit, plan)
    make_contact(horde, order.unit)
    await _fall_on(horde, order, next(iter(horde.foes(order.unit)), None))


def plan_break_through(horde: Horde, order: BreakThrough) -> Action:
    id = order.unit
    check_breakthrough(horde.setup.goals, horde.units[id].side, horde.round)
    track = way_off(horde.table, horde.piece(id), horde.leader(id), allowance(horde, id, order.forced)).track

    async def leave() -> None:
        await tire(horde, id, markers_for(order))
        if horde.present(id):
            remove(horde, id, "broke through")
            await report(BrokeThrough(id, track))

    return leave
