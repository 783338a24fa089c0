"""What a pile of records shows, as the plain data that the reports are made of."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from statistics import fmean

from msgspec import Struct

from game.lab.records import Record
from game.lab.scorers import DUEL, HEROES, Account
from game.lab.shares import Share
from game.lab.statistics import Interval, mean_interval, ratio_interval

Seated = tuple[Record, int]
"""A game, and the side from which it is seen."""


class Rate(Struct, frozen=True):
    """`share` and `interval` are None if there were no games."""

    wins: int
    draws: int
    games: int
    share: float | None
    interval: Interval | None

    @classmethod
    def of(cls, wins: int, draws: int, games: int, sides: int = 2) -> "Rate":
        """A draw is half a win, unless there were more sides to share it."""
        share = Share(wins, draws * (sides == 2), games)
        return cls(wins, draws, games, *((share.value, share.interval) if games else (None, None)))

    @classmethod
    def of_wins(cls, games: Sequence[Seated], sides: int = 2) -> "Rate":
        wins = sum(record.winner == side for record, side in games)
        return cls.of(wins, sum(record.winner is None for record, _ in games), len(games), sides)

    def verdict(self, fair: Interval) -> str:
        """It is "probably" so unless the whole interval agrees, and "unclear" if that passes both bounds."""
        if self.share is None or not self.interval:
            return "unplayed"
        below, at, above = (
            "weak" if share < fair[0] else "strong" if share > fair[1] else "fair"
            for share in (self.interval[0], self.share, self.interval[1])
        )
        if (below, above) == ("weak", "strong"):
            return "unclear"
        return at if below == above else f"probably {at}"


class Length(Struct, frozen=True):
    """In rounds. `games` counts those of each length."""

    mean: float
    interval: Interval | None
    games: dict[int, int]


class Course(Struct, frozen=True):
    """How some games went. `duels` has a win for each duelled game, of those with heroes on both sides."""

    games: int
    draws: int
    rounds: Length | None
    endings: dict[str, int]
    duels: Rate | None
    remarks: dict[str, int]

    @classmethod
    def of(cls, records: Sequence[Record]) -> "Course":
        rounds = [record.rounds for record in records]
        counts = dict(sorted(Counter(rounds).items()))
        duelled = [DUEL in record.remarks for record in records if HEROES in record.remarks]
        remarks = (remark for record in records for remark in record.remarks if remark not in (HEROES, DUEL))
        return cls(
            games=len(records),
            draws=sum(record.winner is None for record in records),
            rounds=Length(fmean(rounds), mean_interval(rounds), counts) if rounds else None,
            endings=dict(Counter(record.ending for record in records).most_common()),
            duels=Rate.of(sum(duelled), 0, len(duelled)) if duelled else None,
            remarks=dict(Counter(remarks).most_common()),
        )


class Earnings(Struct, frozen=True):
    """`cost` and `held` are for one unit in one game. `earned` and `lost` are for each koku that it cost."""

    id: str
    name: str
    armies: list[str]
    games: int
    cost: float
    earned: float
    interval: Interval | None
    lost: float
    held: float


def earnings(games: Iterable[tuple[Record, dict[int, str]]]) -> list[Earnings]:
    """Each game comes with the sides to count, and their armies' ids. The best earner is first."""
    by_piece: dict[tuple[str, str], list[list[Account]]] = defaultdict(list)
    armies: dict[tuple[str, str], set[str]] = defaultdict(set)
    for record, sides in games:
        # Two sides' fortunes in one game are not independent, so the game is the unit of evidence.
        in_game = defaultdict(list)
        for account in record.accounts:
            if account.side in sides:
                in_game[account.piece, account.name].append(account)
                armies[account.piece, account.name].add(sides[account.side])
        for piece, accounts in in_game.items():
            by_piece[piece].append(accounts)
    found = (_earnings(*piece, sorted(armies[piece]), each) for piece, each in by_piece.items())
    return sorted(filter(None, found), key=lambda piece: (-piece.earned, piece.id))


def _earnings(id: str, name: str, armies: list[str], games: Sequence[Sequence[Account]]) -> Earnings | None:
    costs = [sum(account.cost for account in game) for game in games]
    destroyed = [sum(account.destroyed for account in game) for game in games]
    accounts = [account for game in games for account in game]
    if not (cost := sum(costs)):
        return None
    units = sum(account.units for account in accounts)
    return Earnings(
        id=id,
        name=name,
        armies=armies,
        games=len(games),
        cost=cost / units,
        earned=sum(destroyed) / cost,
        interval=ratio_interval(destroyed, costs),
        lost=sum(account.lost for account in accounts) / cost,
        held=sum(account.held for account in accounts) / units,
    )
