import json
import os
import subprocess
import sys
from pathlib import Path
from unittest.mock import create_autospec

import pytest

import game.ui
from game.cli.main import main
from game.lab.games import Series
from game.lab.simulation import simulate

ROOT = Path(__file__).parents[2]
SMALL_BATTLE = """
ruleset = "battle"
name = "[bold]Ford[/] of 侍"
map = "template"
rounds = 2
attacker.faction = "crane"
attacker.units = [{ piece = "samurai", models = 14 }, { piece = "scouts", models = 3 }]
defender = { faction = "crab", units = [{ piece = "samurai" }] }
""".replace('"template"', json.dumps((ROOT / "maps/template.tmx").as_posix()))


class Gunbai:
    """Runs the command in this process, and holds it to the promises that every command makes."""

    def __init__(self, capsys):
        self.capsys = capsys

    def text(self, *words):
        code = main([str(word) for word in words])
        out, err = self.capsys.readouterr()
        assert (code, err) == (0, "")
        return out

    def json(self, *words):
        return json.loads(self.text(*words, "--json"))

    def error(self, *words, code=1):
        actual = main([str(word) for word in words])
        out, err = self.capsys.readouterr()
        assert (actual, out, err.count("\n")) == (code, "", 1), err
        return err


@pytest.fixture
def gunbai(capsys, monkeypatch):
    monkeypatch.delenv("GUNBAI_DEBUG", raising=False)
    return Gunbai(capsys)


@pytest.fixture
def start():
    """Starts Python in a process of its own."""
    started = []

    def start(*words, env=(), **settings):
        settings = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, **settings}
        command = [sys.executable, *map(str, words)]
        started.append(subprocess.Popen(command, cwd=ROOT, env=os.environ | dict(env), **settings))
        return started[-1]

    yield start
    for process in started:
        process.kill()
        process.wait()


@pytest.fixture(scope="session")
def scenario(tmp_path_factory):
    path = tmp_path_factory.mktemp("cli") / "ford.toml"
    path.write_text(SMALL_BATTLE, encoding="utf-8")
    return path


@pytest.fixture(scope="session")
def recorded(scenario):
    """The report of one game, and its save."""
    report = simulate(Series(str(scenario), ("rush", "random"), record=scenario.parent))
    return report, scenario.parent / "game-0001.json"


@pytest.fixture
def save(recorded):
    return recorded[1]


@pytest.fixture
def altered(save, tmp_path):
    def altered(**changes):
        path = tmp_path / "altered.json"
        path.write_text(json.dumps(json.loads(save.read_bytes()) | changes))
        return path

    return altered


class _Launch:
    def menu(self): ...
    def play(self, mode, match, players, seed, notice=None, save=None): ...
    def watch(self, mode, save): ...
    def picture(self, mode, match, players, size): ...


@pytest.fixture
def window(monkeypatch):
    """Stands in for the window, and records how it was called."""
    launch = create_autospec(_Launch, instance=True)
    launch.picture.return_value = b"a picture"
    monkeypatch.setattr(game.ui, "launch", launch, raising=False)
    return launch
