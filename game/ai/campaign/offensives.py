"""The attacks that a clan's chits could make from where they stand, and what those are worth."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from msgspec.structs import replace

from game.ai.campaign.menace import chance_of_emptying
from game.ai.campaign.outlook import Outlook, strength
from game.rules.campaign.state import Chit
from game.rules.campaign.strikes import best_strike, gain

Places = Mapping[int, Sequence[Chit]]


class Assault(NamedTuple):
    worth: float
    province: int
    chits: tuple[Chit, ...]


class Offensives:
    def __init__(self, outlook: Outlook) -> None:
        self.outlook, self.war = outlook, outlook.war
        self._strikes: dict[object, tuple[float, float]] = {}
        self._assaults: dict[object, Assault] = {}

    def _strike(self, chit: Chit, start: int, target: int) -> tuple[float, float]:
        """Its chance of a hit, and its gain in koku."""
        afloat = chit.aboard is not None
        key = (
            chit.kind,
            chit.veteran,
            chit.chevron_in,
            afloat,
            self.outlook.ways[start][target] == "river",
            target,
        )
        if key not in self._strikes:
            attack = best_strike(self.war, replace(chit, province=start), target)
            able = attack and not (afloat and self.outlook.provinces[target].sea)
            self._strikes[key] = (attack.hits, gain(self.war, attack)) if attack and able else (0.0, 0.0)
        return self._strikes[key]

    def _assault(self, target: int, stacks: tuple[tuple[int, Sequence[Chit]], ...]) -> Assault:
        key = target, *((start, *(chit.id for chit in chits)) for start, chits in stacks)
        if key in self._assaults:
            return self._assaults[key]
        outlook, able, hits, koku = self.outlook, [], 0.0, 0.0
        needed = strength(outlook.enemy[target])
        for start, chits in stacks:
            for chit in chits:
                chance, won = self._strike(chit, start, target) if chit.ready else (0, 0)
                if won > 0 and hits < needed + 1.5:
                    able.append(chit)
                    hits, koku = hits + chance, koku + won
        worth = koku * outlook.weights.aggression * min(1.0, needed / hits) if able else 0.0
        if len(able) >= needed and not all(self.war.kind(chit).ship for chit in able):
            worth += chance_of_emptying(hits, needed) * outlook.worth[target] * outlook.weights.conquest
        self._assaults[key] = Assault(worth, target, tuple(able))
        return self._assaults[key]

    def plan(self, places: Places) -> list[Assault]:
        """Best first. No chit is in two of them."""
        ways, plan, free = self.outlook.ways, [], dict(places)
        targets = [id for id in self.outlook.enemy if any(places.get(near) for near in ways[id])]
        while targets:
            options = [
                self._assault(id, tuple((near, free[near]) for near in ways[id] if free.get(near)))
                for id in targets
            ]
            plan.append(best := max(options, key=lambda assault: assault.worth))
            targets = [option.province for option in options if option.chits and option is not best]
            busy = {chit.id for chit in best.chits}
            for near in ways[best.province] if targets else ():
                free[near] = [chit for chit in free.get(near, ()) if chit.id not in busy]
        return [assault for assault in plan if assault.chits]

    def sieges(self, places: Places) -> float:
        outlook, owners, total = self.outlook, self.war.owners, 0.0
        for id in self.war.board.strongholds:
            if owners[id] not in (None, outlook.side) and not places.get(id):
                around = sum(c.aboard is None for near in outlook.ways[id] for c in places.get(near, ()))
                total += outlook.weights.siege * (around > len(outlook.enemy.get(id, ())))
        return total

    def worth(self, places: Places) -> float:
        return sum(assault.worth for assault in self.plan(places)) + self.sieges(places)
