"""Copies a built folder elsewhere and plays a game in it, with no Python in reach. Only for Linux."""

import argparse
import json
import os
import shutil
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

import numpy as np

from game.art.sounds.music import PEAK as MUSIC_PEAK
from game.cli.main import COMMANDS
from game.content.folders import PORTABLE
from game.modes.registry import EQUAL_SIDES

_PROJECT = Path(__file__).resolve().parents[1]
_PATIENCE = 90
"""The seconds for which a game may stand still."""
_NOBODY = 65534


def _require(holds: object, fault: str) -> None:
    if not holds:
        sys.exit(f"The build failed its trial: {fault}")


@contextmanager
def _virtual_display(number: int | None) -> Iterator[str]:
    options = "-displayfd", "1", "-screen", "0", "1280x720x24", "-nolisten", "tcp", "-noreset"
    command = "Xvfb", *([] if number is None else [f":{number}"]), *options
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as server:
        try:
            yield f":{server.stdout.readline().strip()}"
        finally:
            server.terminate()


def _foreign_files(process: int, folder: Path) -> tuple[int, set[str]]:
    """How many processes the game has, and the files of any other Python that they have loaded."""
    children = (path.read_text().split() for path in Path(f"/proc/{process}/task").glob("*/children"))
    family = [process, *(child for some in children for child in some)]
    lines = (line for each in family for line in Path(f"/proc/{each}/maps").read_text().splitlines())
    files = {line[line.index("/") :] for line in lines if "/" in line}
    return len(family), {
        file for file in files if "python" in file.lower() and not file.startswith(str(folder))
    }


def _saved(home: Path) -> tuple[Path | None, dict[str, Any]]:
    for path in home.glob("saves/*.json"):
        with suppress(FileNotFoundError):
            return path, json.loads(path.read_bytes())
    return None, {"log": [], "snapshot": {}}


