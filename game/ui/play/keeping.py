"""Saving a game in progress, so that leaving it loses nothing."""

import re
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from datetime import datetime
from pathlib import Path
from typing import Any

from game.content.folders import saves_folder
from game.engine.errors import BadInput
from game.engine.files import write_atomically
from game.engine.match import Match
from game.engine.saves import encoded, write_save
from game.ui.play.session import Session

_SCRIBE = ThreadPoolExecutor(1, "scribe")


def unused_path(name: str, note: str = "") -> Path:
    stem = re.sub(r"\W+", "-", f"{name[:40]} {datetime.now():%Y-%m-%d %H%M} {note}".lower()).strip("-")
    path, number = saves_folder() / f"{stem}.json", 1
    while path.exists():
        number += 1
        path = path.with_name(f"{stem}-{number}.json")
    return path


def _logs(match: Match[Any]) -> tuple[object, ...]:
    return match.log, match.child.log if match.child else ()


class Keeper:
    """Each game has one file that follows it. A copy that the player saved is never written over."""

    AUTOMATIC = "auto"

    def __init__(self, session: Session, name: str, opened: Path | None) -> None:
        self._session, self._name, self._kept = session, name, _logs(session.match)
        follows = opened and opened.parent == saves_folder() and re.search(r"-auto(-\d+)?$", opened.stem)
        self.path = opened if follows else None
        self._writing: Future[None] | None = None

    def keep(self) -> None:
        self.start_keeping()
        self.check(wait=True)

    def start_keeping(self) -> None:
        """The disk takes longer than a frame, so a thread waits for it. `check` tells how that went."""
        # Whatever went wrong with the last write, this one tries again.
        with suppress(BadInput):
            self.check(wait=True)
        match = self._session.match
        if _logs(match) != self._kept:
            self.path = self.path or unused_path(self._name, self.AUTOMATIC)
            self._writing = _SCRIBE.submit(write_atomically, self.path, encoded(match, self._session.players))
            self._kept = _logs(match)

    def check(self, wait: bool = False) -> None:
        """Raises BadInput, once, for a write that has failed."""
        if (writing := self._writing) and (wait or writing.done()):
            self._writing = None
            if error := writing.exception():
                self._kept = ()
                raise error

    def save_copy(self) -> Path:
        match = self._session.match
        path = unused_path(self._name, f"{self._session.mode.round} {match.state.round}")
        write_save(path, match, self._session.players)
        return path
