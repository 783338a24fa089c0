"""What fights, volleys and spells are worth, in koku. The odds are exact; the prices put on them are ours."""

from functools import lru_cache
from typing import NamedTuple

import numpy as np

from game.rules.battle import odds
from game.rules.battle.dice import TEN
from game.rules.battle.dust import SURVIVAL
from game.rules.battle.odds import Size
from game.rules.battle.pools import honour_pool, save_pool
from game.rules.battle.state import Battle
from game.rules.battle.traits import shrugged_off
from game.rules.distributions import Distribution, at_least, capped
from game.rules.goals import Slay

LAST_MODEL = 0.3
"""The share of its worth that a unit keeps until it is gone, since a remnant rolls as many dice as ever."""
FLIGHT, FLIGHT_UNRALLIED = 0.25, 0.55
"""The share of its worth that a unit loses by fleeing, and the further share if it does not rally at once."""
QUARRY = 120.0
"""Added to the price of a piece whose death ends the game."""
FIGHTS_ON = 0.5
"""The weight of each later round of a melee, against the one before."""


class Life(NamedTuple):
    """Followers' models, or a personality's wounds."""

    koku: float
    left: int
    full: int

    def worth(self, lost: int = 0) -> float:
        left = self.left - lost
        return self.koku * (LAST_MODEL + (1 - LAST_MODEL) * left / self.full) if left > 0 else 0.0


class Target(NamedTuple):
    """A unit and its leader, as far as being hurt goes."""

    lives: tuple[Life, ...]
    saves: int
    honour: int
    earth: int
    fleeing: bool
    shrugs: int = 0
    """The losses that its Honour tests do not count."""

    def worth(self, casualties: int = 0) -> float:
        total = 0.0
        for life in self.lives:
            total += life.worth(casualties)
            casualties = max(0, casualties - life.left)
        return total

    @property
    def capacity(self) -> int:
        return sum(life.left for life in self.lives)

    @property
    def flight(self) -> float:
        """The share of its worth that fleeing costs it."""
        return FLIGHT + FLIGHT_UNRALLIED * float(odds.successes(max(1, self.honour - 1))[0])


def life_of(battle: Battle, id: int) -> Life:
    muster, side = battle.muster(id), battle.units[id].side
    hunted = any(
        isinstance(goal, Slay) and goal.side != side and goal.piece == muster.name
        for goal in battle.setup.goals
    )
    return Life(muster.koku + QUARRY * hunted, *battle.strength(id))


def target_of(battle: Battle, id: int) -> Target:
    return Target(
        tuple(life_of(battle, member) for member in battle.members(id)),
        save_pool(battle, id).rolled,
        honour_pool(battle, id).rolled,
        battle.profile(id).earth,
        battle.units[id].fleeing,
        sum(shrugged_off(battle, id).values()),
    )


@lru_cache(4096)
def _by_casualties(target: Target) -> tuple[Distribution, Distribution, Distribution]:
    """For each number of casualties: what is lost, what the Honour test risks, and the chance it stands."""
    counts = range(target.capacity + 1)
    left = np.array([target.worth(count) for count in counts])
    holds = np.array([at_least(odds.successes(target.honour), count - target.shrugs) for count in counts])
    risked = left * (1 - holds) * (0 if target.fleeing else target.flight)
    return left[0] - left, risked, holds * (left > 0)


def price(target: Target, casualties: Distribution, tested: bool) -> float:
    casualties = capped(casualties, target.capacity)
    lost, risked, _ = _by_casualties(target)
    return float(casualties @ (lost + risked * tested)[: len(casualties)])


@lru_cache(16_384)
def _blows(pool: Size, other: Size, target: Target) -> tuple[float, float]:
    """One round's harm to a target, and the chance that it is still there to fight the next."""
    if not pool[0]:
        return 0.0, 1.0
    casualties = odds.after_saves(odds.melee(pool, other), odds.successes(target.saves))
    casualties = capped(casualties, target.capacity)
    lost, risked, stands = (row[: len(casualties)] for row in _by_casualties(target))
    return float(casualties @ (lost + risked)), float(casualties @ stands)


def melee(pool: Size, own: Target, enemy_pool: Size, enemy: Target) -> tuple[float, float]:
    """Harm dealt and harm taken."""
    (dealt, they_stand), (taken, we_stand) = _blows(pool, enemy_pool, enemy), _blows(enemy_pool, pool, own)
    rounds = 1 / (1 - FIGHTS_ON * they_stand * we_stand)
    return dealt * rounds, taken * rounds


@lru_cache(16_384)
def volley(dice: int, inches: int, target: Target, tested: bool) -> float:
    return price(target, shot_at(dice, inches, target), tested)


def shot_at(dice: int, inches: int, target: Target) -> Distribution:
    return odds.after_saves(odds.volley(dice, inches), odds.successes(target.saves))


@lru_cache(1024)
def beset(pools: tuple[Size, ...], own: Size, target: Target) -> Distribution:
    """A round's casualties from several enemies at once, whose hits all meet the one saving roll."""
    return odds.after_saves(odds.melee_by_several(pools, own), odds.successes(target.saves))


def slain(target: Target, casualties: Distribution) -> float:
    return at_least(casualties, target.capacity)


def stands(target: Target, casualties: Distribution) -> float:
    """The chance that something is left, and passes its Honour test."""
    casualties = capped(casualties, target.capacity)
    return float(casualties @ _by_casualties(target)[2][: len(casualties)])


@lru_cache(4096)
def downing(models: int, target: Target) -> float:
    return price(target, _dust(models, target), tested=True)


@lru_cache(4096)
def stands_up(models: int, target: Target) -> float:
    return stands(target, _dust(models, target))


def _dust(models: int, target: Target) -> Distribution:
    dies = max(0, SURVIVAL - target.earth - 1) / TEN
    casualties = np.ones(1)
    for _ in range(models):
        casualties = np.convolve(casualties, [1 - dies, dies])
    return casualties


@lru_cache(4096)
def reaches(size: Size, number: int) -> float:
    return odds.reaches(size, number)
