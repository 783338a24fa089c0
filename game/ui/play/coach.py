"""A teacher at the player's shoulder, who has a panel above the table or the map."""

from abc import ABC, abstractmethod

from pygame import FRect

from game.ui.canvas import Action, Canvas
from game.ui.dialogs import Overlay
from game.ui.widgets import Command


class Coach(ABC):
    height = 96.0

    @abstractmethod
    def update(self, seconds: float) -> None:
        """Called after the game's own update."""

    @abstractmethod
    def draw(self, canvas: Canvas, rect: FRect) -> None:
        """On the lacquer of its panel."""

    def draw_on_top(self, canvas: Canvas) -> None:  # noqa: B027 (most have no use for it)
        """Over the words at the cursor."""

    @property
    def hides_the_prompt(self) -> bool:
        return False

    def send_off(self, report: Action, ways_on: list[Command]) -> Overlay | None:
        """What to show at the end of the game, in place of the report."""
        return None
