"""Daimyo's look ahead: this round and the next are played many times over after each of a mob's best orders.

Mobs are discs. Every order meets the same runs of luck, so the differences between them are not chance.
"""

from collections.abc import Callable, Sequence
from random import Random

import numpy as np

from game.ai.horde import habits
from game.ai.horde.hosts import Array, Host
from game.ai.horde.outlook import Option, Outlook
from game.ai.horde.tolls import LUCKS, by_luck, tolls
from game.engine.requests import Order
from game.rules.goals import Rout

ORDERS = 6
HOPELESS = 0.5
"""An order is not rehearsed if it seems worse than the best by this share of a typical mob."""
CAST = 12
"""The most mobs of each side that take part."""
_ACTIVATIONS = 2
"""About what the activation die gives."""
_OURS, _THEIRS = 0, 1


def best_rehearsed(
    outlook: Outlook, ranked: Sequence[Option], allows: Callable[[Order], bool], rng: Random
) -> Order | None:
    """None if there is no choice to make."""
    least, say = ranked[0].value - HOPELESS * outlook.stakes.typical_mob, outlook.weights.rehearsed
    options = [option for option in ranked[:ORDERS] if option.value > least and allows(option.order)]
    if len(options) < 2:
        return None
    found = Rehearsal(outlook, options, np.random.default_rng(rng.getrandbits(64))).play()
    priced = np.array([option.value for option in options])
    return options[np.argmax((1 - say) * priced + say * found)].order


class Rehearsal:
    def __init__(self, outlook: Outlook, options: Sequence[Option], rng: np.random.Generator) -> None:
        self.outlook, self.stakes, self.rng, self.orders = outlook, outlook.stakes, rng, len(options)
        games, mob = self.orders * LUCKS, outlook.mobs[options[0].there.id]
        friends = [mob, *sorted((m for m in outlook.friends if m is not mob), key=mob.gap_to)][:CAST]
        enemies = sorted(outlook.enemies, key=mob.gap_to)[:CAST]
        ours, theirs = Host(outlook, friends, enemies, games), Host(outlook, enemies, friends, games)
        theirs.fights = ours.fights.swapaxes(1, 2)  # A view, so that the two never disagree.
        self.hosts = ours, theirs
        self.lost_elsewhere = [
            self.stakes.lost[outlook.side ^ i] - host.lost()[0] for i, host in enumerate(self.hosts)
        ]
        self.result, self.playing = np.zeros(games), np.ones(games, bool)
        # Each mob has every luck once in each round, which leaves far less noise than dice would.
        self.luck = [
            np.tile(rng.random((2, LUCKS, len(host.place))).argsort(axis=1), (1, self.orders, 1))
            for host in self.hosts
        ]
        for i, option in enumerate(options):
            self._carry_out(option, slice(i * LUCKS, (i + 1) * LUCKS))
        for host in self.hosts:
            for each in host.place.values():
                host.bury(each)

    def _carry_out(self, option: Option, games: slice) -> None:
        (ours, theirs), there = self.hosts, option.there
        it = games, ours.place[there.id]
        ours.at[it], ours.left[it], ours.ready[it] = there.centre, there.fighter.left, False
        ours.weariness[it], ours.footing[it] = there.fighter.weariness, there.fighter.footing
        ours.fights[it] = [id in there.foes for id in theirs.place]
        luck = self.luck[_OURS][0][it]
        for harm in option.harms:
            for host, fortune in (theirs, luck), (ours, LUCKS - 1 - luck):
                if harm.unit in host.place:
                    before = self.outlook.horde.strength(harm.unit)[0]
                    host.left[games, host.place[harm.unit]] = before - by_luck(harm.losses)[fortune]

    def play(self) -> Array:
        """What each order comes to on average, in koku."""
        horde, winning, (ours, theirs) = self.outlook.horde, self.outlook.weights.winning, self.hosts
        first = _OURS if horde.activations > 1 else _THEIRS
        if horde.finished is None:
            next_ = int(theirs.ready[0].sum() < ours.ready[0].sum())
        else:
            next_ = horde.finished ^ self.outlook.side
        for round_, side in enumerate((first, next_)[: self.stakes.rounds_left + 1]):
            self._round(round_, side)
            self._end_round(last=round_ == self.stakes.rounds_left)
        lost = self._shares_lost()
        result = np.where(self.playing, np.tanh(4 * (lost[_THEIRS] - lost[_OURS])), self.result)
        prize = sum(self.stakes.armies) / 6
        value: Array = (1 - winning) * (ours.worth() - theirs.worth()) + winning * prize * result
        averages: Array = value.reshape(self.orders, LUCKS).mean(axis=1)
        return averages

    def _round(self, round_: int, side: int) -> None:
        table, weights = tolls(self.outlook.horde.rules.die_sides), self.outlook.weights
        pairs = self.hosts, self.hosts[::-1]
        queues = [list(habits.queue(host, enemy, self._whim(host))) for host, enemy in pairs]
        while any(queues):
            for mob in queues[side][:_ACTIVATIONS]:
                habits.activate(*pairs[side], mob, table, self.luck[side][round_], weights)
            del queues[side][:_ACTIVATIONS]
            side = 1 - side

    def _whim(self, host: Host) -> Array:
        return np.tile(self.rng.random((LUCKS, len(host.place))), (self.orders, 1))

    def _shares_lost(self) -> list[Array]:
        return [
            (host.lost() + self.lost_elsewhere[i]) / self.stakes.armies[self.stakes.side ^ i]
            for i, host in enumerate(self.hosts)
        ]

    def _end_round(self, last: bool) -> None:
        if Rout() in self.stakes.goals:
            (ours, theirs), score, side = self._shares_lost(), self.outlook.horde.score, self.stakes.side
            on_points = np.sign(score[side] - score[1 - side] + theirs - ours)
            result = np.where((ours > 0.5) == (theirs > 0.5), on_points, np.sign(theirs - ours))
            ended = self.playing & ((ours > 0.5) | (theirs > 0.5) | last)
            self.result[ended] = result[ended]
            self.playing &= ~ended
        for host in self.hosts:
            host.ready = (host.left > 0) & self.playing[:, None]
