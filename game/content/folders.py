"""Where the game's own files are, and where the user's go."""

import os
import sys
from functools import cache
from pathlib import Path

import platformdirs

_PACKAGE = Path(__file__).resolve().parent.parent
# A wheel carries the data inside the package; a checkout keeps it beside the package.
_ROOT = _PACKAGE if (_PACKAGE / "assets").is_dir() else _PACKAGE.parent
ASSETS = _ROOT / "assets"
MAPS = _ROOT / "maps"
PORTABLE = "your-files"
"""A built program keeps the user's files in a folder of this name beside it, if it can."""


@cache
def _writable(folder: Path) -> bool:
    """Only trying tells: on Windows, a write-protected stick's permissions say that it can be written."""
    trial = folder / f".trial-{os.getpid()}"
    try:
        trial.mkdir(exist_ok=True)
        trial.rmdir()
    except OSError:
        return False
    return True


def _portable_home() -> Path | None:
    beside = Path(sys.executable).parent / PORTABLE
    return beside if getattr(sys, "frozen", False) and _writable(beside) else None


def _chosen_home() -> Path | None:
    chosen = os.environ.get("GUNBAI_HOME", "").strip()
    return Path(os.path.expanduser(chosen)) if chosen else _portable_home()  # noqa: PTH111 (Path's may raise)


def home() -> Path:
    return _chosen_home() or platformdirs.user_data_path("gunbai", appauthor=False)


def saves_folder() -> Path:
    return home() / "saves"


def clans_folder() -> Path:
    return home() / "clans"


def armies_folder() -> Path:
    return home() / "armies"


def maps_folder() -> Path:
    return home() / "maps"


def scenarios_folder() -> Path:
    return home() / "scenarios"


def printouts_folder() -> Path:
    return home() / "printouts"


def lab_folder() -> Path:
    return home() / "lab"


def crashes_folder() -> Path:
    return home() / "crashes"


def settings_path() -> Path:
    return home() / "settings.json"


def tally_path() -> Path:
    return home() / "tally.json"


def learnt_path() -> Path:
    return home() / "lessons.json"
