"""An army levied again from another faction, line by line, so that it can play the same part."""

import math
from collections import Counter
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from itertools import compress
from pathlib import Path
from typing import Any, Generic, NamedTuple

from game.content.tabletop.armies import Armies, Line, M
from game.content.tabletop.records import AnyArmy, amended
from game.engine.errors import BadInput
from game.rules.factions import Faction
from game.table.formations import Pose

Role = Mapping[str, float]
"""How much a unit has of each thing that decides its part in an army, weighted by how much that matters."""

# What counts against a stand-in, on the scale of a Role. Cost and size are for a factor of e.
_COST, _SIZE, _OVER_OR_UNDER = 1.5, 1.0, 15.0
_UNNAMED, _BORROWED, _SAMENESS, _FIRST_OF_ITS_OWN = 0.25, 0.2, 0.3, -0.7
_EACH_ALIKE, _NOT_ITS_OWN = 0.08, 10.0
_NEAR_ENOUGH, _TOO_FAR = 0.04, 30.0
_PASSES = 3


@dataclass(frozen=True)
class Levies(Generic[M]):
    """What a levy needs to know of a ruleset."""

    role: Callable[[M], Role]
    sizes: Callable[[M], Iterable[M]]
    """The unit at each size that it may be given."""
    line: Callable[[Any, Any, Faction], Line]
    """The line of an army list that fields a profile from a roster, with whatever it must be given."""
    unique: Callable[[M], bool]
    """Whether it is somebody in particular, whom an army has only once."""
    stand: Callable[[Any, int, Pose], object]
    """Puts a unit of a new game at a place; raises Refusal if it cannot stand there."""
    portable: Callable[[M, Any], M] = lambda unit, _roster: unit
    """The unit without anything that depends on the rest of its army."""

    def misfit(self, old: M, new: M) -> float:
        was, now = self.role(old), self.role(new)
        unlike = sum(abs(was[trait] - now[trait]) for trait in was)
        return unlike + _COST * _ratio(old.koku, new.koku) + _SIZE * _ratio(old.models, new.models)

    def paired(self, old: Sequence[M], new: Sequence[M]) -> tuple[list[int], list[int]]:
        """Who stands in for each of the old, and whom each of the new stands in for, the likest first."""
        pairs = [(self.misfit(a, b), i, j) for i, a in enumerate(old) for j, b in enumerate(new)]
        heirs: dict[int, int] = {}
        forebears: dict[int, int] = {}
        for _, i, j in sorted(pairs):
            if i not in heirs and j not in forebears:
                heirs[i], forebears[j] = j, i
        for _, i, j in sorted(pairs):
            heirs.setdefault(i, j)
            forebears.setdefault(j, i)
        return [heirs[i] for i in range(len(old))], [forebears[j] for j in range(len(new))]


def _ratio(a: float, b: float) -> float:
    return abs(math.log(a / b))


def _mispriced(share: float) -> float:
    """For an army that misses its cost by this share. Past a little, fairness matters more than likeness."""
    return _OVER_OR_UNDER * share + _TOO_FAR * max(0.0, share - _NEAR_ENOUGH)


def customary(
    armies: Armies[Any, Any, Any], roster: Any, faction: Faction, ready_made: Iterable[AnyArmy]
) -> dict[str, bool]:
    """The pieces that look right in a faction's army, and whether each is its own or only borrowed."""
    known = {unit.profile.id for army in ready_made for unit in army.units}
    # A faction whose armies have none of the troops that the others share is given none here.
    common = armies.common_pieces if not known or known & armies.common_pieces else frozenset()
    own = {id: profile.faction == faction.id or id in known for id, profile in roster.pieces.items()}
    return {id: its for id, its in own.items() if its or (id in common and not roster.pieces[id].faction)}


class _Recruit(NamedTuple):
    unit: Any
    koku: int
    """With what its army pays on its behalf."""
    dislike: float


