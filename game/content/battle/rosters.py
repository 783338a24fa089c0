"""Rosters: the equipment, pieces and spells from which armies are chosen."""

from dataclasses import dataclass, field
from functools import cache
from pathlib import Path
from typing import Annotated, Any

import msgspec
from msgspec import Meta, Struct

from game.content.documents import convert, entry, inside, read_toml
from game.content.folders import ASSETS
from game.content.names import find, pick, slug
from game.content.scenarios import Name, read_for
from game.engine.errors import BadInput
from game.rules.battle.profiles import Down, Effect, Equipment, Mist, Profile, Push, Quake, Spell, Unravel

RULESET = "battle"
FOLDER = ASSETS / RULESET
FIGURES = (
    *("ashigaru", "ashigaru-archer", "samurai-archer", "samurai", "cavalry", "ronin", "scout", "goblin"),
    *("berserker", "naginata", "general", "duelist", "champion", "naginata-hero", "shugenja"),
    *("zombie", "orc-ninja", "goblin-archer", "goblin-chief", "skeleton", "guard", "bone-guard", "sorcerer"),
    *("wolf-rider", "baggage", "war-drum", "ogre", "golem", "oni", "titan"),
)
_Row = dict[str, Any]
_Kit = Annotated[tuple[str, ...], Meta(max_length=10)]


@dataclass(frozen=True)
class Roster:
    equipment: dict[str, Equipment] = field(default_factory=dict)
    pieces: dict[str, Profile] = field(default_factory=dict)
    spells: dict[str, Spell] = field(default_factory=dict)

    def __or__(self, other: "Roster") -> "Roster":
        return Roster(
            self.equipment | other.equipment, self.pieces | other.pieces, self.spells | other.spells
        )


class _RosterFile(Struct, forbid_unknown_fields=True):
    ruleset: str
    faction: str | None = None
    equipment: dict[str, _Row] = {}
    pieces: dict[str, _Row] = {}
    spells: dict[str, _Row] = {}


@cache
def shipped_roster() -> Roster:
    roster = Roster()
    # The general roster is first because the factions' pieces carry its equipment.
    for path in sorted((FOLDER / "rosters").glob("*.toml"), key=lambda path: (path.stem != "general", path)):
        roster |= _roster(path, read_toml(path), roster)
    return roster


def read_roster(path: Path) -> Roster:
    """What one file defines. Its pieces may also carry any shipped equipment."""
    return _roster(path, read_for(RULESET, "roster", path), shipped_roster())


def extended(roster: Roster, name: str | None, beside: Path, place: str) -> Roster:
    """With the extra roster that a file names, whose entries replace any of the same id."""
    if name is None:
        return roster
    path = find(name, {}, "roster", beside, place)
    return roster | _roster(path, read_for(RULESET, "roster", path), roster)


def _roster(path: Path, data: _Row, base: Roster) -> Roster:
    file = convert(path, data, _RosterFile)
    faction = {"faction": file.faction} if file.faction else {}
    equipment = {
        key: convert(path, {"name": _titled(key)} | row, Equipment, inside("equipment", key))
        for key, row in file.equipment.items()
    }
    armoury = base.equipment | equipment
    pieces = {key: _piece(path, key, faction | row, armoury) for key, row in file.pieces.items()}
    spells = {key: _spell(path, key, faction | row) for key, row in file.spells.items()}
    return Roster(equipment, pieces, spells)


def _titled(key: str) -> str:
    return key.replace("-", " ").title()


def _identified(path: Path, key: str, row: _Row, place: str) -> _Row:
    named = {"id": key, "name": convert(path, row.get("name", _titled(key)), Name, inside(place, "name"))}
    if "faction" in row:
        named["faction"] = slug(convert(path, row["faction"], str, inside(place, "faction")))
    return row | named


def _piece(path: Path, key: str, row: _Row, armoury: dict[str, Equipment]) -> Profile:
    place = inside("pieces", key)
    kit = inside(place, "equipment")
    names = convert(path, row.get("equipment", []), _Kit, kit)
    items = [pick(name, armoury, "equipment", path, entry(kit, i)) for i, name in enumerate(names)]
    row = _identified(path, key, row, place) | {"equipment": msgspec.to_builtins(items)}
    profile = convert(path, row, Profile, place)
    if profile.shugenja and not (profile.personality and profile.void):
        remedy = "Give it personality = true and a void of at least 1."
        raise BadInput(path, "a shugenja must be a personality with some Void", remedy, place)
    if not profile.koku + profile.koku_per_model:
        raise BadInput(path, "this piece costs nothing", "Give it a price of at least 1 koku.", place)
    figure = pick(profile.figure, {name: name for name in FIGURES}, "figure", path, inside(place, "figure"))
    return msgspec.structs.replace(profile, figure=figure)


def _spell(path: Path, key: str, row: _Row) -> Spell:
    place = inside("spells", key)
    spell = convert(path, _identified(path, key, row, place), Spell, place)
    for i, effect in enumerate(spell.effects):
        if spell.target not in (targets := _targets(effect)):
            problem = f"this effect does not work with target = '{spell.target}'"
            remedy = f"Make the target {' or '.join(targets)}, or choose another effect."
            raise BadInput(path, problem, remedy, entry(inside(place, "effects"), i))
    return spell


def _targets(effect: Effect) -> tuple[str, ...]:
    match effect:
        case Quake() | Mist():
            return ("point",)
        case Unravel():
            return ("spell",)
        case Down() | Push():
            return ("enemy",)
    return ("friend",)
