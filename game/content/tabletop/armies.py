"""Army lists."""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Annotated, Any, Generic, TypeVar

from msgspec import Meta, Struct

from game.content.clans import Clan, find_clan
from game.content.documents import convert, entry, inside
from game.content.folders import ASSETS
from game.content.names import find, slug
from game.content.scenarios import Name, read_for
from game.content.tabletop.records import AnyArmy, AnyMuster, Row, amended
from game.content.tabletop.rosters import R, Rosters
from game.content.tabletop.terms import MAX_MODELS, check_models
from game.engine.errors import BadInput
from game.rules.factions import Faction

A = TypeVar("A", bound=AnyArmy)
M = TypeVar("M", bound=AnyMuster)


class Line(Struct, forbid_unknown_fields=True):
    """A line of an army list, which fields `copies` units alike. A ruleset adds its own keys."""

    piece: str
    name: Name | None = None
    copies: Annotated[int, Meta(ge=1, le=100)] = 1


class ArmyList(Struct, forbid_unknown_fields=True):
    """An army as it is written, in a file of its own or in a scenario."""

    faction: str
    units: Annotated[tuple[Row, ...], Meta(min_length=1, max_length=MAX_MODELS)]
    name: Name | None = None
    roster: str | None = None
    ruleset: str | None = None


@dataclass(frozen=True)
class Listed(Generic[R, A]):
    """An army, and the roster from which it was chosen."""

    army: A
    roster: R


@dataclass(frozen=True)
class Armies(Generic[R, M, A]):
    rosters: Rosters[R]
    line: type[Line]
    muster: Callable[[Path, Any, R, Faction, str], M]
    """The unit that a `line`, at a place in a file, asks of a roster for a faction."""
    army: Callable[[str, Faction, tuple[M, ...]], A]
    check: Callable[[Path, A, str], None] | None = None
    """Refuses an army that the ruleset does not allow."""
    outfit: Callable[[A, R], A] | None = None
    """Adds what an army as a whole takes from its roster."""
    numeral: Callable[[int], str] = str
    """What tells the second unit of a name from the first."""

    def files(self) -> dict[str, Path]:
        return {path.stem: path for path in sorted((ASSETS / self.rosters.ruleset).glob("armies/*.toml"))}

    @cached_property
    def _shipped(self) -> dict[str, A]:
        return {name: self.load(name) for name in self.files()}

    def shipped(self) -> dict[str, A]:
        return dict(self._shipped)

    @cached_property
    def common_pieces(self) -> frozenset[str]:
        """Those that the shipped armies of several factions field."""
        fielded = {(u.profile.id, army.faction.id) for army in self._shipped.values() for u in army.units}
        return frozenset(id for id, factions in Counter(id for id, _ in fielded).items() if factions > 1)

    def ready_made(self, clan: Clan, roster: R | None = None) -> dict[str, Listed[R, A]]:
        """By what `load` takes for each."""
        names = [str(path) for path in clan.own("army", self.rosters.ruleset)]
        names += [name for name, army in self._shipped.items() if army.faction == clan.faction]
        return {name: self.read(name, roster) for name in names}

    def load(self, name_or_path: str, roster: R | None = None) -> A:
        return self.read(name_or_path, roster).army

    def read(
        self, name_or_path: str, roster: R | None = None, beside: Path | None = None, place: str = ""
    ) -> Listed[R, A]:
        path = find(name_or_path, self.files(), "army", beside, place)
        written = convert(path, read_for(self.rosters.ruleset, "army", path), ArmyList)
        return self.mustered(path, written, roster or self.rosters.shipped())

    def mustered(self, path: Path, written: ArmyList, roster: R, place: str = "") -> Listed[R, A]:
        clan = find_clan(written.faction, path, inside(place, "faction"))
        faction, roster = clan.faction, self.rosters.of(clan, roster)
        roster = self.rosters.extended(roster, written.roster, path, inside(place, "roster"))
        place = inside(place, "units")
        units: list[M] = []
        for i, row in enumerate(written.units):
            line = convert(path, row, self.line, entry(place, i))
            unit = self.muster(path, line, roster, faction, entry(place, i))
            units += [amended(unit, name=" ".join((line.name or unit.name).split()))] * line.copies
        check_models(path, sum(unit.models for unit in units))
        army = self.assembled(written.name or faction.name, faction, self.named_apart(units), roster)
        if self.check:
            self.check(path, army, place)
        return Listed(army, roster)

    def assembled(self, name: str, faction: Faction, units: Sequence[M], roster: R) -> A:
        army = self.army(name, faction, tuple(units))
        return self.outfit(army, roster) if self.outfit else army

    def named_apart(self, units: Sequence[M]) -> tuple[M, ...]:
        """A second Samurai becomes Samurai 2, so that a name always means one piece."""
        taken, numeral = {slug(unit.name) for unit in units}, self.numeral
        seen: Counter[str] = Counter()
        apart = []
        for unit in units:
            name = slug(unit.name)
            seen[name] += 1
            while seen[name] > 1 and slug(f"{name} {numeral(seen[name])}") in taken:
                seen[name] += 1
            apart.append(amended(unit, name=f"{unit.name} {numeral(seen[name])}") if seen[name] > 1 else unit)
        return tuple(apart)


def check_allegiance(path: Path, name: str, owner: str | None, faction: Faction, place: str) -> None:
    if owner not in (None, faction.id):
        problem = f"{name} belongs to {owner}, and this army to {faction.id}"
        raise BadInput(path, problem, "Choose a general one, or one of the army's own faction.", place)
