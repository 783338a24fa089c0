"""What a whole fight is worth to the model that stands alone in it, in points.

Each blow has its exact odds. That wounds weaken later blows, and that parries earn attacks, is estimated.
"""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from game.ai.skirmish import stakes
from game.ai.skirmish.fighters import Fighter, blow, lands, wins_by, wound

Fighters = tuple[Fighter, ...]
"""The first stands alone against the rest."""
_VIGOUR = 1.0, 0.72, 0.5, 0.35, 0.3, 0.3, 0.3, 0.3
"""What a blow is still worth after so many fresh wound levels."""
_SECOND_BLOW = 0.85
"""Two blows are worth less than twice one, since the first may kill."""


class Dice(NamedTuple):
    attack: int
    defence: int


def dice_of(fighters: Fighters, index: int) -> int:
    return max(1, (2 if index else len(fighters)) + fighters[index].dice)


def divided(fighters: Fighters, index: int, attack: int) -> Dice:
    fighter, dice = fighters[index], dice_of(fighters, index)
    attack = 0 if fighter.defends else dice if fighter.reckless else min(attack, dice)
    return Dice(attack + (attack == dice and fighter.fury), dice - attack)


def share_of(defence: int, attacks: int) -> int:
    """The dice for the first of so many attacks."""
    return -(-defence // max(1, attacks))


def prefers_master(striker: Fighter, target: Fighter, attack: int, defence: int) -> bool:
    if striker.master is None or attack < 2:
        return False
    first = share_of(defence, attack)
    second = share_of(defence - first, attack - 1)
    plain = blow(striker, target, False, first) + _SECOND_BLOW * blow(striker, target, False, second)
    return blow(striker, target, True, share_of(defence, attack - 1)) > plain


class _Exchange:
    def __init__(self, fighters: Fighters, hands: Sequence[Dice]) -> None:
        self.fighters = fighters
        self.attack, self.defence = [hand.attack for hand in hands], [hand.defence for hand in hands]
        self.hurt = [[1.0] + [0.0] * fighter.left for fighter in fighters]

    def play(self, lone_first: bool) -> float:
        attack, gang, lone_next = self.attack, range(1, len(self.fighters)), lone_first
        while any(attack):
            if lone_next and attack[0]:
                self._strike(0, max(gang, key=self._appeal) if len(gang) > 1 else 1, attack[0])
            elif not lone_next and (coming := sum(attack[1:])):
                self._strike(max(gang, key=self._danger) if len(gang) > 1 else 1, 0, coming)
            lone_next = not lone_next
        lost = [
            each.price * sum(map(float.__mul__, hurt, stakes.losses(each.left, each.full)))
            for each, hurt in zip(self.fighters, self.hurt, strict=True)
        ]
        return sum(lost[1:]) - lost[0]

    def _appeal(self, index: int) -> float:
        alive = 1 - self.hurt[index][-1]
        return alive * blow(self.fighters[0], self.fighters[index], False, min(1, self.defence[index]))

    def _danger(self, index: int) -> float:
        return blow(self.fighters[index], self.fighters[0], False, 0) if self.attack[index] else -1

    def _strike(self, by: int, on: int, coming: int) -> None:
        striker, target = self.fighters[by], self.fighters[on]
        master = prefers_master(striker, target, self.attack[by], self.defence[on])
        parries = share_of(self.defence[on], coming - master)
        self.attack[by] -= 1 + master
        self.defence[on] -= parries
        vigour, chance = self._vigour(by), lands(striker, target, parries)
        self._hurt(on, vigour * chance, wound(striker, target, master))
        if parries and target.ripostes and not target.defends:
            earned = vigour * min(1.0, (lands(striker, target, 0) - chance) * target.ripostes)
            chance = lands(target, striker, min(1, self.defence[by]))
            self._hurt(by, earned * self._vigour(on) * chance, wound(target, striker, False))

    def _vigour(self, index: int) -> float:
        return sum(map(float.__mul__, self.hurt[index][:-1], _VIGOUR))

    def _hurt(self, index: int, chance: float, levels: Sequence[float]) -> None:
        before = self.hurt[index]
        after, dead = [p * (1 - chance) for p in before], len(before) - 1
        for had, p in enumerate(before):
            if p:
                for total, q in enumerate(levels, had):
                    after[total if total < dead else dead] += p * chance * q
        self.hurt[index] = after


def exchange(fighters: Fighters, hands: Sequence[Dice], lone_first: bool) -> float:
    return _Exchange(fighters, hands).play(lone_first)


def _divisions(fighters: Fighters, indices: range, known: Sequence[Dice | None]) -> list[tuple[Dice, ...]]:
    """Those of a side who have yet to divide are taken to divide alike."""
    most = max(dice_of(fighters, index) for index in indices)
    hands = (tuple(known[i] or divided(fighters, i, attack) for i in indices) for attack in range(most + 1))
    return list(dict.fromkeys(hands))


def at_best(fighters: Fighters, known: Sequence[Dice | None], lone_first: bool) -> float:
    """With the unknown hands divided as well as can be, the side that strikes first dividing last."""
    lone, gang = _divisions(fighters, range(1), known), _divisions(fighters, range(1, len(fighters)), known)
    if lone_first:
        return min(max(exchange(fighters, own + other, True) for own in lone) for other in gang)
    return max(min(exchange(fighters, own + other, False) for other in gang) for own in lone)


def _strikes_first(fighters: Fighters) -> float:
    return wins_by(fighters[0].ini - max(each.ini for each in fighters[1:]) - (len(fighters) - 2))


@lru_cache(20_000)
def worth(fighters: Fighters) -> float:
    first, unknown = _strikes_first(fighters), [None] * len(fighters)
    return first * at_best(fighters, unknown, True) + (1 - first) * at_best(fighters, unknown, False)


@lru_cache(4096)
def rough_worth(fighters: Fighters) -> float:
    """Some ten times as quick: all dice attack, and the likelier side strikes first."""
    hands = [divided(fighters, index, dice_of(fighters, index)) for index in range(len(fighters))]
    return exchange(fighters, hands, _strikes_first(fighters) > 0.5)
