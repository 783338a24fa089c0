"""The army's plan: runners for the far edge and their escort, holders, and prey for the rest."""

from functools import cached_property
from typing import Literal, NamedTuple

from game.ai.horde import worth
from game.ai.horde.lanes import Lane, lanes_to
from game.ai.horde.outlook import Outlook, Sketch, nearest
from game.rules.victory import HOLDING_RANGE
from game.table.shapes import dot, unit
from game.table.zones import far_edge

RESERVE = 1.5
"""How many times the koku that a breakthrough needs are sent to make it."""
_IN_RANGE = 0.8
_STATION = 2
_IN_THE_ROAD = 0.7
_LANES = 4
_WARD = 0.6
"""What an enemy's inch nearer to the thing that we guard counts for, against an inch nearer to us."""


class Mission(NamedTuple):
    """To bring the leader `within` so many inches of `goal`."""

    kind: Literal["run", "hold", "hunt", "escort", "shelter"]
    goal: complex
    within: float
    lane: Lane | None = None
    """A giant's way there, round other mobs."""


def frail(mob: Sketch) -> bool:
    """Baggage and the like, which does more good by staying alive."""
    profile = mob.profile
    return not (mob.range or profile.giant) and profile.dice * profile.melee < 6 and profile.morale > 0


class Missions:
    def __init__(self, outlook: Outlook) -> None:
        self.outlook, self.stakes = outlook, outlook.stakes
        self.ahead = far_edge(outlook.horde.ground, outlook.side)

    def of(self, mob: Sketch) -> Mission:
        if mob.id in self._runners:
            return Mission("run", mob.leader + self.ahead * (self._to_edge(mob.leader, self.ahead) - 1), 0)
        if mob.id in self._holders:
            return Mission("hold", self._holders[mob.id], HOLDING_RANGE - 1)
        sheltered = mob.id in self.stakes.quarries and not mob.profile.giant and not mob.range
        if frail(mob) or sheltered or not self.outlook.enemies:
            return self._shelter(mob)
        if charges := [self.outlook.mobs[id] for id in self.stakes.escorted(self.outlook.side)]:
            return self._escort(mob, min(charges, key=mob.gap_to))
        appeals = self._appeals(mob)
        if mob.profile.giant and not mob.foes and (mission := self._by_lane(mob, appeals)):
            return mission
        prey = self.outlook.mobs[max(appeals, key=appeals.__getitem__)]
        return Mission("hunt", prey.centre, prey.radius + (mob.range * _IN_RANGE or mob.reach - mob.move))

    def _to_edge(self, point: complex, way: complex) -> float:
        ground = self.outlook.horde.ground
        return max(0.0, dot(complex(ground.width, ground.height), way)) - dot(point, way)

    @cached_property
    def _runners(self) -> set[int]:
        """Those without whom it cannot be done; or else the soonest there, with some to spare."""
        needed = self.stakes.to_get_through(self.outlook.side)
        koku = {mob.id: self.outlook.horde.muster(mob.id).koku for mob in self.outlook.friends}
        runners = set(self.stakes.indispensable(self.outlook.side))
        wanted = RESERVE * (needed - sum(koku[id] for id in runners))

        def rounds(mob: Sketch) -> float:
            return self._to_edge(mob.leader, self.ahead) / mob.move + 2 * bool(mob.foes)

        for mob in sorted(self.outlook.friends, key=rounds):
            if wanted > 0 and mob.id not in runners:
                runners.add(mob.id)
                wanted -= koku[mob.id]
        return runners

    @cached_property
    def _holders(self) -> dict[int, complex]:
        """For each objective the mob that would be there soonest, and of those the cheapest."""
        spared = self._runners | self.stakes.quarries
        free = [m for m in self.outlook.friends if m.id not in spared and not (m.foes or frail(m))]
        dearest = max((mob.fighter.price for mob in free), default=1.0)

        def bid(mob: Sketch, at: complex) -> float:
            rounds = max(0.0, abs(at - mob.leader) - HOLDING_RANGE) / mob.move
            return rounds + mob.fighter.price / dearest + 2 * mob.profile.giant + bool(mob.range)

        bids = [(bid(mob, at), mob.id, i) for mob in free for i, at in enumerate(self.stakes.objectives)]
        holders: dict[int, complex] = {}
        for _, id, i in sorted(bids):
            if id not in holders and self.stakes.objectives[i] not in holders.values():
                holders[id] = self.stakes.objectives[i]
        return holders

    def _shelter(self, mob: Sketch) -> Mission:
        """Near enough to the army to be defended by it."""
        guards = nearest(mob, (friend for friend in self.outlook.friends if not frail(friend)), 3)
        if not guards:
            return Mission("shelter", mob.leader, 0)
        return Mission("shelter", sum(guard.centre for guard in guards) / len(guards) - 6 * self.ahead, 12)

    def _escort(self, mob: Sketch, charge: Sketch) -> Mission:
        """Between its charge, as it will stand after a move, and the enemy that is most this mob's affair."""
        threat = min(self.outlook.enemies, key=lambda e: e.gap_to(charge) - e.move + mob.gap_to(e) / 2)
        centre = charge.centre + self.ahead * charge.move / 2 * (not charge.foes)
        way = unit(threat.centre - centre)
        # Not in the road, where it would hold up its charge.
        aside = self.ahead * (1j if dot(mob.leader - centre, self.ahead * 1j) > 0 else -1j)
        way = unit(way + aside) if dot(way, self.ahead) > _IN_THE_ROAD else way
        post = centre + way * (charge.radius + mob.radius + _STATION)
        return Mission("escort", post, _STATION + mob.range / 3)

    def _by_lane(self, giant: Sketch, appeals: dict[int, float]) -> Mission | None:
        """For the enemy that is best to fight of those that it can get at, by the real length of the walk."""
        near = nearest(giant, self.outlook.enemies, _LANES)
        found = [
            (appeals[enemy.id] + giant.gap_to(enemy) - lane.length, lane)
            for enemy, lane in lanes_to(self.outlook.horde, giant, near)
        ]
        if not found:
            return None
        lane = max(found, key=lambda each: each[0])[1]
        return Mission("hunt", lane.points[-1], 0, lane)

    def _appeals(self, mob: Sketch) -> dict[int, float]:
        """How good each enemy is to fight, in inches, allowing for the walk."""
        outlook, stakes = self.outlook, self.stakes
        wards = [friend.centre for friend in outlook.friends if friend.id in stakes.quarries]
        escaping = stakes.to_get_through(1 - outlook.side) > 0

        def appeal(enemy: Sketch) -> float:
            inches = mob.gap_to(enemy) + 12 * bool(mob.range and enemy.foes)
            inches += _WARD * min((abs(enemy.centre - ward) for ward in wards), default=0)
            inches += _WARD * escaping * self._to_edge(enemy.leader, -self.ahead)
            inches -= 4 * any(abs(enemy.leader - at) < 2 * HOLDING_RANGE for at in stakes.objectives)
            inches -= 12 * (enemy.id in stakes.quarries)
            if mob.range:
                gain = outlook.shot(mob, enemy)
            else:
                gain = worth.blow(mob.fighter, enemy.fighter).gain
                gain -= 0.5 * worth.blow(enemy.fighter, mob.fighter).gain
            return 12 * max(-1.0, min(1.0, gain / mob.fighter.price)) - inches

        quarries = [enemy for enemy in outlook.enemies if enemy.id in stakes.quarries]
        return {enemy.id: appeal(enemy) for enemy in (*nearest(mob, outlook.enemies), *quarries)}
