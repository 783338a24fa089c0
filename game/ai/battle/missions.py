"""The army's plan: what each unit is for. It is worked out afresh from each position."""

from typing import Literal, NamedTuple

from game.ai.battle.outlook import Force, Outlook
from game.rules.goals import Breakthrough, Hold, Rout, Survive
from game.rules.victory import HOLDING_RANGE
from game.table.shapes import dot
from game.table.zones import far_edge

Task = Literal["hold", "attack", "shoot", "support", "join", "break through"]
REARGUARD = 6.0
TURNING = 4.0
"""Inches of marching that it costs to go for an enemy outside the front arc."""
DASH = 2.5
"""A breakthrough is tried once it is this many rounds away."""
FRAIL, PRECIOUS = 1.0, 2.0
"""Rounds of marching by which archers and shugenja are less fit to hold an objective."""


class Mission(NamedTuple):
    """Get within `near` inches of `goal`."""

    task: Task
    goal: complex
    near: float
    other: int | None = None


def plan(outlook: Outlook) -> dict[int, Mission]:
    missions = _runners(outlook)
    missions |= _holders(outlook, [f for f in outlook.friends if f.free and f.id not in missions])
    for force in outlook.friends:
        if force.id not in missions:
            marked = [m.other for id, m in missions.items() if m.task == "attack" and outlook.forces[id].free]
            missions[force.id] = _own_mission(outlook, force, marked)
    return missions


def behind(outlook: Outlook) -> bool:
    """Whether this side would lose if nothing more happened before the round limit."""
    battle, side = outlook.battle, outlook.side
    survivors = {goal.side for goal in battle.setup.goals if isinstance(goal, Survive)}
    if len(survivors) == 1:
        return side not in survivors
    if battle.score[0] != battle.score[1]:
        return battle.score[side] < battle.score[1 - side]
    lost = [
        army.koku - sum(battle.muster(u.id).koku for u in battle.units if u.side == i and u.status != "lost")
        for i, army in enumerate(battle.setup.armies)
    ]
    return lost[side] >= lost[1 - side]


def _koku(outlook: Outlook, force: Force) -> int:
    return sum(outlook.battle.muster(member).koku for member in outlook.battle.members(force.id))


def _exit(outlook: Outlook, force: Force) -> complex:
    """The nearest point of the edge by which a unit would break through."""
    ground = outlook.battle.ground
    way, here = far_edge(ground, force.side), force.place.front
    return here + way * (max(0.0, dot(complex(ground.width, ground.height), way)) - dot(here, way))


def _rounds_to(outlook: Outlook, force: Force, goal: complex) -> float:
    return outlook.field(force, goal).inches(force.place.front) / (2 * force.water)


def _runners(outlook: Outlook) -> dict[int, Mission]:
    """Nobody leaves the fight unless enough can leave to win."""
    battle, goals = outlook.battle, outlook.battle.setup.goals
    needed = min(
        (g.points for g in goals if isinstance(g, Breakthrough) and g.side == outlook.side), default=0
    )
    if not needed:
        return {}
    gone = [unit for unit in battle.units if unit.side == outlook.side and unit.status == "broke through"]
    needed -= sum(battle.muster(unit.id).koku for unit in gone)
    only_way = not any(isinstance(goal, Hold | Rout) for goal in goals)
    limit = float("inf") if only_way else outlook.rounds_left if gone else min(DASH, outlook.rounds_left)

    def rounds(force: Force) -> float:
        return abs(_exit(outlook, force) - force.place.front) / (2 * force.water)

    able = sorted((f for f in outlook.friends if f.free and rounds(f) <= limit), key=rounds)
    runners = {}
    for force in able:
        if needed > 0 or only_way:
            runners[force.id] = Mission("break through", _exit(outlook, force), 0)
            needed -= _koku(outlook, force)
    return runners if needed <= 0 else {}


