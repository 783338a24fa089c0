"""Skirmish's charges and shots, as the look ahead sees them."""

from collections.abc import Iterator

from game.ai.foresight import THIS_ROUND, Foresight, Phase, Strike
from game.ai.playout import Actor
from game.ai.skirmish import exchanges
from game.ai.skirmish.fighters import blow
from game.ai.skirmish.missions import frail
from game.ai.skirmish.outlook import Outlook, Sketch
from game.ai.wayfinding import chart_of

NEXT_ROUND = 1
_GANGING = 1.2
"""The unparried blows that a model adds to a fight that a friend has begun."""
_LIKELY = 0.9
"""Other models may bar the way, or leave no room."""
_SOON = 2.5
"""A model bears on a place that is so many MOVs away."""


class SkirmishForesight(Foresight[Sketch]):
    """It sees no shots: they are slight beside charges, and `Prospects` counts them."""

    def __init__(self, outlook: Outlook) -> None:
        self.outlook, self.game, self.chart = outlook, outlook.game, chart_of(outlook.game.ground)
        self._fights: dict[tuple[int, int], tuple[float, float]] = {}
        self._frail = {id for id in outlook.all if frail(self.game, id)}
        later, enemy = outlook.weights.next_round * bool(outlook.stakes.rounds_left), 1 - outlook.side
        phases = Phase(float(self.game.phase == "activation"), enemy), Phase(later, enemy)
        super().__init__(outlook.side, outlook.all, phases, outlook.weights)

    def actor(self, piece: Sketch) -> Actor:
        reach = 0.0 if piece.model.routed else _SOON * piece.walk
        return Actor(piece.id, piece.model.side, piece.price, piece.spot, piece.radius, reach, piece.foes)

    def strikes(self, by: Sketch, on: Sketch) -> Iterator[Strike]:
        spare = 2 * by.walk - by.gap_to(on)
        if spare < 0 or by.model.routed or on.model.hidden or by.id in self._frail:
            return
        line = self.chart.line(by.spot, on.spot)
        if line.toll + 3 * (not line.passable) <= spare:
            ready = not (by.model.now.activated or by.model.now.beaten)
            for phase in (NEXT_ROUND, THIS_ROUND)[: 1 + ready]:
                yield Strike(phase, _LIKELY, *self._fight(by.id, on.id), binds=True, overhead=spare > 1)

    def _fight(self, by: int, on: int) -> tuple[float, float]:
        if (by, on) not in self._fights:
            charger, target = self.outlook.fighter(by, on), self.outlook.fighter(on, by).reeling()
            alone = -exchanges.worth((target, charger))
            self._fights[by, on] = alone, max(alone, _GANGING * blow(charger, target, False, 0))
        return self._fights[by, on]
