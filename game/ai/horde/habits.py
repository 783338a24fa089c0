"""How mobs behave in a rehearsal: each strikes the best enemy that it can, or else closes with one."""

import numpy as np

from game.ai.horde import worth
from game.ai.horde.hosts import Array, Host
from game.ai.horde.tolls import LUCKS, VOLLEY, Tolls
from game.ai.horde.weights import Weights
from game.rules.horde.profiles import STICK

_NEVER = 999
_DARED = -5
"""The worst gain, in koku, for which a mob engages."""
_LURE = 12
"""The inches out of its way that a mob goes for a blow worth its own price, or for a clear shot."""


def queue(host: Host, enemy: Host, whim: Array) -> Array:
    """By turn and game. Shooters go first, then those who can strike, and the rest from the front back."""
    gaps = np.abs(enemy.at[:, None] - host.at[..., None]) - enemy.radius + 99 * (enemy.left == 0)[:, None]
    beyond = (gaps.min(axis=2) - np.maximum(host.reach, host.range)).clip(0)
    waiting = host.ready & (host.left > 0)
    turn: Array = whim + beyond + (beyond > 0) + 5 * host.frail - 0.5 * (host.range > 0) + _NEVER * ~waiting
    return turn.argsort(axis=1).T[: waiting.sum(axis=1).max()]


def activate(host: Host, enemy: Host, mob: Array, tolls: Tolls, luck: Array, weights: Weights) -> None:
    """`mob` is the one that acts in each game."""
    it, one, alive = (host.games, mob), mob[:, None], enemy.left > 0
    foes, busy = host.fights[it], enemy.fights.any(axis=2)
    able, engaged = host.ready[it] & (host.left[it] > 0), np.asarray(foes.any(axis=1))[:, None]
    towards = enemy.at - host.at[it][:, None]
    apart = np.abs(towards) + 1e-6
    gap, shoots = apart - enemy.radius, (host.range[one] > 0) & ~engaged

    entry = _entries(host, enemy, mob, shoots, tolls)
    gain = _gain(enemy, tolls.expected.take(entry)) - (~engaged & ~shoots & ~busy) * host.reply[mob] / 2
    way = gap + host.hindrance[mob] + weights.detour + weights.crowding * busy
    in_reach = (way <= host.reach[one]) & ~host.frail[one]
    in_range = (gap <= host.range[one]) & ~busy & (host.clear[mob] | enemy.giant)
    exposed = np.where(engaged, foes, np.where(shoots, in_range, in_reach & (gain > _DARED))) & alive
    lure = _LURE * (gain / host.price[one] - (shoots & busy)) - gap - _NEVER * ~alive
    target = np.where(exposed, _NEVER + gain, lure).argmax(axis=1)
    aim, strikes = (host.games, target), exposed.any(axis=1) & able

    result = entry[aim] * LUCKS + luck[it]
    enemy.left[aim] -= tolls.defender.take(result) * strikes
    host.left[it] -= tolls.attacker.take(result) * strikes
    closes = strikes & ~shoots[:, 0]
    host.fights[host.games, mob, target] |= closes
    stand_off = np.where(closes, 0.7 * host.radius[mob], np.maximum(STICK, 0.8 * host.range[mob]))
    walk = np.minimum(gap[aim] - stand_off, np.where(closes, _NEVER, host.move[mob])).clip(0)
    walks = able & ~engaged[:, 0] & ~host.frail[mob] & (closes | ~strikes)
    host.at[it] += towards[aim] / apart[aim] * walk * walks
    host.ready[it] = False
    enemy.bury(target)
    host.bury(mob)


def _entries(host: Host, enemy: Host, mob: Array, shoots: Array, tolls: Tolls) -> Array:
    """Where in the tolls to find the mob's strike on each enemy."""
    it, one = (host.games, mob), mob[:, None]
    own = np.maximum(1, host.left[it] * host.counts_as[mob])[:, None]
    other = np.maximum(1, enemy.left * enemy.counts_as)
    margin = np.minimum(host.margin_cap, own // other) * (own > other) * enemy.awed * ~shoots
    against = np.minimum(host.margin_cap, other // own) * (other > own) * host.awed[one] * ~shoots
    casts = shoots & host.casts[one]
    attack = host.dice[one] + margin + enemy.weariness * ~casts + host.fury[one]
    defence = enemy.dice + against + host.weariness[it][:, None] + enemy.footing
    defence = np.where(casts, np.where(enemy.giant, 1, enemy.left), defence)
    kind = np.where(shoots, VOLLEY + casts, enemy.parry)
    skill = np.where(shoots, host.missile[one], host.melee[one])
    return np.ravel_multi_index((kind, skill, attack, enemy.defence, defence), tolls.expected.shape, "clip")


def _gain(enemy: Host, kills: Array) -> Array:
    spare = enemy.left - enemy.floor
    finished = np.minimum(1, kills / np.maximum(1, 1.5 * spare)) ** 2
    gain: Array = np.minimum(kills, spare) * enemy.model_price + worth.REMNANT * enemy.price * finished
    return gain
