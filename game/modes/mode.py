"""A ruleset joined to its content and its players."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, NamedTuple

from game.ai.hints import Explainer
from game.ai.player import Player
from game.content.tabletop.casting import Picks
from game.engine.ruleset import Ruleset
from game.modes.questions import Question
from game.rules.house_rules import HouseRules, Value

HUMAN = "human"
DEFAULT_OPPONENT = "captain"
ADVISER = "captain"
"""Whose order a hint is, whoever the opponent may be."""
Facts = dict[str, Any]
"""Plain data, fit to print as JSON."""


class Choices(NamedTuple):
    """What a player may change about a scenario."""

    map: str | None = None
    armies: tuple[str, str] | None = None
    rules: Sequence[tuple[str, Value]] = ()
    factions: Picks = ()
    roster: Path | None = None
    """Its entries replace those of the same id."""


AS_WRITTEN = Choices()


class Stock(NamedTuple):
    """A ruleset's roster and ready-made armies: the shipped ones, or a user's clan's."""

    roster: Any
    armies: Mapping[str, Any]


@dataclass(frozen=True)
class Reference:
    """What a ruleset can say about itself without a window."""

    shelves: Mapping[str, Callable[[Stock], list[Facts]]]
    """By kind (`armies`, `pieces`...). Each entry has an `id`, `name`, `faction` and `summary`."""
    readers: Mapping[str, Callable[[Path], Facts]]
    """What a file holds, by kind (`roster`, `army`). They raise BadInput."""
    describe: Callable[[Any], Facts]
    """What a set-up holds, beginning with its `name`."""
    trace: Callable[[Any], Facts]
    """Where everything stands in a state."""
    deploying: Callable[[Any], bool]
    """Whether a state's forces are still being set out."""
    questions: tuple[Question, ...]
    warnings: Callable[[Any], Sequence[str]] = lambda setup: ()
    """What would spoil a game with this set-up, as sentences."""


@dataclass(frozen=True)
class Mode:
    name: str
    ruleset: Ruleset[Any]
    house_rules: type[HouseRules]
    load: Callable[[str, Choices], Any]
    """The set-up for a scenario's id or path; raises BadInput."""
    players: Mapping[str, Player]
    explain: Explainer
    """Words a hint."""
    reference: Reference
    seats: Callable[[Any], int] = lambda setup: 2
    """How many players a set-up takes."""
    round: str = "round"
    """What it calls one."""
