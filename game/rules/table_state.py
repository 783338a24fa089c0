"""What a position can do in any ruleset that is played on a table."""

from collections.abc import Iterator
from typing import Annotated, Any, ClassVar, Generic, Protocol, Self, TypeVar, cast

from msgspec import Meta
from msgspec.structs import replace

from game.engine.errors import Refusal
from game.rules.giants import Corpse
from game.table.formations import Formation
from game.table.table import Table

Count = Annotated[int, Meta(ge=0, le=10_000)]


class _Unit(Protocol):
    @property
    def side(self) -> int: ...

    @property
    def formation(self) -> Any: ...


U = TypeVar("U", bound=_Unit)
F = TypeVar("F", bound=Formation)


class TableState(Generic[U, F]):
    """Mixed into a Struct with `dict=True`, which declares every field, and so their order in a save."""

    __slots__ = ()
    noun: ClassVar[str] = "unit"
    units: list[U]
    corpses: tuple[Corpse, ...]

    def name(self, id: int) -> str:
        raise NotImplementedError

    def set_table(self) -> Table:
        """Every piece where it stands, with any clouds and corpses."""
        raise NotImplementedError

    def copy(self) -> Self:
        twin: Self = replace(cast("Any", self), units=self.units.copy())
        twin.__dict__.update(self.__dict__)
        return twin

    @property
    def table(self) -> Table:
        """Built when first asked for, and shared by copies until something moves."""
        table: Table | None = self.__dict__.get("table")
        if table is None:
            table = self.__dict__["table"] = self.set_table()
        return table

    def forget_table(self) -> None:
        self.__dict__.pop("table", None)

    def change(self: Any, id: int, **changes: Any) -> None:
        self.units[id] = replace(self.units[id], **changes)
        if "formation" in changes:
            self.forget_table()

    def lay(self: Any, corpses: tuple[Corpse, ...]) -> None:
        self.corpses = corpses
        self.forget_table()

    def formation(self, id: int) -> F:
        formation: F | None = self.units[id].formation
        if formation is None:
            raise Refusal(f"{self.name(id)} is not on the table.")
        return formation

    def leader_place(self, id: int) -> int | None:
        return 0

    def present(self, id: int) -> bool:
        return self.units[id].formation is not None

    def named(self, id: int) -> U:
        """The unit that an order names, which must be on the table."""
        if not (type(id) is int and 0 <= id < len(self.units)):
            raise Refusal(f"There is no such {self.noun}.")
        self.formation(id)
        return self.units[id]

    def fielded(self, side: int | None = None) -> Iterator[U]:
        return (unit for unit in self.units if unit.formation and side in (None, unit.side))
