"""Naming, finding and writing the files in the user's folders."""

import os
import re
import unicodedata
from collections.abc import Iterator, Mapping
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
    """As a person would write it: a list of tables has one to a line."""
    lines = _section((), {"format": FORMAT, **contents})
    write_atomically(path, "\n".join((*lines, "")).encode())


def _section(keys: tuple[str, ...], table: Mapping[str, object]) -> Iterator[str]:
    sections = {key: value for key, value in table.items() if isinstance(value, Mapping) and len(keys) < 2}
    if keys and len(sections) < len(table):
        yield from ("", f"[{'.'.join(map(_key, keys))}]")
    for key, value in table.items():
        if isinstance(value, list | tuple) and any(isinstance(each, Mapping) for each in value):
            yield from (f"{_key(key)} = [", *(f"    {inline(each)}," for each in value), "]")
        elif key not in sections:
            yield f"{_key(key)} = {inline(value)}"
    for key, inner in sections.items():
        yield from _section((*keys, key), inner)


def inline(value: object) -> str:
    """As TOML, on one line."""
    if isinstance(value, Mapping):
        return f"{{ {', '.join(f'{_key(key)} = {inline(each)}' for key, each in value.items())} }}"
    if isinstance(value, list | tuple):
        return f"[{', '.join(map(inline, value))}]"
    return tomli_w.dumps({"key": value}).removeprefix("key = ").removesuffix("\n")


def _key(key: str) -> str:
    return key if re.fullmatch(r"[A-Za-z0-9_-]+", key) else inline(key)


def discard(path: Path) -> None:
    try:
        path.unlink(missing_ok=True)
    except OSError as error:
        raise BadInput(
            path, f"it cannot be deleted ({error.strerror})", "Check its folder's permissions."
        ) from None
