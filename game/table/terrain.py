"""A map as plain data: one unit is an inch, x runs right and y down."""

from enum import StrEnum
from typing import Annotated

from msgspec import Meta, Struct

MAX_INCHES = 200
Coordinate = Annotated[float, Meta(ge=-10_000, le=10_000)]
XY = tuple[Coordinate, Coordinate]
Outline = Annotated[tuple[XY, ...], Meta(min_length=3)]


class Terrain(StrEnum):
    OPEN = "open"
    BRIDGE = "bridge"
    ROAD = "road"
    HILL = "hill"
    WOODS = "woods"
    ROUGH = "rough"
    FORD = "ford"
    FENCE = "fence"
    WATER = "water"
    BUILDING = "building"
    CLIFF = "cliff"


IMPASSABLE = frozenset({Terrain.WATER, Terrain.BUILDING, Terrain.CLIFF})
SLOW = frozenset({Terrain.WOODS, Terrain.ROUGH, Terrain.FORD})
PAVED = frozenset({Terrain.ROAD, Terrain.BRIDGE})
OPAQUE = frozenset({Terrain.BUILDING, Terrain.CLIFF})


class Region(Struct, frozen=True, omit_defaults=True):
    """A valid polygon of one terrain. `style` (paddy, maple, thatch...) changes only how it is painted."""

    terrain: Terrain
    outline: Outline
    holes: tuple[Outline, ...] = ()
    style: str = ""


class Ornament(Struct, frozen=True):
    """Scenery that no rule notices, such as a torii or a lantern."""

    kind: str
    x: Coordinate
    y: Coordinate


class Map(Struct, frozen=True):
    """Regions lie within the table and never overlap; ground that none covers is open."""

    name: str
    width: Annotated[int, Meta(ge=1, le=MAX_INCHES)]
    height: Annotated[int, Meta(ge=1, le=MAX_INCHES)]
    regions: tuple[Region, ...]
    zones: tuple[tuple[Outline, ...], tuple[Outline, ...]]
    """Where the attacker (side 0) and the defender (side 1) may deploy."""
    objectives: tuple[XY, ...] = ()
    ornaments: tuple[Ornament, ...] = ()
