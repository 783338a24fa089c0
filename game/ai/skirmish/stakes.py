"""What the scenario makes each model and objective worth, and how much of a hurry a side is in."""

from functools import cache

from game.ai.skirmish.weights import CAPTAIN, Weights
from game.rules import victory
from game.rules.goals import Hold, Slay, Survive
from game.rules.skirmish.rounds import standings
from game.rules.skirmish.state import Skirmish

QUARRY = 0.6
"""Added to the price of a model whose loss ends the game, as a share of its warband."""
ROUT = 0.4
DISHONOUR = 0.28
"""Shares of a model's price."""


@cache
def losses(left: int, full: int) -> tuple[float, ...]:
    """The share of a model's price that each number of fresh wound levels takes, up to its death."""

    def gone(wounds: int) -> float:
        return 1.0 if wounds >= full else 0.72 * wounds / full + 0.12 * (2 * wounds >= full)

    return tuple(gone(full - left + levels) - gone(full - left) for levels in range(left + 1))


def is_quarry(game: Skirmish, id: int) -> bool:
    side, name = game.units[id].side, game.name(id)
    return any(isinstance(g, Slay) and g.side != side and g.piece == name for g in game.setup.goals)


def price(game: Skirmish, id: int) -> float:
    """It stays the same all game, so that a fight once worked out is known thereafter."""
    cost = max(1, game.muster(id).cost)
    if not is_quarry(game, id):
        return cost
    return cost + QUARRY * sum(card.koku for card in game.setup.armies[game.units[id].side].units)


class Stakes:
    def __init__(self, game: Skirmish, side: int, weights: Weights = CAPTAIN) -> None:
        self.weights = weights
        self.game, self.side, self.goals = game, side, game.setup.goals
        self.standings = standings(game)
        self.rounds_left = game.setup.rounds - game.round
        self.survivors = {goal.side for goal in self.goals if isinstance(goal, Survive)}
        self.quarries = {model.id for model in game.fielded() if is_quarry(game, model.id)}
        scored = any(isinstance(goal, Hold) for goal in self.goals) and len(self.survivors) != 1
        self.objectives = [complex(*at) for at in game.ground.map.objectives] if scored else []
        warband = sum(unit.points for unit in self.standings) / 2
        self.objective: float = weights.objective * warband / max(1, len(self.objectives)) ** 0.5
        self.hurry = self._hurry()

    def to_get_through(self, side: int) -> int:
        return victory.points_to_get_through(self.goals, self.standings, side)

    def _hurry(self) -> float:
        """A side that would lose if nothing changed presses harder as the rounds run out."""
        side, score = self.side, self.game.score
        late = self.game.round / self.game.setup.rounds
        if len(self.survivors) == 1:
            return 0.7 if side in self.survivors else 1.5 + 3 * late
        own, other = (victory.points_lost(self.standings, each) for each in (side, 1 - side))
        lead = score[side] - score[1 - side], other - own
        return 1.0 if lead > (0, 0) else 1 + self.weights.hurry * late
