"""The same seeds before and after a change, and which differences are more than noise."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from statistics import fmean

from msgspec import Struct

from game.engine.errors import BadInput
from game.lab.fixtures import Fixture, Game, Results
from game.lab.records import Record
from game.lab.scorers import DUEL, HEROES
from game.lab.statistics import Interval, holm, mean_interval, sign_flip
from game.modes.registry import MODES

FALSE_ALARMS = 0.05
"""The most that the chance can be of calling anything real, when nothing is."""
_FAMILIES = 2
"""Outcomes and events have half of that each, so that forty kinds of event do not drown the wins."""
Measure = Callable[[Record], int]
Pairs = Sequence[tuple[Record, Record]]


class Change(Struct, frozen=True):
    """Means for a game. If it `is_share`, they are shares of the games. `differing` counts seeds."""

    id: str
    name: str
    is_share: bool
    before: float
    after: float
    change: float
    interval: Interval | None
    differing: int
    p: float
    p_adjusted: float
    verdict: str


class Comparison(Struct, frozen=True):
    """`games` counts seeds, and `identical` those that came to the same end by the same events."""

    games: int
    identical: int
    outcomes: list[Change]
    events: list[Change]


class Experiment:
    def __init__(self, before: Fixture, after: Fixture, games: int, seed: int) -> None:
        self._before = before
        self._pairs = [(Game(before, each), Game(after, each)) for each in range(seed, seed + games)]
        self.games = [game for pair in self._pairs for game in pair]

    def findings(self, results: Results) -> Comparison:
        pairs = [(both[0], both[1]) for both in map(results.of, self._pairs) if len(both) == 2]
        if not pairs:
            problem = "no seed has been played both with the change and without"
            raise BadInput(self._before.source, problem, "Play more games.")
        kinds = sorted({kind for pair in pairs for record in pair for kind in record.events})
        events = {kind: (kind.replace("_", " "), partial(_count, kind)) for kind in kinds}
        return Comparison(
            games=len(pairs),
            identical=sum((a.digest, a.events) == (b.digest, b.events) for a, b in pairs),
            outcomes=changes(self._outcomes(pairs), pairs),
            events=sorted(changes(events, pairs), key=lambda change: change.p),
        )

    def _outcomes(self, pairs: Pairs) -> dict[str, tuple[str, Measure]]:
        names = [force.name for force in self._before.forces]
        measures: dict[str, tuple[str, Measure]] = {}
        for side, name in enumerate(names):
            measures[f"wins_{side}"] = f"won by {name}", partial(_won, side)
        measures["draws"] = "drawn", partial(_won, None)
        measures["rounds"] = f"{MODES[self._before.ruleset].round}s", lambda record: record.rounds
        for side, name in enumerate(names):
            measures[f"lost_{side}"] = f"cost lost by {name}", partial(_lost, side)
        if any(HEROES in record.remarks for pair in pairs for record in pair):
            measures["duelled"] = "with a duel", lambda record: DUEL in record.remarks
        return measures


def _won(side: int | None, record: Record) -> bool:
    return record.winner == side


def _lost(side: int, record: Record) -> int:
    return round(record.lost(side))


def _count(kind: str, record: Record) -> int:
    return record.events.get(kind, 0)


def changes(measures: Mapping[str, tuple[str, Measure]], pairs: Pairs) -> list[Change]:
    """One family of tests. A measure that differs on no seed is no test, and costs the others nothing."""
    differences = {id: [of(b) - of(a) for a, b in pairs] for id, (_, of) in measures.items()}
    chances = {id: sign_flip(each) for id, each in differences.items() if any(each)}
    adjusted = {id: min(1.0, _FAMILIES * p) for id, p in zip(chances, holm([*chances.values()]), strict=True)}
    return [
        Change(
            id=id,
            name=name,
            is_share=(is_share := isinstance(of(pairs[0][0]), bool)),
            before=fmean(of(before) for before, _ in pairs),
            after=fmean(of(after) for _, after in pairs),
            change=fmean(differences[id]),
            interval=_interval(differences[id], is_share),
            differing=sum(map(bool, differences[id])),
            p=chances.get(id, 1.0),
            p_adjusted=adjusted.get(id, 1.0),
            verdict=_verdict(chances[id], adjusted[id]) if id in chances else "same",
        )
        for id, (name, of) in measures.items()
    ]


def _interval(differences: Sequence[float], is_share: bool) -> Interval | None:
    """Over a few seeds, Student's interval can be wider than a share could change."""
    found = mean_interval(differences)
    return (max(-1.0, found[0]), min(1.0, found[1])) if found and is_share else found


def _verdict(alone: float, adjusted: float) -> str:
    return "real" if adjusted <= FALSE_ALARMS else "maybe" if alone <= FALSE_ALARMS else "noise"
