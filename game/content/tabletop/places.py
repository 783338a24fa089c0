"""Where armies begin: the fixed places that a scenario gives, and room in the zones for the rest."""

from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Annotated, Any

from msgspec import Meta, Struct

from game.content.documents import inside
from game.content.names import pick
from game.content.tabletop.armies import A
from game.content.tabletop.records import AnySetup, amended
from game.content.tabletop.terms import SIDES
from game.engine.errors import BadInput
from game.table.formations import Pose
from game.table.terrain import Coordinate

_USUAL_FACING = 0.0, 180.0


class Place(Struct, forbid_unknown_fields=True):
    x: Coordinate
    y: Coordinate
    facing: Annotated[float, Meta(ge=-360, le=360)] | None = None


class Places(Struct, forbid_unknown_fields=True):
    attacker: dict[str, Place] = {}
    defender: dict[str, Place] = {}


def placed(path: Path, army: A, side: int, places: Mapping[str, Place]) -> A:
    units = {unit.name: unit for unit in army.units}
    for name, place in places.items():
        unit = pick(name, units, "piece called", path, inside("places", SIDES[side]))
        facing = _USUAL_FACING[side] if place.facing is None else place.facing
        units[unit.name] = amended(unit, place=Pose.of(complex(place.x, place.y), facing))
    return amended(army, units=tuple(units.values()))


def check_places(path: Path | str, setup: AnySetup, begin: Callable[[Any], object]) -> None:
    try:
        begin(setup)
    except ValueError as error:
        raise BadInput(path, str(error), "Move it, or take its place away.", "places") from None


def check_room(path: Path | str, setup: AnySetup, footprint: Callable[[Any], float]) -> None:
    """Refuses a zone that could not hold its army however the units were arranged."""
    ground = setup.ground
    for side, army in enumerate(setup.armies):
        needed = sum(footprint(unit) for unit in army.units if not unit.place)
        if needed > (room := ground.zones[side].difference(ground.impassable).area):
            problem = (
                f"{army.name} needs {needed:,.0f} square inches, "
                f"and the {SIDES[side]}'s zone on {ground.map.name} has {room:,.0f} to stand on"
            )
            raise BadInput(path, problem, "Enlarge the zone, or field a smaller army.", SIDES[side])
