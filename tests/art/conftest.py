from pathlib import Path

import msgspec
import pytest

from game.art.livery import Livery, liveries
from game.rules.factions import Faction

FACTIONS = Path(__file__).parents[2] / "assets" / "factions"


def _faction(name: str) -> Faction:
    return msgspec.toml.decode((FACTIONS / f"{name}.toml").read_bytes(), type=Faction)


@pytest.fixture(scope="session")
def sides() -> tuple[Livery, Livery]:
    """The Crane and the Crab."""
    return liveries(_faction("crane"), _faction("crab"))


@pytest.fixture(scope="session")
def shadowlands() -> Livery:
    return liveries(_faction("crane"), _faction("shadowlands"))[1]
