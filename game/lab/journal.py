"""Every game that the lab has finished: a file of JSON lines that is only ever added to."""

from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

import msgspec
from msgspec import Struct

from game.engine.errors import BadInput
from game.engine.files import write_atomically
from game.lab.records import Record

_HEADING = b'{"format":"gunbai-journal","version":1}'


class Entry(Struct, frozen=True):
    """`game` and `code` are fingerprints. With the seed, they decide the record."""

    game: str
    code: str
    seed: int
    record: Record


class Journal:
    def __init__(self, path: Path) -> None:
        self.path = path
        if not path.exists() or (path.is_file() and not path.stat().st_size):
            write_atomically(path, _HEADING)
        if not (path.is_file() and self._is_headed()):
            remedy = "Give --journal the name of a new file, or of one that the lab wrote."
            raise BadInput(path, "this is not a journal that this version can read", remedy)

    def _is_headed(self) -> bool:
        with self.path.open("rb") as file:
            return file.readline(len(_HEADING) + 2).rstrip() == _HEADING

    def __iter__(self) -> Iterator[Entry]:
        """A line that was torn or damaged is passed over, so its game is played again."""
        decoder = msgspec.json.Decoder(Entry)
        with self.path.open("rb") as file:
            for line in file:
                with suppress(msgspec.DecodeError, UnicodeDecodeError):
                    yield decoder.decode(line)

    def add(self, entry: Entry) -> None:
        """One write, so that two runs can share a file. It begins the line, so none joins a torn one."""
        with self.path.open("ab", buffering=0) as file:
            file.write(b"\n" + msgspec.json.encode(entry))
