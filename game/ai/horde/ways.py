"""A mob's way to a distant point: by fords and gates, and round whoever is standing in it."""

from game.ai.wayfinding import Field, chart_of
from game.rules.horde import movement
from game.rules.horde.orders import Move, Withdraw
from game.rules.horde.state import Horde
from game.table.formations import Loose
from game.table.shapes import unit
from game.table.walk_planner import WalkPlanner

_COARSE = 3
"""Goals are rounded to so many inches, so that a moving enemy seldom needs a new distance field."""


class Way:
    """The ground alone is known here. Where the straight line is open, no distance field is made."""

    def __init__(self, horde: Horde, id: int, goal: complex) -> None:
        profile, ground = horde.profile(id), horde.ground
        chart = chart_of(ground)
        self.start, self.goal = horde.formation(id).anchor, goal
        line = chart.line(self.start, goal)
        self.field: Field | None = None
        if profile.giant:
            if not line.passable or ground.walls_near(self.start, profile.base + 2):
                self.field = chart_of(ground.trodden).field(self._rounded(), profile.base)
        elif not line.passable or line.toll > 2:
            self.field = chart.field(self._rounded(), profile.base)

    def _rounded(self) -> complex:
        return _COARSE * complex(round(self.goal.real / _COARSE), round(self.goal.imag / _COARSE))

    def inches(self, point: complex) -> float:
        direct = abs(self.goal - point)
        return max(direct, self.field.inches(point) - _COARSE / 2) if self.field else direct

    def onward(self, inches: float) -> complex:
        if self.field and self.inches(self.start) > inches:
            return self.field.onward(self.start, inches)
        return self.start + unit(self.goal - self.start) * min(inches, abs(self.goal - self.start))


def walk(horde: Horde, planner: WalkPlanner, point: complex) -> tuple[Move | Withdraw, Loose] | None:
    """The move that ends nearest to a point, and how the mob then stands."""
    id, plan = planner.walker.piece.id, planner.towards(point)
    if plan is None or not isinstance(plan.route.formation, Loose):
        return None
    forced = planner.allowance > movement.allowance(horde, id)
    return (Withdraw if horde.in_melee(id) else Move)(id, plan.path, forced), plan.route.formation
