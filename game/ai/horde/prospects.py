"""What a place is worth to one mob: progress, objectives, its next strike, and danger."""

from collections import Counter
from collections.abc import Iterable
from copy import copy

from game.ai.horde import worth
from game.ai.horde.lanes import clearways
from game.ai.horde.missions import Mission
from game.ai.horde.outlook import Outlook, Sketch, nearest
from game.ai.horde.sightlines import best_shot, field_of_fire
from game.ai.horde.ways import Way
from game.rules.horde.profiles import STICK
from game.rules.victory import HOLDING_RANGE
from game.table.bowling import Model
from game.table.terrain import PAVED

PULL = {"run": 0.04, "escort": 0.015, "shelter": 0.003}
"""What an inch of progress is worth on a mission with no weight of its own, as a share of the mob's koku."""
STRIDE = 2 * STICK
GIANTS_PULL = 2
"""A giant is pulled harder, and by the move rather than the inch, or a slow one would never arrive."""
SECOND_HOLDER = 0.15
_FELLED = 3
"""The models that a giant downs if it falls on a mob."""


class Prospects:
    def __init__(self, outlook: Outlook, mob: Sketch, mission: Mission) -> None:
        self.weights = outlook.weights
        self.outlook, self.stakes, self.mob, self.mission = outlook, outlook.stakes, mob, mission
        self.way = mission.lane or Way(outlook.horde, mob.id, mission.goal)
        self.enemies, self.friends = nearest(mob, outlook.enemies), nearest(mob, outlook.friends)
        self.screens = self.friends[:5]
        self.giants = [other for other in (*self.enemies, *self.friends) if tottering(other)]
        self.clearways = list(clearways(outlook, mob))
        self._start = self._to_go(mob.leader)
        hunting = self.weights.to_range if mob.range else self.weights.to_fight
        pulls = PULL | {"hold": self.weights.to_objective, "hunt": hunting}
        self.pull = pulls[mission.kind] * outlook.horde.muster(mob.id).koku * self._hurry()
        if mob.profile.giant and mission.kind == "hunt" and mob.id not in self.stakes.quarries:
            self.pull *= GIANTS_PULL * STRIDE / mob.move
        if mob.range and mission.kind in ("hunt", "escort") and best_shot(outlook, mob):
            self.pull *= self.weights.shooters_pull

    def bowled(self, downed: Iterable[Model]) -> "Prospects":
        """With the enemy as it will probably be once these models have rolled to get up."""
        counts, after = Counter(id for id, _ in downed), copy(self)
        after.enemies = [
            enemy._replace(fighter=enemy.fighter.less(counts[enemy.id] * (1 - enemy.fighter.defence)))
            for enemy in self.enemies
        ]
        return after

    def _hurry(self) -> float:
        """A runner hurries by how nearly it needs every inch of every move that is left."""
        if self.mission.kind == "run":
            pace = self._start / (self.mob.move * (1 + self.stakes.rounds_left))
            return 1 + 4 * min(1.5, max(0.0, pace)) ** 2
        return self.stakes.hurry if self.mission.kind == "hunt" else max(1.0, self.stakes.hurry)

    def at(self, there: Sketch) -> float:
        """For a mob that ends its activation out of contact."""
        value = self.holding(there) - self.danger(there) - self.weariness(there)
        value -= self.obstruction(there)
        return (
            value + self.progress(there.leader) + self._opening(there) if self.stakes.rounds_left else value
        )

    def obstruction(self, there: Sketch) -> float:
        """The cost of standing in the lane of a friendly giant that has an activation to come."""
        return sum(
            way.cost(there) for way in self.clearways if self.stakes.rounds_left or not way.giant.marked
        )

    def _to_go(self, point: complex) -> float:
        by_road = self.mission.kind == "run" and self.outlook.horde.ground.terrain_at(point) in PAVED
        return max(0.0, self.way.inches(point) - self.mission.within) - by_road * self.mob.move / 2

    def progress(self, point: complex) -> float:
        return self.pull * (self._start - self._to_go(point))

    def weariness(self, there: Sketch) -> float:
        return (
            self.weights.weariness
            * there.fighter.fatigue
            * there.fighter.marker
            * min(1.0, self.stakes.rounds_left / 2)
        )

    def holding(self, there: Sketch) -> float:
        value = 0.0
        for at in self.stakes.objectives:
            if holds(there, at):
                held = any(holds(friend, at) for friend in self.friends)
                value += self.stakes.objective * (SECOND_HOLDER if held else 1)
        ready = (enemy for enemy in self.enemies if not (enemy.marked or enemy.foes))
        return (
            value * self.weights.contested
            if value and any(e.gap_to(there) <= e.reach for e in ready)
            else value
        )

    def dislodging(self, enemy: Sketch) -> float:
        """What it is worth that an enemy should hold nothing at the end of this round."""
        value = 0.0
        for at in self.stakes.objectives:
            if holds(enemy, at):
                others = sum(holds(other, at) for other in self.outlook.enemies if other.id != enemy.id)
                value += self.stakes.objective / (1 + others) ** 2
        return value

    def danger(self, there: Sketch) -> float:
        """From those with whom it is not in contact, and from giants that may fall on it."""
        outlook, threats = self.outlook, []
        for enemy in self.enemies:
            soon = self.weights.marked * bool(self.stakes.rounds_left) if enemy.marked else 1
            if soon and enemy.id not in there.foes:
                if enemy.foes == (there.id,):
                    enemy = enemy._replace(foes=())
                if threat := outlook.menace(enemy, there, self.screens):
                    excess = threat - self.weights.diverted * outlook.elsewhere(enemy, there.id)
                    threats.append(soon * max(excess, self.weights.undiverted * threat))
        total = sum(
            threat * self.weights.piling_on**rank for rank, threat in enumerate(sorted(threats, reverse=True))
        )
        feared: float = self.stakes.fear * min(total, there.fighter.worth())
        return feared + self._overshadowed(there)

    def _overshadowed(self, there: Sketch) -> float:
        cost = 0.0
        for giant in self.giants:
            inches = abs(giant.centre - there.centre)
            if inches < 4 * giant.radius + there.radius:
                under = min(0.5, (giant.radius + there.radius) / (3 * max(inches, 1.0)))
                models = 1 if there.profile.giant else _FELLED
                cost += tottering(giant) * under * worth.downing(there.fighter, models)
        return cost

    def _opening(self, there: Sketch) -> float:
        outlook, best = self.outlook, 0.0
        if there.range:
            return self.weights.next_shot * field_of_fire(outlook, there, self.enemies)
        weight = self.weights.giants_opening if there.profile.giant else self.weights.opening
        for enemy in self.enemies:
            if there.carrying:
                best = max(best, self.weights.next_shot * outlook.missile(there, enemy, self.screens))
            if there.gap_to(enemy) <= there.reach + STICK and self.mission.kind != "run":
                stays = 1 if enemy.marked or enemy.foes else self.weights.marked
                best = max(best, weight * stays * outlook.onset(there, enemy, self.screens))
        return best


def holds(mob: Sketch, objective: complex) -> bool:
    return not mob.foes and abs(mob.leader - objective) <= HOLDING_RANGE + mob.profile.base / 2


def tottering(mob: Sketch) -> float:
    """About the chance that it is a giant and falls within the round."""
    return max(0.0, 1 - mob.fighter.left / 4) * (1 if mob.foes else 0.5) if mob.profile.giant else 0.0
