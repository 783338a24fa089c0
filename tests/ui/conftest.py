import pygame
import pytest

from game.ui.launch import open_app
from game.ui.table.painter import Painter
from tests.support.hand import Hand


@pytest.fixture(scope="session")
def painter():
    return Painter(patient=True)


@pytest.fixture
def window(painter):
    """Opens the game at its title screen, and gives a hand to play it with."""
    apps = []

    def open_window(size=(1280, 720), **settings):
        apps.append(app := open_app(size, painter))
        pygame.event.clear()
        for name, value in {
            "animation": "instant",
            "camera_follows": False,
            "music_volume": 0,
            **settings,
        }.items():
            setattr(app.settings, name, value)
        return Hand(app)

    yield open_window
    for app in apps:
        app.close()
        app.window.destroy()


@pytest.fixture
def hand(window):
    return window()
