"""Scenarios as they are written, and each side's share of the wins."""

from collections.abc import Sequence

from msgspec import Struct

from game.lab.findings import Course, Rate
from game.lab.fixtures import Fixture, Game, Results
from game.lab.statistics import Interval
from game.modes.mode import Choices

_LEEWAY = 0.3


def fair_share(sides: int) -> Interval:
    """From 35 to 65% for two."""
    return round((1 - _LEEWAY) / sides, 9), round((1 + _LEEWAY) / sides, 9)


class Side(Struct, frozen=True):
    name: str
    rate: Rate
    verdict: str


class Scenario(Struct, frozen=True):
    """`challenge`: its briefing has that word, so it may be meant to be uneven."""

    id: str
    name: str
    challenge: bool
    sides: list[Side]
    course: Course


class Survey(Struct, frozen=True):
    scenarios: list[Scenario]


class AsWritten:
    """The seeds are those that `simulate` and `compare` would use."""

    def __init__(
        self, scenarios: Sequence[str], choices: Choices, player: str, games: int, seed: int
    ) -> None:
        self._fixtures = {scenario: Fixture.of(scenario, choices, [player]) for scenario in scenarios}
        self._seeds = range(seed, seed + games)
        self.games = [Game(fixture, seed) for seed in self._seeds for fixture in self._fixtures.values()]

    def findings(self, results: Results) -> Survey:
        return Survey([self._scenario(id, fixture, results) for id, fixture in self._fixtures.items()])

    def _scenario(self, id: str, fixture: Fixture, results: Results) -> Scenario:
        records = results.of(Game(fixture, seed) for seed in self._seeds)
        seats, sides = len(fixture.forces), []
        for side, force in enumerate(fixture.forces):
            rate = Rate.of_wins([(record, side) for record in records], seats)
            sides.append(Side(force.name, rate, rate.verdict(fair_share(seats))))
        challenge = "challenge" in fixture.setup.briefing.lower()
        return Scenario(id, fixture.setup.name, challenge, sides, Course.of(records))
