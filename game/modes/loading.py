"""A scenario, as the player has chosen to change it."""

from typing import Any, TypeVar

from game.content.campaign import scenarios as campaigns
from game.content.tabletop.places import check_places
from game.content.tabletop.records import amended
from game.content.tabletop.scenarios import S, Scenarios
from game.engine.errors import BadInput
from game.modes.mode import Choices
from game.rules.campaign.setup import Setup
from game.rules.house_rules import HouseRules
from game.rules.limits import vet_lists

T = TypeVar("T")
Rules = TypeVar("Rules", bound=HouseRules)


def _chosen(rules: Rules, choices: Choices) -> Rules:
    for name, value in choices.rules:
        try:
            rules = rules.changed(name, value)
        except ValueError as error:
            raise BadInput(f"--rule {name}", str(error), "See `gunbai list house-rules`.") from None
    return rules


def _within_limits(scenario: str, setup: T) -> T:
    try:
        vet_lists(setup)
    except ValueError as error:
        raise BadInput(scenario, str(error), "Shorten it, here or in a roster that it uses.") from None
    return setup


def load(scenarios: Scenarios[Any, S], scenario: str, choices: Choices) -> S:
    if len(factions := choices.factions or (None, None)) != 2:
        raise BadInput("--factions", f"this game has two sides, not {len(factions)}", "Name one for each.")
    setup = scenarios.load(
        scenario, map_name=choices.map, armies=choices.armies, factions=factions, edits=choices.roster
    )
    if choices.rules:
        setup = amended(setup, rules=_chosen(setup.rules, choices))
        check_places(scenario, setup, scenarios.begin)
    return _within_limits(scenario, setup)


def load_campaign(scenario: str, choices: Choices) -> Setup:
    if choices.armies:
        raise BadInput("--armies", "Campaign has no ready-made armies", "Choose clans with --factions.")
    factions = [pick.faction if pick else None for pick in choices.factions]
    setup = campaigns.load(scenario, map_name=choices.map, factions=factions, edits=choices.roster)
    setup = _within_limits(scenario, setup)
    return campaigns.checked(choices.map or scenario, amended(setup, rules=_chosen(setup.rules, choices)))
