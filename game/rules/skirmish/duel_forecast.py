"""The exact odds of a duel, taking each Duelist to reroll its worst die when that is under a 4."""

from collections import defaultdict
from functools import lru_cache
from typing import NamedTuple

import numpy as np
from msgspec.structs import replace

from game.rules.distributions import Distribution, certain, mixed, shifted
from game.rules.skirmish import duels, odds, traits
from game.rules.skirmish.dice import SIX
from game.rules.skirmish.forecast import Harm, harm
from game.rules.skirmish.state import Duellist, Skirmish
from game.rules.skirmish.stats import added

_WORTH_KEEPING = 4
_ONE_DIE = np.bincount([duels.pips((face,)) for face in range(1, SIX + 1)]) / SIX


class DuelOdds(NamedTuple):
    wins: float
    loses: float
    own: Harm
    other: Harm

    @property
    def ties(self) -> float:
        return max(0.0, 1 - self.wins - self.loses)

    @property
    def merit(self) -> float:
        """For choosing between two ways on."""
        return self.wins - self.loses + self.other.dies - self.own.dies


@lru_cache(64)
def _rolled(dice: int, rerolls: bool) -> Distribution:
    return mixed(
        (chance, shifted(_ONE_DIE, total - worst) if rerolls and worst < _WORTH_KEEPING else certain(total))
        for (total, worst), chance in odds.duel_hands(dice).items()
    )


def _pips(game: Skirmish, duellist: Duellist, reroll: int | None) -> Distribution:
    faces = duellist.faces
    if not faces:
        return _rolled(1 + duellist.focuses, traits.has(game, duellist.unit, "duel_reroll"))
    if reroll is None:
        return certain(duels.pips(faces))
    return shifted(_ONE_DIE, duels.pips(faces[:reroll] + faces[reroll + 1 :]))


def outcome(game: Skirmish, own: Duellist, other: Duellist, reroll: int | None = None) -> DuelOdds:
    """If the dice are rolled now; or once they lie, if only the die at index `reroll` is thrown again."""
    mine, theirs = _pips(game, own, reroll), _pips(game, other, None)
    ahead = added(duels.bonus(game, own, other.unit)) - added(duels.bonus(game, other, own.unit))
    least = ahead - (len(theirs) - 1)
    leads = defaultdict[int, float](float)
    counts = {sign: duels.lead(game, own.unit, other.unit, sign) != 0 for sign in (1, -1)}
    for lead, chance in enumerate(np.convolve(mine, theirs[::-1]).tolist(), least):
        if chance:
            leads[lead * counts[1 if lead > 0 else -1]] += chance
    tie = duels.tie_strength(game, (own, other))

    def suffered(loser: int, winner: int, sign: int) -> Harm:
        resists = added(duels.cut(game, loser, winner, 0))
        cuts = (
            (chance, odds.wound(resists + (2 * abs(lead) or tie), 2, 1) if sign * lead <= 0 else certain(0))
            for lead, chance in leads.items()
        )
        return harm(game, loser, mixed(cuts))

    wins, loses = (sum(chance for lead, chance in leads.items() if sign * lead > 0) for sign in (1, -1))
    return DuelOdds(wins, loses, suffered(own.unit, other.unit, 1), suffered(other.unit, own.unit, -1))


def _turned(chances: DuelOdds) -> DuelOdds:
    return DuelOdds(chances.loses, chances.wins, chances.other, chances.own)


def after_focus(game: Skirmish, own: Duellist, other: Duellist) -> DuelOdds:
    """If `own` Focuses now, and from then on each does what is best for it."""
    return _turned(at_best(game, other, replace(own, focuses=own.focuses + 1)))


def at_best(game: Skirmish, own: Duellist, other: Duellist) -> DuelOdds:
    """With `own` to choose between Focus and Strike."""
    now = outcome(game, own, other)
    if own.focuses >= duels.MOST_FOCUSES:
        return now
    return max(now, after_focus(game, own, other), key=lambda chances: chances.merit)


def of_a_challenge(game: Skirmish, own: Duellist, other: Duellist, challenging: bool) -> DuelOdds:
    """Before the first choice, which is the challenged's."""
    return _turned(at_best(game, other, own)) if challenging else at_best(game, own, other)
