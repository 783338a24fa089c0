"""The warband's plan: who makes for the far edge, who for each objective, and which enemy for the rest."""

from functools import cached_property
from operator import itemgetter
from typing import Literal, NamedTuple

from game.ai.skirmish import duelling
from game.ai.skirmish.outlook import Outlook, Sketch
from game.rules.skirmish import challenges
from game.rules.skirmish.profiles import CM
from game.rules.skirmish.state import Skirmish
from game.rules.victory import HOLDING_RANGE
from game.table.shapes import dot, unit
from game.table.zones import far_edge

RESERVE = 1.5
"""How many times the points that a breakthrough needs are sent to make it."""
PREY = 5
RIVALS = 2
WORTHY = 0.15
"""What a challenge must be worth to be sought out, as a share of the challenger's price."""
_WARD = 0.7
"""What an enemy's inch nearer to the thing that we guard counts for, against an inch nearer to us."""


class Mission(NamedTuple):
    """To come `within` so many inches of `goal`."""

    kind: Literal["run", "hold", "hunt", "shoot", "shelter"]
    goal: complex
    within: float


def frail(game: Skirmish, id: int) -> bool:
    """One that does more good by staying out of melee."""
    profile = game.profile(id)
    return profile.at + profile.st < (9 if profile.pow or game.muster(id).bow else 6)


def stands_off(game: Skirmish, id: int) -> float:
    """The inches from which a frail model does its work, if it has any to do from afar."""
    muster = game.muster(id)
    reaches = [power.range for power in muster.kit if power.kind == "spell" and power.target != "friend"]
    reach = max([*reaches, muster.bow.ranges[1] if muster.bow else 0])
    return 0.9 * reach * CM if frail(game, id) else 0.0


class Missions:
    def __init__(self, outlook: Outlook) -> None:
        self.outlook, self.stakes, self.game = outlook, outlook.stakes, outlook.game
        self.ahead = far_edge(self.game.ground, outlook.side)

    def of(self, own: Sketch) -> Mission:
        if own.id in self._runners:
            return Mission("run", own.spot + self.ahead * (self._to_edge(own.spot, self.ahead) - 1), 0)
        if own.id in self._holders:
            return Mission("hold", self._holders[own.id], HOLDING_RANGE - 0.5)
        reach = stands_off(self.game, own.id)
        idle = frail(self.game, own.id) and not reach
        if idle or own.id in self.stakes.quarries or not self.outlook.enemies:
            return self._shelter(own)
        if reach:
            marks = self.outlook.nearest(own, PREY)
            mark = min(
                marks, key=lambda enemy: own.gap_to(enemy) + 8 * bool(enemy.foes or enemy.model.hidden)
            )
            return Mission("shoot", mark.spot, reach)
        if rival := self.rival(own):
            return Mission(
                "hunt", rival[1].spot, challenges.challenge_range(self.game, own.id) * CM + own.walk / 2
            )
        prey = self._prey(own)
        return Mission(
            "hunt",
            prey.spot,
            prey.radius + own.radius + self.outlook.weights.poise * own.walk * (not prey.model.hidden),
        )

    def _to_edge(self, point: complex, way: complex) -> float:
        ground = self.game.ground
        return max(0.0, dot(complex(ground.width, ground.height), way)) - dot(point, way)

    @cached_property
    def _runners(self) -> set[int]:
        """Those without whom it cannot be done; or else the soonest there, with some to spare."""
        needed = self.stakes.to_get_through(self.outlook.side)
        points = {own.id: self.game.muster(own.id).cost for own in self.outlook.friends}
        runners = {id for id in points if sum(points.values()) - points[id] < needed}
        wanted = RESERVE * (needed - sum(points[id] for id in runners))

        def rounds(own: Sketch) -> float:
            return self._to_edge(own.spot, self.ahead) / max(1, 2 * own.walk) + 2 * bool(
                own.foes or own.model.routed
            )

        for own in sorted(self.outlook.friends, key=rounds):
            if wanted > 0 and own.id not in runners:
                runners.add(own.id)
                wanted -= points[own.id]
        return runners

    @cached_property
    def _holders(self) -> dict[int, complex]:
        """For each objective the model that would be there soonest, and of those the cheapest."""
        spared, objectives = self._runners | self.stakes.quarries, self.stakes.objectives
        free = [own for own in self.outlook.friends if not (own.id in spared or own.foes or own.model.routed)]
        dearest = max((own.price for own in free), default=1.0)

        def bid(own: Sketch, at: complex) -> float:
            rounds = max(0.0, abs(at - own.spot) - HOLDING_RANGE) / max(1, 2 * own.walk)
            return rounds + 1.5 * own.price / dearest

        holders: dict[int, complex] = {}
        for _, id, i in sorted((bid(own, at), own.id, i) for own in free for i, at in enumerate(objectives)):
            if id not in holders and objectives[i] not in holders.values():
                holders[id] = objectives[i]
        return holders

    def _shelter(self, own: Sketch) -> Mission:
        """Behind the nearest friends who can fight."""
        able = (each for each in self.outlook.friends if each.id != own.id and not frail(self.game, each.id))
        guards = sorted(able, key=own.gap_to)[:3]
        if not (guards and self.outlook.enemies):
            return Mission("shelter", own.spot, 99)
        middle = sum(guard.spot for guard in guards) / len(guards)
        away = unit(middle - self.outlook.nearest(own, 1)[0].spot)
        return Mission("shelter", middle + 3 * away, 8 if own.id in self.stakes.quarries else 2)

    def rival(self, own: Sketch) -> tuple[float, Sketch] | None:
        """The enemy character whom it would most like to challenge, and what that is worth."""
        game = self.game
        if not challenges.may_challenge(game, own.id) or self.stakes.quarries:
            return None
        free = (e for e in self.outlook.nearest(own, 99) if not (e.foes or e.model.hidden or e.model.routed))
        heroes = [enemy for enemy in free if game.profile(enemy.id).type == "character"][:RIVALS]
        best = max(
            ((duelling.challenge(game, own.id, e.id, self.outlook.weights), e) for e in heroes),
            key=itemgetter(0),
            default=None,
        )
        return best if best and best[0] > WORTHY * own.price else None

    def _prey(self, own: Sketch) -> Sketch:
        """The enemy that is best to fight, allowing for the walk."""
        outlook, stakes = self.outlook, self.stakes
        wards = [friend.spot for friend in outlook.friends if friend.id in stakes.quarries]
        escaping = stakes.to_get_through(1 - outlook.side) > 0

        def appeal(enemy: Sketch) -> float:
            inches = own.gap_to(enemy) + 4 * enemy.model.hidden + 4 * enemy.model.routed
            inches += _WARD * min((abs(enemy.spot - ward) for ward in wards), default=0)
            inches += _WARD * escaping * self._to_edge(enemy.spot, -self.ahead)
            inches -= 4 * any(abs(enemy.spot - at) < 2 * HOLDING_RANGE for at in stakes.objectives)
            inches -= 14 * (enemy.id in stakes.quarries)
            gain = outlook.fight(enemy.id, [own.id], (own.id, enemy.id))
            return 8 * max(-0.5, min(0.5, gain / own.price)) - inches

        quarries = [enemy for enemy in outlook.enemies if enemy.id in stakes.quarries]
        return max([*outlook.nearest(own, PREY), *quarries], key=appeal)
