"""Where armies begin: the fixed places that a scenario gives, and room in the zones for the rest."""

import math
from collections.abc import Mapping
from pathlib import Path
from typing import Annotated

from msgspec import Meta, Struct
from msgspec.structs import replace

from game.content.documents import inside
from game.content.names import pick
from game.content.terms import SIDES
from game.engine.errors import BadInput
from game.rules.battle.ruleset import begin
from game.rules.battle.setup import Army, Muster, Setup
from game.rules.battle.state import drawn_up
from game.table.formations import Block, Pose
from game.table.terrain import Coordinate

_USUAL_FACING = 0.0, 180.0


class Place(Struct, forbid_unknown_fields=True):
    x: Coordinate
    y: Coordinate
    facing: Annotated[float, Meta(ge=-360, le=360)] | None = None


def placed(path: Path, army: Army, side: int, places: Mapping[str, Place]) -> Army:
    units = {unit.name: unit for unit in army.units}
    for name, place in places.items():
        unit = pick(name, units, "piece called", path, inside("places", SIDES[side]))
        facing = _USUAL_FACING[side] if place.facing is None else place.facing
        units[unit.name] = replace(unit, place=Pose.of(complex(place.x, place.y), facing))
    return replace(army, units=tuple(units.values()))


def check_places(path: Path, setup: Setup) -> None:
    try:
        begin(setup)
    except ValueError as error:
        raise BadInput(path, str(error), "Move it, or take its place away.", "places") from None


def check_room(path: Path | str, setup: Setup) -> None:
    """Refuses a zone that could not hold its army's bases however they were packed."""
    ground = setup.ground
    for side, army in enumerate(setup.armies):
        needed = sum(_footprint(unit) for unit in army.units if not unit.place)
        if needed > (room := ground.zones[side].difference(ground.impassable).area):
            problem = (
                f"{army.name} needs {needed:,.0f} square inches, "
                f"and the {SIDES[side]}'s zone on {setup.map.name} has {room:,.0f} to stand on"
            )
            raise BadInput(path, problem, "Enlarge the zone, or field a smaller army.", SIDES[side])


def _footprint(unit: Muster) -> float:
    formation = drawn_up(unit, Pose(0, 0, 0), unit.files)
    if isinstance(formation, Block):
        return unit.models * formation.base_width * formation.base_depth
    return unit.models * math.pi * formation.radius**2
