"""One game, played and boiled down to what the lab's reports need."""

from collections import Counter
from collections.abc import Sequence
from time import process_time
from typing import Any

from msgspec import Struct

from game.engine.match import Match
from game.engine.requests import Event
from game.lab.games import play_on
from game.lab.scorers import SCORERS, Account
from game.modes.mode import Mode


class Record(Struct, frozen=True):
    """`winner` is a side. `seconds` is processor time, and alone differs if the game is played again."""

    winner: int | None
    ending: str
    rounds: int
    digest: str
    events: dict[str, int]
    remarks: list[str]
    accounts: list[Account]
    seconds: float

    def lost(self, side: int) -> float:
        return sum(account.lost for account in self.accounts if account.side == side)


def play_recorded(mode: Mode, setup: object, players: Sequence[str], seed: int, source: str) -> Record:
    """Raises BadInput, naming `source`, if the game cannot be finished."""
    began, events = process_time(), Counter[str]()
    scorer = SCORERS[mode.ruleset.id](mode.ruleset.begin(setup))

    def watch(event: Event, state: Any) -> None:
        events[event.kind] += 1
        scorer(event, state)

    match = Match.begin(mode.ruleset, setup, watch)
    play_on(mode, match, players, seed, source)
    assert match.outcome
    return Record(
        winner=match.outcome.winner,
        ending=match.outcome.reason,
        rounds=match.state.round,
        digest=match.digest()[:16],
        events=dict(events),
        remarks=sorted(scorer.remarks),
        accounts=list(scorer.accounts.values()),
        seconds=round(process_time() - began, 3),
    )
