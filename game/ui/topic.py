"""What a screen tells the rulebook about itself."""

from collections.abc import Mapping
from typing import NamedTuple

from game.content.rulebook import SHARED
from game.rules.house_rules import HouseRules


class Topic(NamedTuple):
    ruleset: str = SHARED
    rules: HouseRules | None = None
    """None outside a game."""
    names: Mapping[str, str] = {}
    """The game's own spells, traits and the like, each with the heading of the rule that it comes under."""
    asked: str = ""
    """The kind of decision that a person is being asked for."""
