"""A ruleset joined to its content and its players."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from game.ai.player import Player
from game.engine.ruleset import Ruleset
from game.rules.house_rules import HouseRules, Value

HUMAN = "human"
DEFAULT_OPPONENT = "captain"


class Choices(NamedTuple):
    """What a player may change about a scenario."""

    map: str | None = None
    armies: tuple[str, str] | None = None
    rules: Sequence[tuple[str, Value]] = ()


AS_WRITTEN = Choices()


@dataclass(frozen=True)
class Mode:
    name: str
    ruleset: Ruleset[Any]
    house_rules: type[HouseRules]
    load: Callable[[str, Choices], Any]
    """The set-up for a scenario's id or path; raises BadInput."""
    players: Mapping[str, Player]
