"""What a clan should muster or promote, and where."""

from collections.abc import Sequence
from functools import lru_cache
from statistics import fmean

from game.ai.campaign.outlook import Outlook
from game.engine.requests import Order, Pass
from game.rules.campaign import mustering
from game.rules.campaign.icons import OFFENCE, Die, Icon, verdicts
from game.rules.campaign.orders import Muster, Promote
from game.rules.campaign.setup import Kind
from game.rules.campaign.state import STACK

Foe = tuple[tuple[Icon, ...], Die]
_USUAL_FOE: Foe = (Icon.AXE, Icon.HELMET), "field"
_POWER = 4.0
"""Koku for each unit of `_power`."""
_FERRY = 0.45


@lru_cache(4096)
def _hit(die: Die, attacker: tuple[Icon, ...], defender: tuple[Icon, ...]) -> float:
    offence = frozenset(attacker).intersection(OFFENCE)
    faces = verdicts(die, offence, frozenset(defender))
    return sum(face.hit - face.backfires for face in faces) / 6


@lru_cache(4096)
def _power(kind: Kind, veteran: bool, foes: tuple[Foe, ...]) -> float:
    """The root of how hard it hits times how long it lasts, so that two chits are worth twice one."""
    sides, ward = (kind.veteran, kind.green)[not veteran :], (Icon.WARD,) * kind.ward
    die: Die = "field" if kind.die == "siege" else kind.die
    blow = fmean(_hit(die, sides[0], (*icons, Icon.TERRAIN)) for icons, _ in foes)
    life = sum(
        1 / max(0.1, fmean(_hit("naval" if kind.ship else d, icons, side + ward) for icons, d in foes))
        for side in sides
    )
    return float((max(blow, 0.05) * life) ** 0.5)


@lru_cache(65536)
def _best_buys(prices: tuple[tuple[int, float], ...], places: int, koku: int, kept: float) -> float:
    """The most that the rest of the purse could get."""
    buys = (
        worth + _best_buys(prices, places - 1, koku - cost, kept)
        for cost, worth in prices
        if places and cost <= koku
    )
    return max(kept * koku, *buys, 0.0)


class Levies:
    def __init__(self, outlook: Outlook) -> None:
        self.outlook, self.war, self.weights = outlook, outlook.war, outlook.weights
        war, self.kinds = self.war, self.war.setup.sides[outlook.side].by_id
        enemies = (chit for chit in war.chits.values() if chit.side != outlook.side)
        foes: set[Foe] = {(war.icons(chit), war.kind(chit).die) for chit in enemies}
        self.foes = tuple(sorted(foes | {_USUAL_FOE}))

    def _price(self, kind: Kind, veteran: bool) -> float:
        fast = 1 + self.weights.speed * (kind.moves > 1 and not kind.ship)
        bow = self.weights.bows if Icon.BOW in kind.green and not kind.ship else 1
        return float(_POWER * _power(kind, veteran, self.foes) ** self.weights.quality * fast * bow)

    def _fresh(self, kind: Kind) -> float:
        green, veteran = self._price(kind, False), self._price(kind, True)
        return green + self.weights.prospect * (veteran - green)

    def _need(self, province: int) -> float:
        """About 1, and more where chits are wanted most."""
        outlook = self.outlook
        danger = outlook.danger(province, outlook.own.get(province, ()))
        return (
            0.85
            + 0.3 * outlook.lures[province] / (max(outlook.lures) or 1)
            + self.weights.reinforcing * danger
        )

    def _worth(self, order: Muster | Promote) -> float:
        outlook, war = self.outlook, self.war
        if isinstance(order, Promote):
            chit = war.chits[order.chit]
            gain = self._price(war.kind(chit), True) - self._fresh(war.kind(chit))
            busy = any(near in outlook.enemy for near in outlook.ways[chit.province])
            return gain * self._need(chit.province) - self.weights.idle * (1 + busy) * chit.ready
        kind = self.kinds[order.kind]
        if order.sea is not None:
            afloat = self._fresh(kind) * self._use_at_sea(order.sea) + _FERRY * self._call(order.sea)
            return self.weights.junks * afloat
        return (self._fresh(kind) + self._against_walls(kind, order.province)) * self._need(order.province)

    def _use_at_sea(self, sea: int) -> float:
        targets = any(near in self.outlook.enemy for near in self.outlook.ways[sea])
        return 0.9 if targets and len(self.outlook.own.get(sea, ())) < 2 else 0.3

    def _call(self, sea: int) -> float:
        junks = sum(self.war.kind(chit).ship for chit in self.war.army(self.outlook.side))
        return self.outlook.ferry_calls[sea] / (1 + 3 * junks)

    def _against_walls(self, kind: Kind, province: int) -> float:
        war, marches = self.war, self.war.board.marches[province]
        if kind.die != "siege" or any(war.kind(chit).die == "siege" for chit in war.army(self.outlook.side)):
            return 0.0
        walls = (id for id in war.board.strongholds if id in self.outlook.enemy and marches.get(id, 9) <= 3)
        return self.weights.engines * max(
            (1 + (war.province(id).kind == "castle") for id in walls), default=0
        )

    def _places(self) -> int:
        war = self.war
        open_to_it = (id for id in war.holdings(war.turn) if not mustering.why_not_here(war, id))
        limits = (
            (id, STACK if war.phase == "opening" else mustering.places_left(war, id)) for id in open_to_it
        )
        return min(8, sum(min(limit, war.room(id, war.turn)) for id, limit in limits))

    def choose(self, options: Sequence[Muster | Promote]) -> Order:
        koku, places = min(self.war.koku[self.war.turn], 60), self._places()
        kept = self.weights.kept_koku
        land = (kind for kind in self.kinds.values() if not (kind.ship or kind.hero))
        prices = tuple(sorted({(kind.cost, round(self._fresh(kind), 1)) for kind in land}))

        def total(order: Muster | Promote) -> float:
            cost = self.kinds[order.kind].cost if isinstance(order, Muster) else mustering.PROMOTION
            return self._worth(order) + _best_buys(prices, max(0, places - 1), max(0, koku - cost), kept)

        best = max(options, key=total, default=None)
        return best if best and total(best) > kept * koku else Pass()
