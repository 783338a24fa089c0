from pathlib import Path

import msgspec
import pytest

from game.art.livery import Livery, liveries
from game.rules.factions import Faction

FACTIONS = Path(__file__).parents[2] / "assets" / "factions"


@pytest.fixture(scope="session")
def sides() -> tuple[Livery, Livery]:
    """The Crane and the Crab."""
    crane, crab = (
        msgspec.toml.decode((FACTIONS / f"{name}.toml").read_bytes(), type=Faction)
        for name in ("crane", "crab")
    )
    return liveries(crane, crab)
