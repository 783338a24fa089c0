"""The player's preferences, kept as JSON in their own folder."""

import json
import os
from contextlib import suppress
from pathlib import Path
from typing import Any, Literal

import msgspec

from game.content.documents import convert, read_document
from game.content.filing import unused_path
from game.content.folders import settings_path
from game.engine.errors import BadInput
from game.engine.files import write_atomically

VERSION = 1
Pace = Literal["slow", "normal", "fast", "instant"]
Volume = Literal[0, 25, 50, 75, 100]
SPEEDS: dict[Pace, float] = {"slow": 0.6, "normal": 1.0, "fast": 2.2, "instant": float("inf")}
_FROM_A_NEWER = (
    "a newer Gunbai wrote it, so it is left as it is. The settings that this version knows are in use, "
    "and changes last until you quit."
)


class Settings(msgspec.Struct, forbid_unknown_fields=True):
    version: int = VERSION
    animation: Pace = "normal"
    ui_scale: Literal[100, 125, 150, 175, 200] | None = None
    fullscreen: bool = False
    volume: Volume = 75
    music_volume: Volume = 50
    camera_follows: bool = True
    edge_pan: bool = True
    reduced_motion: bool = False


def load_settings() -> tuple[Settings, str | None]:
    """The settings, with a message if the file could not be used as it is."""
    path = settings_path()
    try:
        written = _written(path)
        if _newer(path, written):
            return _understood(path, written), f"{path}: {_FROM_A_NEWER}"
        settings = convert(path, written, Settings)
        if not (settings.volume or any("music" in key.lower() for key in written)):
            # The file is from before there was music, when this one setting silenced the game.
            settings.music_volume = 0
        return settings, None
    except BadInput as error:
        kept = _set_aside(path) or path
        return Settings(), f"{error} The defaults are in use, and the file is kept as {kept.name}."


def save_settings(settings: Settings) -> None:
    """Never over a newer Gunbai's file, nor over one that is broken. Raises BadInput."""
    path = settings_path()
    try:
        written = _written(path)
        if _newer(path, written):
            return
        convert(path, written, Settings)
    except BadInput:
        if not _set_aside(path):
            problem = "it is broken, and cannot be moved aside to make way for the new settings"
            raise BadInput(path, problem, "They last until you quit. Mend or delete the file.") from None
    write_atomically(path, msgspec.json.format(msgspec.json.encode(settings)) + b"\n")


def _written(path: Path) -> dict[str, Any]:
    try:
        data = json.loads(read_document(path)) if os.path.lexists(path) else {}
    except json.JSONDecodeError as error:
        remedy = 'Write each setting as "key": value, with commas between them.'
        raise BadInput(
            path, f"this is not valid JSON ({error.msg})", remedy, f"line {error.lineno}"
        ) from None
    except (ValueError, RecursionError):
        raise BadInput(path, "a value is too long or too deeply nested", "Simplify it.") from None
    if not isinstance(data, dict):
        raise BadInput(path, "it holds no settings", 'Write them as {"key": value}.')
    return convert(path, data, dict[str, Any])


def _newer(path: Path, written: dict[str, Any]) -> bool:
    return convert(path, written.get("version", VERSION), int, "version") > VERSION


def _understood(path: Path, written: dict[str, Any]) -> Settings:
    known: dict[str, Any] = {}
    for key in written.keys() - {"version"}:
        with suppress(BadInput):
            convert(path, {key: written[key]}, Settings)
            known[key] = written[key]
    return convert(path, known, Settings)


def _set_aside(path: Path) -> Path | None:
    try:
        return path.rename(unused_path(path.parent, "broken settings", path.suffix))
    except OSError:
        return None
