"""The map as a clan sees it: what each province is worth, what threatens it, and what draws its chits."""

from collections import defaultdict
from collections.abc import Sequence
from functools import cached_property

from game.ai.campaign.menace import chance_of_emptying, menace
from game.ai.campaign.weights import Weights
from game.rules.campaign import conquest, mustering
from game.rules.campaign.state import STACK, Chit, War
from game.rules.campaign.strikes import toll


def strength(chits: Sequence[Chit]) -> int:
    """The hits that they can take."""
    return sum(1 + chit.veteran for chit in chits)


class Outlook:
    def __init__(self, war: War, side: int, weights: Weights) -> None:
        self.war, self.side, self.weights = war, side, weights
        self.provinces, self.ways = war.board.provinces, war.board.ways
        stacks: dict[int, list[Chit]] = defaultdict(list)
        self.own: dict[int, tuple[Chit, ...]] = {}
        """With cargo."""
        for chit in war.chits.values():
            if chit.aboard is None:
                stacks[chit.province].append(chit)
            if chit.side == side:
                self.own[chit.province] = *self.own.get(chit.province, ()), chit
        self.enemy = {id: stack for id, stack in stacks.items() if stack[0].side != side}
        self.menace = menace(war, dict(stacks), side, weights.second_turn)
        self.tolls = {chit.id: toll(war, chit) for chit in war.chits.values()}
        self.worth = self._worths()

    def _worths(self) -> list[float]:
        war, weights = self.war, self.weights
        lateness = max(0.0, 1 - (war.setup.rounds - war.round) / 3)
        koku = weights.income + weights.last_income * lateness**2
        held = [len(war.strongholds(side)) for side in range(len(war.setup.sides))]
        rivals = {side: war.income(side) for side in conquest.contenders(war) if side != self.side}
        leading = max(rivals.values(), default=1) or 1
        near_win = [count + 1 >= war.setup.strongholds_to_win for count in held]
        worths = []
        for province, owner in zip(self.provinces, war.owners, strict=True):
            worth = koku * province.income
            if province.stronghold:
                takers = rivals if owner == self.side else (self.side, owner)
                turns_on_it = any(side is not None and near_win[side] for side in takers)
                last = owner is not None and held[owner] == 1
                worth += weights.stronghold * (1 - lateness / 2) + weights.decisive * (turns_on_it or last)
            share = 0 if owner is None else rivals.get(owner, leading * (owner == self.side)) / leading
            worths.append(worth * (1 + weights.denial * share))
        return worths

    def danger(self, province: int, chits: Sequence[Chit]) -> float:
        """The chance that the enemy could take it from them."""
        if not chits:
            return self.menace.entry[province]
        return chance_of_emptying(self.menace.hits[province], strength(chits))

    def standing(self, province: int, chits: Sequence[Chit]) -> float:
        """The good of its having these chits there when its turn ends."""
        weights, place = self.weights, self.provinces[province]
        if not (chits or self.war.owners[province] == self.side):
            return 0.0
        danger = self.danger(province, chits)
        good = self.worth[province] * (1 - self._raids(province) * danger)
        if chits:
            good -= weights.wiped_out * danger * sum(self.war.kind(chit).cost for chit in chits)
            blows = min(self.menace.hits[province], strength(chits))
            good -= weights.blows * blows * sum(self.tolls[chit.id] for chit in chits) / len(chits)
            good += weights.lure * self._drawn(province, chits)
        if place.stronghold:
            good -= weights.siege * (self._besiegers[province] > len(chits))
            good -= weights.crowding * max(0, len(chits) - STACK + mustering.EACH_STRONGHOLD)
        return good

    def _raids(self, province: int) -> float:
        return self.weights.stormings if self.provinces[province].stronghold else self.weights.raids

    def _drawn(self, province: int, chits: Sequence[Chit]) -> float:
        if not self.provinces[province].sea:
            return self.lures[province] * len(chits)
        cargo = sum(chit.aboard is not None for chit in chits)
        return self.sea_lures[province] * cargo + (
            0 if cargo else self.weights.ferrying * self.ferry_calls[province]
        )

    @cached_property
    def _besiegers(self) -> dict[int, int]:
        near = {id: self.ways[id] for id in self.war.board.strongholds}
        return {id: sum(len(self.enemy.get(each, ())) for each in ways) for id, ways in near.items()}

    @cached_property
    def _prizes(self) -> list[float]:
        prizes = []
        for id, worth in enumerate(self.worth):
            if self.war.owners[id] == self.side:
                prizes.append(worth * self.danger(id, self.own.get(id, ())) * self._raids(id))
            else:
                prizes.append(worth / (1 + self.weights.daunting * strength(self.enemy.get(id, ()))))
        return prizes

    def _spread(self, ports: Sequence[int]) -> list[float]:
        """The best prize in view from each province, for a chit that may put to sea at these."""
        lures, fading = self._prizes.copy(), 1 / (1 + self.weights.fading)
        waiting = sorted(range(len(lures)), key=lambda id: -lures[id])
        for goal in waiting:
            for start in self.ways[goal]:
                from_sea, to_sea = self.provinces[start].sea, self.provinces[goal].sea
                if to_sea and not from_sea and goal not in ports:
                    continue
                lure = lures[goal] * (fading ** (1 / 3) if from_sea and to_sea else fading)
                if lure > lures[start]:
                    lures[start] = lure
                    waiting.append(start)
        return lures

    @cached_property
    def lures(self) -> list[float]:
        war = self.war
        fleets = ((id, chits) for id, chits in self.own.items() if self.provinces[id].sea)
        return self._spread(
            [id for id, chits in fleets if sum(war.kind(c).carries - (c.aboard is not None) for c in chits)]
        )

    @cached_property
    def sea_lures(self) -> list[float]:
        """As if it had no junk with room, so that cargo is never drawn back to the shore that it left."""
        return self._spread(())

    @cached_property
    def ferry_calls(self) -> list[float]:
        """What an empty junk in each sea could do for the chits on its shores, or on the next sea's."""
        calls, lures, fading = [0.0] * len(self.provinces), self.sea_lures, 1 / (1 + self.weights.fading)
        seas = [id for id, province in enumerate(self.provinces) if province.sea]
        for sea in seas:
            shores = (id for id in self.ways[sea] if self.war.owners[id] == self.side)
            gains = ((lures[sea] - lures[id]) * (2 if id in self.own else 1) for id in shores)
            calls[sea] = max(0.0, *gains, 0.0)
        return [
            max([call, *(calls[near] * fading for near in self.ways[id] if self.provinces[near].sea)])
            for id, call in enumerate(calls)
        ]
