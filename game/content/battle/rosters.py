"""Rosters: the equipment, pieces and spells from which armies are chosen."""

from dataclasses import dataclass, field
from pathlib import Path
from typing import Annotated

import msgspec
from msgspec import Meta, Struct

from game.content.battle.prices import price
from game.content.battle.traits import checked_trait
from game.content.documents import convert, entry, inside
from game.content.figures import pick_figure
from game.content.names import pick, slug
from game.content.pictures import pick_picture
from game.content.pricing import priced
from game.content.tabletop.records import Row
from game.content.tabletop.rosters import Rosters, identified, titled
from game.engine.errors import BadInput
from game.rules.battle.profiles import Down, Effect, Equipment, Mist, Profile, Push, Quake, Spell, Unravel
from game.rules.battle.vocabulary import Trait
from game.rules.battle.wording import spell_text

_Kit = Annotated[tuple[str, ...], Meta(max_length=10)]


@dataclass(frozen=True)
class Roster:
    equipment: dict[str, Equipment] = field(default_factory=dict)
    pieces: dict[str, Profile] = field(default_factory=dict)
    spells: dict[str, Spell] = field(default_factory=dict)
    traits: dict[str, Trait] = field(default_factory=dict)
    """By faction."""

    def __or__(self, other: "Roster") -> "Roster":
        return Roster(
            self.equipment | other.equipment,
            self.pieces | other.pieces,
            self.spells | other.spells,
            self.traits | other.traits,
        )


class _RosterFile(Struct, forbid_unknown_fields=True):
    ruleset: str
    faction: str | None = None
    equipment: dict[str, Row] = {}
    pieces: dict[str, Row] = {}
    spells: dict[str, Row] = {}
    trait: Trait | None = None


def _roster(path: Path, data: Row, base: Roster) -> Roster:
    file = convert(path, data, _RosterFile)
    faction = {"faction": file.faction} if file.faction else {}
    equipment = {key: _equipment(path, key, row) for key, row in file.equipment.items()}
    armoury = base.equipment | equipment
    pieces = {key: _piece(path, key, faction | row, armoury) for key, row in file.pieces.items()}
    spells = {key: _spell(path, key, faction | row) for key, row in file.spells.items()}
    return Roster(equipment, pieces, spells, _traits(path, file))


def _equipment(path: Path, key: str, row: Row) -> Equipment:
    place = inside("equipment", key)
    item = convert(path, {"name": titled(key)} | row, Equipment, place)
    picture = item.picture and pick_picture(item.picture, path, inside(place, "picture"))
    return msgspec.structs.replace(item, picture=picture)


def _traits(path: Path, file: _RosterFile) -> dict[str, Trait]:
    if file.trait is None:
        return {}
    if not file.faction:
        remedy = 'Name it at the top of the file, as faction = "its-id".'
        raise BadInput(path, "a trait belongs to a faction, and this roster has none", remedy, "trait")
    return {slug(file.faction): checked_trait(path, file.trait, "trait")}


def _piece(path: Path, key: str, row: Row, armoury: dict[str, Equipment]) -> Profile:
    place = inside("pieces", key)
    kit = inside(place, "equipment")
    names = convert(path, row.get("equipment", []), _Kit, kit)
    items = [pick(name, armoury, "equipment", path, entry(kit, i)) for i, name in enumerate(names)]
    row = identified(path, key, row, place) | {"equipment": msgspec.to_builtins(items)}
    profile = priced(path, row, Profile, price, place)
    ability = profile.ability and checked_trait(path, profile.ability, inside(place, "ability"))
    if profile.shugenja and not (profile.personality and profile.void):
        remedy = "Give it personality = true and a void of at least 1."
        raise BadInput(path, "a shugenja must be a personality with some Void", remedy, place)
    if profile.giant and not profile.personality:
        raise BadInput(path, "a giant must be a personality", "Give it personality = true.", place)
    figure = pick_figure(profile.figure, path, inside(place, "figure"))
    return msgspec.structs.replace(profile, figure=figure, ability=ability)


def _spell(path: Path, key: str, row: Row) -> Spell:
    place = inside("spells", key)
    spell = convert(path, identified(path, key, row, place), Spell, place)
    for i, effect in enumerate(spell.effects):
        if spell.target not in (targets := _targets(effect)):
            problem = f"this effect does not work with target = '{spell.target}'"
            remedy = f"Make the target {' or '.join(targets)}, or choose another effect."
            raise BadInput(path, problem, remedy, entry(inside(place, "effects"), i))
    picture = spell.picture and pick_picture(spell.picture, path, inside(place, "picture"))
    return msgspec.structs.replace(spell, picture=picture, text=spell.text or spell_text(spell.effects))


def _targets(effect: Effect) -> tuple[str, ...]:
    match effect:
        case Quake() | Mist():
            return ("point",)
        case Unravel():
            return ("spell",)
        case Down() | Push():
            return ("enemy",)
    return ("friend",)


ROSTERS = Rosters("battle", Roster(), _roster)
