"""The chits that any clan may muster, and what each faction changes or adds."""

from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from msgspec import Struct, to_builtins

from game.content.campaign import troops
from game.content.clans import Clan, find_clan
from game.content.documents import convert, inside
from game.content.factions import shipped_factions
from game.content.names import existing, slug
from game.content.skirmish.armies import ARMIES as WARBANDS
from game.content.tabletop.records import Row
from game.content.tabletop.rosters import Rosters, identified
from game.engine.errors import BadInput
from game.rules.campaign.icons import PRINTED, WEAPONS
from game.rules.campaign.setup import Kind, Special


class Ways(NamedTuple):
    """A faction's special effect, and its hero's warband."""

    special: Special | None = None
    warband: str | None = None


@dataclass(frozen=True)
class Roster:
    """A faction's own chit is kept under both ids, as crab-hero, and `ways` under the faction's."""

    pieces: dict[str, Kind] = field(default_factory=dict)
    ways: dict[str, Ways] = field(default_factory=dict)

    def __or__(self, other: "Roster") -> "Roster":
        return Roster(self.pieces | other.pieces, self.ways | other.ways)

    def kinds(self, faction: str) -> tuple[Kind, ...]:
        owners = None, faction
        by_id = {k.id: k for owner in owners for k in self.pieces.values() if k.faction == owner}
        return tuple(by_id.values())


class _File(Struct, forbid_unknown_fields=True):
    ruleset: str
    faction: str | None = None
    special: Special | None = None
    warband: str | None = None
    chits: dict[str, Row] = {}


def _parse(path: Path, data: Row, known: Roster) -> Roster:
    file = convert(path, data, _File)
    clan = None if file.faction is None else find_clan(file.faction, path, "faction")
    kinds = [_kind(path, key, row, known, clan) for key, row in file.chits.items()]
    if clan is None:
        if file.special or file.warband:
            raise BadInput(path, "a special or a warband belongs to a faction", "Add 'faction'.", "top level")
        return Roster({kind.id: kind for kind in kinds})
    ways = Ways(file.special, file.warband and _warband(path, file.warband))
    return Roster({f"{clan.faction.id}-{kind.id}": kind for kind in kinds}, {clan.faction.id: ways})


def _warband(path: Path, name: str) -> str:
    if slug(name) in WARBANDS.files():
        return slug(name)
    WARBANDS.read(name, None, path, "warband")
    return str(existing(name, path.absolute().parent))


def _kind(path: Path, key: str, row: Row, known: Roster, clan: Clan | None) -> Kind:
    """What it leaves unsaid is as on the general chit of that id."""
    place, general = inside("chits", key), to_builtins(known.pieces[key]) if key in known.pieces else {}
    row = identified(path, key, general | row, place) | ({"faction": clan.faction.id} if clan else {})
    kind = convert(path, row, Kind, place)
    for side, icons in ("veteran", kind.veteran), ("green", kind.green):
        if len({*icons} & {*PRINTED}) < len(icons) or len({*icons} & {*WEAPONS}) > 1:
            remedy = f"Give at most one weapon, and each icon once, from: {', '.join(PRINTED)}."
            raise BadInput(path, "no chit shows these icons", remedy, inside(place, side))
    for rules, armies in () if kind.ship else troops.ARMIES.items():
        if (troop := getattr(kind, rules)) is None:
            remedy = f'Name what it becomes on the table, as in {rules} = {{ piece = "samurai" }}.'
            raise BadInput(path, f"the key '{rules}' is missing", remedy, place)
        owner = clan or Clan(next(iter(shipped_factions().values())))
        troops.mustered(rules, troop, armies.rosters.of(owner), owner.faction, path, inside(place, rules))
    return kind


ROSTERS = Rosters("campaign", Roster(), _parse)
