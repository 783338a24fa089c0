"""One game between computer players, and its place in a series."""

from array import array
from collections import Counter
from collections.abc import Callable, Sequence
from pathlib import Path
from time import perf_counter
from typing import Any, NamedTuple

from game.ai.player import OVERRUN, ask
from game.engine.dice import SeededDice, roll_on
from game.engine.errors import BadInput, Refusal
from game.engine.match import Match
from game.engine.saves import write_save
from game.lab.deadline import deadline
from game.modes.mode import AS_WRITTEN, Choices, Mode

MAX_ROUNDS = 1000
MAX_DECISIONS_A_ROUND = 10_000
_REPORT = "This is a fault in the program: report it, with this seed."
Times = tuple["array[float]", ...]


class Series(NamedTuple):
    """All that another process needs to play any one of some games."""

    scenario: str
    players: tuple[str, ...]
    games: int = 1
    seed: int = 1
    swap: bool = False
    choices: Choices = AS_WRITTEN
    record: Path | None = None

    def seed_of(self, index: int) -> int:
        return self.seed + (index // len(self.players) if self.swap else index)

    def seats(self, index: int) -> tuple[int, ...]:
        """Which of the players takes each side. To swap, all move round by one."""
        count = len(self.players)
        return tuple((side + index * self.swap) % count for side in range(count))


class Result(NamedTuple):
    """`winner` and `think_seconds` go by side."""

    winner: int | None
    rounds: int
    digest: str
    events: Counter[str]
    think_seconds: Times


def play_game(mode: Mode, setup: object, series: Series, index: int) -> Result:
    players, seed = [series.players[seat] for seat in series.seats(index)], series.seed_of(index)
    events: Counter[str] = Counter()
    match = Match.begin(mode.ruleset, setup, lambda event, _: events.update((event.kind,)))
    times = play_on(mode, match, players, seed, series.scenario)
    if series.record:
        number = str(index + 1).zfill(max(4, len(str(series.games))))
        write_save(series.record / f"game-{number}.json", match, players)
    winner = match.outcome.winner if match.outcome else None
    return Result(winner, match.state.round, match.digest(), events, times)


def play_on(
    mode: Mode,
    match: Match[Any],
    players: Sequence[str],
    seed: int,
    source: str,
    wanted: Callable[[Any], bool] = lambda state: True,
) -> Times:
    """Play for as long as the state is `wanted`, and give the seconds that each side's decisions took."""
    dice, times = SeededDice(seed), tuple(array("d") for _ in players)
    decisions: Counter[int] = Counter()
    roll_on(match, dice)
    while (request := match.request) and wanted(match.state):
        round_, name = match.state.round, players[request.side]
        place = f"seed {seed}, {' against '.join(players)}, round {round_}"
        decisions[round_] += 1
        if round_ > MAX_ROUNDS or decisions[round_] > MAX_DECISIONS_A_ROUND:
            problem = f"the game has not ended after {decisions.total() - 1:,} decisions"
            raise BadInput(source, problem, "Try other players, and report this seed.", place)
        try:
            times[request.side].append(_decide(mode, match, name, seed))
            roll_on(match, dice)
        except Exception as error:
            raise BadInput(source, _blame(name, request.kind, error), _REPORT, place) from error
    return times


def _decide(mode: Mode, match: Match[Any], player: str, seed: int) -> float:
    with deadline(OVERRUN):
        start = perf_counter()
        order = ask(mode.players[player], match, seed)
        seconds = perf_counter() - start
    match.answer(order)
    return seconds


def _blame(player: str, asked: str, error: Exception) -> str:
    if isinstance(error, Refusal):
        return f"{player}'s '{asked}' was refused ({error})"
    return f"{player}'s '{asked}' failed ({type(error).__name__}: {error})"
