"""Keeping an army in the user's folder. No file is written over unless it holds what was last seen there."""

from contextlib import suppress
from pathlib import Path

from game.content.building.plans import Plan
from game.content.filing import discard, file_stem, unused_path
from game.content.folders import armies_folder
from game.engine.errors import BadInput
from game.engine.files import read_bytes, write_atomically


class Keeper:
    """`path` is None until a new army is first saved."""

    def __init__(self, plan: Plan, path: Path | None) -> None:
        self.path, self.saved = path, plan if path else None
        self.notice = ""
        self._seen = self._contents()
        self._original = {plan: self._seen} if self._seen else {}
        """So that undoing every change gives back the file as its author laid it out."""
        self._follows_name = path is None
        """An older file keeps its name, since a scenario may know it by that."""

    def _contents(self) -> bytes | None:
        with suppress(BadInput):
            return read_bytes(self.path) if self.path else None
        return None

    def save(self, plan: Plan) -> None:
        """Raises BadInput."""
        name, old = plan.name or plan.faction, self.path
        meddled = old is not None and old.exists() and self._contents() != self._seen
        renamed = self._follows_name and self.saved and file_stem(self.saved.name or "") != file_stem(name)
        path = (
            old
            if old and not (meddled or renamed)
            else unused_path(armies_folder().absolute(), name, ".toml")
        )
        data = self._original.get(plan) or plan.text().encode()
        write_atomically(path, data)
        self.path, self.saved, self._seen = path, plan, data
        if old and meddled:
            self.notice = f"Something else has changed {old.name}, so this army is now kept in {path.name}."
        elif old and renamed and old != path:
            discard(old)
