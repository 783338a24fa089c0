"""Saving a game in progress, so that leaving it, or losing power, loses nothing."""

import re
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from datetime import datetime
from pathlib import Path

from msgspec.structs import replace

from game.content.filing import unused_path
from game.content.folders import saves_folder
from game.engine.errors import BadInput
from game.engine.files import write_atomically
from game.engine.saves import Save, encoder
from game.ui.play.session import Session

AUTOMATIC = re.compile(r"-\d{4}-auto(-\d+)?$")
_SCRIBE = ThreadPoolExecutor(1, "scribe")
Stamp = tuple[int, int] | None


def _stamp(path: Path) -> Stamp:
    try:
        found = path.stat()
    except OSError:
        return None
    return found.st_mtime_ns, found.st_size


def is_automatic(save: Save) -> bool:
    at_home = save.path.absolute().parent == saves_folder().absolute()
    return at_home and not save.notes.title and bool(AUTOMATIC.search(save.path.stem))


class Keeper:
    """Each game has one file that follows it. No other is ever written over."""

    def __init__(self, session: Session, opened: Save | None = None, folder: Path | None = None) -> None:
        self.session, self._folder = session, folder or saves_folder()
        # A game that had to go back, under changed rules, leaves the whole record as it was.
        follows = opened and is_automatic(opened) and opened.position.log == session.match.log
        self.path = opened.path if opened and follows else None
        self.failure: BadInput | None = None
        """Why the last write failed, if it did."""
        self._left = _stamp(self.path) if self.path else None
        self._written = self._progress()
        self._writing: Future[None] | None = None

    def _progress(self) -> tuple[object, ...]:
        session, match = self.session, self.session.match
        return match.log, match.child.log if match.child else (), tuple(session.standing), session.cup.rolling

    def follow(self) -> None:
        """For each frame. Raises BadInput when writing begins to fail, and then goes on trying quietly."""
        if self._writing and self._writing.done():
            known = self.failure
            self._finish()
            if self.failure and not known:
                raise self.failure
        if not self._writing and self._progress() != self._written:
            self._begin()

    def keep(self) -> None:
        """Raises BadInput unless the game as it stands is on the disk."""
        self._finish()
        if self.failure or self._progress() != self._written:
            self._begin()
            self._finish()
        if self.failure:
            raise self.failure

    def _begin(self) -> None:
        """The disk takes longer than a frame, so a thread waits for it."""
        session, self._written = self.session, self._progress()
        name = f"{session.match.state.setup.name[:24]} {datetime.now():%Y-%m-%d %H%M} auto"
        self._writing = _SCRIBE.submit(
            self._write, name, encoder(session.match, session.players, session.notes)
        )

    def _write(self, name: str, encode: Callable[[], bytes]) -> None:
        # If another window has played on in the same file, the two games part here.
        if self.path is None or _stamp(self.path) not in (None, self._left):
            self.path = unused_path(self._folder, name, ".json")
        write_atomically(self.path, encode())
        self._left = _stamp(self.path)

    def _finish(self) -> None:
        if writing := self._writing:
            self._writing = self.failure = None
            try:
                writing.result()
            except BadInput as error:
                self.failure = error

    def save_as(self, title: str) -> Path:
        session, path = self.session, unused_path(self._folder, title, ".json")
        write_atomically(path, encoder(session.match, session.players, replace(session.notes, title=title))())
        return path
