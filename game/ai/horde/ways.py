"""A mob's way to a distant point: by fords and gates, and round whoever is standing in it."""

from game.ai.wayfinding import Course, chart_of
from game.rules.horde import movement
from game.rules.horde.orders import Move, Withdraw
from game.rules.horde.state import Horde
from game.table.formations import Loose
from game.table.walk_planner import WalkPlanner


class Way(Course):
    coarse = 3

    def __init__(self, horde: Horde, id: int, goal: complex) -> None:
        profile, ground = horde.profile(id), horde.ground
        chart = chart_of(ground)
        self.start, self.goal = horde.formation(id).anchor, goal
        line = chart.line(self.start, goal)
        if profile.giant:
            if not line.passable or ground.walls_near(self.start, profile.base + 2):
                self.field = chart_of(ground.trodden).field(self.rough_goal, profile.base)
        elif not line.passable or line.toll > 2:
            self.field = chart.field(self.rough_goal, profile.base)


def walk(horde: Horde, planner: WalkPlanner, point: complex) -> tuple[Move | Withdraw, Loose] | None:
    """The move that ends nearest to a point, and how the mob then stands."""
    id, plan = planner.walker.piece.id, planner.towards(point)
    if plan is None or not isinstance(plan.route.formation, Loose):
        return None
    forced = planner.allowance > movement.allowance(horde, id)
    return (Withdraw if horde.in_melee(id) else Move)(id, plan.path, forced), plan.route.formation
