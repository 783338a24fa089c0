"""Where armies begin: the fixed places that a scenario gives, and room in the zones for the rest."""

from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Annotated, Any

from msgspec import Meta, Struct

from game.content.documents import inside
from game.content.names import pick
from game.content.tabletop.armies import A
from game.content.tabletop.records import AnySetup, amended
from game.content.tabletop.terms import SIDES
from game.engine.errors import BadInput, Refusal
from game.rules.limits import MAX_PLACED
from game.table.formations import Pose
from game.table.shapes import heading
from game.table.terrain import Coordinate

_USUAL_FACING = 0.0, 180.0
_SHIFTS = (
    (0.0, 0),
    *(
        (inches, turn)
        for inches in (0.5, 1, 1.5, 2, 3, 4, 5, 6)
        for turn in (180, 135, 225, 90, 270, 45, 315, 0)
    ),
)
"""The places to try round a given one, as inches and degrees from the facing: the nearest, and rearward."""


class Place(Struct, forbid_unknown_fields=True):
    x: Coordinate
    y: Coordinate
    facing: Annotated[float, Meta(ge=-360, le=360)] | None = None


class Places(Struct, forbid_unknown_fields=True):
    attacker: Annotated[dict[str, Place], Meta(max_length=MAX_PLACED)] = {}
    defender: Annotated[dict[str, Place], Meta(max_length=MAX_PLACED)] = {}


def placed(path: Path, army: A, side: int, places: Mapping[str, Place]) -> A:
    units = {unit.name: unit for unit in army.units}
    for name, place in places.items():
        unit = pick(name, units, "piece called", path, inside("places", SIDES[side]))
        facing = _USUAL_FACING[side] if place.facing is None else place.facing
        units[unit.name] = amended(unit, place=Pose.of(complex(place.x, place.y), facing))
    return amended(army, units=tuple(units.values()))


def without_places(army: A) -> A:
    return amended(army, units=tuple(amended(unit, place=None) for unit in army.units))


def fitted(armies: Sequence[A], stand: Callable[[int, Pose], object]) -> tuple[A, ...]:
    """A place was chosen for another unit, so its heir stands as near as it can, or else deploys."""

    def room(id: int, place: Pose) -> Pose | None:
        for inches, turn in _SHIFTS:
            pose = Pose.of(place.point + inches * heading(place.facing + turn), place.facing)
            with suppress(Refusal):
                stand(id, pose)
                return pose
        return None

    return tuple(
        amended(
            army,
            units=tuple(
                amended(unit, place=unit.place and room(id, unit.place))
                for id, unit in enumerate(army.units, first)
            ),
        )
        for army, first in zip(armies, (0, len(armies[0].units)), strict=True)
    )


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
