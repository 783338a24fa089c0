"""Recruit, Captain and Daimyo: one way of thinking for each ruleset, under three sets of weights."""

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from random import Random
from typing import Any, Generic, TypeVar

import msgspec
from msgspec import Struct

from game.ai.player import Player
from game.content.folders import ASSETS
from game.engine.requests import Decision, Order

W = TypeVar("W", bound=Struct)
Mind = Callable[[Decision[Any], Random, W], Order]
LEVELS = "recruit", "captain", "daimyo"


@dataclass(frozen=True)
class Level(Generic[W]):
    mind: Mind[W]
    weights: W

    def __call__(self, decision: Decision[Any], rng: Random) -> Order:
        return self.mind(decision, rng, self.weights)


def tuned_file(ruleset: str) -> Path:
    return ASSETS / "ai" / f"{ruleset}.toml"


def levels(ruleset: str, mind: Mind[W], recruit: Player, captain: W) -> dict[str, Player]:
    """Daimyo's weights are those that `tools/tune.py` wrote."""
    daimyo = msgspec.toml.decode(tuned_file(ruleset).read_bytes(), type=type(captain))
    return dict(zip(LEVELS, (recruit, Level(mind, captain), Level(mind, daimyo)), strict=True))
