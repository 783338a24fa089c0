"""The two ways in which the game says no."""

from pathlib import Path


class Refusal(Exception):
    """An answer that the rules do not allow. Its text is the reason, in a player's words."""


class BadInput(Exception):
    """A file or argument that cannot be used. Its text is the whole message that the user sees."""

    def __init__(self, source: Path | str, problem: str, remedy: str, place: str = "") -> None:
        super().__init__(source, problem, remedy, place)
        self.source, self.problem, self.remedy, self.place = str(source), problem, remedy, place

    def __str__(self) -> str:
        where = f"{self.source}, {self.place}" if self.place else self.source
        return f"{where}: {self.problem.rstrip('.')}. {self.remedy}"
