"""A chit as a unit of Battle or a mob of Horde."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

from msgspec import to_builtins

from game.content.battle.armies import ARMIES as BATTLE
from game.content.documents import convert
from game.content.horde.armies import ARMIES as HORDE
from game.content.tabletop.armies import Armies
from game.content.tabletop.records import amended
from game.rules.battle.setup import Muster
from game.rules.campaign.setup import Troop
from game.rules.factions import Faction

ARMIES: Mapping[str, Armies[Any, Any, Any]] = {"battle": BATTLE, "horde": HORDE}


def mustered(rules: str, troop: Troop, roster: object, faction: Faction, path: Path, place: str) -> Any:
    """Raises BadInput if the roster has no such piece for the faction."""
    armies = ARMIES[rules]
    return armies.muster(path, convert(path, to_builtins(troop), armies.line, place), roster, faction, place)


def green(unit: Any) -> Any:
    """Two thirds of its models; or for a personality, one less Fire and Earth."""
    models = max(1, round(unit.models * 2 / 3))
    if not isinstance(unit, Muster):
        return amended(unit, models=models)
    if not (profile := unit.profile).personality:
        return amended(unit, models=models, files=min(unit.files, models))
    return amended(
        unit, profile=amended(profile, fire=max(1, profile.fire - 1), earth=max(1, profile.earth - 1))
    )
