"""Filling an army up to its limit: drafted after the pattern of a ready-made one, then trimmed to fit."""

import math
from collections import Counter
from collections.abc import Sequence
from itertools import chain, cycle, islice
from random import Random
from typing import Any, NamedTuple

from game.content.tabletop.armies import Line
from game.content.tabletop.quartermaster import Quartermaster
from game.content.tabletop.records import amended
from game.rules.limits import MAX_MODELS

_ATTEMPTS, _TRIMS = 12, 60
_NEAR_ENOUGH = 0.01
# What counts against a recruit, on the scale of a levy's misfit.
_GENERAL, _BORROWED, _EACH_ALIKE, _WHIM = 0.5, 0.3, 0.9, 0.45


class _Recruit(NamedTuple):
    line: Line
    unit: Any
    cost: int


def fill(quartermaster: Quartermaster, limit: int, rng: Random, so_far: Sequence[Line] = ()) -> list[Line]:
    """The lines to add. If nothing can make the army legal, those that leave it with the fewest faults."""
    filler = _Filler(quartermaster, limit, rng, so_far)
    best: list[Line] = []
    for attempt in range(_ATTEMPTS):
        tried = filler.trimmed(filler.drafted(caution=attempt / (_ATTEMPTS - 1)))
        best = min(best, tried, key=filler.badness)
        if filler.is_done(best):
            break
    return sorted(best, key=filler.precedence)


class _Filler:
    def __init__(self, quartermaster: Quartermaster, limit: int, rng: Random, so_far: Sequence[Line]) -> None:
        self.quartermaster, self.limit, self.rng, self.so_far = quartermaster, limit, rng, so_far
        self.levies, self.given = quartermaster.levies, quartermaster.review(so_far, limit).army
        lines = [line for id, line in quartermaster.recruits.items() if id in quartermaster.customary]
        self.sizes = {line.piece: self._sizes(line) for line in lines}
        self.plain = {line.piece for line in lines if quartermaster.review([line], None).legal}
        """Pieces that break no limit even alone, so that adding them can only mend an army."""

    def _sizes(self, line: Line) -> list[_Recruit]:
        quartermaster, found = self.quartermaster, {}
        for unit in self.levies.sizes(quartermaster.read(line).unit):
            keys = (key for key in ("models", "files") if hasattr(line, key))
            sized = amended(line, **{key: getattr(unit, key) for key in keys if unit.models > 1})
            found[sized] = _Recruit(sized, unit, quartermaster.cost(sized))
        return list(found.values())

    def badness(self, added: Sequence[Line]) -> tuple[int, int]:
        review = self.quartermaster.review([*self.so_far, *added], self.limit)
        return len(review.faults) + (review.army.koku > self.limit), abs(self.limit - review.army.koku)

    def is_done(self, added: Sequence[Line]) -> bool:
        return self.badness(added) <= (0, self.limit * _NEAR_ENOUGH)

    def precedence(self, line: Line) -> tuple[bool, int]:
        """Heroes head the list."""
        unit = self.quartermaster.read(line).unit
        return unit.models > 1, -unit.koku

    def _pattern(self) -> list[Any]:
        """The parts that the army has yet to fill, and then more of the same."""
        armies = self.quartermaster.ready_made or list(self.quartermaster.armies.shipped().values())
        whole = self.rng.choice(armies).units
        leader, *rest = whole
        self.rng.shuffle(rest)
        wanted = [leader, *rest]
        for unit in self.given.units[: len(wanted)]:
            wanted.remove(min(wanted, key=lambda part: self.levies.misfit(part, unit)))
        rounds = 2 + self.limit // min(army.koku for army in armies)
        return list(chain(wanted, islice(cycle([*rest, leader]), rounds * len(whole))))

    def drafted(self, caution: float) -> list[Line]:
        """`caution` is the chance that a part goes to a plain piece."""
        added: list[Line] = []
        taken = Counter(unit.profile.id for unit in self.given.units)
        spare = self.limit - self.given.koku
        room = MAX_MODELS // 2 - sum(unit.models for unit in self.given.units)
        for part in self._pattern():
            pieces = self.plain if self.rng.random() < caution else self.sizes
            if recruit := self._recruit(part, [id for id in self.sizes if id in pieces], taken, spare, room):
                kitted = self._kitted(recruit.line)
                added.append(kitted if self.quartermaster.cost(kitted) <= spare else recruit.line)
                taken[recruit.line.piece] += 1
                spare, room = spare - self.quartermaster.cost(added[-1]), room - recruit.unit.models
        return added

    def _recruit(
        self, part: Any, pieces: Sequence[str], taken: Counter[str], spare: int, room: int
    ) -> _Recruit | None:
        scored = []
        for id in pieces:
            if fits := [r for r in self.sizes[id] if r.cost <= spare and r.unit.models <= room]:
                misfit, recruit = min(
                    ((self.levies.misfit(part, r.unit), r) for r in fits), key=lambda p: p[0]
                )
                if not (taken[id] and self.levies.unique(recruit.unit)):
                    dislike = _GENERAL * (not recruit.unit.profile.faction) + _EACH_ALIKE * taken[id]
                    dislike += _BORROWED * (not self.quartermaster.customary[id])
                    # Gumbel noise, so that each is chosen as often as its score deserves.
                    scored.append((misfit + dislike + _WHIM * math.log(self.rng.expovariate(1)), recruit))
        return min(scored, key=lambda pair: pair[0])[1] if scored else None

    def _kitted(self, line: Line) -> Line:
        quartermaster = self.quartermaster
        for key in [slot.key for slot in quartermaster.slots(line) if any(slot.usual)]:
            slot = next(slot for slot in quartermaster.slots(line) if slot.key == key)
            suited = [id for id in slot.choices if id not in slot.unsuited]
            chosen = self.rng.sample(suited, min(len(suited), self.rng.randint(*slot.usual)))
            if quartermaster.allows(tried := quartermaster.choosing(line, slot, chosen)):
                line = tried
        return line

    def trimmed(self, added: list[Line]) -> list[Line]:
        """Resizes or re-equips one line at a time, keeping each change that helps."""
        badness = self.badness(added)
        for _ in range(_TRIMS):
            if not added or badness <= (0, self.limit * _NEAR_ENOUGH):
                break
            i = self.rng.randrange(len(added))
            tried = [*added[:i], self._varied(added[i]), *added[i + 1 :]]
            if tried != added and (now := self.badness(tried)) < badness:
                added, badness = tried, now
        return added

    def _varied(self, line: Line) -> Line:
        models = self.quartermaster.read(line).unit.models
        near = sorted(self.sizes[line.piece], key=lambda recruit: abs(recruit.unit.models - models))
        return self._kitted(self.rng.choice(near[:5]).line)
