"""Names as people type them: in any letter case, with stray spaces, and sometimes misspelt."""

import difflib
import os
import re
import unicodedata
from collections.abc import Iterable, Mapping
from functools import lru_cache
from pathlib import Path
from typing import TypeVar

from game.engine.errors import BadInput

T = TypeVar("T")
_MOST_LISTED = 14
_MOST_FOLDERS = 64
_LONGEST_QUOTED = 60
_LONGEST_COMPARED = 240
"""Putting a pile of accents in order takes time by the square of their number."""


def slug(name: str) -> str:
    """The form in which names are compared: `Yari  Ashigaru` and `yari_ashigaru` are `yari-ashigaru`."""
    return _slug(name.strip()[:_LONGEST_COMPARED])


@lru_cache(maxsize=4096)
def _slug(name: str) -> str:
    """The shipped files alone ask for 70,000 slugs, of a few hundred words."""
    plain = re.sub("['\u2019]", "", unicodedata.normalize("NFKC", name).casefold())
    return "-".join(re.findall(r"[^\s_\-\u200b\ufeff\u2010-\u2015]+", plain))


def tidied(name: str) -> str:
    """As it is shown: on one line, with each accent joined to its letter."""
    words = unicodedata.normalize("NFC", name[:_LONGEST_COMPARED]).split()
    return "".join(filter(str.isprintable, " ".join(words)))


def quoted(value: object) -> str:
    """Short and on one line, whatever the file held."""
    text = str(value)
    if not (shown := text[:_LONGEST_QUOTED]).isprintable():
        shown = "".join(letter if letter.isprintable() else "?" for letter in shown)
    return f"'{shown}...'" if len(text) > _LONGEST_QUOTED else f"'{shown}'"


def nearest(name: str, known: Iterable[str]) -> str | None:
    options = {slug(option): option for option in known}
    typed = slug(name[:_LONGEST_QUOTED])
    near = difflib.get_close_matches(typed, options, 1) or [o for o in options if typed and typed in o]
    return options[near[0]] if near else None


def suggestion(name: str, known: Iterable[str]) -> str:
    options = list(known)
    if near := nearest(name, options):
        return f"Did you mean '{near}'?"
    if not options:
        return "Remove it."
    more = ", ..." if len(options) > _MOST_LISTED else "."
    return f"Use one of: {', '.join(options[:_MOST_LISTED])}{more}"


def pick(name: str, known: Mapping[str, T], what: str, source: Path | str, place: str = "") -> T:
    wanted = slug(name)
    if wanted in known:
        return known[wanted]
    for option, value in known.items():
        if slug(option) == wanted:
            return value
    raise BadInput(source, f"there is no {what} {quoted(name)}", suggestion(name, known), place)


def existing(name: str, folder: Path) -> Path | None:
    """The file that `name` means from `folder`, even if Windows wrote it with `\\` or in another case."""
    # Merely asking Windows about a network path logs in to that server.
    if name.replace("\\", "/").strip().startswith("//") and folder != Path():
        return None
    try:
        if (folder / name).is_file():
            return folder / name
        path = folder / os.path.expanduser(name.strip().replace("\\", "/"))  # noqa: PTH111
        path = path if len(path.parts) > _MOST_FOLDERS else _in_any_case(path)
        return path if path.is_file() else None
    except (OSError, ValueError):
        return None


def _in_any_case(path: Path) -> Path:
    if path.exists() or path.parent == path:
        return path
    folder = _in_any_case(path.parent)
    twins = (entry for entry in sorted(folder.iterdir()) if _folded(entry.name) == _folded(path.name))
    return next(twins, folder / path.name)


def _folded(name: str) -> str:
    """macOS keeps the accents of a file's name apart from their letters."""
    return unicodedata.normalize("NFC", name[:_LONGEST_COMPARED]).lower()


def find(
    name: str, shipped: Mapping[str, Path], what: str, beside: Path | None = None, place: str = ""
) -> Path:
    """A shipped id or a file. A relative path starts from the file `beside`, which named it."""
    ids = {slug(key): path for key, path in shipped.items()}
    typed = slug(name.replace("\\", "/"))
    folder = beside.absolute().parent if beside else Path()
    if path := ids.get(typed) or existing(name, folder):
        return path
    if re.search(r"\.\w{2,4}\s*$", name):
        remedy = "Check the name and the folder" + (", which starts from this file's." if beside else ".")
        if (bare := typed.rpartition(".")[0]) in ids:
            remedy = f"For the {what} that comes with the game, write '{bare}'."
        problem = f"there is no {what} file {quoted(name)}" if beside else "there is no such file"
    else:
        remedy = f"{suggestion(name, shipped)} Or give the path of a file."
        problem = f"there is no {what} {quoted(name)}" if beside else f"there is no such {what}"
    raise BadInput(beside or name or "''", problem, remedy, place)
