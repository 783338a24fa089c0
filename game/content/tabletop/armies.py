"""Army lists."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Annotated, Any, Generic, NamedTuple, TypeVar

from msgspec import Meta, Struct

from game.content.clans import Clan, find_clan
from game.content.documents import convert, entry, inside
from game.content.filing import files_in
from game.content.folders import ASSETS, armies_folder
from game.content.kinds import read_for
from game.content.names import find, slug
from game.content.scenarios import Name
from game.content.tabletop.records import AnyArmy, AnyMuster, Row, amended
from game.content.tabletop.rosters import R, Rosters
from game.content.tabletop.terms import check_models
from game.engine.errors import BadInput
from game.rules.factions import Faction
from game.rules.limits import MAX_MODELS

A = TypeVar("A", bound=AnyArmy)
M = TypeVar("M", bound=AnyMuster)
MAX_POINTS = 100_000


class Line(Struct, frozen=True, forbid_unknown_fields=True):
    """A line of an army list, which fields `copies` units alike. A ruleset adds its own keys."""

    piece: str
    name: Name | None = None
    copies: Annotated[int, Meta(ge=1, le=100)] = 1


class ArmyList(Struct, forbid_unknown_fields=True):
    """An army as it is written, in a file of its own or in a scenario."""

    faction: str
    units: Annotated[tuple[Row, ...], Meta(max_length=MAX_MODELS)]
    name: Name | None = None
    roster: str | None = None
    ruleset: str | None = None
    points: Annotated[int, Meta(ge=1, le=MAX_POINTS)] | None = None
    """The most that it may cost."""


class Slot(NamedTuple):
    """A key of a line that names things from the roster. It says what to offer; `muster` is the judge."""

    key: str
    title: str
    choices: Mapping[str, Any]
    """By what the file calls each."""
    chosen: tuple[str, ...]
    room: int | None = None
    usual: tuple[int, int] = (0, 0)
    """The fewest and the most that a unit is given when an army is filled."""
    unsuited: frozenset[str] = frozenset()
    """Allowed, but of no use to this unit."""
    repeats: bool = False
    resets: str | None = None
    """The key whose choices depend on this one."""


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
    usual_points: int
    """About what the ready-made armies cost."""
    objections: Callable[[Path, A, str], Iterable[BadInput]] = lambda *_: ()
    """Each of the ruleset's limits that an army as a whole breaks."""
    outfit: Callable[[A, R], A] | None = None
    """Adds what an army as a whole takes from its roster."""
    numeral: Callable[[int], str] = str
    """What tells the second unit of a name from the first."""
    slots: Callable[[Any, M, R, Faction], Iterable[Slot]] = lambda *_: ()
    """What a `line` may choose, given the unit that it fields."""

    def files(self) -> dict[str, Path]:
        return {path.stem: path for path in sorted((ASSETS / self.rosters.ruleset).glob("armies/*.toml"))}

    @cached_property
    def _shipped(self) -> dict[str, Listed[R, A]]:
        return {name: self.read(name) for name in self.files()}

    def shipped(self) -> dict[str, A]:
        return {name: listed.army for name, listed in self._shipped.items()}

    @cached_property
    def common_pieces(self) -> frozenset[str]:
        """Those that the shipped armies of several factions field."""
        fielded = {(u.profile.id, army.faction.id) for army in self.shipped().values() for u in army.units}
        return frozenset(id for id, factions in Counter(id for id, _ in fielded).items() if factions > 1)

    def ready_made(self, clan: Clan, roster: R | None = None) -> dict[str, Listed[R, A]]:
        """By what `load` takes for each."""
        own = {str(path): self.read(str(path), roster) for path in clan.own("army", self.rosters.ruleset)}
        return own | {
            name: self.read(name, roster) if roster else listed
            for name, listed in self._shipped.items()
            if listed.army.faction == clan.faction
        }

    def users(self, faction: Faction | None = None, roster: R | None = None) -> dict[str, Listed[R, A]]:
        """Those in the user's folder that can be fielded, by what `load` takes for each."""
        found = {}
        for path in files_in(armies_folder().absolute(), ".toml"):
            with suppress(BadInput):
                found[str(path)] = self.read(str(path), roster)
        return {id: each for id, each in found.items() if faction in (None, each.army.faction)}

    def load(self, name_or_path: str, roster: R | None = None) -> A:
        return self.read(name_or_path, roster).army

    def read(
        self, name_or_path: str, roster: R | None = None, beside: Path | None = None, place: str = ""
    ) -> Listed[R, A]:
        path = find(name_or_path, self.files(), "army", beside, place)
        written = convert(path, read_for(self.rosters.ruleset, "army", path), ArmyList)
        return self.mustered(path, written, roster or self.rosters.shipped())

    def mustered(self, path: Path, written: ArmyList, roster: R, place: str = "") -> Listed[R, A]:
        faction, roster = self.sources(path, written, roster, place)
        place = inside(place, "units")
        units: list[M] = []
        for i, row in enumerate(written.units):
            line = convert(path, row, self.line, entry(place, i))
            units += [self.unit(path, line, roster, faction, entry(place, i))] * line.copies
        check_models(path, sum(unit.models for unit in units))
        army = self.assembled(written.name or faction.name, faction, self.named_apart(units), roster)
        for fault in self.faults(path, army, written.points, place):
            raise fault
        return Listed(army, roster)

    def sources(self, path: Path, written: ArmyList, roster: R, place: str = "") -> tuple[Faction, R]:
        """The faction that a list names, and all that it may choose from."""
        clan = find_clan(written.faction, path, inside(place, "faction"))
        roster = self.rosters.of(clan, roster)
        return clan.faction, self.rosters.extended(roster, written.roster, path, inside(place, "roster"))

    def unit(self, path: Path, line: Line, roster: R, faction: Faction, place: str = "") -> M:
        unit = self.muster(path, line, roster, faction, place)
        return amended(unit, name=" ".join((line.name or unit.name).split()))

    def faults(self, path: Path, army: A, limit: int | None, place: str = "") -> Iterator[BadInput]:
        """Every reason why an army of lawful units cannot be fielded."""
        if not army.units:
            yield BadInput(path, "the army has no pieces", "Add at least one.", place)
        if limit is not None and army.koku > limit:
            problem = f"the army costs {army.koku:,}, which is {army.koku - limit:,} over its limit"
            yield BadInput(path, problem, "Take something out, or raise the limit.", place)
        try:
            check_models(path, sum(unit.models for unit in army.units))
        except BadInput as fault:
            yield fault
        yield from self.objections(path, army, place)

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
