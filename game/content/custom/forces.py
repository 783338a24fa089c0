"""The armies that a side may bring to a custom game."""

from pathlib import Path
from random import Random
from typing import Any, NamedTuple

from game.content.building import filled
from game.content.clans import find_clan
from game.content.custom.lines import line_of
from game.content.custom.references import Refer, faction_source
from game.content.documents import convert, read_toml
from game.content.names import find
from game.content.tabletop.armies import Armies, ArmyList
from game.content.tabletop.records import Row, amended


class Force(NamedTuple):
    """An army, with what a file must name to field it: its faction's id or file, and any extra roster."""

    army: Any
    faction: str | Path
    roster: Path | None = None

    def written(self, refer: Refer) -> Row:
        """In full, so that a scenario does not change when an army's own file does."""
        faction = self.faction if isinstance(self.faction, str) else refer(self.faction)
        roster = {"roster": refer(self.roster)} if self.roster else {}
        return {
            "name": self.army.name,
            "faction": faction,
            **roster,
            "units": list(map(line_of, self.army.units)),
        }


def force_of(army: Any, listed: ArmyList, path: Path) -> Force:
    """`army` was mustered from what is `listed` in the file at `path`."""
    roster = find(listed.roster, {}, "roster", path) if listed.roster else None
    return Force(army, faction_source(army.faction, listed.faction, path), roster)


def read_force(armies: Armies[Any, Any, Any], army: Any, name: str, beside: Path | None = None) -> Force:
    path = find(name, armies.files(), "army", beside)
    return force_of(army, convert(path, read_toml(path), ArmyList), path)


def forces_of(armies: Armies[Any, Any, Any], faction: str) -> list[Force]:
    """Those that are ready-made, and the user's own."""
    clan = find_clan(faction)
    ready = armies.ready_made(clan) | armies.users(clan.faction)
    return [read_force(armies, listed.army, name) for name, listed in ready.items()]


def random_force(ruleset: str, faction: str, points: int, rng: Random) -> Force:
    """`faction` is an id or a path."""
    army = filled(ruleset, faction, points, rng).army
    return Force(amended(army, name=f"{army.faction.name} Muster"), army.faction.id)
