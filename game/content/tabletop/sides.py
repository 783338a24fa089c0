"""A side of a scenario, as it is written and as it is played by another faction."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from random import Random
from typing import Any, NamedTuple

from game.content.clans import Clan
from game.content.names import pick, slug
from game.content.tabletop.armies import Armies, Listed
from game.content.tabletop.filling import fill
from game.content.tabletop.levies import Levies, Levy
from game.content.tabletop.quartermaster import Quartermaster
from game.content.tabletop.records import AnyArmy, amended
from game.engine.errors import BadInput

LEVY, MATCHED = "levy", "matched"
"""In place of a ready-made army's id. A matched army is filled to the cost of its enemy."""
_NEAR_ENOUGH = 0.15
"""The share by which a ready-made army may differ in cost from the one that it replaces."""


class Pick(NamedTuple):
    """A faction's id or path, and LEVY or an army's id or path if the usual one is not wanted."""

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

    def options(self, clan: Clan) -> dict[str | None, str | None]:
        """What a `Pick` may name as its army, with the name of each that is ready-made or the user's."""
        options = self._ready(clan) | {id: army.name for id, army in self._users(clan).items()}
        # Only a user's army can be far from the cost that the scenario was written for.
        return options | {MATCHED: _matched_name(clan)} if self.armies.users() and not self.kept else options

    def _ready(self, clan: Clan) -> dict[str | None, str | None]:
        names: dict[str | None, str | None] = {id: army.name for id, army in self._fit(clan).items()}
        if not self.is_own(clan):
            return names | {LEVY: None}
        if self.army.name not in names.values():
            return {None: None, **names}
        return names | {LEVY: None} if self.is_plain(clan) else names

    def is_plain(self, clan: Clan) -> bool:
        """Whether it is a ready-made army that passes over its faction's own pieces, to match the enemy's."""
        names = [army.name for army in self._fit(clan).values()]
        return self.army.name in names and not _in_character(self.army)

    def usual(self, clan: Clan) -> tuple[str, float]:
        """The army that the clan would bring, and its cost as a share of what is written."""
        fit, own_kind = self._fit(clan), _kind(self.id or "")
        shares = {id: army.koku / self.army.koku for id, army in fit.items() if _in_character(army)}
        kinds = Counter(map(_kind, self.armies.shipped()))
        best = max(
            (id for id, share in shares.items() if abs(share - 1) <= _NEAR_ENOUGH),
            key=lambda id: (_kind(id) == own_kind, kinds[_kind(id)], -abs(shares[id] - 1)),
            default=None,
        )
        return (best, shares[best]) if best else (LEVY, 1.0)

    def played_by(self, clan: Clan, id: str, enemies: Sequence[Any]) -> Cast:
        if id == LEVY:
            return self._levied(clan, enemies)
        fit = self._fit(clan)
        if id not in fit:
            fit |= self._users(clan)
        army = apart_from(
            pick(id, fit, f"army of the {clan.faction.name} for this side called", self.path), enemies
        )
        return self._in_its_places(army)

    def matched(self, clan: Clan, points: int, enemies: Sequence[Any]) -> Cast:
        roster = self.armies.rosters.of(clan, self.roster)
        quartermaster = Quartermaster(self.armies, self.levies, clan.faction, roster)
        lines = fill(quartermaster, points, Random(points))
        if not (review := quartermaster.review(lines, points, _matched_name(clan))).legal:
            problem = f"the {clan.faction.name} have no army that costs as little as {points:,}"
            raise BadInput(self.path, problem, "Choose another army for one side.")
        return self._in_its_places(apart_from(review.army, enemies))

    def _in_its_places(self, army: Any) -> Cast:
        _, forebears = self.levies.paired(self.army.units, army.units)
        places = (self.army.units[i].place for i in forebears)
        units = tuple(amended(unit, place=place) for unit, place in zip(army.units, places, strict=True))
        return self.given_to(amended(army, units=units))

    def given_to(self, army: Any) -> Cast:
        heirs, _ = self.levies.paired(self.army.units, army.units)
        parts = {old.name: army.units[j] for old, j in zip(self.army.units, heirs, strict=True)}
        return Cast(army, parts | {unit.name: unit for unit in army.units if unit.name in parts})

    def _fit(self, clan: Clan) -> dict[str, Any]:
        """Only a ready-made army gives way to another, and only if the story needs none of its units."""
        if self.id is None or self.kept:
            return {}
        return self._affordable(self.armies.ready_made(clan, self.roster))

    def _users(self, clan: Clan) -> dict[str, Any]:
        """A player's own army may play any part, unless the story needs one of the written units."""
        return {} if self.kept else self._affordable(self.armies.users(clan.faction, self.roster))

    def _affordable(self, lists: Mapping[str, Listed[Any, Any]]) -> dict[str, Any]:
        armies = {id: listed.army for id, listed in lists.items()}
        return {id: army for id, army in armies.items() if self.limit is None or army.koku <= self.limit}

    def _levied(self, clan: Clan, enemies: Sequence[Any]) -> Cast:
        faction, old = clan.faction, self.army
        ready_made = self.armies.ready_made(clan, self.roster).values()
        roster = self.armies.rosters.of(clan, self.roster)
        for listed in ready_made:
            roster |= listed.roster
        levy = Levy(self.armies, self.levies, self.path, faction, roster, [each.army for each in ready_made])
        stand_ins = zip(old.units, levy.like(old.units, self.kept, enemies, self.limit), strict=True)
        units = [amended(new, place=was.place) for was, new in stand_ins]
        name = f"{faction.name} Levy" if self.id else old.name.replace(old.faction.name, faction.name)
        army = self.armies.assembled(name, faction, self.armies.named_apart(units), roster)
        army = apart_from(army, [enemy for enemy in enemies if enemy.name not in self.kept])
        return Cast(army, {was.name: new for was, new in zip(old.units, army.units, strict=True)})


def _matched_name(clan: Clan) -> str:
    return f"Matched {clan.faction.name} Army"


def _kind(id: str) -> str:
    """Such as host or patrol."""
    return Path(id).stem.rpartition("-")[2]


def _in_character(army: AnyArmy) -> bool:
    return any(unit.profile.faction == army.faction.id for unit in army.units)


def apart_from(army: Any, enemies: Sequence[Any]) -> Any:
    """So that a name in the log means one piece, even when a faction fights itself."""
    taken = {slug(enemy.name) for enemy in enemies}
    units = (amended(u, name=f"Rival {u.name}") if slug(u.name) in taken else u for u in army.units)
    return amended(army, units=tuple(units))
