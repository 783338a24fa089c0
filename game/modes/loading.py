"""A table ruleset's scenario, as the player has chosen to change it."""

from typing import Any

from game.content.tabletop.places import check_places
from game.content.tabletop.records import amended
from game.content.tabletop.scenarios import S, Scenarios
from game.engine.errors import BadInput
from game.modes.mode import Choices


def load(scenarios: Scenarios[Any, S], scenario: str, choices: Choices) -> S:
    setup = scenarios.load(scenario, map_name=choices.map, armies=choices.armies, factions=choices.factions)
    for name, value in choices.rules:
        try:
            setup = amended(setup, rules=setup.rules.changed(name, value))
        except ValueError as error:
            raise BadInput(f"--rule {name}", str(error), "See `gunbai list house-rules`.") from None
    if choices.rules:
        check_places(scenario, setup, scenarios.begin)
    return setup
