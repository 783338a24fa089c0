"""Water and Reserve: moving, reforming, and leaving by the far edge."""

from collections.abc import Callable
from functools import partial

from game.engine.errors import Refusal
from game.engine.requests import report
from game.rules.battle.casualties import Engagement, remove
from game.rules.battle.events import Gait, Moved
from game.rules.battle.orders import BreakThrough, March, Reform, TurnToFace, Walk
from game.rules.battle.state import Battle, base_radius
from game.rules.battle.vocabulary import Swift
from game.rules.events import BrokeThrough
from game.rules.orders import Action
from game.rules.victory import check_breakthrough
from game.table.closing import closing_moves
from game.table.contact import face_struck, turn_to_face
from game.table.forced_moves import nudged
from game.table.formations import Block, Formation, Loose, Pose
from game.table.march_planner import MarchPlanner
from game.table.marching import Leg, Marcher
from game.table.routes import Route
from game.table.shapes import dot, heading
from game.table.walk_planner import WalkPlanner
from game.table.walking import Walker
from game.table.zones import far_edge, way_off

RALLY_SHIFT = 3.0
_FACING_THE_EDGE = 0.7


def allowance(battle: Battle, id: int) -> float:
    """Forward, twice Water. Backward is half of this."""
    return 2.0 * battle.water(id) + sum(word.inches for _, word in battle.words(id, Swift))


def marcher(battle: Battle, id: int) -> Marcher:
    block = battle.units[id].formation
    if not isinstance(block, Block):
        raise Refusal(f"{battle.name(id)} is not a ranked unit.")
    return Marcher(battle.table, battle.piece(id), block)


def walker(battle: Battle, id: int) -> Walker:
    """For a leader, on a table where it has already stepped out of the ranks."""
    host = battle.units[id].host
    if host is not None:
        battle = battle.copy()
        step_out(battle, id)
    loose = battle.units[id].formation
    if not isinstance(loose, Loose):
        raise Refusal(f"{battle.name(id)} is a ranked unit, which marches and wheels.")
    return Walker(battle.table, battle.piece(id), loose, () if host is None else (host,))


def march_planner(
    battle: Battle, id: int, begun: tuple[Leg, ...] = (), backward: bool = True
) -> MarchPlanner:
    inches = allowance(battle, id)
    return MarchPlanner(marcher(battle, id), inches, inches / 2 * backward, begun)


def walk_planner(battle: Battle, id: int) -> WalkPlanner:
    return WalkPlanner(walker(battle, id), allowance(battle, id))


def step_out(battle: Battle, id: int) -> None:
    """A leader stops leading, where it stands. It must then walk clear of the unit."""
    host, formation = battle.body(id), battle.formation(id)
    if host.id != id:
        lone = Loose.of([battle.spot(id)], formation.facing, base_radius(battle.profile(id)))
        left = formation.without(1) if isinstance(formation, Block) else formation.without((0,))
        battle.change(host.id, leader=None, formation=left)
        battle.change(id, host=None, status="fielded", formation=lone)


async def move(battle: Battle, id: int, route: Route, gait: Gait = "march") -> None:
    step_out(battle, id)
    battle.change(id, formation=route.formation)
    await report(Moved(id, gait, route.track, route.cost))


def plan_march(battle: Battle, order: March) -> Action:
    route = marcher(battle, order.unit).march(order.legs)
    backward = any(leg.advance < 0 for leg in order.legs)
    inches = allowance(battle, order.unit) / (2 if backward else 1)
    return partial(move, battle, order.unit, route.afforded(inches))


def plan_walk(battle: Battle, order: Walk) -> Action:
    route = walker(battle, order.unit).walk(order.path)
    return partial(move, battle, order.unit, route.afforded(allowance(battle, order.unit)))


def reformed(battle: Battle, order: Reform) -> Block:
    block = marcher(battle, order.unit).block
    if not (type(order.files) is int and 1 <= order.files <= block.count and abs(order.facing) <= 720):
        raise Refusal(f"The frontage must be from 1 to {block.count} files, and the facing in degrees.")
    return block.reformed(order.facing, order.files)


def regrouped(battle: Battle, order: Reform) -> Block:
    """A rallying unit may shift a little: its flight ended as soon as it was clear, often by a friend."""
    block = reformed(battle, order)
    return nudged(battle.table, battle.piece(order.unit), block, RALLY_SHIFT) or block


def plan_reform(battle: Battle, order: Reform, shape: Callable[[Battle, Reform], Block] = reformed) -> Action:
    block = shape(battle, order)
    if reason := battle.table.misfit(battle.piece(order.unit), block):
        raise Refusal(reason)
    return partial(move, battle, order.unit, _in_place(battle.formation(order.unit), block), "reform")


def _in_place(start: Formation, end: Formation) -> Route:
    return Route(end, (Pose.of(start.anchor, start.facing), Pose.of(end.anchor, end.facing)))


def turned_to_face(battle: Battle, order: TurnToFace) -> Block:
    block, enemies = marcher(battle, order.unit).block, battle.table.touching(order.unit)
    if order.target not in enemies:
        raise Refusal("A unit in melee may only turn to face an enemy that it touches.")
    if any(face_struck(battle.formation(enemy), block) == "front" for enemy in enemies):
        raise Refusal("It already has an enemy to its front.")
    faced = turn_to_face(battle.table, battle.piece(order.unit), block, battle.formation(order.target))
    if faced is None:
        raise Refusal("There is no room to turn.")
    table = battle.table.with_piece(battle.piece(order.unit, faced))
    pairs = [(b, a) if a == order.unit else (a, b) for a, b in battle.table.contacts]
    for piece in closing_moves(table, pairs):
        table = table.with_piece(piece)
    for enemy in enemies:
        if enemy not in table.touching(order.unit):
            raise Refusal(f"It cannot turn without breaking away from {battle.name(enemy)}.")
    return faced


def plan_turn_to_face(battle: Battle, order: TurnToFace) -> Action:
    route = _in_place(battle.formation(order.unit), turned_to_face(battle, order))

    async def turn() -> None:
        engagement = Engagement(battle)
        await move(battle, order.unit, route, "reform")
        await engagement.close_up()

    return turn


def plan_break_through(battle: Battle, order: BreakThrough) -> Action:
    unit, formation = battle.body(order.unit), battle.formation(order.unit)
    if unit.id != order.unit:
        raise Refusal("A leader may not leave the table without its unit.")
    check_breakthrough(battle.setup.goals, unit.side, battle.round)
    way = far_edge(battle.ground, unit.side)
    if isinstance(formation, Block) and dot(heading(formation.facing), way) < _FACING_THE_EDGE:
        raise Refusal("It must face the far edge to leave by it.")
    track = way_off(battle.table, battle.piece(unit.id), formation, allowance(battle, unit.id)).track

    async def leave() -> None:
        remove(battle, unit.id, "broke through")
        await report(BrokeThrough(unit.id, track))

    return leave