@dataclass(frozen=True)
class Levy:
    """`ready_made` are the faction's own armies. Their units come with names and kit, so are preferred."""

    armies: Armies[Any, Any, Any]
    levies: Levies[Any]
    path: Path
    faction: Faction
    roster: Any
    ready_made: Sequence[AnyArmy]

    def like(
        self, old: Sequence[Any], kept: Collection[str], enemies: Sequence[Any], limit: int | None
    ) -> list[Any]:
        """A stand-in for each unit, in order. The army is legal after each change, as it was at first."""
        recruits, budget = self._recruits(enemies), self._army(old).koku
        if not any(recruit.unit.profile.giant for recruit in recruits):
            kept = {*kept, *(unit.name for unit in old if unit.profile.giant)}
        lines = sorted((i for i, unit in enumerate(old) if unit.name not in kept), key=lambda i: -old[i].koku)
        kinds = {(old[i].profile.id, old[i].models): old[i] for i in lines}
        by_kind = {kind: [self.levies.misfit(unit, r.unit) for r in recruits] for kind, unit in kinds.items()}
        misfits = {i: by_kind[old[i].profile.id, old[i].models] for i in lines}
        _reserve_a_line(misfits, [r.unit.profile.faction == self.faction.id for r in recruits])
        units, settled = list(old), set(range(len(old))) - set(lines)
        for _ in range(_PASSES):
            for i in lines:
                others = [(old[j], units[j]) for j in settled - {i}]
                spare = budget - self._army(units[:i] + units[i + 1 :]).koku
                fits = zip(recruits, misfits[i], strict=True)
                for unit in self._ranked(old[i], fits, others, spare, budget):
                    if self._legal(tried := [*units[:i], unit, *units[i + 1 :]], limit):
                        units = tried
                        settled.add(i)
                        break
        if unmet := next((old[i] for i in lines if i not in settled), None):
            problem = f"no piece of the {self.faction.name} can take the place of {unmet.name}"
            raise BadInput(self.path, problem, "Choose another faction, or add pieces to its roster.")
        return _named(units, lines, {unit.name for unit in enemies})

    def _ranked(
        self,
        old: Any,
        fits: Iterable[tuple[_Recruit, float]],
        others: Sequence[tuple[Any, Any]],
        spare: int,
        budget: int,
    ) -> list[Any]:
        pieces, names = Counter(new.profile.id for _, new in others), {new.name for _, new in others}
        elsewhere = {new.profile.id for was, new in others if was.profile.id != old.profile.id}
        scored = []
        for (unit, koku, dislike), misfit in fits:
            profile = unit.profile
            if profile.giant == old.profile.giant and not (profile.id in pieces and self.levies.unique(unit)):
                score = misfit + _mispriced(abs(koku - spare) / budget)
                score += max(dislike, _UNNAMED * (unit.name in names)) + _SAMENESS * (profile.id in elsewhere)
                score += _FIRST_OF_ITS_OWN * (profile.faction is not None and profile.id not in pieces)
                scored.append((score + _EACH_ALIKE * pieces[profile.id], unit))
        return [unit for _, unit in sorted(scored, key=lambda pair: pair[0])]

    def _recruits(self, enemies: Sequence[Any]) -> list[_Recruit]:
        fielded = [unit for army in self.ready_made for unit in army.units]
        pool = [(self.levies.portable(unit, self.roster), 0.0) for unit in fielded]
        for id, own in customary(self.armies, self.roster, self.faction, self.ready_made).items():
            line = self.levies.line(self.roster.pieces[id], self.roster, self.faction)
            with suppress(BadInput):
                unit = self.armies.muster(self.path, line, self.roster, self.faction, "")
                pool.append((unit, _UNNAMED + _BORROWED * (not own)))
        rivals = {enemy.profile.id for enemy in enemies if self.levies.unique(enemy)}
        return [
            _Recruit(sized, self._army([sized]).koku, dislike + 2 * _SAMENESS * (unit.profile.id in rivals))
            for unit, dislike in dict.fromkeys(pool)
            for sized in self.levies.sizes(unit)
        ]

    def _army(self, units: Sequence[Any]) -> Any:
        return self.armies.assembled(self.faction.name, self.faction, units, self.roster)

    def _legal(self, units: Sequence[Any], limit: int | None) -> bool:
        army = self._army([amended(unit, name=f"unit{i}") for i, unit in enumerate(units)])
        return not any(self.armies.faults(self.path, army, limit))


def _reserve_a_line(misfits: dict[int, list[float]], own: Sequence[bool]) -> None:
    """The line that one of the faction's own pieces suits best is kept for them, so no levy is plain."""
    if misfits and any(own):
        line = min(misfits, key=lambda i: min(compress(misfits[i], own)))
        misfits[line] = [m + _NOT_ITS_OWN * (not its) for m, its in zip(misfits[line], own, strict=True)]


def _named(units: list[Any], levied: Sequence[int], taken: set[str]) -> list[Any]:
    """A name is used once. After that a unit goes by its piece's."""
    taken = taken | {unit.name for i, unit in enumerate(units) if i not in levied}
    for i in sorted(levied):
        if units[i].name in taken:
            units[i] = amended(units[i], name=units[i].profile.name)
        taken.add(units[i].name)
    return units
