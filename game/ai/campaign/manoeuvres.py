"""The marches open to a clan, and what each would gain."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import partial
from itertools import islice
from typing import NamedTuple

from msgspec.structs import replace

from game.ai.campaign.offensives import Offensives
from game.ai.campaign.outlook import Outlook
from game.rules.campaign import marching
from game.rules.campaign.hits import dearest_first
from game.rules.campaign.state import STACK, Chit

Stacks = dict[int, tuple[Chit, ...]]
_LOOKED_INTO, _SEQUELS = 8, 6


class Manoeuvre(NamedTuple):
    gain: float
    chits: tuple[Chit, ...]
    to: int


class Manoeuvres:
    def __init__(self, outlook: Outlook) -> None:
        self.outlook, self.war, self.offensives = outlook, outlook.war, Offensives(outlook)
        self._offence = self.offensives.worth(outlook.own)
        self._standing: dict[int, float] = {}
        self._front = {near for id in outlook.enemy for near in outlook.ways[id]}
        self._front |= {
            near
            for id in self.war.board.strongholds
            if self.war.owners[id] != outlook.side
            for near in (id, *outlook.ways[id])
        }

    def on_the_front(self, province: int) -> bool:
        return any(near in self.outlook.enemy for near in self.outlook.ways[province])

    def _now(self, province: int) -> float:
        if province not in self._standing:
            self._standing[province] = self.outlook.standing(province, self.outlook.own.get(province, ()))
        return self._standing[province]

    def gain(self, chits: Sequence[Chit], to: int) -> float:
        return self._gain(self._after(self.outlook.own, chits, to))

    def _after(self, own: Stacks, chits: Sequence[Chit], to: int) -> Stacks:
        """The stacks that a march changes."""
        going, starts = {chit.id for chit in chits}, {chit.province for chit in chits}
        party = [c for start in starts for c in own[start] if c.id in going or c.aboard in going]
        if not self.outlook.provinces[to].sea:
            party = [chit if chit.aboard is None else replace(chit, aboard=None) for chit in party]
        elif not self.war.kind(chits[0]).ship:
            party = [replace(chit, aboard=own[to][0].id, ready=False) for chit in party]
        going = {chit.id for chit in party}
        after = {start: tuple(chit for chit in own[start] if chit.id not in going) for start in starts}
        return after | {to: (*own.get(to, ()), *party)}

    def _gain(self, after: Stacks) -> float:
        outlook, own = self.outlook, self.outlook.own
        gain = sum(outlook.standing(id, stack) - self._now(id) for id, stack in after.items())
        return (
            gain
            if self._front.isdisjoint(after)
            else gain + self.offensives.worth(own | after) - self._offence
        )

    def _parties(self) -> Iterator[tuple[tuple[Chit, ...], int]]:
        """Of those who could go to the same place: the best so many, and the worst so many."""
        war, able = self.war, defaultdict(list)
        ends: dict[object, Sequence[int]] = {}
        for chit in dearest_first(war, [chit for chit in war.army(war.turn) if chit.moves]):
            kind = war.kind(chit)
            alike = chit.province, chit.moves, kind.moves, kind.ship
            if alike not in ends:
                ends[alike] = list(marching.routes(war, chit))
            for to in ends[alike]:
                able[chit.province, kind.ship, to].append(chit)
        for (_, _, to), chits in able.items():
            for count in range(1, min(len(chits), marching.room_for(war, chits[0], to)) + 1):
                yield tuple(chits[:count]), to
                if count < len(chits):
                    yield tuple(chits[-count:]), to

    def marches(self) -> list[Manoeuvre]:
        """Best first."""
        found = (Manoeuvre(self.gain(chits, to), chits, to) for chits, to in self._parties())
        return sorted(found, key=lambda march: -march.gain)

    def with_sequels(self, marches: list[Manoeuvre]) -> list[Manoeuvre]:
        """The look ahead: a march is credited with what it adds to the best that could follow it by land."""
        own, foresight = self.outlook.own, self.outlook.weights.foresight
        seas = {id for id, province in enumerate(self.outlook.provinces) if province.sea}
        by_land = [march for march in marches if seas.isdisjoint((march.to, march.chits[0].province))]
        judged = {}
        for first in by_land[:_LOOKED_INTO]:
            after, extra = self._after(own, first.chits, first.to), 0.0
            for second in islice(filter(partial(self._follows, first), by_land), _SEQUELS):
                both = after | self._after(own | after, second.chits, second.to)
                if len(both[second.to]) <= STACK:
                    extra = max(extra, self._gain(both) - first.gain - max(0.0, second.gain))
            judged[first] = first._replace(gain=first.gain + min(1.0, foresight) * extra)
        return sorted((judged.get(march, march) for march in marches), key=lambda march: -march.gain)

    def _follows(self, first: Manoeuvre, second: Manoeuvre) -> bool:
        """Whether it fills the place that the first left, or joins it, or closes on the same enemy."""
        if not set(first.chits).isdisjoint(second.chits):
            return False
        ways = self.outlook.ways
        return second.to in (first.to, first.chits[0].province) or any(
            near in self.outlook.enemy and near in ways[second.to] for near in ways[first.to]
        )
