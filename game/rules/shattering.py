"""Shattered units. Who lived is not rolled until the dust clears, so that nothing can know it sooner."""

from collections.abc import Iterable, Sequence
from typing import Any, Protocol

from game.engine.requests import report
from game.rules.events import Downed
from game.table.bowling import Model
from game.table.table import Table


class Trooper(Protocol):
    @property
    def side(self) -> int: ...

    @property
    def downed(self) -> tuple[int, ...]:
        """Places in its formation whose models lie under the dust."""

    @property
    def carrying(self) -> int | None:
        """The unit from which a giant took the body that it holds."""


class Field(Protocol):
    """What the rules for dust and giants need of a ruleset's state."""

    @property
    def units(self) -> Sequence[Trooper]: ...

    @property
    def table(self) -> Table: ...

    def change(self, id: int, **changes: Any) -> None: ...

    def leader_place(self, id: int) -> int | None: ...


def standing(field: Field, models: Iterable[Model]) -> tuple[Model, ...]:
    """Those of the models that are not down already."""
    return tuple((id, place) for id, place in dict.fromkeys(models) if place not in field.units[id].downed)


def fell(field: Field, models: Iterable[Model]) -> tuple[Model, ...]:
    """Returns those that it downed, for the caller to report."""
    fresh = standing(field, models)
    for id, place in fresh:
        field.change(id, downed=(*field.units[id].downed, place))
    return fresh


async def down(field: Field, id: int, places: Iterable[int]) -> None:
    if fresh := fell(field, ((id, place) for place in places)):
        await report(Downed(id, tuple(place for _, place in fresh)))


def nearest_places(field: Field, id: int, point: complex, count: int) -> list[int]:
    """The standing models of a unit that are nearest to a point; its leader is the last to fall."""
    places, leader = field.table.pieces[id].formation.places, field.leader_place(id)
    upright = (place for place in range(len(places)) if place not in field.units[id].downed)
    return sorted(upright, key=lambda place: (place == leader, abs(places[place] - point)))[:count]


def shattered(field: Field) -> list[int]:
    return [id for id, unit in enumerate(field.units) if unit.downed]
