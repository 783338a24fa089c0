"""Where the game's own files are, and where the user's go."""

import os
from pathlib import Path

import platformdirs

_PACKAGE = Path(__file__).resolve().parent.parent
# A wheel carries the data inside the package; a checkout keeps it beside the package.
_ROOT = _PACKAGE if (_PACKAGE / "assets").is_dir() else _PACKAGE.parent
ASSETS = _ROOT / "assets"
MAPS = _ROOT / "maps"


def _chosen_home() -> Path | None:
    chosen = os.environ.get("GUNBAI_HOME", "").strip()
    return Path(os.path.expanduser(chosen)) if chosen else None  # noqa: PTH111 (Path's may raise)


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


def crashes_folder() -> Path:
    return home() / "crashes"


def settings_path() -> Path:
    return home() / "settings.json"


def cache_folder() -> Path:
    chosen = _chosen_home()
    return chosen / "cache" if chosen else platformdirs.user_cache_path("gunbai", appauthor=False)
