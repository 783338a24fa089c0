"""What blows, volleys and downed models are worth, in koku. The odds are exact; the prices are ours."""

from functools import lru_cache
from typing import NamedTuple

from game.rules.distributions import Distribution, binomial
from game.rules.horde import odds
from game.rules.horde.abilities import Ability, Riposte, Unawed, attack_dice, fatigue_dice
from game.rules.horde.dice import compare, compare_riposte, compare_shot, slaughter_margin
from game.rules.horde.shooting import DOWNED_A_HIT

REMNANT = 0.25
"""The share of its price that a mob keeps until it is gone, since a remnant rolls as many dice as ever."""
ABOVE_HALF = 0.1
"""The share that goes when it is down to half strength, and so counts towards a rout."""
FIGHTS_ON = 0.6
"""The weight of each blow of a melee, against the one before."""
BLOWS = 4


class Fighter(NamedTuple):
    """A mob, as far as dice go. It is gone once `left` is down to `floor`."""

    price: float
    left: int
    full: int
    floor: int
    dice: int
    melee: float
    defence: float
    counts_as: int
    margin_cap: int
    fatigue: int
    footing: int
    """Dice for cover and high ground."""
    ability: Ability | None
    marker_share: float

    def worth(self, lost: int = 0) -> float:
        left = self.left - lost
        if left <= self.floor:
            return 0.0
        body = (1 - REMNANT - ABOVE_HALF) * (left - self.floor) / (self.full - self.floor)
        return self.price * (REMNANT + body + ABOVE_HALF * (2 * left > self.full))

    def cost(self, losses: Distribution) -> float:
        return self.worth() - sum(chance * self.worth(lost) for lost, chance in enumerate(losses.tolist()))

    def less(self, lost: float) -> "Fighter":
        """Supposing that it is still there."""
        return self._replace(left=max(self.floor + 1, self.left - round(lost)))

    def tired(self, markers: int = 1) -> "Fighter":
        return self._replace(fatigue=self.fatigue + markers)

    @property
    def marker(self) -> float:
        return self.marker_share * self.worth() * fatigue_dice(self.ability, 1)

    @property
    def weariness(self) -> int:
        """The dice that its fatigue gives an enemy."""
        return fatigue_dice(self.ability, self.fatigue)

    def margin(self, other: "Fighter") -> int:
        if isinstance(other.ability, Unawed):
            return 0
        return min(
            self.margin_cap, slaughter_margin(self.left * self.counts_as, other.left * other.counts_as)
        )


class Blow(NamedTuple):
    gain: float
    kills: float
    """On average, when the enemy outlives it."""
    outlived: float


@lru_cache(50_000)
def blow(own: Fighter, enemy: Fighter, enemy_is_busy: bool = False, counter: bool = False) -> Blow:
    """An ordinary counter-attack is too rare to be worth pricing, but a riposte is not."""
    more = attack_dice(own.ability, own.fatigue, own.left, own.full, enemy_is_busy)
    attack = own.dice + own.margin(enemy) + enemy.weariness + more, own.melee
    defence = enemy.dice + enemy.margin(own) + own.weariness + enemy.footing, enemy.defence
    ripostes = isinstance(enemy.ability, Riposte) and not counter
    exchange = odds.exchange(attack, defence, compare_riposte if ripostes else compare)
    answer = exchange.counter * blow(enemy, own, counter=True).gain if ripostes else 0.0
    lives = exchange.defender[: enemy.left - enemy.floor].tolist()
    kills = sum(lost * chance for lost, chance in enumerate(lives)) / max(sum(lives), 1e-9)
    return Blow(enemy.cost(exchange.defender) - own.cost(exchange.attacker) - answer, kills, sum(lives))


@lru_cache(50_000)
def melee(own: Fighter, enemy: Fighter, blows: int = BLOWS) -> float:
    """To the mob that strikes first."""
    first = blow(own, enemy)
    if blows == 1:
        return first.gain
    return first.gain - FIGHTS_ON * first.outlived * melee(enemy.less(first.kills), own, blows - 1)


@lru_cache(20_000)
def outlasts(own: Fighter, enemy: Fighter, rounds: int) -> bool:
    """Whether the mob that strikes first would have lost the smaller share of itself, fighting it out."""
    pair, left = (own, enemy), [float(own.left), float(enemy.left)]
    for striker, struck in ((0, 1), (1, 0)) * rounds:
        now = [each.less(each.left - count) for each, count in zip(pair, left, strict=True)]
        found = blow(now[striker], now[struck])
        left[struck] -= found.kills * found.outlived + (1 - found.outlived) * (
            now[struck].left - now[struck].floor
        )
        if left[struck] < pair[struck].floor + 0.5:
            return struck == 1
    kept = [(count - each.floor) / (each.left - each.floor) for each, count in zip(pair, left, strict=True)]
    return kept[0] > kept[1]


@lru_cache(20_000)
def downing(target: Fighter, models: int) -> float:
    return target.cost(binomial(min(models, target.left), 1 - target.defence))


@lru_cache(20_000)
def volley(dice: int, chance: float, fatigue: int, target: Fighter) -> float:
    shields = target.dice + fatigue + target.footing, target.defence
    return target.cost(odds.exchange((dice + target.weariness, chance), shields, compare_shot).defender)


@lru_cache(20_000)
def spell(dice: int, chance: float, target: Fighter, models: int) -> float:
    hits = enumerate(binomial(dice, chance).tolist())
    return sum(likely * downing(target, min(models, DOWNED_A_HIT * count)) for count, likely in hits)
