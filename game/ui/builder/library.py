"""The armies on show: the user's own, and the ready-made ones, of one ruleset and any faction."""

from pathlib import Path
from typing import Any, NamedTuple

from game.content.building.shelf import Shelved, Unreadable, users_shelf
from game.content.playable import TABLES, playable_factions
from game.content.tabletop.records import amended
from game.engine.errors import BadInput
from game.rules.factions import Faction
from game.ui.catalogue.entries import ARMIES, Entry, Look, Rule
from game.ui.catalogue.index import PAGES
from game.ui.catalogue.plates import UNSWORN

_MOST_LISTED = 60


class Volume(NamedTuple):
    """`id` is what a scenario knows it by. One that cannot be read has no `army`."""

    path: Path
    id: str
    entry: Entry
    colours: Faction
    army: Any
    own: bool
    reasons: tuple[str, ...] = ()


class Library:
    def __init__(self, ruleset: str | None = None, chosen: Path | None = None) -> None:
        """With no ruleset, it opens at that of the army that was last worked on."""
        self._clans, self.broken = playable_factions()
        self.factions = {clan.faction.id: clan.faction for clan in self._clans}
        self.faction: str | None = None
        self.path, self._shelf = chosen, users_shelf()
        latest = (each.plan.ruleset for each in self._shelf if isinstance(each, Shelved))
        self.choose_ruleset(ruleset or next(latest, next(iter(TABLES))))

    @property
    def chosen(self) -> Volume | None:
        volumes = [*self.own, *self.ready_made]
        return next((volume for volume in volumes if volume.path == self.path), next(iter(volumes), None))

    def choose(self, volume: Volume) -> None:
        self.path = volume.path

    def step(self, way: int) -> None:
        if (volumes := [*self.own, *self.ready_made]) and self.chosen:
            self.choose(volumes[(volumes.index(self.chosen) + way) % len(volumes)])

    def choose_ruleset(self, ruleset: str) -> None:
        self.ruleset = ruleset
        self._list()

    def choose_faction(self, faction: str | None) -> None:
        self.faction = faction
        self._list()

    def reread(self) -> None:
        self._shelf = users_shelf()
        self._list()

    def count(self, ruleset: str) -> int:
        return sum(isinstance(each, Shelved) and each.plan.ruleset == ruleset for each in self._shelf)

    def _list(self) -> None:
        """A file that cannot be read is shown under any faction, since it has not said which is its own."""
        self.own: list[Volume] = []
        for each in self._shelf:
            if isinstance(each, Unreadable):
                self.own += [_unreadable(each)] * (each.ruleset in (None, self.ruleset))
            elif each.plan.ruleset == self.ruleset and self.faction in (None, each.quartermaster.faction.id):
                army, roster, reasons = each.review.army, each.quartermaster.roster, each.review.reasons
                self.own.append(
                    self._volume(each.path, str(each.path), army, roster, reasons)._replace(own=True)
                )
        files = TABLES[self.ruleset].armies.files()
        self.ready_made = [
            self._volume(files.get(id, Path(id)), id, army, clan.rosters[self.ruleset], [])
            for clan in self._clans
            if self.faction in (None, clan.faction.id)
            for id, army in clan.armies[self.ruleset].items()
        ]

    def _volume(self, path: Path, id: str, army: Any, roster: Any, reasons: list[str]) -> Volume:
        of_army = PAGES[self.ruleset].of_army
        assert of_army is not None
        entry = of_army(amended(army, units=army.units[:_MOST_LISTED]), roster)
        if more := army.units[_MOST_LISTED:]:
            entry = entry._replace(
                role=f"Army of {len(army.units):,} pieces",
                cost=f"{army.koku:,} {TABLES[self.ruleset].currency}",
                rules=(*entry.rules, Rule("", f"And {len(more):,} more.")),
            )
        entry = entry._replace(rules=(*(Rule("Not legal", reason) for reason in reasons), *entry.rules))
        return Volume(path, id, entry, army.faction, army, False, tuple(reasons))


def _unreadable(file: Unreadable) -> Volume:
    fault = file.fault
    # A whole path is one word, too long for a line.
    rules = (Rule("", str(BadInput(Path(fault.source).name, fault.problem, fault.remedy, fault.place))),)
    entry = Entry(ARMIES, file.path.name, "Cannot be read", None, Look("broken-scroll+fog"), rules=rules)
    return Volume(file.path, "", entry, UNSWORN, None, True, (str(file.fault),))
