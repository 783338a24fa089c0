"""What stands between the window and whoever is at it."""

import pygame

from game.ui.canvas import Canvas


class Warden:
    """This one allows everything. A booth has its own."""

    locked = False
    """Whoever is at the window may not quit, nor change any file."""
    way_home = "Main menu"

    def takes(self, event: pygame.Event) -> bool:
        return False

    def update(self, seconds: float) -> None:
        """Called once a frame, even while a dialog is open."""

    def draw(self, canvas: Canvas) -> None:
        """Over everything."""
