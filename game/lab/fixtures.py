"""The games that a question needs: found in the journal, or else played and added to it."""

import pickle
from collections.abc import Callable, Iterable, Sequence
from contextlib import closing
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Any, NamedTuple

from game.engine.errors import BadInput
from game.lab import fingerprints
from game.lab.journal import Entry, Journal
from game.lab.records import Record, play_recorded
from game.lab.workers import in_parallel, worth_starting
from game.modes.mode import DEFAULT_OPPONENT, Choices
from game.modes.players import computers
from game.modes.registry import MODES, open_scenario


@dataclass(frozen=True)
class Fixture:
    """A set-up and its players. It is read once, so a file that is edited during a run changes nothing."""

    fingerprint: str
    ruleset: str
    players: tuple[str, ...] = field(compare=False)
    source: str = field(compare=False)
    """What to call it if a game fails."""
    setup: Any = field(compare=False)

    @classmethod
    def of(cls, scenario: str, choices: Choices, players: Sequence[str] = ()) -> "Fixture":
        """One player takes every side. Raises BadInput."""
        mode, setup = open_scenario(scenario, choices)
        seats, named = mode.seats(setup), list(players) or [DEFAULT_OPPONENT]
        seated = computers(mode, named * seats if len(named) == 1 else named, seats)
        sides = choices.armies or [pick.faction for pick in choices.factions if pick]
        source = f"{scenario} with {' and '.join(sides)}" if sides else scenario
        return cls(fingerprints.of_game(setup, seated), mode.ruleset.id, seated, source, setup)

    @property
    def forces(self) -> Sequence[Any]:
        """Each side's army, or its clan."""
        forces: Sequence[Any] = self.setup.clans if self.ruleset == "campaign" else self.setup.armies
        return forces


class Game(NamedTuple):
    fixture: Fixture
    seed: int


class Results:
    """`outdated` games have been played only by other code. With `any_code` they are `borrowed`."""

    def __init__(self, games: Iterable[Game], journal: Journal, any_code: bool = False) -> None:
        self.games, self._journal = list(dict.fromkeys(games)), journal
        self.records: dict[Game, Record] = {}
        self.failures: list[BadInput] = []
        wanted = {(game.fixture.fingerprint, game.seed): game for game in self.games}
        self._code = fingerprints.of_code(self.games[0].fixture.ruleset)
        by_other_code: dict[Game, Record] = {}
        for entry in journal:
            if game := wanted.get((entry.game, entry.seed)):
                (self.records if entry.code == self._code else by_other_code)[game] = entry.record
        self.outdated = by_other_code.keys() - self.records.keys()
        self.borrowed = len(self.outdated) * any_code
        if any_code:
            self.records = by_other_code | self.records
        self.reused = len(self.records)

    @property
    def missing(self) -> list[Game]:
        return [game for game in self.games if game not in self.records]

    def play(self, jobs: int = 1, after_game: Callable[[], None] = lambda: None) -> None:
        """A game that fails is noted in `failures`, so that one fault does not cost the whole run."""
        games = self.missing
        packed = {fixture: pickle.dumps(fixture) for fixture in {game.fixture for game in games}}
        orders = [(packed[game.fixture], game.seed) for game in games]
        workers = worth_starting(jobs, len(games))
        in_turn = (_play(order) for order in orders)
        with closing(in_parallel(_play, orders, workers) if workers > 1 else in_turn) as results:
            for game, result in zip(games, results, strict=True):
                if isinstance(result, BadInput):
                    self.failures.append(result)
                else:
                    self._journal.add(Entry(game.fixture.fingerprint, self._code, game.seed, result))
                    self.records[game] = result
                after_game()

    def of(self, games: Iterable[Game]) -> list[Record]:
        return [self.records[game] for game in games if game in self.records]


_unpacked: Callable[[bytes], Fixture] = lru_cache(8)(pickle.loads)
"""A set-up remembers what it has worked out about its ground."""


def _play(order: tuple[bytes, int]) -> Record | BadInput:
    fixture, seed = _unpacked(order[0]), order[1]
    try:
        return play_recorded(MODES[fixture.ruleset], fixture.setup, fixture.players, seed, fixture.source)
    except BadInput as failure:
        return failure
