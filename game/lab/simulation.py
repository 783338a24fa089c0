"""A series of games between computer players, added up."""

import tempfile
from array import array
from collections import Counter
from collections.abc import Callable, Sequence
from contextlib import closing
from functools import cache, partial
from pathlib import Path

import numpy as np
from msgspec import Struct

from game.engine.errors import BadInput
from game.lab.games import Result, Series, play_game
from game.lab.workers import in_parallel, worth_starting
from game.modes.mode import DEFAULT_OPPONENT
from game.modes.players import computers
from game.modes.registry import open_scenario

_opened = cache(open_scenario)


class Thinking(Struct, frozen=True):
    """Milliseconds a decision."""

    player: str
    p50: float
    p95: float
    max: float

    @classmethod
    def of(cls, player: str, seconds: Sequence[float]) -> "Thinking":
        marks = np.percentile(seconds or [0.0], (50, 95, 100))
        return cls(player, *(round(1000 * float(mark), 3) for mark in marks))

    @property
    def times(self) -> tuple[float, float, float]:
        return self.p50, self.p95, self.max


class Report(Struct, frozen=True):
    """`wins` and `think_ms` are in the order of `players`; `rounds` and `decisions` are totals."""

    scenario: str
    players: tuple[str, ...]
    seed: int
    games: int
    wins: list[int]
    wins_by_side: list[int]
    draws: int
    rounds: int
    decisions: int
    digests: list[str]
    events: dict[str, int]
    think_ms: list[Thinking]


class _Tally:
    def __init__(self, series: Series) -> None:
        self.series, self.rounds = series, 0
        self.wins, self.wins_by_side = [0] * len(series.players), [0] * len(series.players)
        self.digests: list[str] = []
        self.events: Counter[str] = Counter()
        self.seconds = [array("d") for _ in series.players]

    def add(self, result: Result) -> None:
        seats = self.series.seats(len(self.digests))
        if result.winner is not None:
            self.wins[seats[result.winner]] += 1
            self.wins_by_side[result.winner] += 1
        for seat, seconds in zip(seats, result.think_seconds, strict=True):
            self.seconds[seat].extend(seconds)
        self.rounds += result.rounds
        self.digests.append(result.digest)
        self.events.update(result.events)

    def report(self) -> Report:
        series = self.series
        return Report(
            scenario=series.scenario,
            players=series.players,
            seed=series.seed,
            games=series.games,
            wins=self.wins,
            wins_by_side=self.wins_by_side,
            draws=series.games - sum(self.wins),
            rounds=self.rounds,
            decisions=sum(map(len, self.seconds)),
            digests=self.digests,
            events=dict(sorted(self.events.items())),
            think_ms=list(map(Thinking.of, series.players, self.seconds)),
        )


def simulate(
    series: Series,
    jobs: int = 1,
    after_game: Callable[[], None] = lambda: None,
    warn: Callable[[Sequence[str]], None] = lambda warnings: None,
) -> Report:
    """Everything but the thinking times is the same whatever `jobs` is. Raises BadInput."""
    mode, setup = open_scenario(series.scenario, series.choices)
    seats = mode.seats(setup)
    series = series._replace(players=computers(mode, series.players or [DEFAULT_OPPONENT] * seats, seats))
    if series.record:
        _check_writable(series.record)
    warn(mode.reference.warnings(setup))
    tally, workers = _Tally(series), worth_starting(jobs, series.games)
    in_turn = (play_game(mode, setup, series, index) for index in range(series.games))
    apart = in_parallel(partial(_play, series), range(series.games), workers)
    with closing(apart if workers > 1 else in_turn) as results:
        for result in results:
            tally.add(result)
            after_game()
    return tally.report()


def _play(series: Series, index: int) -> Result:
    return play_game(*_opened(series.scenario, series.choices), series, index)


def _check_writable(folder: Path) -> None:
    try:
        folder.mkdir(parents=True, exist_ok=True)
        tempfile.TemporaryFile(dir=folder).close()
    except OSError as error:
        problem = f"games cannot be recorded here ({error.strerror})"
        raise BadInput(folder, problem, "Give --record a folder that you can write to.") from None
