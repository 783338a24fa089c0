"""A model as the bare numbers that matter in a fight, so that like fights are worked out once."""

from functools import lru_cache
from typing import NamedTuple, Self

from game.ai.skirmish import stakes
from game.rules.skirmish import blows, odds, stats, traits
from game.rules.skirmish.dice import Trial
from game.rules.skirmish.state import Skirmish
from game.rules.skirmish.traits import Modifier
from game.rules.skirmish.vocabulary import Quantity

_COUNTERS = 0.6
"""About how many parries beat the attack by enough for Counter-Attack."""
_PARRYING_FEAT = 0.6
"""A feat or an item that a parry sets off, as a share of an attack."""


class Fighter(NamedTuple):
    """`rs` includes toughness. `master` is the X of its Master Strike, if it has one."""

    price: float
    left: int
    full: int
    ini: int
    at: int
    st: int
    df: int
    rs: int
    dice: int
    fury: bool
    master: int | None
    ripostes: float
    at_surges: bool
    at_sure: bool
    df_surges: bool
    wound_dice: int
    defends: bool
    reckless: bool = False

    def reeling(self) -> Self:
        return self._replace(ini=self.ini - 1, at=self.at - 1, df=self.df - 1)


def fighter(game: Skirmish, id: int, foe: int) -> Fighter:
    def has(what: Quantity) -> bool:
        return traits.has(game, id, what, foe)

    left, full = game.strength(id)
    answers = sum(power.upon == "parrying" for power in traits.kit(game, id))
    return Fighter(
        price=stakes.price(game, id),
        left=left,
        full=full,
        ini=stats.value(game, id, "ini", foe),
        at=stats.value(game, id, "at", foe),
        st=stats.value(game, id, "st", foe),
        df=stats.value(game, id, "df", foe),
        rs=stats.value(game, id, "rs", foe) + traits.total(game, id, "toughness", foe),
        dice=traits.total(game, id, "dice", foe),
        fury=has("fury"),
        master=traits.total(game, id, "master_strength") if has("master_strike") else None,
        ripostes=has("parry_earns") + _COUNTERS * has("counter_attack") + _PARRYING_FEAT * answers,
        at_surges=has("at_surges"),
        at_sure=has("at_never_fails"),
        df_surges=has("df_surges"),
        wound_dice=blows.wound_dice(game, id),
        defends=blows.only_defends(game, id),
        reckless=has("reckless"),
    )


def plain_trial(stat: int, dice: int = 1, surges: bool = False, sure: bool = False) -> Trial:
    return Trial("", 0, 0, (Modifier("", stat, ""),), (), dice, surges, sure)


@lru_cache(256)
def wins_by(lead: int) -> float:
    """An opposed test with a stat so much higher."""
    return odds.wins(plain_trial(lead), plain_trial(0))


@lru_cache(4096)
def _lands(lead: int, surges: bool, sure: bool, parries: int, dodges: bool) -> float:
    return odds.lands(plain_trial(lead, 1, surges, sure), plain_trial(0, parries, dodges))


def lands(striker: Fighter, target: Fighter, parries: int) -> float:
    lead = striker.at - target.df if parries else 0
    return _lands(lead, striker.at_surges, striker.at_sure, parries, target.df_surges)


@lru_cache(1024)
def _wound(advantage: int, dice: int) -> tuple[float, ...]:
    return tuple(odds.wound(advantage, dice).tolist())


def wound(striker: Fighter, target: Fighter, master: bool) -> tuple[float, ...]:
    """The chance of each number of levels, from a blow that lands."""
    raised = striker.at + (striker.master or 0) if master else 0
    return _wound(striker.st + raised - target.rs, striker.wound_dice)


@lru_cache(20_000)
def blow(striker: Fighter, target: Fighter, master: bool, parries: int) -> float:
    """What one attack is expected to cost its target, in points."""
    shares = stakes.losses(target.left, target.full)
    share = sum(p * shares[min(n, target.left)] for n, p in enumerate(wound(striker, target, master)))
    return target.price * share * lands(striker, target, parries)
