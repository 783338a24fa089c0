"""Reading within a limit and writing without loss."""

import codecs
import errno
import os
import tempfile
import time
from contextlib import suppress
from pathlib import Path

from game.engine.errors import BadInput

MAX_FILE_BYTES = 16 * 1024 * 1024
WHAT_IS_READ = "Gunbai reads maps saved by Tiled (.tmx or .tmj), TOML files and its own saves."
_DRAFTS, _ABANDONED_SECONDS = ".writing-", 3600
_REMEDIES: dict[int | None, str] = {
    **dict.fromkeys((errno.ENOSPC, errno.EDQUOT), "Free some space on that disk."),
    **dict.fromkeys((errno.EACCES, errno.EROFS), "Make its folder writable."),
}


def read_bytes(path: Path) -> bytes:
    try:
        if path.exists() and not path.is_file():
            raise BadInput(path, "this is not a file", "Give the path of a file.")
        with path.open("rb") as file:
            data = file.read(MAX_FILE_BYTES + 1)
    except FileNotFoundError:
        raise BadInput(path, "there is no such file", "Check the name and the folder.") from None
    except (OSError, ValueError) as error:
        raise BadInput(path, f"it cannot be read ({error})", "Check its name and permissions.") from None
    if len(data) > MAX_FILE_BYTES:
        raise BadInput(path, "it is larger than the limit of 16 MB", "Use a smaller file.")
    return data


def read_text(path: Path) -> str:
    """The text of a file saved as UTF-8 or, with a byte-order mark, UTF-16."""
    data = read_bytes(path)
    wide = data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    try:
        return data.decode("utf-16" if wide else "utf-8-sig")
    except UnicodeDecodeError as error:
        if not wide and b"\0\0" in data:
            raise BadInput(path, "this is a picture or another binary file", WHAT_IS_READ) from None
        line = data.count(b"\n", 0, error.start) + 1
        raise BadInput(path, "this is not UTF-8 text", "Save it as UTF-8.", f"line {line}") from None


def write_atomically(path: Path, data: bytes) -> None:
    """Either the whole new file is there afterwards, or the old one is untouched."""
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=path.parent, prefix=_DRAFTS) as folder:
            draft = Path(folder, "draft")
            with draft.open("wb") as file:
                file.write(data)
                file.flush()
                os.fsync(file.fileno())
            draft.replace(path)
    except OSError as error:
        remedy = _REMEDIES.get(error.errno, "Check its name, and that its folder can be written to.")
        raise BadInput(path, f"it cannot be written ({error.strerror})", remedy) from None


def sweep(folder: Path) -> None:
    """Remove the half-written drafts that a killed program left."""
    for drafts in folder.glob(f"{_DRAFTS}*"):
        with suppress(OSError):
            if not drafts.is_symlink() and time.time() - drafts.stat().st_mtime > _ABANDONED_SECONDS:
                (drafts / "draft").unlink(missing_ok=True)
                drafts.rmdir()
