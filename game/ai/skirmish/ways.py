"""A model's way to a distant point: round buildings and over bridges."""

from game.ai.wayfinding import Course, chart_of
from game.rules.skirmish.state import Skirmish


class Way(Course):
    coarse = 2

    def __init__(self, game: Skirmish, id: int, goal: complex) -> None:
        self.start, self.goal, base = game.spot(id), goal, 2 * game.formation(id).radius
        chart = chart_of(game.ground.trodden if game.profile(id).giant else game.ground)
        line = chart.line(self.start, goal)
        if not line.passable or line.toll > 2 or game.ground.walls_near(self.start, base + 1):
            rounded = self.rough_goal
            self.field = chart.field(rounded if chart.line(goal, rounded).passable else goal, base)
