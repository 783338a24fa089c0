"""What the scenario makes each mob and objective worth, and how much of a hurry a side is in."""

from game.ai.horde.weights import Weights
from game.rules import victory
from game.rules.goals import Hold, Rout, Slay, Survive
from game.rules.horde.rounds import standings
from game.rules.horde.state import Horde

QUARRY = 0.5
"""Added to the price of a mob whose loss ends the game, as a share of its army."""
RUNNER = 0.5


class Stakes:
    def __init__(self, horde: Horde, side: int, weights: Weights) -> None:
        self.weights = weights
        self.horde, self.side, self.goals = horde, side, horde.setup.goals
        self.standings = standings(horde)
        self.armies = [victory.points_fielded(self.standings, each) for each in victory.SIDES]
        self.typical_mob = sum(self.armies) / len(self.standings)
        self.lost = [victory.points_lost(self.standings, each) for each in victory.SIDES]
        self.morale = [horde.morale(each) for each in victory.SIDES]
        self.rounds_left = horde.setup.rounds - horde.round
        self.survivors = {goal.side for goal in self.goals if isinstance(goal, Survive)}
        self.quarries = {
            mob.id
            for goal in self.goals
            if isinstance(goal, Slay)
            for mob in horde.fielded(1 - goal.side)
            if horde.name(mob.id) == goal.piece
        }
        scored = any(isinstance(goal, Hold) for goal in self.goals) and len(self.survivors) != 1
        self.objectives = [complex(*at) for at in horde.ground.map.objectives] if scored else []
        self.objective = weights.objective * sum(self.armies) / 2 / max(1, len(self.objectives)) ** 0.5
        self.hurry = self._hurry()
        self.fear = weights.fear / max(1.0, self.hurry) ** 0.5

    def price(self, id: int) -> float:
        side, unit = self.horde.units[id].side, self.standings[id]
        army, profile = self.armies[side], self.horde.profile(id)
        share = self.weights.giants if profile.giant else self.weights.shooters if profile.range else 1.0
        routs = 2 * (self.lost[side] + unit.points * (1 - unit.lost)) > army
        share += self.weights.last_straw * (routs and Rout() in self.goals) + RUNNER * self._may_run(id)
        spare = max(0, self.morale[side] - self.horde.rules.activation_cap)
        morale = max(0.0, profile.morale - spare / 2)
        return max(1, unit.points) * share + army * (
            self.weights.morale * morale + QUARRY * (id in self.quarries)
        )

    def to_get_through(self, side: int) -> int:
        return victory.points_to_get_through(self.goals, self.standings, side)

    def indispensable(self, side: int) -> dict[int, int]:
        """The koku of each mob without which the side cannot break through."""
        koku = {mob.id: self.standings[mob.id].points for mob in self.horde.fielded(side)}
        spare = sum(koku.values()) - self.to_get_through(side)
        return {id: each for id, each in koku.items() if each > spare}

    def escorted(self, side: int) -> set[int]:
        """Those who must break through, if nobody else need."""
        vital = self.indispensable(side)
        return set(vital) if sum(vital.values()) >= self.to_get_through(side) else set()

    def _may_run(self, id: int) -> bool:
        side = self.horde.units[id].side
        return self.to_get_through(side) > 0 and id in (self.escorted(side) or {id})

    def _hurry(self) -> float:
        """A side that would lose if nothing changed presses harder as the rounds run out."""
        side, score = self.side, self.horde.score
        late = self.horde.round / self.horde.setup.rounds
        if len(self.survivors) == 1:
            hunting = any(self.horde.units[id].side != side for id in self.quarries)
            return 0.5 + 2 * hunting if side in self.survivors else 2 + 4 * late
        lead = score[side] - score[1 - side], self.lost[1 - side] - self.lost[side]
        return 1.0 if lead > (0, 0) else 1 + (3 if lead < (0, 0) else 2) * late * self.weights.hurry
