"""The campaign map as plain data. One unit is a tile, x runs right and y down."""

from collections.abc import Mapping
from functools import cached_property
from typing import Annotated, Literal

from msgspec import Meta, Struct

from game.table.intricacy import rings_of, vet_outlines
from game.table.terrain import MAX_INCHES, XY, Outline, Region

Land = Literal["plain", "hills", "forest", "town", "castle", "sea"]
Way = Literal["road", "river", "sea"]
Index = Annotated[int, Meta(ge=0, le=1_000_000)]
INCOME: Mapping[Land, int] = {"plain": 1, "hills": 1, "forest": 1, "town": 2, "castle": 3, "sea": 0}
MAX_PROVINCES = 120
MAX_CLANS = 4


class Province(Struct, frozen=True, omit_defaults=True):
    """Its chits stand at `centre`. `owner` is the seat that begins with it, and `pit` marks the invasion."""

    name: str
    kind: Land
    income: Annotated[int, Meta(ge=0, le=99)]
    centre: XY
    outline: Outline
    owner: Annotated[int, Meta(ge=0, lt=MAX_CLANS)] | None = None
    pit: bool = False

    @property
    def sea(self) -> bool:
        return self.kind == "sea"

    @property
    def stronghold(self) -> bool:
        return self.kind in ("town", "castle")

    @property
    def has_terrain(self) -> bool:
        return self.kind not in ("plain", "sea")


class Link(Struct, frozen=True, omit_defaults=True):
    """`bends` are only for drawing it."""

    ends: tuple[Index, Index]
    way: Way
    bends: tuple[XY, ...] = ()


class Board(Struct, frozen=True, dict=True):
    """No rule looks at `regions`, from which the map is painted."""

    name: str
    width: Annotated[int, Meta(ge=1, le=MAX_INCHES)]
    height: Annotated[int, Meta(ge=1, le=MAX_INCHES)]
    provinces: Annotated[tuple[Province, ...], Meta(min_length=2, max_length=MAX_PROVINCES)]
    links: tuple[Link, ...]
    regions: tuple[Region, ...] = ()

    @cached_property
    def ways(self) -> tuple[dict[int, Way], ...]:
        """For each province, its neighbours and how each is reached."""
        ways: tuple[dict[int, Way], ...] = tuple({} for _ in self.provinces)
        for link in self.links:
            a, b = link.ends
            ways[a][b] = ways[b][a] = link.way
        return ways

    @cached_property
    def strongholds(self) -> tuple[int, ...]:
        return tuple(id for id, province in enumerate(self.provinces) if province.stronghold)

    @cached_property
    def marches(self) -> tuple[dict[int, int], ...]:
        """From each province, how many moves it is to each that can be reached without a ship."""
        return tuple(self.distances(start, by_sea=False) for start in range(len(self.provinces)))

    def distances(self, start: int, by_sea: bool) -> dict[int, int]:
        found, waiting = {start: 0}, [start]
        for here in waiting:
            for there, way in self.ways[here].items():
                if there not in found and (by_sea or way != "sea"):
                    found[there] = found[here] + 1
                    waiting.append(there)
        return found


def vet_board(board: Board) -> None:
    """Raises TooIntricate."""
    vet_outlines(rings_of(board.regions))
    vet_outlines([*(province.outline for province in board.provinces), *(link.bends for link in board.links)])
