"""A teacher at the player's shoulder, who has a panel above the table or the map."""

from abc import ABC, abstractmethod

from pygame import FRect

from game.ui.canvas import Canvas


class Coach(ABC):
    height = 96.0

    @abstractmethod
    def update(self, seconds: float) -> None:
        """Called after the game's own update."""

    @abstractmethod
    def draw(self, canvas: Canvas, rect: FRect) -> None:
        """On the lacquer of its panel."""
