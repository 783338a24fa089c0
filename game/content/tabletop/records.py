"""What the shared readers need to know of a ruleset's records."""

from collections.abc import Sequence
from typing import Any, Protocol, TypeVar, cast

from msgspec import Struct
from msgspec.structs import replace

from game.rules.factions import Faction
from game.rules.goals import Goal
from game.rules.house_rules import HouseRules
from game.table.formations import Pose
from game.table.ground import Ground

T = TypeVar("T")
Row = dict[str, Any]
"""A table of a file, with its keys as slugs, that the ruleset has yet to read."""


class AnyProfile(Protocol):
    @property
    def id(self) -> str: ...
    @property
    def name(self) -> str: ...
    @property
    def faction(self) -> str | None: ...


class AnyMuster(Protocol):
    @property
    def profile(self) -> AnyProfile: ...
    @property
    def name(self) -> str: ...
    @property
    def models(self) -> int: ...
    @property
    def koku(self) -> int: ...
    @property
    def place(self) -> Pose | None: ...


class AnyArmy(Protocol):
    @property
    def name(self) -> str: ...
    @property
    def faction(self) -> Faction: ...
    @property
    def units(self) -> Sequence[AnyMuster]: ...
    @property
    def koku(self) -> int: ...


class AnySetup(Protocol):
    @property
    def name(self) -> str: ...
    @property
    def goals(self) -> Sequence[Goal]: ...
    @property
    def rounds(self) -> int: ...
    @property
    def armies(self) -> Sequence[AnyArmy]: ...
    @property
    def ground(self) -> Ground: ...
    @property
    def rules(self) -> HouseRules: ...


def amended(record: T, **changes: object) -> T:
    """Every record is a Struct, which a protocol cannot say."""
    return cast(T, replace(cast(Struct, record), **changes))
