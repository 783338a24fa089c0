"""Each mob as a disc with its dice, and what one could do to another. Quick, and rough about distances."""

import math
from collections.abc import Iterable
from typing import NamedTuple

from game.ai.horde import worth
from game.ai.horde.stakes import Stakes
from game.ai.horde.weights import Weights
from game.ai.horde.worth import Fighter
from game.ai.wayfinding import chart_of
from game.engine.requests import Order
from game.rules.giants import SKITTLES, THROW_RANGE
from game.rules.horde import movement
from game.rules.horde.abilities import RideDown
from game.rules.horde.casualties import breaking_point
from game.rules.horde.fatigue import fatigue_limit
from game.rules.horde.forecast import Harm
from game.rules.horde.profiles import STICK, Profile
from game.rules.horde.state import Horde
from game.table.terrain import Terrain

NEARBY = 8
"""The most enemies, and the most friends, that a mob takes into account."""
FIRST_BLOW, FLANKING = 0.5, 1.2
"""The least that engaging is worth, in first blows: against a mob that is free, and one that is fighting."""
_PACKING = 1.3
_TRAMPLED = 2
_THROWN = 2


class Sketch(NamedTuple):
    id: int
    profile: Profile
    fighter: Fighter
    """As it will probably be once any dust has cleared."""
    leader: complex
    centre: complex
    radius: float
    move: float
    marked: bool
    foes: tuple[int, ...]
    may_force: bool
    carrying: bool

    @property
    def reach(self) -> float:
        """From its leader's centre to an enemy's edge, without a forced march."""
        return self.profile.base / 2 + self.move + STICK

    @property
    def range(self) -> float:
        missile = self.profile.shoot or self.profile.cast
        return self.profile.base / 2 + self.profile.range * STICK if missile else 0.0

    def may_shoot_at(self, other: "Sketch") -> bool:
        return not other.foes or self.profile.shoots_into_melee

    def gap_to(self, other: "Sketch") -> float:
        return abs(other.centre - self.leader) - other.radius


class Option(NamedTuple):
    """An order, what it seems to be worth, where it leaves the mob, and whom it harms."""

    value: float
    order: Order
    there: Sketch
    harms: tuple[Harm, ...] = ()

    def plus(self, value: float, harms: Iterable[Harm] = ()) -> "Option":
        return self._replace(value=self.value + value, harms=(*self.harms, *harms))


