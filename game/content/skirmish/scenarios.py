"""What Skirmish brings to a scenario."""

from pathlib import Path

from msgspec.structs import replace

from game.content.documents import entry
from game.content.names import pick
from game.content.skirmish.abilities import Names
from game.content.skirmish.armies import ARMIES, Warband, model_names
from game.content.skirmish.levies import LEVIES
from game.content.skirmish.rosters import Roster
from game.content.tabletop.scenarios import ScenarioFile, Scenarios
from game.engine.errors import BadInput
from game.rules.skirmish.profiles import RADIUS, Ability, Power
from game.rules.skirmish.ruleset import begin
from game.rules.skirmish.setup import ROUNDS, Army, Muster, Setup, SkirmishRules


class _File(ScenarioFile, frozen=True, kw_only=True):
    conditions: Names = ()


def _footprint(card: Muster) -> float:
    return card.models * (2 * RADIUS[card.profile.size]) ** 2


def _shared(path: Path, first: Roster, second: Roster) -> Roster:
    """In play an id means one thing, whichever side uses it."""
    pairs: list[tuple[Ability | Power, Ability | Power | None]] = []
    pairs += [(ability, second.abilities.get(id)) for id, ability in first.abilities.items()]
    pairs += [(power, second.powers.get(id)) for id, power in first.powers.items()]
    for own, other in pairs:
        if other not in (None, own):
            problem = f"the two warbands' rosters disagree about '{own.id}'"
            raise BadInput(
                path, problem, "Give one another id, or name the roster in the scenario.", "roster"
            )
    return first | second


def _furnish(path: Path, file: _File, setup: Setup, sides: tuple[Warband, Warband]) -> Setup:
    roster = _shared(path, sides[0].roster, sides[1].roster)
    attacker, defender = (Army(side.name, side.faction, side.units, side.tactics_cost) for side in sides)
    conditions = (
        pick(name, roster.section("conditions"), "condition", path, entry("conditions", i))
        for i, name in enumerate(file.conditions)
    )
    return replace(
        setup,
        armies=(attacker, defender),
        abilities=tuple(roster.abilities.values()),
        deck=tuple(roster.section("cards").values()),
        conditions=tuple(dict.fromkeys(conditions)),
    )


SCENARIOS: Scenarios[Warband, Setup] = Scenarios(
    ARMIES,
    Setup,
    begin,
    SkirmishRules(),
    ROUNDS,
    _footprint,
    LEVIES,
    quarries=model_names,
    currency="points",
    file=_File,
    furnish=_furnish,
)
