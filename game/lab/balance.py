"""Every army against every other, on each side in turn."""

import math
from collections import Counter
from collections.abc import Sequence
from itertools import permutations
from typing import Any

from msgspec import Struct

from game.engine.dice import stream
from game.engine.errors import BadInput
from game.lab.field import Entrant, check_ids, faction_of, meeting
from game.lab.findings import Course, Earnings, Rate, Seated, earnings
from game.lab.fixtures import Fixture, Game, Results
from game.modes.mode import Choices

FAIR = 0.4, 0.6


class Standing(Struct, frozen=True):
    """`against` goes by the enemy's id. A clan has no `cost`."""

    id: str
    name: str
    faction: str
    cost: int | None
    rate: Rate
    verdict: str
    by_seat: tuple[Rate, Rate]
    against: dict[str, Rate]


class Balance(Struct, frozen=True):
    """`armies` are those being measured, strongest first. `field` has the names of their enemies."""

    scenario: str
    field: dict[str, str]
    armies: list[Standing]
    factions: dict[str, Rate]
    first_seat: Rate
    course: Course
    pieces: list[Earnings]

    @property
    def has_kin(self) -> bool:
        """Whether a faction has several armies in the field, whose games are worth adding up."""
        return len(self.factions) < len(self.armies) and all(army.id in self.field for army in self.armies)


class Tournament:
    """With `challengers`, they alone are measured, and the field does not play itself."""

    def __init__(
        self,
        ruleset: str,
        scenario: str,
        field: Sequence[Entrant],
        challengers: Sequence[Entrant],
        choices: Choices,
        player: str,
        games: int,
        seed: int,
    ) -> None:
        self.scenario, self.field = scenario, field
        self.measured = list(dict.fromkeys(challengers or field))
        everyone = list(dict.fromkeys((*field, *challengers)))
        check_ids(everyone)
        pairs = [pair for pair in permutations(everyone, 2) if self._meet(ruleset, *pair)]
        games_a_lap = Counter(entrant for pair in pairs for entrant in pair)
        if not (fewest := min(games_a_lap[entrant] for entrant in self.measured)):
            raise BadInput("--field", "an army has nobody to play", "Name armies of two factions or more.")
        self._fixtures = {
            pair: Fixture.of(scenario, meeting(ruleset, *pair, choices), [player]) for pair in pairs
        }
        # Lap by lap, so that a run that is cut short is still even, and a longer one begins the same.
        self._schedule = [
            (pair, Game(fixture, _seed(seed, pair, lap)))
            for lap in range(math.ceil(games / fewest))
            for pair, fixture in self._fixtures.items()
        ]
        self.games = [game for _, game in self._schedule]

    def _meet(self, ruleset: str, one: Entrant, other: Entrant) -> bool:
        faction = faction_of(ruleset, one)
        kin = faction is not None and faction == faction_of(ruleset, other)
        return not kin and any(a in self.measured and b in self.field for a, b in permutations((one, other)))

    def findings(self, results: Results) -> Balance:
        played = [(pair, results.records[game]) for pair, game in self._schedule if game in results.records]
        forces = {
            e: force for pair, f in self._fixtures.items() for e, force in zip(pair, f.forces, strict=True)
        }
        seen: dict[Entrant, list[tuple[str, Seated]]] = {entrant: [] for entrant in self.measured}
        counted = []
        for pair, record in played:
            sides = [side for side in (0, 1) if pair[side] in seen and pair[1 - side] in self.field]
            counted.append((record, {side: pair[side].id for side in sides}))
            for side in sides:
                seen[pair[side]].append((pair[1 - side].id, (record, side)))
        armies = [_standing(entrant.id, forces[entrant], games) for entrant, games in seen.items()]
        by_faction: dict[str, list[Seated]] = {}
        for entrant, games in seen.items():
            by_faction.setdefault(forces[entrant].faction.id, []).extend(game for _, game in games)
        return Balance(
            scenario=self.scenario,
            field={entrant.id: forces[entrant].name for entrant in self.field if entrant in forces},
            armies=sorted(armies, key=lambda army: -(army.rate.share or 0)),
            factions={faction: Rate.of_wins(games) for faction, games in by_faction.items()},
            first_seat=Rate.of_wins([(record, 0) for _, record in played]),
            course=Course.of([record for _, record in played]),
            pieces=earnings(counted),
        )


def _seed(seed: int, pair: Sequence[Entrant], lap: int) -> int:
    """Games share no dice, as the intervals assume, and keep their own whoever else is entered."""
    return stream(seed, f"{pair[0].id}:{pair[1].id}:{lap}").getrandbits(40)


def _standing(id: str, force: Any, games: Sequence[tuple[str, Seated]]) -> Standing:
    rate = Rate.of_wins([game for _, game in games])
    first, second = (Rate.of_wins([game for _, game in games if game[1] == side]) for side in (0, 1))
    enemies = sorted({enemy for enemy, _ in games})
    return Standing(
        id=id,
        name=force.name,
        faction=force.faction.id,
        cost=getattr(force, "koku", None),
        rate=rate,
        verdict=rate.verdict(FAIR),
        by_seat=(first, second),
        against={enemy: Rate.of_wins([game for id, game in games if id == enemy]) for enemy in enemies},
    )
