"""Army lists, and the rules for choosing one."""

from collections import Counter
from collections.abc import Sequence
from pathlib import Path
from typing import Annotated

from msgspec import Meta, Struct
from msgspec.structs import replace

from game.content.battle.rosters import FOLDER, RULESET, Roster, extended, shipped_roster
from game.content.documents import convert, entry, inside
from game.content.factions import load_faction
from game.content.names import find, pick, slug
from game.content.scenarios import Name, read_for
from game.content.terms import MAX_MODELS, check_models
from game.engine.errors import BadInput
from game.rules.battle.profiles import Profile, Spell
from game.rules.battle.setup import Army, Models, Muster
from game.rules.factions import Faction

SPELLS_EACH = 3
USUAL_MODELS = 6


class _Unit(Struct, forbid_unknown_fields=True):
    piece: str
    name: Name | None = None
    models: Models | None = None
    files: Models | None = None
    spells: tuple[str, ...] = ()


class ArmyList(Struct, forbid_unknown_fields=True):
    """An army as it is written, in a file of its own or in a scenario."""

    faction: str
    units: Annotated[tuple[_Unit, ...], Meta(min_length=1, max_length=MAX_MODELS)]
    name: Name | None = None
    roster: str | None = None
    ruleset: str = RULESET


def _files() -> dict[str, Path]:
    return {path.stem: path for path in sorted((FOLDER / "armies").glob("*.toml"))}


def shipped_armies() -> dict[str, Army]:
    return {name: load_army(name) for name in _files()}


def load_army(
    name_or_path: str, roster: Roster | None = None, beside: Path | None = None, place: str = ""
) -> Army:
    path = find(name_or_path, _files(), "army", beside, place)
    written = convert(path, read_for(RULESET, "army", path), ArmyList)
    return mustered(path, written, roster or shipped_roster())


def mustered(path: Path, written: ArmyList, roster: Roster, place: str = "") -> Army:
    faction = load_faction(written.faction, path, inside(place, "faction"))
    roster = extended(roster, written.roster, path, inside(place, "roster"))
    place = inside(place, "units")
    units = [_muster(path, unit, roster, faction, entry(place, i)) for i, unit in enumerate(written.units)]
    check_models(path, sum(unit.models for unit in units))
    army = Army(written.name or faction.name, faction, _named_apart(units))
    _check_third(path, army, [unit for unit in units if unit.profile.bow], "pieces that shoot", place)
    _check_third(path, army, [unit for unit in units if unit.profile.personality], "personalities", place)
    return army


def _muster(path: Path, unit: _Unit, roster: Roster, faction: Faction, place: str) -> Muster:
    profile = pick(unit.piece, roster.pieces, "piece", path, inside(place, "piece"))
    models = unit.models or (1 if profile.personality else USUAL_MODELS)
    if profile.personality and models != 1:
        problem = f"{profile.name} is a personality, which is one model"
        raise BadInput(path, problem, "Remove 'models'.", inside(place, "models"))
    files = unit.files or min(models, 3 if models <= 6 or models == 9 else 4)
    if files > models:
        problem = f"{files} files is wider than the unit's {models} models"
        raise BadInput(path, problem, f"Give at most {models}.", inside(place, "files"))
    spells = _spells(path, unit, profile, roster, inside(place, "spells"))
    chosen: tuple[Profile | Spell, ...] = (profile, *spells)
    for choice in chosen:
        if choice.faction not in (None, faction.id):
            problem = f"{choice.name} belongs to {choice.faction}, and this army to {faction.id}"
            raise BadInput(path, problem, "Choose a general one, or one of the army's own faction.", place)
    return Muster(" ".join((unit.name or profile.name).split()), profile, models, files, spells)


def _spells(path: Path, unit: _Unit, profile: Profile, roster: Roster, place: str) -> tuple[Spell, ...]:
    if unit.spells and not profile.shugenja:
        raise BadInput(path, f"{profile.name} is not a shugenja", "Remove its spells.", place)
    spells = [pick(name, roster.spells, "spell", path, entry(place, i)) for i, name in enumerate(unit.spells)]
    if profile.shugenja and not len(spells) == len(set(spells)) == SPELLS_EACH:
        remedy = 'List three, such as spells = ["gale", "stone-skin", "still-mind"].'
        raise BadInput(path, "a shugenja has exactly three different spells", remedy, place)
    return tuple(spells)


def _named_apart(units: Sequence[Muster]) -> tuple[Muster, ...]:
    """A second Samurai becomes Samurai 2, so that a name always means one piece."""
    taken = {slug(unit.name) for unit in units}
    seen: Counter[str] = Counter()
    apart = []
    for unit in units:
        name = slug(unit.name)
        seen[name] += 1
        while seen[name] > 1 and f"{name}-{seen[name]}" in taken:
            seen[name] += 1
        apart.append(replace(unit, name=f"{unit.name} {seen[name]}") if seen[name] > 1 else unit)
    return tuple(apart)


def _check_third(path: Path, army: Army, units: Sequence[Muster], what: str, place: str) -> None:
    koku = sum(unit.koku for unit in units)
    if 3 * koku > army.koku:
        problem = f"{what} cost {koku} of the army's {army.koku} koku, which is over a third"
        remedy = f"Take fewer, or add {3 * koku - army.koku} koku of other pieces."
        raise BadInput(path, problem, remedy, place)
