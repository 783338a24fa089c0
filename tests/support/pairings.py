"""Every faction in every scenario, and against every other. The suite samples what the tool does whole."""

from collections.abc import Iterator, Sequence
from itertools import combinations_with_replacement
from pathlib import Path
from typing import Any, NamedTuple

from game.content.names import slug
from game.content.playable import TABLES
from game.content.scenarios import shipped_scenarios
from game.content.tabletop.sides import Pick
from game.engine.match import Match
from game.lab.games import play_on
from game.modes.mode import DEFAULT_OPPONENT, Choices, Mode
from game.modes.registry import open_scenario
from game.rules.goals import Breakthrough, Slay
from tests.support import conformance

COST_KEPT_WITHIN, BALANCE_KEPT_WITHIN = 0.15, 0.1


class Pairing(NamedTuple):
    scenario: str
    attacker: str
    defender: str

    def __str__(self) -> str:
        return f"{self.scenario} --factions {self.attacker},{self.defender}"

    def opened(self) -> tuple[Mode, Any]:
        return open_scenario(self.scenario, Choices(factions=(Pick(self.attacker), Pick(self.defender))))


def scenarios_of(ruleset: str) -> list[str]:
    return [scenario.id for scenario in shipped_scenarios() if scenario.ruleset == ruleset]


def every_pair(ruleset: str, factions: Sequence[str], first: int = 0) -> Iterator[Pairing]:
    """Mirrors too. The pairs take the scenarios in turn, and change sides after each round of them."""
    scenarios = scenarios_of(ruleset)
    for number, pair in enumerate(combinations_with_replacement(factions, 2), first):
        lap, scenario = divmod(number, len(scenarios))
        yield Pairing(scenarios[scenario], *(pair[::-1] if lap % 2 else pair))


def check_begins(pairing: Pairing, written: Any) -> None:
    """It is the scenario that was `written`, with the factions that were asked for."""
    mode, setup = pairing.opened()
    assert Match.begin(mode.ruleset, setup).request is not None
    assert [army.faction.id for army in setup.armies] == [pairing.attacker, pairing.defender]
    names = [[n for u in army.units for n in TABLES[mode.ruleset.id].quarries(u)] for army in setup.armies]
    assert len({slug(name) for side in names for name in side}) == sum(map(len, names)), "A name is shared."
    for was, army in zip(written.armies, setup.armies, strict=True):
        assert abs(army.koku / was.koku - 1) <= COST_KEPT_WITHIN, f"{was.koku} became {army.koku}."
        own = [unit for unit in army.units if unit.profile.faction == army.faction.id]
        assert own or army.faction == was.faction, f"{army.name} has none of its faction's own pieces."
        if all(unit.place for unit in was.units):
            assert all(unit.place for unit in army.units), f"Some of {army.name} lost their places."
        for faction in {was.faction.name} - {each.faction.name for each in setup.armies}:
            words = " ".join((setup.briefing, army.name, *(unit.name for unit in army.units)))
            assert faction not in words, f"The {faction} are gone, but are still named."
    tilt = setup.armies[0].koku / setup.armies[1].koku * written.armies[1].koku / written.armies[0].koku
    assert abs(tilt - 1) <= BALANCE_KEPT_WITHIN, (
        f"The attacker's share of the cost is {tilt:.0%} of what it was."
    )
    gone = {u.name for army in written.armies for u in army.units} - {u.name for u in setup.musters}
    told = setup.briefing
    for unit in setup.musters:
        told = told.replace(unit.name, "")
    assert not [name for name in gone if name in told], f"The briefing names the absent: {setup.briefing}"
    assert list(map(type, setup.goals)) == list(map(type, written.goals))
    for goal in setup.goals:
        assert not isinstance(goal, Slay) or goal.piece in names[1 - goal.side]
        assert not isinstance(goal, Breakthrough) or goal.points <= setup.armies[goal.side].koku


def check_ends(pairing: Pairing, seed: int, save: Path, player: str = DEFAULT_OPPONENT) -> Match[Any]:
    mode, setup = pairing.opened()
    match = Match.begin(mode.ruleset, setup, conformance.BasesStayApart())
    play_on(mode, match, (player, player), seed, str(pairing))
    assert match.outcome is not None
    conformance.check_save(match, None, save)
    return match
