"""A model's way to a distant point: round buildings and over bridges."""

from game.ai.wayfinding import Field, chart_of
from game.rules.skirmish.state import Skirmish
from game.table.shapes import unit

_COARSE = 2
"""Goals are rounded to so many inches, so that a moving enemy seldom needs a new distance field."""


class Way:
    """The ground alone is known here. Where the straight line is open, no distance field is made."""

    def __init__(self, game: Skirmish, id: int, goal: complex) -> None:
        self.start, self.goal, base = game.spot(id), goal, 2 * game.formation(id).radius
        chart = chart_of(game.ground.trodden if game.profile(id).giant else game.ground)
        line = chart.line(self.start, goal)
        self.field: Field | None = None
        if not line.passable or line.toll > 2 or game.ground.walls_near(self.start, base + 1):
            rounded = _COARSE * complex(round(goal.real / _COARSE), round(goal.imag / _COARSE))
            self.field = chart.field(rounded if chart.line(goal, rounded).passable else goal, base)

    def inches(self, point: complex) -> float:
        direct = abs(self.goal - point)
        return max(direct, self.field.inches(point) - _COARSE / 2) if self.field else direct

    def onward(self, inches: float) -> complex:
        if self.field and self.inches(self.start) > inches:
            return self.field.onward(self.start, inches)
        return self.start + unit(self.goal - self.start) * min(inches, abs(self.goal - self.start))
