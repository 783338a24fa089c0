"""Tests: a d6 and a stat, where a 6 is rolled again and added and a 1 fails."""

from collections.abc import Iterable

from msgspec import Struct
from msgspec.structs import replace

from game.engine.requests import Event, Faces, Roll, Stakes, report, throw
from game.rules.skirmish import stats, traits
from game.rules.skirmish.state import Skirmish
from game.rules.skirmish.stats import Modifiers, added
from game.rules.skirmish.traits import Modifier
from game.rules.skirmish.vocabulary import Quantity, Stat

SIX = 6
_SURGES: dict[Stat, Quantity] = {"at": "at_surges", "df": "df_surges", "cou": "cou_surges"}
_NEVER_FAILS: dict[Stat, Quantity] = {"at": "at_never_fails", "cou": "cou_never_fails"}


class Trial(Struct, frozen=True):
    """A test about to be rolled. Previews and real rolls are both made from one of these.

    `kind` says what it is for. With `surges` a 5 is rolled again too; if `sure`, a 1 does not fail.
    """

    kind: str
    side: int
    unit: int
    modifiers: Modifiers
    difficulties: Modifiers = ()
    dice: int = 1
    surges: bool = False
    sure: bool = False
    foe: int | None = None

    @property
    def stat(self) -> int:
        return added(self.modifiers)

    @property
    def difficulty(self) -> int:
        return added(self.difficulties)

    def goes_on(self, face: int) -> bool:
        return face >= SIX - self.surges

    def fails(self, face: int) -> bool:
        return face == 1 and not self.sure


class Rolled(Struct, frozen=True):
    """Each die's faces, in the order thrown."""

    trial: Trial
    dice: tuple[Faces, ...]

    @property
    def total(self) -> int | None:
        """The best die and the stat; None if every die failed outright."""
        sums = [sum(faces) for faces in self.dice if not self.trial.fails(faces[-1])]
        return max(sums) + self.trial.stat if sums else None

    @property
    def passed(self) -> bool:
        return self.total is not None and self.total >= self.trial.difficulty


class Tested(Event, frozen=True):
    """A test that has no event of its own."""

    rolled: Rolled


class Opposed(Event, frozen=True):
    """With no `winner`, it is rolled again. The winner is an index of `rolls`."""

    rolls: tuple[Rolled, Rolled]
    winner: int | None


def trial(
    game: Skirmish,
    id: int,
    stat: Stat,
    kind: str,
    against: Iterable[Modifier] = (),
    *,
    bonus: Iterable[Modifier] = (),
    dice: int = 1,
    foe: int | None = None,
) -> Trial:
    surges, sure = (stat in names and traits.has(game, id, names[stat]) for names in (_SURGES, _NEVER_FAILS))
    modifiers = *stats.stat(game, id, stat, foe), *(modifier for modifier in bonus if modifier.by)
    difficulties = tuple(modifier for modifier in against if modifier.by)
    return Trial(kind, game.units[id].side, id, modifiers, difficulties, dice, surges, sure, foe)


async def roll(test: Trial, target: int | None = None) -> Rolled:
    return await _roll(test, Stakes(test.unit, test.foe if target is None else target, test.difficulty, test))


async def _roll(test: Trial, stakes: Stakes) -> Rolled:
    dice: list[Faces] = [(face,) for face in await throw(Roll(test.side, test.kind, test.dice, SIX, stakes))]
    while again := [index for index, faces in enumerate(dice) if test.goes_on(faces[-1])]:
        more = Roll(test.side, "again", len(again), SIX, replace(stakes, so_far=tuple(dice)))
        for index, face in zip(again, await throw(more), strict=True):
            dice[index] += (face,)
    return Rolled(test, tuple(dice))


def spending_edge(game: Skirmish, test: Trial, stat: Stat) -> Trial:
    """For a test about to be rolled: what a duel won on that stat is good for this one only."""
    game.change(test.unit, edge=tuple(other for other in game.units[test.unit].edge if other != stat))
    return test


async def passes(test: Trial) -> bool:
    rolled = await roll(test)
    await report(Tested(rolled))
    return rolled.passed


async def opposed(first: Trial, second: Trial) -> Trial:
    """The winner's test. Ties, and two failures, are rolled again."""
    while True:
        opening = await _roll(first, Stakes(first.unit, second.unit, record=first))
        rolls = opening, await _roll(second, Stakes(second.unit, first.unit, record=second, against=opening))
        a, b = (rolled.total for rolled in rolls)
        winner = None if a == b else int(a is None or (b is not None and b > a))
        await report(Opposed(rolls, winner))
        if winner is not None:
            return (first, second)[winner]
