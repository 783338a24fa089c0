"""A spread of orders for a mob. Any other legal order may be given too."""

from collections.abc import Iterator
from contextlib import suppress

from game.engine.errors import Refusal
from game.rules import giants
from game.rules.horde import movement
from game.rules.horde.orders import Attack, Bowl, BreakThrough, Cast, Engage, Move, Shoot, Throw, Withdraw
from game.rules.horde.state import Horde
from game.rules.orders import UnitOrder
from game.table.routes import Route
from game.table.shapes import heading
from game.table.walk_planner import WalkPlanner


class Approaches:
    """The ways in which one mob can engage. It force marches only if nothing else gets it there."""

    def __init__(self, horde: Horde, id: int) -> None:
        self.horde, self.id = horde, id
        self.planners = {forced: movement.planner(horde, id, forced) for forced in (False, True)}

    def to(self, target: int, may_force: bool = True) -> tuple[Engage, Route] | None:
        for forced in (False, True)[: 1 + may_force]:
            planner = self.planners[forced]
            for path in planner.ways_to(self.horde.formation(target), planner.walker.engages_at):
                order = Engage(self.id, target, path, forced)
                with suppress(Refusal):
                    return order, movement.engagement(self.horde, order)
        return None


def aimed(horde: Horde, id: int) -> list[UnitOrder]:
    """The orders that need no route worked out. They have not been checked."""
    mob, profile = horde.units[id], horde.profile(id)
    able = {Shoot: profile.shoot, Cast: profile.cast, Throw: mob.carrying is not None}
    enemies = [enemy.id for enemy in horde.fielded(1 - mob.side)]
    orders: list[UnitOrder] = [Attack(id, foe) for foe in horde.foes(id)]
    orders += [order(id, enemy) for order, can in able.items() if can for enemy in enemies]
    orders += [Bowl(id, point) for point in giants.aims(horde, id, movement.allowance(horde, id))]
    return [*orders, BreakThrough(id)]


def straight(horde: Horde, planner: WalkPlanner, facing: float, share: float = 1) -> Move | Withdraw | None:
    """A legal move along a bearing, for a share of the planner's allowance."""
    id = planner.walker.piece.id
    plan = planner.straight(planner.start + heading(facing) * planner.allowance * share)
    forced = planner.allowance > movement.allowance(horde, id)
    return (Withdraw if horde.in_melee(id) else Move)(id, plan.path, forced) if plan else None


def moves(horde: Horde, id: int) -> Iterator[Move | Withdraw]:
    planner, facing = movement.planner(horde, id), horde.formation(id).facing
    yield from filter(None, (straight(horde, planner, facing + turn) for turn in range(0, 360, 45)))