class Outlook:
    def __init__(self, horde: Horde, side: int, weights: Weights) -> None:
        self.horde, self.side, self.weights, self.stakes = horde, side, weights, Stakes(horde, side, weights)
        self.chart = chart_of(horde.ground)
        self.mobs = {mob.id: self._sketch(mob.id) for mob in horde.fielded()}
        self.friends = [self.mobs[mob.id] for mob in horde.fielded(side)]
        self.enemies = [self.mobs[mob.id] for mob in horde.fielded(1 - side)]
        self._victims: dict[int, list[tuple[float, int]]] = {}

    def _sketch(self, id: int) -> Sketch:
        horde = self.horde
        mob, profile, formation, rules = horde.units[id], horde.profile(id), horde.formation(id), horde.rules
        left, full = horde.strength(id)
        fighter = Fighter(
            *(self.stakes.price(id), left, full, min(left - 1, left - breaking_point(horde, id))),
            *(profile.dice, self.chance(profile.melee), self.chance(profile.defence), profile.counts_as),
            99 if rules.margin_cap == "none" else rules.margin_cap,
            *(mob.fatigue, self.footing(profile, formation.anchor), profile.ability, self.weights.marker),
        )
        return Sketch(
            *(id, profile, fighter.less(len(mob.downed) * (1 - fighter.defence)), formation.anchor),
            formation.bounds.centre,
            (formation.bounds.radius + spread(profile, mob.models)) / 2,
            *(movement.allowance(horde, id), mob.marked, tuple(horde.foes(id))),
            *(mob.fatigue < fatigue_limit(horde, id), mob.carrying is not None),
        )

    def chance(self, skill: int) -> float:
        return min(1.0, skill / self.horde.rules.die_sides)

    def footing(self, profile: Profile, point: complex) -> int:
        terrain = self.horde.ground.terrain_at(point)
        return int(terrain is Terrain.HILL or (terrain is Terrain.WOODS and not profile.giant))

    def moved(self, mob: Sketch, point: complex, markers: int = 0) -> Sketch:
        """Gathered round its leader there, and out of any fight."""
        fighter = mob.fighter._replace(
            footing=self.footing(mob.profile, point), fatigue=mob.fighter.fatigue + markers
        )
        radius = spread(mob.profile, self.horde.units[mob.id].models)
        return mob._replace(fighter=fighter, leader=point, centre=point, radius=radius, foes=())

    def onset(self, mob: Sketch, target: Sketch, screens: Iterable[Sketch] = ()) -> float:
        """What engaging or bowling is worth to a mob, if it can get there and would want to."""
        gap = mob.gap_to(target)
        if gap > mob.reach + STICK * mob.may_force:
            return 0.0
        edge = mob.leader + (target.centre - mob.leader) * max(0.0, gap) / max(gap + target.radius, 1e-9)
        line = self.chart.line(mob.leader, edge)
        walk = gap + detour(mob.leader, edge, screens) + (0 if mob.profile.giant else line.toll)
        walk += 0 if line.passable else 2 * STICK
        forced = walk > mob.reach
        if walk > mob.reach + STICK * mob.may_force:
            return 0.0
        own, enemy = mob.fighter.tired() if forced else mob.fighter, target.fighter
        free_blow = worth.blow(own, enemy, bool(target.foes)).gain * (FLANKING if target.foes else FIRST_BLOW)
        value = max(worth.melee(own, enemy), free_blow) - forced * own.marker
        if isinstance(own.ability, RideDown) and not target.profile.giant:
            value += worth.downing(enemy, own.ability.models)
        if mob.profile.giant and not target.profile.giant:
            value += worth.downing(enemy, _TRAMPLED)
            if line.passable and gap <= mob.reach:
                value = max(value, worth.downing(enemy, min(SKITTLES, math.ceil(0.7 * enemy.left))))
        return max(0.0, value)

    def missile(self, mob: Sketch, target: Sketch, screens: Iterable[Sketch] = ()) -> float:
        """What its arrows, its spell or the body that it holds is worth, if it seems to have the shot."""
        gap = mob.gap_to(target)
        models = 1 if target.profile.giant else target.fighter.left
        if not mob.may_shoot_at(target):
            return 0.0
        if mob.carrying and not target.foes and gap <= THROW_RANGE + mob.radius:
            return mob.fighter.melee * worth.downing(target.fighter, min(models, _THROWN))
        if mob.foes or not mob.range or gap > mob.range:
            return 0.0
        if not target.profile.giant:
            if not self.chart.line(mob.leader, target.centre).clear:
                return 0.0
            high = Terrain.HILL in map(self.horde.ground.terrain_at, (mob.leader, target.leader))
            if not high and detour(mob.leader, target.centre, screens) > 1:
                return 0.0
        return self.shot(mob, target)

    def shot(self, mob: Sketch, target: Sketch) -> float:
        """What its arrows or its spell would be worth, given range and sight."""
        profile, models = mob.profile, 1 if target.profile.giant else target.fighter.left
        if profile.shoot:
            return worth.volley(
                profile.dice, self.chance(profile.shoot), mob.fighter.weariness, target.fighter
            )
        return worth.spell(profile.dice, self.chance(profile.cast), target.fighter, models)

    def menace(self, mob: Sketch, target: Sketch, screens: Iterable[Sketch] = ()) -> float:
        """The best that a mob's next activation could do to a target."""
        if target.id in mob.foes:
            return max(0.0, worth.blow(mob.fighter, target.fighter).gain)
        shot = self.missile(mob, target, screens)
        return shot if mob.foes else max(shot, self.onset(mob, target, screens))

    def elsewhere(self, enemy: Sketch, but: int) -> float:
        """The best that an enemy could do to any friend except this one."""
        if enemy.id not in self._victims:
            found = ((self.menace(enemy, friend), friend.id) for friend in nearest(enemy, self.friends))
            self._victims[enemy.id] = sorted(found, reverse=True)[:2]
        return next((value for value, id in self._victims[enemy.id] if id != but), 0.0)


def spread(profile: Profile, models: int) -> float:
    """The radius of a mob gathered in the open."""
    return profile.base / 2 * (_PACKING * math.sqrt(models) if models > 1 else 1)


def nearest(mob: Sketch, others: Iterable[Sketch], count: int = NEARBY) -> list[Sketch]:
    return sorted((other for other in others if other.id != mob.id), key=mob.gap_to)[:count]


def detour(start: complex, end: complex, screens: Iterable[Sketch]) -> float:
    """About how many inches are added to a straight walk by going round the mobs that stand in it."""
    length, added = abs(end - start), 0.0
    if length:
        to_lane = length / (end - start)
        for screen in screens:
            local = (screen.centre - start) * to_lane
            if 0 < local.real < length:
                added += max(0.0, screen.radius + 0.5 - abs(local.imag))
    return added