def _holders(outlook: Outlook, forces: list[Force]) -> dict[int, Mission]:
    """One unit for each objective, the quickest pairs first."""
    unfit = {"fighter": 0.0, "archer": FRAIL, "shugenja": PRECIOUS}
    pairs = sorted(
        (max(0.0, rounds - HOLDING_RANGE / (2 * force.water)) + unfit[force.role], force.id, index)
        for index, goal in enumerate(outlook.objectives)
        for force in forces
        if (rounds := _rounds_to(outlook, force, goal)) <= 2 * outlook.rounds_left
    )
    missions: dict[int, Mission] = {}
    taken = set()
    for _, id, index in pairs:
        if id not in missions and index not in taken:
            missions[id] = Mission("hold", outlook.objectives[index], HOLDING_RANGE - 1)
            taken.add(index)
    return missions


def _own_mission(outlook: Outlook, force: Force, marked: list[int | None]) -> Mission:
    """`marked` are the enemies that friends are already going for."""
    here, weights = force.place.front, outlook.weights
    nearest = outlook.nearest_enemy(here)
    if nearest is None:
        return Mission("support", here, REARGUARD)
    if force.role == "archer":
        return Mission("shoot", nearest.place.centre, weights.bowshot + nearest.place.half_depth, nearest.id)
    if force.role == "shugenja":
        fighters = [f for f in outlook.friends if f.role == "fighter" and not f.target.fleeing]
        if force.curses or not fighters:
            return Mission("shoot", nearest.place.centre, weights.spell_shot, nearest.id)
        ward = min(fighters, key=lambda f: abs(f.place.centre - here) + f.place.gap(nearest.place))
        return Mission("support", ward.place.centre, REARGUARD, ward.id)
    if force.heroic and force.profile.personality and (host := _host(outlook, force)):
        return Mission("join", host.place.centre, 0, host.id)
    prey = max(
        outlook.horizon(force),
        key=lambda e: _appeal(outlook, force, e) - weights.queueing * marked.count(e.id),
    )
    return Mission("attack", prey.place.centre, prey.place.half_depth + 2, prey.id)


def _host(outlook: Outlook, hero: Force) -> Force | None:
    hosts = [
        force
        for force in outlook.friends
        if force.role == "fighter"
        and not (force.profile.personality or force.profile.giant)
        and outlook.battle.units[force.id].leader is None
        and force.water <= hero.water
        and force.place.gap(hero.place) <= 3 * hero.water
    ]
    return min(hosts, key=lambda force: force.place.gap(hero.place), default=None)


def glory(outlook: Outlook, force: Force, enemy: Force) -> float:
    return outlook.weights.glory if force.heroic and enemy.heroic and not enemy.target.fleeing else 0.0


def trespass(outlook: Outlook, enemy: Force) -> float:
    holding = any(enemy.place.gap_to(goal) <= HOLDING_RANGE + 1 for goal in outlook.objectives)
    escaping = any(
        isinstance(goal, Breakthrough)
        and goal.side == enemy.side
        and abs(_exit(outlook, enemy) - enemy.place.front) <= DASH * 2 * enemy.water
        for goal in outlook.battle.setup.goals
    )
    worth = outlook.weights.trespass * outlook.objective / outlook.weights.objective
    return worth if (holding or escaping) and not enemy.target.fleeing else 0.0


def _appeal(outlook: Outlook, force: Force, enemy: Force) -> float:
    inches = outlook.field(force, force.place.front).inches(enemy.place.centre)
    inches += TURNING * (not force.place.faces(enemy.place))
    # The fleeing will have rallied or gone, and a loose piece stepped aside, before a block can get there.
    elusive = force.place.ranked and not (enemy.place.ranked or enemy.engaged or enemy.profile.giant)
    inches += TURNING * elusive
    gain = 0.0 if enemy.target.fleeing or elusive else outlook.clash(force, enemy, head_on=True)
    spur = glory(outlook, force, enemy) + trespass(outlook, enemy)
    return gain / 2 + spur - inches * outlook.weights.an_inch * 2 / force.water
