"""Pools of d10, and the Rule of Ten."""

from collections.abc import Sequence
from itertools import zip_longest

from msgspec import Struct
from msgspec.structs import replace

from game.engine.requests import Faces, Roll, Stakes, throw

TEN = 10
SUCCESS = 8
_MOST_DICE = 60
"""No army comes near it, but an edited roster or save could ask for thousands."""


class Modifier(Struct, frozen=True):
    """Some of a pool's dice: what gives them, and the rule that says so."""

    name: str
    roll: int
    keep: int = 0
    rule: str = ""


class Pool(Struct, frozen=True):
    """The dice that a unit is about to roll. Previews and real rolls are both made from one of these."""

    kind: str
    side: int
    unit: int
    modifiers: tuple[Modifier, ...]
    keeps_all: bool = False

    @property
    def rolled(self) -> int:
        return min(_MOST_DICE, sum(modifier.roll for modifier in self.modifiers))

    @property
    def kept(self) -> int:
        return self.rolled if self.keeps_all else min(self.rolled, sum(m.keep for m in self.modifiers))

    @property
    def size(self) -> tuple[int, int]:
        return self.rolled, self.kept

    def __str__(self) -> str:
        if not self.rolled:
            return "no dice"
        if self.keeps_all:
            return "1 die" if self.rolled == 1 else f"{self.rolled} dice"
        return f"{self.rolled}k{self.kept}"


class Dice(Struct, frozen=True):
    """A pool as it fell. Faces beyond the pool's own are bonus dice, and each is one more kept."""

    pool: Pool
    faces: Faces

    @property
    def kept(self) -> list[int]:
        keep = self.pool.kept + len(self.faces) - self.pool.rolled
        return sorted(self.faces, reverse=True)[:keep]

    @property
    def total(self) -> int:
        return sum(self.kept)

    @property
    def successes(self) -> int:
        return sum(face >= SUCCESS for face in self.faces)


async def roll(pool: Pool, target: int | None = None, needed: int = 0, against: Dice | None = None) -> Dice:
    """All but the pool is for the roll's stakes."""
    stakes = Stakes(pool.unit, target, needed, pool, against)
    faces = await throw(Roll(pool.side, pool.kind, pool.rolled, TEN, stakes))
    return await with_bonus_dice(Dice(pool, faces), faces, stakes)


async def with_bonus_dice(dice: Dice, thrown: Faces, stakes: Stakes) -> Dice:
    """The Rule of Ten: each 10 just `thrown` adds a die, which can be a 10 in its turn."""
    while tens := thrown.count(TEN):
        thrown = await throw(Roll(dice.pool.side, "bonus", tens, TEN, replace(stakes, so_far=dice.faces)))
        dice = Dice(dice.pool, dice.faces + thrown)
    return dice


def melee_hits(own: Sequence[int], other: Sequence[int]) -> int:
    """Highest against highest: a die that is higher, equal or unopposed is a hit."""
    return sum(mine > 0 and mine >= theirs for mine, theirs in zip_longest(own, other, fillvalue=0))


def volley_hits(faces: Sequence[int], needed: int) -> int:
    """One hit for reaching the range, and one for each die that could be left out."""
    total = 0
    for used, face in enumerate(sorted(faces, reverse=True)):
        total += face
        if total >= needed:
            return len(faces) - used
    return 0
