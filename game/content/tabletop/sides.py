"""A side of a scenario, as it is written and as it is played by another faction."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, NamedTuple

from game.content.clans import Clan
from game.content.names import pick, slug
from game.content.scenarios import NAME_IN_BRACES
from game.content.tabletop.armies import Armies, Listed
from game.content.tabletop.levies import Levies, Levy
from game.content.tabletop.records import AnyArmy, amended

_NEAR_ENOUGH = 0.08
"""The share by which a ready-made army may differ in cost from the one that it replaces."""


class Pick(NamedTuple):
    """A faction's id or path, and one of its ready-made armies if the usual one is not wanted."""

    faction: str
    army: str | None = None


class Cast(NamedTuple):
    """An army, and by the name of each unit that was written, the unit that plays its part."""

    army: Any
    parts: Mapping[str, Any]


@dataclass(frozen=True)
class Side:
    """`army` has its fixed places. `id` is its name as a ready-made army, if it is one."""

    armies: Armies[Any, Any, Any]
    levies: Levies[Any]
    path: Path
    army: Any
    roster: Any
    id: str | None
    kept: frozenset[str]
    """The units that the story needs, whoever plays."""
    limit: int | None

    def as_written(self) -> Cast:
        return Cast(self.army, {unit.name: unit for unit in self.army.units})

    def is_own(self, clan: Clan) -> bool:
        return bool(clan.faction == self.army.faction)

    def alternatives(self, clan: Clan) -> list[str]:
        """The clan's ready-made armies that may be asked for in place of the usual one."""
        fit = self._fit(self.armies.ready_made(clan, self.roster))
        return [id for id in fit if id != self._usual(clan, fit)]

    def played_by(self, clan: Clan, wanted: str | None, enemies: Sequence[Any]) -> Cast:
        ready_made = self.armies.ready_made(clan, self.roster)
        fit = self._fit(ready_made)
        if (id := wanted or self._usual(clan, fit)) is None:
            return self._levied(clan, list(ready_made.values()), enemies)
        army = _apart_from(
            pick(id, fit, f"army of the {clan.faction.name} for this side called", self.path), enemies
        )
        _, forebears = self.levies.paired(self.army.units, army.units)
        places = (self.army.units[i].place for i in forebears)
        units = tuple(amended(unit, place=place) for unit, place in zip(army.units, places, strict=True))
        return self.given_to(amended(army, units=units))

    def given_to(self, army: Any) -> Cast:
        heirs, _ = self.levies.paired(self.army.units, army.units)
        parts = {old.name: army.units[j] for old, j in zip(self.army.units, heirs, strict=True)}
        return Cast(army, parts | {unit.name: unit for unit in army.units if unit.name in parts})

    def _fit(self, ready_made: Mapping[str, Listed[Any, Any]]) -> dict[str, Any]:
        """Only a ready-made army gives way to another, and only if the story needs none of its units."""
        if self.id is None or self.kept:
            return {}
        armies = {id: listed.army for id, listed in ready_made.items()}
        return {id: army for id, army in armies.items() if self.limit is None or army.koku <= self.limit}

    def _usual(self, clan: Clan, fit: Mapping[str, Any]) -> str | None:
        """Of those that cost about the same, a patrol for a patrol, and otherwise the nearest in cost."""
        if self.is_own(clan):
            return next((id for id, army in fit.items() if army.name == self.army.name), None)
        kind = Path(self.id or "").stem.rpartition("-")[2]
        gaps = {id: abs(army.koku / self.army.koku - 1) for id, army in fit.items()}
        near = [id for id, gap in gaps.items() if gap <= _NEAR_ENOUGH]
        return min(near, key=lambda id: (not Path(id).stem.endswith(kind), gaps[id]), default=None)

    def _levied(self, clan: Clan, ready_made: Sequence[Listed[Any, Any]], enemies: Sequence[Any]) -> Cast:
        faction, old = clan.faction, self.army
        roster = self.armies.rosters.of(clan, self.roster)
        for listed in ready_made:
            roster |= listed.roster
        levy = Levy(self.armies, self.levies, self.path, faction, roster, [each.army for each in ready_made])
        stand_ins = zip(old.units, levy.like(old.units, self.kept, enemies, self.limit), strict=True)
        units = [amended(new, place=was.place) for was, new in stand_ins]
        name = f"{faction.name} Levy" if self.id else old.name.replace(old.faction.name, faction.name)
        army = self.armies.assembled(name, faction, self.armies.named_apart(units), roster)
        army = _apart_from(army, [enemy for enemy in enemies if enemy.name not in self.kept])
        return Cast(army, {was.name: new for was, new in zip(old.units, army.units, strict=True)})


def _apart_from(army: Any, enemies: Sequence[Any]) -> Any:
    """So that a name in the log means one piece, even when a faction fights itself."""
    taken = {slug(enemy.name) for enemy in enemies}
    units = (amended(u, name=f"Rival {u.name}") if slug(u.name) in taken else u for u in army.units)
    return amended(army, units=tuple(units))


def retold(path: Path, briefing: str, written: Sequence[AnyArmy], casts: Sequence[Cast]) -> str:
    """With each faction or unit that is named in braces replaced by whoever plays its part."""
    factions = [cast.army.faction.name for cast in casts]
    if factions[0] == factions[1]:
        factions = [f"attacking {factions[0]}", f"defending {factions[1]}"]
    names: dict[str, str] = {}
    for army, cast, faction in zip(written, casts, factions, strict=True):
        parts = {name: unit.name for name, unit in cast.parts.items()}
        names = parts | {army.faction.name: faction} | names
    return NAME_IN_BRACES.sub(
        lambda found: pick(found[1], names, "faction or piece called", path, "briefing"), briefing
    )
