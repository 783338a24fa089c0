"""A piece of Battle or Horde, at the price that its roster gives or else at its ruleset's formula."""

from collections.abc import Callable
from pathlib import Path
from typing import Annotated, Protocol, TypeVar

from msgspec import Meta

from game.content.documents import convert, inside
from game.content.tabletop.records import Row, amended
from game.content.tabletop.rosters import check_price
from game.engine.errors import BadInput

_Adjustment = Annotated[int, Meta(ge=-1000, le=1000)]


class _Priced(Protocol):
    @property
    def koku(self) -> int: ...
    @property
    def koku_per_model(self) -> int: ...


P = TypeVar("P", bound=_Priced)


def priced(
    path: Path, row: Row, kind: type[P], formula: Callable[[P, int], tuple[int, int]], place: str
) -> P:
    stats = {key: value for key, value in row.items() if key != "adjust"}
    profile = convert(path, {"koku": 0} | stats, kind, place)
    if not row.keys() & {"koku", "koku-per-model"}:
        koku, each = formula(
            profile, convert(path, row.get("adjust", 0), _Adjustment, inside(place, "adjust"))
        )
        return amended(profile, koku=koku, koku_per_model=each)
    if "adjust" in row:
        problem = "'adjust' changes the formula's price, and this piece has a price of its own"
        raise BadInput(path, problem, "Remove 'adjust', or the price.", place)
    check_price(path, profile.koku + profile.koku_per_model, place)
    return profile
