"""Finding and combining a ruleset's rosters."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Generic, Protocol, Self, TypeVar, get_type_hints

from game.content.clans import Clan
from game.content.documents import convert, inside, read_toml
from game.content.folders import ASSETS
from game.content.kinds import read_for
from game.content.names import find, quoted, slug
from game.content.scenarios import Name
from game.content.tabletop.records import Row
from game.engine.errors import BadInput


class AnyRoster(Protocol):
    def __or__(self, other: Self) -> Self: ...


R = TypeVar("R", bound=AnyRoster)


@dataclass(frozen=True)
class Rosters(Generic[R]):
    ruleset: str
    empty: R
    parse: Callable[[Path, Row, R], R]
    """What a file's contents define, given the roster that they may draw on."""

    @cached_property
    def _shipped(self) -> R:
        roster = self.empty
        files = (ASSETS / self.ruleset / "rosters").glob("*.toml")
        # The general roster is first because the factions' rosters draw on it.
        for path in sorted(files, key=lambda path: (path.stem != "general", path)):
            roster |= self.parse(path, read_toml(path), roster)
        return roster

    def shipped(self) -> R:
        return self._shipped

    def read(self, path: Path) -> R:
        """What one file defines. It may draw on anything that is shipped."""
        return self.parse(path, read_for(self.ruleset, "roster", path), self.shipped())

    def of(self, clan: Clan, base: R | None = None) -> R:
        """With the rosters that are kept beside a user's faction."""
        roster = base or self.shipped()
        for path in clan.own("roster", self.ruleset):
            own = self.parse(path, read_toml(path), roster)
            self._check_ids(path, own)
            roster |= own
        return roster

    def _check_ids(self, path: Path, own: R) -> None:
        """A clan meets every other, so it may not change what they all use."""
        for section in get_type_hints(type(own)):
            entries = getattr(own, section)
            if taken := next((id for id in entries if id in getattr(self.shipped(), section)), None):
                problem = f"something that comes with the game has the id {quoted(taken)} already"
                raise BadInput(path, problem, "Choose another.", taken)

    def extended(self, roster: R, name: str | None, beside: Path, place: str) -> R:
        """With the extra roster that a file names, whose entries replace any of the same id."""
        if name is None:
            return roster
        return self.edited(roster, find(name, {}, "roster", beside, place))

    def edited(self, roster: R, path: Path | None) -> R:
        return roster | self.parse(path, read_for(self.ruleset, "roster", path), roster) if path else roster


def titled(key: str) -> str:
    return key.replace("-", " ").title()


def identified(path: Path, key: str, row: Row, place: str) -> Row:
    """With its id, its name, and its faction as an id."""
    named = {"id": key, "name": convert(path, row.get("name", titled(key)), Name, inside(place, "name"))}
    if "faction" in row:
        named["faction"] = slug(convert(path, row["faction"], str, inside(place, "faction")))
    return row | named


def check_price(path: Path, price: int, place: str, coin: str = "koku") -> None:
    if not price:
        raise BadInput(path, "this piece costs nothing", f"Give it a price of at least 1 {coin}.", place)
