"""The manual is true of the game."""

import re
from pathlib import Path

import pytest

from game import api
from game.ui.play import transport
from game.ui.play.game_menu import KEYS

ROOT = Path(__file__).parent.parent
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def page(name):
    return (ROOT / name).read_text(encoding="utf-8")


def test_the_python_example_plays_a_game_and_saves_it(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    names = {}
    exec(re.search(r"```python\n(.*?)```", page("docs/python.md"), re.DOTALL)[1], names)
    assert names["save"].digest == names["match"].digest()


def test_every_public_name_is_documented():
    assert [name for name in api.__all__ if f"`{name}" not in page("docs/python.md")] == []


@pytest.mark.parametrize(("rows", "name"), [(KEYS, "playing"), (transport.KEYS, "saves")])
def test_the_manual_has_the_games_own_pages_of_keys(rows, name):
    assert "\n".join(f"| {keys} | {words} |" for keys, words in rows) in page(f"docs/{name}.md")


def test_ci_runs_the_readmes_test_command():
    [command] = re.findall(r"python -m pytest.*", page("README.md"))
    assert command in page(".ci/run")


@pytest.mark.parametrize("path", PAGES, ids=lambda path: path.name)
def test_links_lead_somewhere(path):
    targets = re.findall(r"\]\(([^)#:]+)[)#]", path.read_text(encoding="utf-8"))
    assert [target for target in targets if not (path.parent / target).exists()] == []
