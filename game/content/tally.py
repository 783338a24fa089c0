"""The wins of each clan at a booth, day by day, kept as JSON in the user's folder."""

from collections import Counter
from datetime import date
from typing import Annotated

import msgspec

from game.content.documents import read_document
from game.content.filing import unused_path
from game.content.folders import tally_path
from game.engine.errors import BadInput
from game.engine.files import write_atomically

_Days = dict[date, dict[str, Annotated[int, msgspec.Meta(ge=0, le=1_000_000)]]]


class Tally:
    """It goes on counting when its file cannot be read or written."""

    def __init__(self) -> None:
        self._path, self._days = tally_path(), _Days()
        self.problem = ""
        try:
            if self._path.exists():
                self._days = msgspec.json.decode(read_document(self._path), type=_Days)
        except (BadInput, OSError, msgspec.MsgspecError, RecursionError):
            self._set_aside()

    def _set_aside(self) -> None:
        kept = unused_path(self._path.parent, "broken tally", ".json")
        try:
            self._path.rename(kept)
        except OSError:
            self._path, kept = kept, self._path
        self.problem = f"The tally could not be read, so it has begun again. The old one is {kept}."

    def wins(self, day: date) -> Counter[str]:
        """By faction's id."""
        return Counter(self._days.get(day, {}))

    def count(self, day: date, faction: str) -> None:
        self._keep(day, self.wins(day) + Counter([faction]))

    def clear(self, day: date) -> None:
        self._keep(day, Counter())

    def _keep(self, day: date, wins: Counter[str]) -> None:
        self._days[day] = dict(wins)
        try:
            write_atomically(self._path, msgspec.json.format(msgspec.json.encode(self._days)) + b"\n")
        except BadInput as error:
            self.problem = f"The tally is not being saved. {error}"
