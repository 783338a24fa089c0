"""The parts of tools/build.py that need no PyInstaller."""

import json
from pathlib import Path

import pytest
import pytmx

from tools.building.licensing import parts_of, write_licences
from tools.building.stick import misfits


def test_what_fat_cannot_hold_is_named(tmp_path):
    (tmp_path / "map.tmx").touch()
    assert misfits(tmp_path) == []
    try:
        (tmp_path / "link").symlink_to("map.tmx")
        (tmp_path / "why?").touch()
    except OSError:
        pytest.skip("this file system cannot hold them either")
    assert misfits(tmp_path) == ["link is a symbolic link", "why? has a name that FAT forbids"]


def test_each_file_is_traced_to_a_licence_or_reported(tmp_path):
    (tmp_path / "LICENSE").write_text("Our terms")
    sources = Path(pytmx.__file__), Path(json.__file__), tmp_path / "game/api.py", tmp_path / "libstranger.so"
    parts = parts_of(sources, tmp_path)
    write_licences(parts, folder := tmp_path / "licences")
    assert "Our terms" in (folder / "Gunbai.txt").read_text()
    [lesser] = folder.glob("[Pp]y[Tt][Mm][Xx]-*.txt")
    assert b"GNU LESSER GENERAL PUBLIC" in lesser.read_bytes()
    assert b"GNU GENERAL PUBLIC" in lesser.read_bytes()
    assert [part.name for part in parts if not part.texts and "Python" not in part.name] == ["libstranger.so"]
    assert "NO LICENCE TEXT" in (folder / "INDEX.txt").read_text()
