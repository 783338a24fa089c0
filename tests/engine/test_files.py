import os
import subprocess
import sys
import time

import pytest

from game.engine import files
from game.engine.errors import BadInput
from game.engine.files import sweep


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_text_is_read_as_editors_save_it(tmp_path, encoding):
    (path := tmp_path / "file").write_text("軍配", encoding=encoding)
    assert files.read_text(path) == "軍配"


def test_what_cannot_be_read_says_why(tmp_path, monkeypatch):
    monkeypatch.setattr(files, "MAX_FILE_BYTES", 8)
    (tmp_path / "latin").write_bytes(b"a\n\xe9")
    (tmp_path / "large").write_bytes(b"123456789")
    for name, why in (("latin", "line 2"), ("large", "larger"), ("none", "no such"), ("", "not a file")):
        with pytest.raises(BadInput, match=why):
            files.read_text(tmp_path / name)


def test_a_write_that_fails_leaves_the_old_file_and_nothing_else(tmp_path, monkeypatch):
    def full(_):
        raise OSError(28, "No space left on device")

    files.write_atomically(path := tmp_path / "saves" / "game.json", b"old")
    monkeypatch.setattr(os, "fsync", full)
    with pytest.raises(BadInput, match=r"No space left.*Free some space"):
        files.write_atomically(path, b"new")
    assert (path.read_bytes(), list(path.parent.iterdir())) == (b"old", [path])


_WRITING_FOR_EVER = """
import itertools, pathlib, sys
from game.engine.files import write_atomically
for letter in itertools.cycle(b"ab"):
    write_atomically(pathlib.Path(sys.argv[1]), bytes([letter]) * 3_000_000)
    print(flush=True)
"""


@pytest.mark.parametrize("delay", [0, 0.002, 0.005])
def test_killing_the_program_in_the_middle_of_a_write_leaves_a_whole_file(tmp_path, delay):
    path = tmp_path / "game.json"
    with subprocess.Popen([sys.executable, "-c", _WRITING_FOR_EVER, path], stdout=subprocess.PIPE) as writer:
        writer.stdout.readline()
        time.sleep(delay)
        writer.kill()
    assert path.read_bytes() in (b"a" * 3_000_000, b"b" * 3_000_000)


def test_only_abandoned_drafts_are_swept_away(tmp_path):
    for name, age in (".writing-old", 7200), (".writing-now", 0), ("mine", 7200):
        (tmp_path / name).mkdir()
        (tmp_path / name / "draft").touch()
        os.utime(tmp_path / name, (time.time() - age,) * 2)
    sweep(tmp_path)
    assert sorted(path.name for path in tmp_path.iterdir()) == [".writing-now", "mine"]
