"""Where a built program keeps the user's files."""

import errno
import sys
from pathlib import Path

import platformdirs
import pytest

from game.content import folders
from game.content.folders import PORTABLE

USUAL = platformdirs.user_data_path("gunbai", appauthor=False)


@pytest.fixture
def beside(tmp_path, monkeypatch):
    monkeypatch.delenv("GUNBAI_HOME")
    monkeypatch.setattr(sys, "executable", str(tmp_path / "gunbai"))
    monkeypatch.setattr(sys, "frozen", True, raising=False)
    (tmp_path / PORTABLE).mkdir()
    return tmp_path / PORTABLE


def test_they_go_beside_the_program(beside):
    assert folders.home() == beside
    assert not any(beside.iterdir())


def test_gunbai_home_comes_first(beside, monkeypatch):
    monkeypatch.setenv("GUNBAI_HOME", str(beside.parent / "elsewhere"))
    assert folders.home() == beside.parent / "elsewhere"


def test_deleting_the_folder_chooses_the_usual_one(beside):
    beside.rmdir()
    assert folders.home() == USUAL
    assert not beside.exists()


def test_a_read_only_stick_gives_way_to_the_usual_one(beside, monkeypatch):
    def refuse(*_, **__):
        raise OSError(errno.EROFS, "Read-only file system")

    monkeypatch.setattr(Path, "mkdir", refuse)
    assert folders.home() == USUAL


def test_a_folder_beside_python_itself_means_nothing(beside, monkeypatch):
    monkeypatch.delattr(sys, "frozen")
    assert folders.home() == USUAL
