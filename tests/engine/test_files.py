import os

import pytest

from game.engine import files
from game.engine.errors import BadInput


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
    with pytest.raises(BadInput, match="No space left"):
        files.write_atomically(path, b"new")
    assert (path.read_bytes(), list(path.parent.iterdir())) == (b"old", [path])
