"""How large a game may be. Scenarios and saves have the same limits, so no game outgrows its save."""

from typing import Any

from msgspec import Struct

from game.engine.limits import LONGEST_TEXT
from game.table.intricacy import vet_map
from game.table.terrain import Map

MAX_MODELS = 3000
MAX_PLACED = 200
"""An army's pieces with fixed places, each of which is checked against all the others."""
_LONGEST_LIST = 200
_LONGER_LISTS = dict.fromkeys(("units", "chits", "charms", "enchantments", "corpses", "fights"), MAX_MODELS)
_LONGER_LISTS |= dict.fromkeys(("cards", "held", "active", "links", "deck", "abilities"), MAX_MODELS)
_GEOMETRY = "map", "regions", "outline"
"""These are judged by their corners."""


def vet_lists(value: object, name: str = "") -> None:
    """Raises ValueError if a list or text within a set-up or a state is longer than any game needs."""
    if isinstance(value, str):
        if len(value) > LONGEST_TEXT:
            raise ValueError(f"its {name} has over {LONGEST_TEXT:,} characters")
    elif isinstance(value, Struct):
        for field in value.__struct_fields__:
            if field not in _GEOMETRY and not isinstance(inner := getattr(value, field), int | float | None):
                vet_lists(inner, field)
    elif isinstance(value, list | tuple | dict | frozenset):
        if len(value) > (most := _LONGER_LISTS.get(name, _LONGEST_LIST)):
            raise ValueError(f"it has {len(value):,} {name} in one list, and the limit is {most:,}")
        for item in value.values() if isinstance(value, dict) else value:
            vet_lists(item, name)


def vet_table(state: Any) -> None:
    """For a ruleset that is played on a table. Raises ValueError."""
    models = sum(muster.models for muster in state.setup.musters)
    if models > MAX_MODELS:
        raise ValueError(f"it has {models:,} models, over the limit of {MAX_MODELS:,} in a game")
    if any(sum(bool(unit.place) for unit in army.units) > MAX_PLACED for army in state.setup.armies):
        raise ValueError(f"an army has over {MAX_PLACED} pieces with fixed places")
    vet_lists(state)
    layout: Map = state.setup.map
    vet_map(layout)
