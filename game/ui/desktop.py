"""Handing one of the player's own files or folders to the desktop."""

import threading
import webbrowser
from pathlib import Path

import pygame


def reveal(path: Path) -> None:
    """Only from a real window. It takes a thread, since some openers do not return until they are closed."""
    if pygame.display.get_init() and pygame.display.get_driver() != "dummy":
        threading.Thread(target=webbrowser.open, args=(path.absolute().as_uri(),), daemon=True).start()
