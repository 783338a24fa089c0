"""How a scenario names the other files that it needs."""

import os
from collections.abc import Callable
from contextlib import suppress
from itertools import chain
from pathlib import Path

from game.content.atlas import shipped_id
from game.content.clans import find_clan
from game.content.factions import read_faction
from game.content.filing import file_stem, files_in, unused_path
from game.content.folders import ASSETS, home, scenarios_folder
from game.content.names import existing
from game.engine.errors import BadInput
from game.engine.files import read_bytes, write_atomically
from game.rules.factions import Faction

Refer = Callable[[Path], str]
_FOLDERS_UP = 3


def scenario_path(name: str) -> Path:
    return scenarios_folder().absolute() / f"{file_stem(name)}.toml"


def faction_source(faction: Faction, written: str, named_in: Path) -> str | Path:
    """Its id if that is enough to find it from anywhere, and otherwise its file."""
    with suppress(BadInput):
        if find_clan(faction.id).faction == faction:
            return faction.id
    folders = named_in.absolute().parents[:_FOLDERS_UP]
    nearby = (path for folder in folders for path in files_in(folder, ".toml"))
    for path in chain(filter(None, [existing(written, folders[0])]), nearby):
        with suppress(BadInput):
            if read_faction(path) == faction:
                return path
    return written


def _is_at_home(path: Path) -> bool:
    return Path(os.path.normpath(path.absolute())).is_relative_to(os.path.normpath(home().absolute()))


def lasting(path: Path) -> str:
    """A name that holds when the user's folder, or the game, is moved. It may copy a shipped roster."""
    if id := shipped_id(path):
        return id
    if path.resolve().is_relative_to(ASSETS):
        path = _copied(path, scenarios_folder() / "rosters")
    if _is_at_home(path):
        return Path(os.path.relpath(path, scenarios_folder())).as_posix()
    return path.resolve().as_posix()


def _copied(path: Path, folder: Path) -> Path:
    contents = read_bytes(path)
    if twin := next((each for each in files_in(folder, path.suffix) if read_bytes(each) == contents), None):
        return twin
    write_atomically(copy := unused_path(folder, path.stem, path.suffix), contents)
    return copy
