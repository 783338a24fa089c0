"""What it is worth to a unit to stand in one place rather than another, in koku."""

import cmath
from functools import cached_property

from game.ai.battle import menace
from game.ai.battle.missions import Mission, behind
from game.ai.battle.outlook import Force, Outlook
from game.ai.footprints import Footprint
from game.ai.wayfinding import Field
from game.rules.victory import HOLDING_RANGE
from game.table.shapes import unit

PROGRESS = {"hold": 1.3, "attack": 0.9, "shoot": 0.6, "support": 0.4, "join": 1.0, "break through": 3.0}
"""For each inch nearer to the mission's goal."""
OBJECTIVE = 9.0
"""For being the only friend at an objective, which either scores it or denies it."""
CAUTION, CAUTION_BEHIND = 1.1, 0.7
PRESSING = 0.12
"""How much faster a losing side advances with each round that has gone."""
OPPORTUNITY = 0.35
"""Next round's charge is less sure than the enemy's answer to this move."""
FIELD_OF_FIRE = 1.3
UNDER_FIRE = 0.4
ELSEWHERE = 0.7
"""An enemy acts once a round, so this much of what it could do to a friend is no reason to keep away."""
LESSER_THREATS = 0.3
FACING = 1.2
"""For each radian that a unit with nowhere to go is turned away from the enemy."""
IN_THE_WAY = 1.0
"""Inches of marching lost for each inch that a friend reaches into the lane ahead."""
OBSTRUCTING = 3.5
"""For each inch that a unit reaches into a friend's lane."""
BLIND_SHOT = 5.0
"""How near a unit that shoots will go to an enemy that it cannot see."""
NARROWED = 2.0
"""For each inch of frontage given up."""
LOOK_AHEAD = 5.0
REMOTE = 0.02
"""A giant less likely than this to be slain casts no shadow worth a thought."""


class Prospects:
    """For one unit on one mission."""

    def __init__(self, outlook: Outlook, force: Force, mission: Mission) -> None:
        self.outlook, self.force, self.mission = outlook, force, mission
        battle, losing = outlook.battle, behind(outlook)
        self._caution = CAUTION_BEHIND if losing else CAUTION
        self.haste = PROGRESS[mission.task] * (1 + PRESSING * losing * max(0, battle.round - 2))
        self._others = [friend for friend in outlook.friends if friend.id != force.id]
        self._threats = [
            (enemy, ELSEWHERE * self._best_elsewhere(enemy))
            for enemy in outlook.enemies
            if (enemy.free and (enemy.shoots or enemy.place.gap(force.place) < 22))
            or (enemy.throw and not enemy.target.fleeing)
        ]
        self._doomed = [
            (giant, doom)
            for giant in outlook.giants
            if giant.id != force.id
            and giant.place.gap(force.place) < 2 * (giant.girth + force.water)
            and (doom := menace.doom(outlook, giant)) > REMOTE
        ]
        self._vacant = [
            goal
            for goal in outlook.objectives
            if not any(f.free and f.place.gap_to(goal) <= HOLDING_RANGE for f in self._others)
        ]
        self._lanes = [
            (f.place.front, f.place.front + f.place.ahead * (LOOK_AHEAD + 1), f.place.half_width)
            for f in self._others
            if f.place.ranked and f.free and (force.role != "fighter" or f.role == "archer")
        ]
        self.foe = outlook.nearest_enemy(force.place.front)

    def field(self, place: Footprint) -> Field:
        return self.outlook.field(self.force, self.mission.goal, place)

    def worth(self, place: Footprint) -> float:
        force = self.outlook.moved(self.force, place)
        gains = self.progress(place) + self._holding(place) + self._chances(force)
        return gains - self._danger(force) - self._shadow(force) - self._obstruction(place)

    @cached_property
    def standing(self) -> float:
        """The worth of where it is."""
        return self.worth(self.force.place)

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
            facing = FACING * _angle(place, self.foe.place.centre) * (1 - travelling)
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
        """Nobody should mask archers, and those who shoot should not stand in a fighter's way."""
        blocked = (min(2 * place.half_width, place.intrusion(*lane)) for lane in self._lanes)
        return OBSTRUCTING * sum(blocked)

    def _holding(self, place: Footprint) -> float:
        # The corners of a giant's footprint stand out beyond its base.
        within = HOLDING_RANGE - (0.3 if self.force.profile.giant else 0.15)
        return OBJECTIVE * sum(place.gap_to(goal) <= within for goal in self._vacant)

    def _chances(self, force: Force) -> float:
        outlook, best = self.outlook, 0.0
        for enemy in outlook.enemies if outlook.rounds_left > 1 else ():
            gap = force.place.gap(enemy.place)
            if force.missile or force.curses:
                best = max(best, FIELD_OF_FIRE * outlook.shot(force, enemy, gap))
            if force.profile.giant:
                thrown = outlook.shot(force, enemy, gap) if force.throw else 0.0
                best = max(best, OPPORTUNITY * max(thrown, menace.bowl(outlook, force, enemy)))
            if force.role == "fighter" and (chance := outlook.charge_chance(force, enemy, gap)):
                gain = outlook.clash(force, enemy) * (0.4 if enemy.target.fleeing else 1)
                best = max(best, OPPORTUNITY * chance * gain)
        return best

    def _danger(self, force: Force) -> float:
        threats = [max(0.0, self._threat(enemy, force) - elsewhere) for enemy, elsewhere in self._threats]
        worst = max(threats, default=0.0)
        return self._caution * (worst + LESSER_THREATS * (sum(threats) - worst))

    def _threat(self, enemy: Force, force: Force) -> float:
        outlook, gap = self.outlook, enemy.place.gap(force.place)
        shot = UNDER_FIRE * outlook.shot(enemy, force, gap) if enemy.shoots else 0.0
        if enemy.engaged:
            return shot
        chance = outlook.charge_chance(enemy, force, gap)
        charge = chance * outlook.clash(enemy, force) if chance else 0.0
        return max(charge, shot, menace.bowl(outlook, enemy, force) if enemy.profile.giant else 0.0)

    def _shadow(self, force: Force) -> float:
        return sum(doom * menace.fall(giant, force) for giant, doom in self._doomed)

    def _best_elsewhere(self, enemy: Force) -> float:
        known = self.outlook.threats
        for friend in self._others:
            if (enemy.id, friend.id) not in known:
                known[enemy.id, friend.id] = 0.0 if friend.target.fleeing else self._threat(enemy, friend)
        return max((known[enemy.id, friend.id] for friend in self._others), default=0.0)


def _angle(place: Footprint, point: complex) -> float:
    return abs(cmath.phase((point - place.front) / place.ahead))
