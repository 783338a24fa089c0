"""One side's reading of a position: who is who, and what each could do to each from a given place."""

import math
from functools import cached_property
from heapq import nsmallest
from typing import Literal, NamedTuple

from game.ai.battle import edges, worth
from game.ai.battle.edges import Edges
from game.ai.battle.weights import CAPTAIN, Weights
from game.ai.battle.worth import Target, target_of
from game.ai.footprints import Footprint
from game.ai.foresight import SCREENED
from game.ai.wayfinding import Chart, Field, chart_of
from game.rules.battle.circumstances import WILD, is_in
from game.rules.battle.odds import Size
from game.rules.battle.pools import charge_pool, melee_pool, missile_pool, spell_pool, throw_pool
from game.rules.battle.profiles import Down, Profile, Quake, Spell
from game.rules.battle.state import Battle, base_radius
from game.rules.battle.vocabulary import NEAR_SHUGENJA
from game.rules.giants import D3, THROW_RANGE
from game.rules.goals import Hold
from game.table.terrain import Terrain

Role = Literal["fighter", "archer", "shugenja"]
LONGEST_CHARGE = 14.0
"""Beyond this a charge is too unlikely to plan for."""
LONGEST_SHOT = 30.0
OUTNUMBERED = 0.35
"""The share of its blows that a unit already in melee is expected to turn on a newcomer."""
TRAMPLED = 2
"""How many models a giant usually touches."""
HORIZON = 16
"""How many enemies a unit weighs as prey, marks or threats. A usual army has fewer."""
BODY = 1.5
"""What a melee is worth to an empty-handed giant for the body that it may pick up."""


def role_of(profile: Profile) -> Role:
    if profile.shugenja:
        return "shugenja"
    return "archer" if profile.bow and not profile.personality else "fighter"


class Curse(NamedTuple):
    """An attack spell, reduced to what choosing a place to stand needs."""

    range: float
    chance: float
    models: int


class Force(NamedTuple):
    """A unit with its leader, where it stands or where it might."""

    id: int
    side: int
    profile: Profile
    role: Role
    place: Footprint
    terrain: Terrain
    water: int
    pool: Size
    target: Target
    missile: int
    curses: tuple[Curse, ...]
    foes: tuple[int, ...]
    heroic: bool
    """It is, or is led by, a personality who fights duels."""
    models: int
    throw: int
    """Its dice, if it holds a body."""
    charge: Size
    edges: Edges

    @property
    def girth(self) -> float:
        return 2 * base_radius(self.profile)

    @property
    def engaged(self) -> bool:
        return bool(self.foes)

    @property
    def shoots(self) -> bool:
        return bool(self.missile or self.curses or self.throw)

    @property
    def free(self) -> bool:
        return not (self.engaged or self.target.fleeing)

    @property
    def covered(self) -> Target:
        target = self.target
        hidden = self.terrain is Terrain.WOODS and not self.profile.giant
        return target._replace(saves=target.saves + 1) if hidden else target

    def above(self, other: "Force") -> bool:
        return self.terrain is Terrain.HILL and other.terrain is not Terrain.HILL


