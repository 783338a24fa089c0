"""One side's mobs as arrays, so that many games of a rehearsal can be played at once."""

from collections.abc import Callable
from typing import Any

import numpy as np
from numpy.typing import DTypeLike, NDArray

from game.ai.horde import worth
from game.ai.horde.missions import frail
from game.ai.horde.outlook import Outlook, Sketch
from game.ai.horde.tolls import MELEE, RIPOSTE
from game.rules.horde.abilities import Riposte, Unawed, attack_dice
from game.rules.horde.profiles import STICK

Array = NDArray[Any]
_SLOWED = 0.7
"""The share of the slow ground on the line between two mobs that a walk round it still costs."""


class Host:
    """What is fixed is indexed by mob; what changes, by game and mob. A further index is an enemy."""

    def __init__(self, outlook: Outlook, mobs: list[Sketch], enemies: list[Sketch], games: int) -> None:
        self.place = {mob.id: i for i, mob in enumerate(mobs)}
        self.games, self.margin_cap = np.arange(games), mobs[0].fighter.margin_cap
        sides = outlook.horde.rules.die_sides

        def fixed(of: Callable[[Sketch], object], kind: DTypeLike = np.int16) -> Array:
            return np.array([of(mob) for mob in mobs], kind)

        def changing(of: Callable[[Sketch], object], kind: DTypeLike = np.int16) -> Array:
            return np.repeat(fixed(of, kind)[None], games, axis=0)

        self.price = fixed(lambda m: m.fighter.price, np.float32)
        self.koku = fixed(lambda m: outlook.horde.muster(m.id).koku, np.float32)
        self.full, self.floor = fixed(lambda m: m.fighter.full), fixed(lambda m: m.fighter.floor)
        self.model_price = (1 - worth.REMNANT) * self.price / (self.full - self.floor)
        self.dice, self.counts_as = fixed(lambda m: m.fighter.dice), fixed(lambda m: m.fighter.counts_as)
        self.melee = fixed(lambda m: min(sides, m.profile.melee))
        self.defence = fixed(lambda m: min(sides, m.profile.defence))
        self.missile = fixed(lambda m: min(sides, m.profile.shoot or m.profile.cast))
        self.casts = fixed(lambda m: not m.profile.shoot, bool)
        self.giant, self.frail = fixed(lambda m: m.profile.giant, bool), fixed(frail, bool)
        self.awed = fixed(lambda m: not isinstance(m.fighter.ability, Unawed))
        self.parry = fixed(lambda m: RIPOSTE if isinstance(m.fighter.ability, Riposte) else MELEE)
        self.fury = fixed(lambda m: _fury(m.fighter))
        self.radius, self.move = fixed(lambda m: m.radius, np.float32), fixed(lambda m: m.move, np.float32)
        self.reach, self.range = fixed(lambda m: m.reach, np.float32), fixed(lambda m: m.range, np.float32)

        lines = [[outlook.chart.line(mob.centre, enemy.centre) for enemy in enemies] for mob in mobs]
        tolls = [[_SLOWED * line.toll + 2 * STICK * (not line.passable) for line in row] for row in lines]
        self.hindrance = np.array(tolls, np.float32)
        self.clear = np.array([[line.clear for line in row] for row in lines])
        self.reply = fixed(lambda m: [worth.blow(e.fighter, m.fighter).gain for e in enemies], np.float32)

        self.left, self.at = changing(lambda m: m.fighter.left), changing(lambda m: m.centre, np.complex64)
        self.weariness = changing(lambda m: m.fighter.weariness)
        self.footing = changing(lambda m: m.fighter.footing)
        self.ready = changing(lambda m: not m.marked, bool)
        self.fights = changing(lambda m: [enemy.id in m.foes for enemy in enemies], bool)

    def worth(self) -> Array:
        body = (1 - worth.REMNANT - worth.ABOVE_HALF) * (self.left - self.floor) / (self.full - self.floor)
        share = worth.REMNANT + body + worth.ABOVE_HALF * (2 * self.left > self.full)
        total: Array = (share * (self.left > 0)) @ self.price
        return total

    def lost(self) -> Array:
        """The koku that count towards a rout."""
        total: Array = (0.5 * (self.left == 0) + 0.5 * (2 * self.left <= self.full)) @ self.koku
        return total

    def bury(self, mob: Array | int) -> None:
        """Takes this mob of each game off the table, if it has broken."""
        gone = self.left[self.games, mob] <= self.floor[mob]
        fallen = self.games[gone], np.broadcast_to(mob, gone.shape)[gone]
        self.left[fallen], self.fights[fallen] = 0, False


def _fury(fighter: worth.Fighter) -> int:
    return attack_dice(fighter.ability, fighter.fatigue, fighter.left, fighter.full, False)
