"""Builds a folder that runs the game with no Python installed, from anywhere."""

import argparse
import json
import shutil
import subprocess
import sys
import tempfile
from importlib.util import find_spec
from pathlib import Path

from building.licensing import parts_of, write_licences
from building.stick import misfits

from game.content.folders import PORTABLE

_PROJECT = Path(__file__).resolve().parents[1]
_RECIPE = _PROJECT / "tools/building"


def _freeze(scratch: Path) -> tuple[Path, list[Path]]:
    """The program's folder, and the files that went into it."""
    places = "--distpath", scratch, "--workpath", scratch / "work"
    if subprocess.run(
        (sys.executable, "-m", "PyInstaller", "--log-level", "WARN", *places, _RECIPE / "gunbai.spec")
    ).returncode:
        sys.exit("PyInstaller failed. Its reasons are above.")
    return scratch / "gunbai", [Path(name) for name in json.loads((scratch / "sources.json").read_bytes())]


def build(out: Path) -> None:
    """The user's files in an earlier build are kept."""
    with tempfile.TemporaryDirectory() as scratch:
        frozen, sources = _freeze(Path(scratch))
        parts = parts_of(sources, _PROJECT)
        write_licences(parts, frozen / "licences")
        shutil.copy(_RECIPE / "READ-ME.txt", frozen)
        (frozen / PORTABLE).mkdir()
        for stale in "_internal", "licences":
            shutil.rmtree(out / stale, ignore_errors=True)
        # Any link that is left becomes a copy.
        shutil.copytree(frozen, out, dirs_exist_ok=True)
    if faults := misfits(out):
        sys.exit("\n".join([f"{out} would not fit a USB stick. Rename or remove these:", *faults]))
    size = sum(file.stat().st_size for file in out.rglob("*") if file.is_file())
    print(
        f"Built {out}: {size / 1e6:.0f} MB, with the licences of {sum(bool(p.texts) for p in parts)} parts."
    )
    if missing := [part.name for part in parts if not part.texts]:
        print(f"No licence text was found for: {', '.join(missing)}. See docs/building.md.", file=sys.stderr)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "--out", type=Path, default=_PROJECT / "dist/gunbai", help="the folder (default: dist/gunbai)"
    )
    out = parser.parse_args().out
    if not find_spec("PyInstaller"):
        sys.exit('PyInstaller is not installed. Run: pip install -e ".[build]"')
    if out.exists() and not (out.is_dir() and ((out / "_internal").is_dir() or not any(out.iterdir()))):
        sys.exit(f"{out}: this holds something other than a build. Choose a new or empty folder with --out.")
    try:
        build(out)
    except OSError as error:
        sys.exit(f"{out}: it cannot be written ({error}). Check permissions and free space.")


if __name__ == "__main__":
    main()
