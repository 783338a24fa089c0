"""Faction files: a name, colours and a crest."""

from functools import cache
from pathlib import Path

from msgspec.structs import replace

from game.content.documents import convert, read_toml
from game.content.folders import ASSETS
from game.content.names import slug
from game.rules.factions import Faction


def faction_files() -> dict[str, Path]:
    return {path.stem: path for path in sorted((ASSETS / "factions").glob("*.toml"))}


def read_faction(path: Path) -> Faction:
    faction = convert(path, read_toml(path), Faction)
    return replace(faction, id=slug(faction.id))


_read_shipped = cache(read_faction)


def shipped_factions() -> dict[str, Faction]:
    return {name: _read_shipped(path) for name, path in faction_files().items()}
