"""What it is worth to a unit to stand in one place rather than another, in koku."""

import cmath
from functools import cached_property
from heapq import nlargest

from game.ai.battle import menace
from game.ai.battle.missions import Mission, behind
from game.ai.battle.outlook import Force, Outlook
from game.ai.footprints import Footprint
from game.ai.foresight import Foresight
from game.ai.wayfinding import Field
from game.rules.victory import HOLDING_RANGE
from game.table.shapes import unit

PROGRESS = {"support": 0.4, "join": 1.0, "break through": 3.0}
"""For each inch nearer to the goal of a mission that has no weight of its own."""
IN_THE_WAY = 1.0
"""Inches of marching lost for each inch that a friend reaches into the lane ahead."""
BLIND_SHOT = 5.0
"""How near a unit that shoots will go to an enemy that it cannot see."""
NARROWED = 2.0
"""For each inch of frontage given up."""
LOOK_AHEAD = 5.0
BESIDE, IN_LINE_UNTIL = 4.0, 9.0
"""A block keeps in line while a friend is within so many inches, and no enemy is."""
ASKEW = 0.15
REMOTE = 0.02
"""A giant less likely than this to be slain casts no shadow worth a thought."""


class Prospects:
    """For one unit on one mission."""

    def __init__(
        self, outlook: Outlook, force: Force, mission: Mission, foresight: Foresight[Force] | None = None
    ) -> None:
        self.outlook, self.force, self.mission, self.foresight = outlook, force, mission, foresight
        self.weights = weights = outlook.weights
        battle, losing = outlook.battle, behind(outlook)
        self._caution = weights.caution_behind if losing else weights.caution
        progress = PROGRESS | {
            "hold": weights.to_objective,
            "attack": weights.to_fight,
            "shoot": weights.to_range,
        }
        self.haste = progress[mission.task] * (1 + weights.pressing * losing * max(0, battle.round - 2))
        self._others = [friend for friend in outlook.friends if friend.id != force.id]
        self.foe = outlook.nearest_enemy(force.place.front)

    # These are put off because, in a large army, most units are asked only whether they can charge.
    @cached_property
    def _horizon(self) -> list[Force]:
        return self.outlook.horizon(self.force)

    @cached_property
    def _threats(self) -> list[tuple[Force, float]]:
        return [
            (enemy, self.weights.elsewhere * self._best_elsewhere(enemy))
            for enemy in self._horizon
            if (enemy.free and (enemy.shoots or enemy.place.gap(self.force.place) < 22))
            or (enemy.throw and not enemy.target.fleeing)
        ]

    @cached_property
    def _doomed(self) -> list[tuple[Force, float]]:
        return [
            (giant, doom)
            for giant in self.outlook.giants
            if giant.id != self.force.id
            and giant.place.gap(self.force.place) < 2 * (giant.girth + self.force.water)
            and (doom := menace.doom(self.outlook, giant)) > REMOTE
        ]

    @cached_property
    def _vacant(self) -> list[complex]:
        return [
            goal
            for goal in self.outlook.objectives
            if not any(f.free and f.place.gap_to(goal) <= HOLDING_RANGE for f in self._others)
        ]

    @cached_property
    def _lanes(self) -> list[tuple[float, tuple[complex, complex, float]]]:
        weights = self.weights
        return [
            (
                weights.jostling if self.force.role == f.role == "fighter" else weights.obstructing,
                (f.place.front, f.place.front + f.place.ahead * (LOOK_AHEAD + 1), f.place.half_width),
            )
            for f in self._others
            if f.place.ranked and f.free
        ]

    def field(self, place: Footprint) -> Field:
        return self.outlook.field(self.force, self.mission.goal, place)

    def worth(self, place: Footprint) -> float:
        force = self.outlook.moved(self.force, place)
        gains = self.progress(place) + self._holding(place) + self._chances(force)
        return (
            gains
            - self._danger(force)
            - self._shadow(force)
            - self._obstruction(place)
            - self._disorder(place)
        )

    @cached_property
    def standing(self) -> float:
        """The worth of where it is."""
        return self.worth(self.force.place)

    def ahead(self, place: Footprint, foes: tuple[int, ...] = (), dealt: float = 0.0) -> float:
        """What the look ahead finds if the unit ends there, beyond what it finds if the unit stays."""
        if self.foresight is None:
            return 0.0
        there = self.outlook.moved(self.force, place)._replace(foes=foes)
        return self.foresight.judge(there, dealt) - self._staying

    @cached_property
    def _staying(self) -> float:
        return self.foresight.judge(self.force) if self.foresight else 0.0

    def to_go(self, place: Footprint) -> float:
        mission = self.mission
        blind = mission.task == "shoot" and not self.outlook.chart.line(place.front, mission.goal).clear
        return max(0.0, self.field(place).inches(place.front) - (BLIND_SHOT if blind else mission.near))

    def progress(self, place: Footprint) -> float:
        field, front = self.field(place), place.front
        to_go = self.to_go(place)
        travelling = min(1.0, to_go / 3)
        lost = facing = 0.0
        if travelling:
            onward = field.onward(front, LOOK_AHEAD)
            lost = self._turning(place, onward) + IN_THE_WAY * self._crowding(place, onward, to_go)
        if place.ranked and self.foe:
            facing = self.weights.facing * _angle(place, self.foe.place.centre) * (1 - travelling)
        narrowed = NARROWED * 2 * (self.force.place.half_width - place.half_width) * place.ranked
        return -narrowed - facing - self.haste * (to_go + lost * travelling)

    def _turning(self, place: Footprint, onward: complex) -> float:
        """A wheel, or at worst the whole move that a reform takes. Part of a wheel is also progress."""
        if not place.ranked:
            return 0.0
        angle = _angle(place, onward)
        return min(max(0.0, angle - 0.2) * 1.6 * place.half_width, 2.0 * self.force.water + angle)

    def _crowding(self, place: Footprint, onward: complex, to_go: float) -> float:
        if not place.ranked:
            return 0.0
        end = place.front + unit(onward - place.front) * min(LOOK_AHEAD + 1, to_go + 2)
        return max((f.place.intrusion(place.front, end, place.half_width) for f in self._others), default=0.0)

    def _obstruction(self, place: Footprint) -> float:
        """Nobody should mask archers, or stand in a fighter's way."""
        return sum(cost * min(2 * place.half_width, place.intrusion(*lane)) for cost, lane in self._lanes)

    def _disorder(self, place: Footprint) -> float:
        """Blocks that each make straight for the same enemy arrive in a heap."""
        if not self._advance:
            return 0.0
        return self.weights.dressing * max(0.0, _angle(place, place.front + self._advance) - ASKEW)

    @cached_property
    def _advance(self) -> complex:
        """The way that the line is going, or 0 for a unit that is not, or is no longer, marching in one."""
        outlook, place, foe = self.outlook, self.force.place, self.foe
        beside = [
            f.place.centre for f in self._others if f.place.ranked and f.free and f.place.gap(place) < BESIDE
        ]
        if not (place.ranked and beside and foe and foe.place.gap(place) > IN_LINE_UNTIL):
            return 0j
        if not outlook.chart.line(place.front, self.mission.goal).passable:
            return 0j
        own, enemy = (
            sum(f.place.centre for f in each) / len(each) for each in (outlook.friends, outlook.enemies)
        )
        return unit(enemy - own)

    def _holding(self, place: Footprint) -> float:
        # The corners of a giant's footprint stand out beyond its base.
        within = HOLDING_RANGE - (0.3 if self.force.profile.giant else 0.15)
        return self.outlook.objective * sum(place.gap_to(goal) <= within for goal in self._vacant)

    def _chances(self, force: Force) -> float:
        outlook, best = self.outlook, 0.0
        for enemy in self._horizon if outlook.rounds_left > 1 else ():
            gap = force.place.gap(enemy.place)
            if force.missile or force.curses:
                best = max(best, self.weights.field_of_fire * outlook.shot(force, enemy, gap))
            if force.profile.giant:
                thrown = outlook.shot(force, enemy, gap) if force.throw else 0.0
                best = max(best, self.weights.opportunity * max(thrown, menace.bowl(outlook, force, enemy)))
            if force.role == "fighter" and (chance := outlook.charge_chance(force, enemy, gap)):
                gain = outlook.clash(force, enemy) * (0.4 if enemy.target.fleeing else 1)
                best = max(best, self.weights.opportunity * chance * gain)
        return best

    def _danger(self, force: Force) -> float:
        threats = [max(0.0, self._threat(enemy, force) - elsewhere) for enemy, elsewhere in self._threats]
        worst = max(threats, default=0.0)
        return self._caution * (worst + self.weights.lesser_threats * (sum(threats) - worst))

    def _threat(self, enemy: Force, force: Force) -> float:
        outlook, gap = self.outlook, enemy.place.gap(force.place)
        shot = self.weights.under_fire * outlook.shot(enemy, force, gap) if enemy.shoots else 0.0
        if enemy.engaged:
            return shot
        chance = outlook.charge_chance(enemy, force, gap)
        charge = chance * outlook.clash(enemy, force) if chance else 0.0
        charge *= self.weights.bowed if outlook.battle.units[enemy.id].bowed else 1
        return max(charge, shot, menace.bowl(outlook, enemy, force) if enemy.profile.giant else 0.0)

    def _shadow(self, force: Force) -> float:
        return sum(doom * menace.fall(giant, force) for giant, doom in self._doomed)

    def _best_elsewhere(self, enemy: Force) -> float:
        known = self.outlook.threats
        if enemy.id not in known:
            friends = self.outlook.friends
            known[enemy.id] = nlargest(
                2, ((0.0 if f.target.fleeing else self._threat(enemy, f), f.id) for f in friends)
            )
        return next((threat for threat, id in known[enemy.id] if id != self.force.id), 0.0)


def _angle(place: Footprint, point: complex) -> float:
    return abs(cmath.phase((point - place.front) / place.ahead))
