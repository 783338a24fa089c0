"""A faction with the rosters and armies that a user keeps beside it."""

import re
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from msgspec import Struct

from game.content.documents import convert, read_toml
from game.content.factions import faction_files, read_faction, shipped_factions
from game.content.folders import clans_folder
from game.content.kinds import Kind, kind_of, ruleset_of
from game.content.names import existing, find, quoted, slug
from game.engine.errors import BadInput
from game.engine.files import read_text
from game.rules.factions import Faction

_DEPTH = 3
"""A clan's files are in its folder or at most two folders further in, as in battle/armies."""
_HAS_AN_ID = re.compile(r"\bid\W*=", re.IGNORECASE)
_FIELDED_IN = "battle", "horde"
"""A Campaign roster names pieces that are kept in these neighbouring folders."""


class Clan(NamedTuple):
    """A shipped faction has no `files`, since its rosters and armies are among the shipped ones."""

    faction: Faction
    files: tuple[tuple[Kind, str, Path], ...] = ()

    def own(self, kind: Kind, ruleset: str) -> list[Path]:
        return [path for *label, path in self.files if label == [kind, ruleset]]


class _Names(Struct):
    id: str = ""
    faction: str = ""


def find_clan(name: str, beside: Path | None = None, place: str = "") -> Clan:
    """By its id, shipped or the user's, or by the path of its faction file or its folder."""
    if faction := shipped_factions().get(slug(name)):
        return Clan(faction)
    return read_clan(locate_clan(name, beside, place), beside)


def locate_clan(name: str, beside: Path | None = None, place: str = "") -> Path:
    """Its faction file or its folder."""
    known = faction_files()
    for entry in users_clans():
        known = {slug(entry.stem): entry} | dict.fromkeys(_factions_at(entry), entry) | known
    if beside:
        for folder in reversed(beside.absolute().parents[:_DEPTH]):
            known |= _factions_at(folder)
    else:
        with suppress(OSError):
            if name.strip() and slug(name) not in known and (folder := Path(name)).is_dir():
                return folder
    return find(name, known, "faction", beside, place)


def users_clans() -> list[Path]:
    """The folders in the user's folder of clans, and the files there that may be factions."""
    try:
        entries = sorted(path for path in clans_folder().iterdir() if not path.name.startswith("."))
    except OSError:
        return []
    return [path for path in entries if path.is_dir() or (_is_toml(path) and _may_be_a_faction(path))]


def read_clan(path: Path, named_in: Path | None = None) -> Clan:
    """From its faction file, or from a folder that holds one. `named_in` is a file that names the clan."""
    whole_folder = path.is_dir()
    path = _only_faction(path) if whole_folder else path
    faction, folder = read_faction(path), path.absolute().parent
    whole_folder |= folder.parent == clans_folder().absolute() or slug(folder.name) == faction.id
    if not whole_folder:
        # A folder that is not the clan's alone may hold anything, so only files that speak of it are read.
        branches = [each for each in (named_in or folder).absolute().parents if each.parent == folder]
        branches += [folder / ruleset for ruleset in _FIELDED_IN]
        near = [*_tomls(folder), *(file for each in branches for file in _tomls_down(each, _DEPTH - 1))]
        files = [file for file in dict.fromkeys(near) if _mentions(file, faction)]
    elif twin := shipped_factions().get(faction.id):
        raise id_taken(path, twin)
    else:
        files = _tomls_down(folder, _DEPTH)
    return Clan(faction, tuple(_belongings(files, path, faction, whole_folder)))


def id_taken(path: Path, twin: Faction) -> BadInput:
    problem = f"{twin.name} has the id {quoted(twin.id)} already"
    return BadInput(path, problem, "Choose another in the faction file.", "id")


def _belongings(
    files: list[Path], home: Path, faction: Faction, whole_folder: bool
) -> Iterator[tuple[Kind, str, Path]]:
    for file in files:
        if (kind := kind_of(file)) not in ("roster", "army"):
            continue
        named = convert(file, read_toml(file), _Names).faction
        target = existing(named, file.parent)
        if slug(named) == faction.id or (target and target.samefile(home)):
            yield kind, ruleset_of(file), file
        elif whole_folder:
            owner = quoted(named) if named else "no faction"
            problem = f"this {kind} is in the folder of {quoted(faction.id)}, but is for {owner}"
            raise BadInput(file, problem, f'Write faction = "{faction.id}", or move the file.', "faction")


def _only_faction(folder: Path) -> Path:
    found = [path for path in _tomls(folder) if kind_of(path) == "faction"]
    if len(found) != 1:
        problem = f"this folder has {f'{len(found)} faction files' if found else 'no faction file'}"
        raise BadInput(folder, problem, "Give a clan's folder one, with its id, name, colours and crest.")
    return found[0]


def _factions_at(entry: Path) -> dict[str, Path]:
    """By id. A file that cannot be read is passed over here, and refused when its clan is chosen."""
    found = {}
    for path in _tomls(entry) if entry.is_dir() else [entry]:
        with suppress(BadInput):
            # Each army in a folder looks here for its faction, so the others are not parsed.
            if _HAS_AN_ID.search(read_text(path)) and kind_of(path) == "faction":
                found[slug(convert(path, read_toml(path), _Names).id)] = path
    return found


def _may_be_a_faction(path: Path) -> bool:
    try:
        return kind_of(path) == "faction"
    except BadInput:
        return True


def _mentions(path: Path, faction: Faction) -> bool:
    with suppress(BadInput):
        lines = map(slug, read_text(path).splitlines())
        return any(line.startswith("faction") and faction.id in line for line in lines)
    return False


def _is_toml(path: Path) -> bool:
    return path.suffix.lower() == ".toml" and not path.name.startswith(".")


def _tomls(folder: Path, pattern: str = "*") -> list[Path]:
    return sorted(filter(_is_toml, folder.glob(pattern)))


def _tomls_down(folder: Path, levels: int) -> list[Path]:
    return [file for depth in range(levels) for file in _tomls(folder, "*/" * depth + "*")]
