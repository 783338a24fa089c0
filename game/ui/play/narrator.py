"""What any ruleset tells the log, the prompts and the menu, whether it is played on a table or a map."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from typing import Generic

from game.art.livery import Livery
from game.engine.requests import Event, Roll
from game.engine.ruleset import S
from game.ui.play.sheets import Line
from game.ui.real_dice.asking import Asking


class Narrator(ABC, Generic[S]):
    name: str
    briefing: str
    liveries: Sequence[Livery]
    side_names: Sequence[str]
    rules: Mapping[str, str]
    """A summary of each rule that a log line can name."""
    names: Mapping[str, str] = {}
    """The game's spells, traits and the like, each with the heading of the rule that it comes under."""

    @abstractmethod
    def narrate(self, event: Event, before: S, after: S) -> list[Line]: ...

    @abstractmethod
    def asking(self, roll: Roll, state: S) -> Asking:
        """For a person who is to throw these dice by hand."""

    def on_turn(self, state: S) -> int | None:
        """Whose turn it is, if the state says so. Otherwise it is whoever did the last thing shown."""
        return None

    def forget_after(self, told: int) -> None:
        """The game has gone back to when so many events had been narrated."""
        return
