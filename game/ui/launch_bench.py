"""A real window, worked by the benchmark. Each function yields at the moments that are measured."""

from collections.abc import Callable, Iterator
from contextlib import closing

import pygame

from game.ui.app import FRAME_RATE, App
from game.ui.booth.attract import AttractScene
from game.ui.booth.booth import Booth
from game.ui.launch import open_app
from game.ui.play.scene import GameScene

SIZE = 1920, 1080
_WAY_IN = "Battle", "Open Field", "To battle"
_LONG_FRAME = 0.25


def launch_and_begin() -> Iterator[None]:
    """At the title screen and when an order can be given; and then at both again."""
    with closing(open_app(SIZE)) as app:
        for _ in range(2):
            app.frame(0)
            yield
            for label in _WAY_IN:
                _click(app, label)
            _run_until(app, lambda: _awaits_an_order(app))
            yield
            app.show(app.home())


def _click(app: App, label: str) -> None:
    spot = next(spot for spot in app.canvas.hotspots if spot.label == label and spot.action)
    app.post(pygame.Event(pygame.MOUSEBUTTONDOWN, pos=spot.rect.center, button=pygame.BUTTON_LEFT))
    app.frame(0)


def _run_until(app: App, done: Callable[[], bool]) -> None:
    clock = pygame.Clock()
    while not done():
        _frame(app, min(0.1, clock.tick(FRAME_RATE) / 1000))


def _frame(app: App, seconds: float) -> None:
    app.frame(seconds)
    if app.dialogs:
        raise RuntimeError(f"The window stopped at a {type(app.dialogs[-1]).__name__}.")


def _awaits_an_order(app: App) -> bool:
    return isinstance(app.scene, GameScene) and app.scene.painted and app.scene.board.controls is not None


def attract(games: int) -> Iterator[None]:
    """As each game of the attract loop ends, at full speed. Nothing guards the frames, so a fault ends it."""
    with closing(open_app(SIZE)) as app:
        app.frame(0)
        app.settings.animation = "instant"
        Booth(app).open(full_screen=False)
        while games:
            _frame(app, _LONG_FRAME)
            if isinstance(app.scene, AttractScene) and app.scene.bout and app.scene.bout.over:
                games -= 1
                yield
            # A frame is not worth drawing again until there is something new in it.
            pygame.time.wait(20 if app.thinker.busy else 0)
