"""The player's preferences, kept as JSON in their own folder."""

from typing import Literal

import msgspec

from game.content.folders import settings_path
from game.engine.errors import BadInput
from game.engine.files import read_text, write_atomically

Pace = Literal["slow", "normal", "fast", "instant"]
SPEEDS: dict[Pace, float] = {"slow": 0.6, "normal": 1.0, "fast": 2.2, "instant": float("inf")}


class Settings(msgspec.Struct):
    version: int = 1
    animation: Pace = "normal"
    ui_scale: Literal[100, 125, 150, 175, 200] | None = None
    fullscreen: bool = False
    volume: Literal[0, 25, 50, 75, 100] = 50
    camera_follows: bool = True
    edge_pan: bool = True


def load_settings() -> tuple[Settings, str | None]:
    """The settings, or the defaults with a message if the file is broken. It is then kept, renamed."""
    path = settings_path()
    if not path.exists():
        return Settings(), None
    try:
        return msgspec.json.decode(read_text(path), type=Settings), None
    except (BadInput, msgspec.MsgspecError, RecursionError) as error:
        problem = error.problem if isinstance(error, BadInput) else str(error)
    kept = path.with_suffix(".broken.json")
    try:
        path.replace(kept)
    except OSError:
        kept = path
    return Settings(), str(
        BadInput(path, problem, f"The defaults are in use, and the file is kept as {kept.name}.")
    )


def save_settings(settings: Settings) -> None:
    write_atomically(settings_path(), msgspec.json.format(msgspec.json.encode(settings)) + b"\n")
