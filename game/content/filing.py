"""Naming, finding and writing the files in the user's folders."""

import os
import re
import unicodedata
from collections.abc import Mapping
from itertools import count
from pathlib import Path

import tomli_w

from game.content.documents import FORMAT
from game.engine.errors import BadInput
from game.engine.files import write_atomically

_LONGEST_STEM = 120
"""In bytes, of which most file systems allow 255."""
_DEVICES = re.compile(r"con|prn|aux|nul|(com|lpt)\w")
"""Windows takes these for devices, whatever follows the dot."""


def file_stem(name: str) -> str:
    """The letters and digits of a name, in any script. It can name nothing outside its folder."""
    letters = unicodedata.normalize("NFC", name.lower())
    words = "".join(each if unicodedata.category(each)[0] in "LMN" else " " for each in letters).split()
    stem = "-".join(words).encode()[:_LONGEST_STEM].decode(errors="ignore").strip("-")
    return f"{stem}-1" if _DEVICES.fullmatch(stem) else stem or "untitled"


def unused_path(folder: Path, name: str, suffix: str) -> Path:
    stem = file_stem(name)
    paths = (folder / f"{stem}{f'-{number}' * (number > 1)}{suffix}" for number in count(1))
    return next(path for path in paths if not os.path.lexists(path))


def files_in(folder: Path, *suffixes: str) -> list[Path]:
    """In any letter case, and without the hidden twins that macOS leaves on a USB stick."""
    try:
        return sorted(p for p in folder.iterdir() if p.suffix.lower() in suffixes and p.name[0] != ".")
    except OSError:
        return []


def write_toml(path: Path, contents: Mapping[str, object]) -> None:
    write_atomically(path, tomli_w.dumps({"format": FORMAT, **contents}).encode())


def discard(path: Path) -> None:
    try:
        path.unlink(missing_ok=True)
    except OSError as error:
        raise BadInput(
            path, f"it cannot be deleted ({error.strerror})", "Check its folder's permissions."
        ) from None
