"""Where the reader is in the catalogue, and the ways of turning its pages."""

from collections.abc import Sequence
from typing import TypeVar

from game.content.playable import playable_factions
from game.rules.factions import Faction
from game.ui.catalogue.entries import Entry
from game.ui.catalogue.index import PAGES, entries_of, matching, open_to

T = TypeVar("T")
LONGEST_SEARCH = 24


class Leaf:
    """A `faction` or a `kind` of None means all of them."""

    def __init__(self, ruleset: str, faction: str | None = None) -> None:
        self._clans, self.broken = playable_factions()
        self.factions: dict[str, Faction] = {clan.faction.id: clan.faction for clan in self._clans}
        self.faction = faction if faction in self.factions else None
        self.search, self.place = "", 0
        self.choose_ruleset(ruleset)

    @property
    def entry(self) -> Entry | None:
        return self.shown[self.place] if self.shown else None

    def choose_ruleset(self, ruleset: str) -> None:
        self.ruleset, self._all = ruleset, entries_of(ruleset, self._clans)
        self.choose_kind(None)

    def choose_faction(self, faction: str | None) -> None:
        self.faction = faction
        self._narrow()

    def choose_kind(self, kind: str | None) -> None:
        self.kind = kind
        self._narrow()

    def look_for(self, search: str) -> None:
        """A new search looks everywhere in the ruleset. It can be narrowed afterwards."""
        if search.strip() and not self.search:
            self.faction = self.kind = None
        self.search = search.lstrip()[:LONGEST_SEARCH]
        self._narrow()

    def go_to(self, place: int) -> None:
        self.place = max(0, min(place, len(self.shown) - 1))

    def next_faction(self, way: int) -> None:
        self.choose_faction(_after([None, *self.factions], self.faction, way))

    def next_kind(self, way: int) -> None:
        kinds = [kind for kind, count in self.counts.items() if count or kind in (None, self.kind)]
        self.choose_kind(_after(kinds, self.kind, way))

    def _narrow(self) -> None:
        found = matching(open_to(self._all, self.faction), self.search)
        self.counts: dict[str | None, int] = {None: len(found)}
        self.counts |= {
            kind: sum(entry.kind == kind for entry in found) for kind in PAGES[self.ruleset].kinds
        }
        self.shown, self.place = [entry for entry in found if self.kind in (None, entry.kind)], 0


def _after(options: Sequence[T], current: T, way: int) -> T:
    return options[(options.index(current) + way) % len(options)]
