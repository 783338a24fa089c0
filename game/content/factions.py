"""Factions: the shipped ones by id, and a user's by path."""

from functools import cache
from pathlib import Path

from msgspec.structs import replace

from game.content.documents import convert, read_toml
from game.content.folders import ASSETS
from game.content.names import find, slug
from game.rules.factions import Faction


def _files() -> dict[str, Path]:
    return {path.stem: path for path in sorted((ASSETS / "factions").glob("*.toml"))}


def read_faction(path: Path) -> Faction:
    faction = convert(path, read_toml(path), Faction)
    return replace(faction, id=slug(faction.id))


_read_shipped = cache(read_faction)


def shipped_factions() -> dict[str, Faction]:
    return {name: _read_shipped(path) for name, path in _files().items()}


def load_faction(name_or_path: str, beside: Path | None = None, place: str = "") -> Faction:
    files = _files()
    path = find(name_or_path, files, "faction", beside, place)
    return _read_shipped(path) if path in files.values() else read_faction(path)