class Outlook:
    def __init__(self, battle: Battle, side: int, weights: Weights = CAPTAIN) -> None:
        self.battle, self.side, self.weights, self.chart = battle, side, weights, chart_of(battle.ground)
        self.forces = {unit.id: self._force(unit.id) for unit in battle.fielded()}
        self.friends = [force for force in self.forces.values() if force.side == side]
        self.enemies = [force for force in self.forces.values() if force.side != side]
        self.giants = [force for force in self.forces.values() if force.profile.giant]
        self._going = {id: chart_of(battle.table.going(battle.piece(id))) for id in self.forces}
        self._tactics, self._tested = battle.rules.tactics, battle.rules.missile_morale
        self._casters = [force for force in self.forces.values() if is_in(battle, force.id, ("magical",))]
        self.threats: dict[int, list[tuple[float, int]]] = {}
        """By enemy, its two greatest, each with the friend that it is to."""

    def _force(self, id: int) -> Force:
        battle = self.battle
        formation, profile, members = battle.formation(id), battle.profile(id), battle.members(id)
        bow = missile_pool(battle, id, None)
        return Force(
            id,
            battle.units[id].side,
            profile,
            role_of(profile),
            Footprint.of(formation),
            battle.ground.terrain_at(formation.anchor),
            battle.water(id),
            melee_pool(battle, id, None).size,
            target_of(battle, id),
            bow.rolled if bow else 0,
            tuple(
                self._curse(m, spell) for m in members for spell in battle.muster(m).spells if spell.attack
            ),
            tuple(battle.table.touching(id)),
            any(p.personality and not (p.shugenja or p.giant) for p in map(battle.profile, members)),
            formation.count,
            0 if battle.units[id].carrying is None else throw_pool(battle, id).rolled,
            charge_pool(battle, id).size,
            Edges.of(battle, id),
        )

    def _curse(self, id: int, spell: Spell) -> Curse:
        chance = worth.reaches(spell_pool(self.battle, id, spell).size, spell.number)
        return Curse(spell.range, chance, sum(e.models for e in spell.effects if isinstance(e, Down | Quake)))

    @cached_property
    def objectives(self) -> list[complex]:
        """Those that score."""
        scored = any(isinstance(goal, Hold) for goal in self.battle.setup.goals)
        return [complex(*point) for point in self.battle.ground.map.objectives] if scored else []

    @property
    def rounds_left(self) -> int:
        """Counting this one."""
        return self.battle.setup.rounds - self.battle.round + 1

    @cached_property
    def objective(self) -> float:
        """What it is worth to hold one this round."""
        battle, weights = self.battle, self.weights
        points = sum(goal.points for goal in battle.setup.goals if isinstance(goal, Hold)) * len(
            self.objectives
        )
        close = abs(battle.score[0] - battle.score[1]) <= points * self.rounds_left
        return weights.objective * (1 + weights.endgame * close * (battle.round / battle.setup.rounds) ** 2)

    def going(self, force: Force) -> Chart:
        """The ground underfoot, which is not the same for a giant. Sight is a matter for `chart`."""
        return self._going[force.id]

    def field(self, force: Force, goal: complex, place: Footprint | None = None) -> Field:
        frontage = force.girth if force.profile.giant else (place or force.place).frontage
        return self.going(force).field(goal, frontage)

    def moved(self, force: Force, place: Footprint) -> Force:
        ground, traits = self.battle.ground, force.edges
        if traits.own and place != force.place:
            casters = (caster for caster in self._casters if caster.side == force.side)
            blessed = any(c.id == force.id or c.place.gap(place) <= NEAR_SHUGENJA for c in casters)
            wild = ground.terrain_at(place.centre) in WILD
            traits = traits.supposing({"unbowed": False, "in-the-wild": wild, "near-shugenja": blessed})
        return force._replace(place=place, terrain=ground.terrain_at(place.front), edges=traits)

    def clash(self, charger: Force, target: Force, head_on: bool = False) -> float:
        """What the charger's side gains if a charge gets home."""
        if target.target.fleeing:
            return target.target.worth()
        (rolled, kept), (their_rolled, their_kept) = charger.pool, target.pool
        face = "front" if head_on else target.place.face_towards(charger.place.front)
        if self._tactics:
            rolled += 1 + (face != "front" and not target.edges.watchful) + _spears(charger, target)
            kept += face == "rear" and not target.edges.watchful
            their_rolled += face == "front" and _spears(target, charger)
        own, other = charger.edges.charging(), target.edges.charged(target.engaged, face != "front")
        dealt, taken = worth.melee(
            edges.melee_pool((rolled, kept), own, other),
            edges.struck(charger.target, own, other),
            edges.melee_pool((their_rolled, their_kept), other, own),
            edges.struck(target.covered, other, own),
        )
        gain = dealt - taken * (OUTNUMBERED if target.engaged else 1) + bodies(charger, target)
        if charger.profile.giant and not target.profile.giant:
            models = min(TRAMPLED, target.models)
            return worth.downing(models, target.target) + worth.stands_up(models, target.target) * gain
        return gain

    def charge_chance(self, charger: Force, target: Force, gap: float, screens: bool = True) -> float:
        if gap > LONGEST_CHARGE or not charger.place.faces(target.place):
            return 0.0
        start = charger.place.front
        end = target.place.nearest(start)
        line, going = self.chart.line(start, end), self._going[charger.id]
        if not (line.clear and line.passable):
            return 0.0
        toll = line.toll if going is self.chart else going.line(start, end).toll
        chance = worth.reaches(charger.charge, max(1, math.ceil(gap + toll)))
        screened = screens and self._screened(charger, target, charger.place.half_width / 2)
        return chance * SCREENED if screened else chance

    def shot(self, shooter: Force, target: Force, gap: float, screens: bool = True) -> float:
        """The worth of its best volley, attack spell or throw."""
        if target.engaged or gap > LONGEST_SHOT or not shooter.place.faces(target.place):
            return 0.0
        best = 0.0
        if shooter.missile and gap <= target.edges.seen_from:
            dice = edges.dice(shooter.missile + shooter.above(target), shooter.edges, target.edges, "missile")
            struck = edges.struck(target.covered, target.edges, shooter.edges)
            best = worth.volley(dice, max(1, math.ceil(gap)), struck, self._tested)
        for curse in shooter.curses:
            if gap <= curse.range:
                models = min(curse.models, target.models)
                best = max(best, curse.chance * worth.downing(models, target.target))
        if shooter.throw and gap <= THROW_RANGE:
            chance = worth.reaches((shooter.throw, shooter.throw), max(1, math.ceil(gap)))
            harms = (worth.downing(min(die, target.models), target.target) for die in range(1, D3 + 1))
            best = max(best, chance * sum(harms) / D3)
        if best < 0.1 or not self.chart.line(shooter.place.front, target.place.front).clear:
            return 0.0
        if target.profile.giant:
            return best
        overhead = shooter.profile.giant or Terrain.HILL in (shooter.terrain, target.terrain)
        hidden = target.profile.personality or (
            screens and not overhead and self._screened(shooter, target, -0.5)
        )
        return best * SCREENED if hidden else best

    def _screened(self, force: Force, target: Force, half_width: float) -> bool:
        start, end = force.place.front, target.place.centre
        return any(
            (other.place.ranked or other.profile.giant)
            and other.id != force.id
            and other.id != target.id
            and other.place.intrusion(start, end, half_width)
            for other in self.forces.values()
        )

    def horizon(self, force: Force) -> list[Force]:
        """The enemies nearest to a friend, so that the work for each unit does not grow with the armies."""
        if len(self.enemies) <= HORIZON:
            return self.enemies
        here = force.place.centre
        return nsmallest(HORIZON, self.enemies, key=lambda enemy: abs(enemy.place.centre - here))

    def nearest_enemy(self, point: complex) -> Force | None:
        """The nearest that still fights, if any does."""
        return min(self.enemies, key=lambda e: (e.target.fleeing, e.place.gap_to(point)), default=None)


def bodies(force: Force, enemy: Force) -> float:
    """What a melee gains the first of two units, or costs it, by arming a giant."""
    if force.profile.giant == enemy.profile.giant:
        return 0.0
    return BODY * (not force.throw) if force.profile.giant else -BODY * (not enemy.throw)


def silencing(outlook: Outlook, enemy: Force) -> float:
    """How many times its price harm to an enemy is worth."""
    return 1 + outlook.weights.silencing * enemy.shoots


def _spears(force: Force, enemy: Force) -> bool:
    return enemy.profile.mounted and force.profile.weapon.stops_cavalry
