"""Battle's rules for choosing an army."""

from collections.abc import Iterator
from pathlib import Path

from msgspec.structs import replace

from game.content.battle.prices import USUAL_MODELS
from game.content.battle.rosters import ROSTERS, Roster
from game.content.documents import entry, inside
from game.content.names import pick
from game.content.tabletop.armies import Armies, Line, Slot, check_allegiance
from game.engine.errors import BadInput
from game.rules.battle.profiles import Profile, Spell
from game.rules.battle.setup import Army, Models, Muster
from game.rules.factions import Faction

SPELLS_EACH = 3
_USUAL_KOKU = 330


class _Unit(Line, frozen=True):
    models: Models | None = None
    files: Models | None = None
    spells: tuple[str, ...] = ()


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
        check_allegiance(path, choice.name, choice.faction, faction, place)
    return Muster(profile.name, profile, models, files, spells)


def _spells(path: Path, unit: _Unit, profile: Profile, roster: Roster, place: str) -> tuple[Spell, ...]:
    if unit.spells and not profile.shugenja:
        raise BadInput(path, f"{profile.name} is not a shugenja", "Remove its spells.", place)
    spells = [pick(name, roster.spells, "spell", path, entry(place, i)) for i, name in enumerate(unit.spells)]
    if profile.shugenja and not len(spells) == len(set(spells)) == SPELLS_EACH:
        remedy = 'List three, such as spells = ["gale", "stone-skin", "still-mind"].'
        raise BadInput(path, "a shugenja has exactly three different spells", remedy, place)
    return tuple(spells)


def _slots(line: _Unit, unit: Muster, roster: Roster, faction: Faction) -> Iterator[Slot]:
    if unit.profile.shugenja or line.spells:
        spells = {id: spell for id, spell in roster.spells.items() if spell.faction in (None, faction.id)}
        yield Slot("spells", "Spells", spells, line.spells, SPELLS_EACH, (SPELLS_EACH, SPELLS_EACH))


def _objections(path: Path, army: Army, place: str) -> Iterator[BadInput]:
    shares = {
        "pieces that shoot": sum(unit.koku for unit in army.units if unit.profile.bow),
        "personalities": sum(unit.koku for unit in army.units if unit.profile.personality),
    }
    for what, koku in shares.items():
        if 3 * koku > army.koku:
            problem = f"{what} cost {koku} of the army's {army.koku} koku, which is over a third"
            remedy = f"Take fewer, or add {3 * koku - army.koku} koku of other pieces."
            yield BadInput(path, problem, remedy, place)


def _with_trait(army: Army, roster: Roster) -> Army:
    """An army that passes over all its faction's own pieces does not fight in its faction's way."""
    own = {id for id, profile in roster.pieces.items() if profile.faction == army.faction.id}
    hired = own and own.isdisjoint(unit.profile.id for unit in army.units)
    return replace(army, trait=None if hired else roster.traits.get(army.faction.id))


ARMIES = Armies(ROSTERS, _Unit, _muster, Army, _USUAL_KOKU, _objections, _with_trait, slots=_slots)