class Trial:
    def __init__(self, folder: Path, account: Path, display: str, pictures: Path | None) -> None:
        self.folder, self.account, self._display, self._pictures = folder, account, display, pictures

    def start(self, *arguments: object, **variables: str) -> subprocess.Popen[str]:
        """As `env -i` would. Root gives way to nobody, since it can write even to what is read-only."""
        bare = {"PATH": "/nonexistent", "HOME": str(self.account), "DISPLAY": self._display}
        user = {"user": _NOBODY, "group": _NOBODY, "extra_groups": []} if os.geteuid() == 0 else {}
        command = [self.folder / "gunbai", *map(str, arguments)]
        pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
        return subprocess.Popen(command, env=bare | variables, cwd=self.account, **pipes, **user)

    def run(self, *arguments: object) -> str:
        with self.start(*arguments) as program:
            output, errors = program.communicate()
        _require(program.returncode == 0 and "Traceback" not in errors, f"gunbai {arguments} said: {errors}")
        return output.strip()

    def _on_the_display(self, *command: object) -> None:
        subprocess.run([*map(str, command)], env=os.environ | {"DISPLAY": self._display}, check=True)

    def _photograph(self, name: str) -> None:
        if self._pictures:
            self._pictures.mkdir(parents=True, exist_ok=True)
            time.sleep(3)
            self._on_the_display("import", "-window", "root", self._pictures / f"{name}.png")

    def _press_until(self, keys: str, home: Path, done: Callable[[dict[str, Any]], object]) -> None:
        length, moved = 0, time.monotonic()
        while not done(save := _saved(home)[1]):
            if len(save["log"]) != length:
                length, moved = len(save["log"]), time.monotonic()
            if stuck := time.monotonic() - moved > _PATIENCE:
                self._photograph("stuck")
            _require(not stuck, f"the game stood still after {length} answers")
            self._on_the_display("xdotool", "mousemove", 640, 20, "key", "--delay", 400, *keys.split())

    @contextmanager
    def window(self, home: Path, **variables: str) -> Iterator[int]:
        with self.start(**variables) as game:
            try:
                yield game.pid
            finally:
                game.terminate()
                errors = game.communicate()[1]
                print(errors, end="", file=sys.stderr)
        _require(not (errors or game.returncode or any(home.glob("crashes/*"))), "the game met a fault")

    def commands(self) -> None:
        print(self.run("--version"))
        for command in COMMANDS:
            self.run(command, "--help")
        for scenario in EQUAL_SIDES.values():
            self.run("simulate", scenario, "--games", 2, "--jobs", 2, "--players", "rush,rush")
        print("Every command loads, and worker processes play each ruleset.")

    def whole_game(self) -> None:
        """From the title screen, taking the hint for every order."""
        home = self.folder / PORTABLE
        (home / "settings.json").write_text('{"animation": "instant", "volume": 100, "music_volume": 100}')
        tape = home / "sound.raw"
        with self.window(home, SDL_AUDIODRIVER="disk", SDL_DISKAUDIOFILE=str(tape)) as process:
            time.sleep(3)
            self._photograph("1-title")
            self._press_until("Return", home, lambda save: save["snapshot"].get("round"))
            self._photograph("2-deployed")
            self._press_until(
                "question u",
                home,
                lambda save: save["snapshot"]["round"] >= 3 or save["snapshot"].get("outcome"),
            )
            self._photograph("3-playing")
            processes, foreign = _foreign_files(process, self.folder)
            _require(not foreign, f"it loaded {foreign}")
            # The other two are the window and multiprocessing's resource tracker.
            _require(processes >= 5, "the computer player, the painter and the kiln are not all running")
            self._press_until("question u", home, lambda save: save["snapshot"].get("outcome"))
            self._photograph("4-ended")
        path, save = _saved(home)
        _require(save["players"].count("human") == 1, f"the players were {save['players']}")
        left = [str(each.relative_to(self.account)) for each in self.account.rglob("*")]
        _require(not left, f"it left {left} in the user's account")
        print(f"A game of {' against '.join(save['players'])} ended:", self.run("replay", path, "--verify"))
        peak = abs(np.fromfile(tape, np.int16) / 32767).max()
        _require(
            MUSIC_PEAK < peak < 1, f"its sound, which should be neither missing nor clipped, peaked at {peak}"
        )
        print(f"Its sound peaked at {peak:.0%} of full scale.")

    def read_only(self) -> None:
        home = self.account / ".local/share/gunbai"
        subprocess.run(("chmod", "-R", "a-w", self.folder), check=True)
        try:
            with self.window(home, SDL_AUDIODRIVER="no-such-device"):
                self._press_until("Return", home, lambda save: save["snapshot"].get("round"))
                self._photograph("5-read-only")
        finally:
            subprocess.run(("chmod", "-R", "u+w", self.folder), check=True)
        print(
            "From a read-only folder with no sound device, a game begins and is saved in the user's account."
        )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "build", type=Path, nargs="?", default=_PROJECT / "dist/gunbai", help="default: dist/gunbai"
    )
    parser.add_argument("--pictures", type=Path, help="a folder for screenshots, which need ImageMagick")
    parser.add_argument("--display", type=int, help="the virtual display's number (default: a free one)")
    arguments = parser.parse_args()
    if not (arguments.build / "gunbai").is_file():
        sys.exit(f"{arguments.build}: there is no build here. Make one with tools/build.py.")
    needed = "Xvfb", "xdotool", *["import"] * bool(arguments.pictures)
    if missing := [program for program in needed if not shutil.which(program)]:
        sys.exit(f"Install {' and '.join(missing)} first.")
    with tempfile.TemporaryDirectory() as scratch, _virtual_display(arguments.display) as display:
        folder, account = Path(scratch, "My stick/Gunbai 軍配"), Path(scratch, "account")
        shutil.copytree(arguments.build, folder, ignore=shutil.ignore_patterns(PORTABLE))
        Path(scratch).chmod(0o755)
        for writable in folder / PORTABLE, account:
            writable.mkdir()
            writable.chmod(0o777)
        trial = Trial(folder, account, display, arguments.pictures)
        trial.commands()
        trial.whole_game()
        trial.read_only()


if __name__ == "__main__":
    main()
