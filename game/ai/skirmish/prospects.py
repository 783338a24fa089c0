"""What a place is worth to one model: its mission, its next charge, and what the enemy could do to it."""

import math
from functools import cache, cached_property, partial
from typing import NamedTuple

from game.ai.skirmish import aiming, stakes
from game.ai.skirmish.aiming import Opening
from game.ai.skirmish.foresight import SkirmishForesight
from game.ai.skirmish.missions import Missions, frail
from game.ai.skirmish.outlook import Outlook, Sketch
from game.ai.skirmish.ways import Way
from game.ai.wayfinding import chart_of
from game.rules.skirmish import challenges, forecast, movement, traits
from game.rules.skirmish.profiles import CM
from game.rules.victory import HOLDING_RANGE
from game.table.terrain import Terrain

PULL = {"run": 0.07, "shelter": 0.01}
"""An inch of the way on a mission with no weight of its own, as a share of the model's cost."""
LED = 0.06
SKITTLE = 0.25
TOO_LATE = 3
"""How many times more an inch counts if a runner would not have the rounds left to make it up."""
NEAR = 7


class Threat(NamedTuple):
    enemy: Sketch
    reach: float
    cost: float


class Prospects:
    def __init__(self, outlook: Outlook, id: int) -> None:
        self.outlook, self.game, self.stakes = outlook, outlook.game, outlook.stakes
        self.own, self.cost = outlook.all[id], outlook.game.muster(id).cost
        missions = Missions(outlook)
        self.mission, self.rival = missions.of(self.own), missions.rival(self.own)
        self.way, self.chart = Way(self.game, id, self.mission.goal), chart_of(self.game.ground)
        self.weights = weights = outlook.weights
        self.foresight = SkirmishForesight(outlook) if weights.foresight else None
        pulls = PULL | {"hold": weights.to_objective, "hunt": weights.to_fight, "shoot": weights.to_range}
        self.pull: float = pulls[self.mission.kind] * max(self.cost, 20) * self.stakes.hurry
        self.pull *= self.stakes.rounds_left > 0 or self.mission.kind == "run"
        self.friends = [each for each in outlook.friends if each.id != id and not each.model.routed]
        self.enemies = [
            enemy
            for enemy in outlook.nearest(self.own, NEAR)
            if self.own.gap_to(enemy) <= 2 * (self.own.walk + max(self.own.walk, enemy.walk))
        ]
        self.frail = frail(self.game, id)
        self.planner = cache(partial(movement.planner, self.game, id))

    def at(self, spot: complex) -> float:
        """For standing there free of the enemy."""
        safety = self._company(spot) - self._charged(spot) - self._shot_at(spot) - self._bowled(spot)
        return self.progress(spot) + self._holding(spot) + self._next_strike(spot) + safety

    def ahead(self, spot: complex, foes: tuple[int, ...] = (), dealt: float = 0.0) -> float:
        """What the look ahead finds if the model ends there, beyond what it finds if the model stays."""
        if self.foresight is None:
            return 0.0
        return self.foresight.judge(self.own._replace(spot=spot, foes=foes), dealt) - self._staying

    @cached_property
    def _staying(self) -> float:
        return self.foresight.judge(self.own) if self.foresight else 0.0

    def progress(self, spot: complex) -> float:
        inches = max(0.0, self.way.inches(spot) - self.mission.within)
        late = inches - 2 * self.own.walk * self.stakes.rounds_left if self.mission.kind == "run" else 0.0
        return -self.pull * (inches + TOO_LATE * max(0.0, late))

    def _holding(self, spot: complex) -> float:
        def near(each: Sketch, at: complex) -> bool:
            return abs(at - each.spot) - each.radius <= HOLDING_RANGE

        staying = [e for e in self.friends if not e.foes and e.model.now.activated]
        mine = (at for at in self.stakes.objectives if near(self.own._replace(spot=spot), at))
        return self.stakes.objective * sum(
            1 if at == self.mission.goal else 0.5 for at in mine if not any(near(e, at) for e in staying)
        )

    @cached_property
    def threats(self) -> list[Threat]:
        outlook, id, found = self.outlook, self.own.id, []
        for enemy in self.enemies:
            if enemy.model.routed or set(enemy.foes) - {id}:
                continue
            now = enemy._replace(foes=()).ready and self.game.phase == "activation"
            cost = -outlook.fight(id, [enemy.id], (enemy.id, id))
            cost += stakes.ROUT * self.cost * forecast.routs(self.game, id, enemy.id)
            cost = max(0.0, cost) + 3 * self.pull * self.own.walk * (self.mission.kind == "run")
            # It can charge only one of us, and so is not counted in full against each.
            others = sum(enemy.gap_to(friend) <= 2 * enemy.walk for friend in self.friends)
            others *= id not in self.stakes.quarries
            weight = (
                self.weights.unactivated if now else self.weights.activated * bool(self.stakes.rounds_left)
            ) / (1 + 0.5 * others)
            lost_charge = 0.0 if self.frail else self.weights.lost_charge * min(self.cost, enemy.price) * now
            found.append(Threat(enemy, 2 * enemy.walk + 0.1, weight * (cost + lost_charge)))
        return sorted(found, key=lambda threat: -threat.cost)

    def _charged(self, spot: complex) -> float:
        cost, weight = 0.0, 1 / math.sqrt(self.stakes.hurry)
        for enemy, reach, threat in self.threats:
            if (gap := self.own.gap_to(enemy, spot)) <= reach:
                line = self.chart.line(enemy.spot, spot)
                if gap + line.toll + 3 * (not line.passable) <= reach:
                    cost, weight = cost + weight * threat, weight * 0.6
        return cost

    @cached_property
    def _charges(self) -> list[tuple[float, Sketch]]:
        id, able = self.own.id, self.stakes.rounds_left and self.mission.kind in ("hunt", "hold")
        gains = [(self.outlook.fight(e.id, [id], (id, e.id)), e) for e in self.enemies if able]
        return sorted((each for each in gains if each[0] > 0), key=lambda each: -each[0])

    def _next_strike(self, spot: complex) -> float:
        reach = 2 * self.own.walk - 0.3
        within = (gain for gain, enemy in self._charges if self.own.gap_to(enemy, spot) <= reach)
        return max(self.weights.own_charge * next(within, 0.0), self._next_duel(spot))

    def _next_duel(self, spot: complex) -> float:
        if not (self.rival and self.stakes.rounds_left):
            return 0.0
        value, rival = self.rival
        reach = self.own.walk + challenges.challenge_range(self.game, self.own.id) * CM - 1
        near = self.own.gap_to(rival, spot) <= reach and self.chart.line(spot, rival.spot).clear
        return self.weights.own_duel * value * near

    @cached_property
    def _bows(self) -> list[tuple[Sketch, list[Opening]]]:
        exposed = self.own._replace(foes=())
        free = (e for e in self.outlook.enemies if not (e.foes or e.model.routed or self.own.model.hidden))
        bows = [(enemy, list(aiming.arrows(self.outlook, enemy.id, exposed, 0))) for enemy in free]
        return [bow for bow in bows if bow[1]]

    def _shot_at(self, spot: complex) -> float:
        cost = 0.0
        for enemy, bands in self._bows:
            gap = self.own.gap_to(enemy, spot)
            value = next((band.value for band in bands if gap <= band.reach), 0.0)
            cost -= value if value and self.chart.line(enemy.spot, spot).clear else 0
        covered = cost and self.game.ground.terrain_at(spot) is Terrain.WOODS
        return self.weights.shot_at * cost * (0.7 if covered else 1) / math.sqrt(1 + len(self.friends))

    @cached_property
    def _giants(self) -> list[Sketch]:
        small = not self.game.profile(self.own.id).giant
        return [enemy for enemy in self.enemies if small and self.game.profile(enemy.id).giant]

    @cached_property
    def _dust(self) -> float:
        return -self.outlook.downed([self.own.id])

    def _bowled(self, spot: complex) -> float:
        """A knot of models in a giant's reach invites a bowl."""
        if not any(self.own.gap_to(giant, spot) <= 2 * giant.walk for giant in self._giants):
            return 0.0
        return SKITTLE * self._dust * (1 + sum(abs(friend.spot - spot) < 3 for friend in self.friends))

    @cached_property
    def _leaders(self) -> list[tuple[Sketch, float]]:
        """Those worth standing near, because there is something to fear."""
        game, id = self.game, self.own.id
        if not any(traits.most(game, e.id, "fear") > self.own.model.braved for e in self.outlook.enemies):
            return []
        braver = (e for e in self.friends if game.profile(e.id).cou > game.profile(id).cou)
        reaches = ((e, traits.most(game, e.id, "leadership") * CM) for e in braver if not e.model.dishonoured)
        return [(leader, reach) for leader, reach in reaches if reach]

    def _company(self, spot: complex) -> float:
        led = any(self.own.gap_to(leader, spot) <= reach for leader, reach in self._leaders)
        near = sum(abs(friend.spot - spot) < 5 for friend in self.friends)
        return self.cost * (LED * led + self.weights.company * min(2, near) / 2)
