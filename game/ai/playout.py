"""A run of charges and shots, with no dice: the sides take turns to make their best.

A piece that is probably engaged by then, or partly destroyed, does and suffers that much less.
"""

from collections.abc import Collection, Mapping
from typing import NamedTuple


class Actor(NamedTuple):
    """`radius` is 0 for one that screens nothing. `reach` is how far off it could soon join a fight."""

    id: int
    side: int
    worth: float
    centre: complex
    radius: float
    reach: float
    foes: tuple[int, ...]


class Blow(NamedTuple):
    by: int
    on: int
    chance: float
    alone: float
    joining: float
    binds: bool


class Playout:
    def __init__(self, actors: Mapping[int, Actor], free: Collection[int]) -> None:
        self._actors = actors
        self._free = {id: float(id in free) for id in actors}
        self._left = dict.fromkeys(actors, 1.0)

    def hurt(self, id: int, harm: float) -> None:
        if harm > 0:
            self._left[id] = max(0.0, self._left[id] - harm / max(1.0, self._actors[id].worth))

    def phase(self, blows: tuple[list[Blow], list[Blow]], side: int) -> float:
        """To side 0. A strike is chosen for its gain, and for the enemy's strike that it forestalls."""
        total, open_to, passes = 0.0, list(blows), 0
        while passes < 2:
            threats: dict[int, float] = {}
            for blow in open_to[1 - side] if open_to[side] else ():
                threats[blow.by] = max(threats.get(blow.by, 0.0), self._gain(blow))
            best, most = None, 0.0
            for blow in open_to[side]:
                merit = self._gain(blow)
                if blow.binds:
                    merit += blow.chance * self._free[blow.by] * threats.get(blow.on, 0.0)
                if merit > most:
                    best, most = blow, merit
            passes = 0 if best else passes + 1
            if best:
                total += self._make(best) * (-1 if side else 1)
                open_to[side] = [blow for blow in open_to[side] if blow.by != best.by]
            side = 1 - side
        return total

    def _gain(self, blow: Blow) -> float:
        by, on, chance, alone, joining, _ = blow
        free, left = self._free, self._left
        return chance * free[by] * left[by] * left[on] * (joining + free[on] * (alone - joining))

    def _make(self, blow: Blow) -> float:
        gain = self._gain(blow)
        self.hurt(blow.on, gain)
        if blow.binds:
            chance = blow.chance * self._free[blow.by]
            self._free[blow.by] -= chance
            self._free[blow.on] *= 1 - chance
        return gain
