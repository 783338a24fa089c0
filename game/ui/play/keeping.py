"""Saving a game in progress, so that leaving it loses nothing."""

import re
from datetime import datetime
from pathlib import Path
from typing import Any

from game.content.folders import saves_folder
from game.engine.match import Match
from game.engine.saves import write_save
from game.ui.play.session import Session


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
        self._path = opened if follows else None

    def keep(self) -> None:
        match = self._session.match
        if _logs(match) != self._kept:
            self._path = self._path or unused_path(self._name, self.AUTOMATIC)
            write_save(self._path, match, self._session.players)
            self._kept = _logs(match)

    def save_copy(self) -> Path:
        match = self._session.match
        path = unused_path(self._name, f"{self._session.mode.round} {match.state.round}")
        write_save(path, match, self._session.players)
        return path
