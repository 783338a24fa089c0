"""An army as its author has it so far, legal or not, and its way to and from a file."""

from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from game.content.building.listing import Comments, comments_in, listing
from game.content.clans import locate_clan
from game.content.documents import FORMAT, convert, entry
from game.content.factions import shipped_factions
from game.content.kinds import read_for, ruleset_of
from game.content.names import existing, slug
from game.content.playable import TABLES
from game.content.tabletop.armies import ArmyList, Line
from game.content.tabletop.quartermaster import Quartermaster
from game.engine.errors import BadInput
from game.engine.files import read_text


class Item(NamedTuple):
    line: Line
    comments: Comments = ()


class Plan(NamedTuple):
    """`faction` and `roster` are as a file would write them."""

    ruleset: str
    faction: str
    name: str | None = None
    points: int | None = None
    roster: str | None = None
    items: tuple[Item, ...] = ()
    comments: Comments = ()

    @property
    def lines(self) -> list[Line]:
        return [item.line for item in self.items]

    def text(self) -> str:
        keys = ("ruleset", "name", "faction", "roster", "points")
        return listing(
            {"format": FORMAT} | {key: getattr(self, key) for key in keys}, self.comments, self.items
        )

    def quartermaster(self, path: Path) -> Quartermaster:
        """As if it were in that file; raises BadInput if its faction or roster cannot be found from there."""
        table, heading = TABLES[self.ruleset], ArmyList(self.faction, (), roster=self.roster)
        faction, roster = table.armies.sources(path, heading, table.armies.rosters.shipped())
        return Quartermaster(table.armies, table.levies, faction, roster)

    def moved(self, old: Path, new: Path) -> "Plan":
        """With what it names still to be found from a file in another folder."""
        faction, roster = self.faction, self.roster
        if slug(faction) not in shipped_factions():
            home = locate_clan(faction, old).resolve()
            faction = self.faction if _leads_to(self.faction, new, home) else home.as_posix()
        if roster and old.parent != new.parent and (found := existing(roster, old.absolute().parent)):
            roster = found.resolve().as_posix()
        return self._replace(faction=faction, roster=roster)


def _leads_to(faction: str, beside: Path, home: Path) -> bool:
    with suppress(BadInput):
        found = locate_clan(faction, beside).resolve()
        return found in (home, home.parent)
    return False


def read_plan(path: Path) -> Plan:
    """It need not be legal, but every key must be one that an army has; raises BadInput."""
    if (ruleset := ruleset_of(path)) not in TABLES:
        remedy = f"Name one that has: {', '.join(TABLES)}."
        raise BadInput(path, f"{ruleset} has no army files", remedy, "ruleset")
    written = convert(path, read_for(ruleset, "army", path), ArmyList)
    kind = TABLES[ruleset].armies.line
    lines = [convert(path, row, kind, entry("units", i)) for i, row in enumerate(written.units)]
    comments, remarks = comments_in(read_text(path), len(lines))
    items = tuple(map(Item, lines, remarks))
    return Plan(ruleset, written.faction, written.name, written.points, written.roster, items, comments)
