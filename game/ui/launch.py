"""Opening the window, and drawing a picture without one."""

import gc
import io
import os
import signal
from collections.abc import Callable
from functools import partial
from typing import Any

import pygame

from game.art.emblems import war_fan
from game.engine.errors import BadInput
from game.engine.match import Match
from game.engine.saves import Save
from game.modes.mode import Mode
from game.ui import games
from game.ui.app import App
from game.ui.booth.booth import Booth
from game.ui.crashes.recovery import outlive_faults
from game.ui.dialogs import Message
from game.ui.garbage import keep_large_pictures_apart
from game.ui.hush import hushed
from game.ui.lessons.school import LessonsPage, teach
from game.ui.menus.dropping import open_file
from game.ui.menus.title import TitleScene
from game.ui.rulebook.guide import RuleGuide
from game.ui.settings import Settings, load_settings
from game.ui.table.painter import Painter

_SIZES = (1920, 1080), (1600, 900), (1280, 720)
_SMALLEST = 960, 540
_INVISIBLE = "dummy", "offscreen"


def _open_display() -> None:
    os.environ.setdefault("SDL_WINDOWS_DPI_AWARENESS", "permonitorv2")
    asked_for = os.environ.get("SDL_VIDEODRIVER", "").lower()
    remedy = (
        "Run it from a desktop. These commands need no display: list, simulate, odds, check, render, "
        "bench, and replay with --verify or --trace."
    )
    try:
        with hushed():
            pygame.display.init()
    except pygame.error as error:
        raise BadInput("gunbai", f"there is no display to open a window on ({error})", remedy) from None
    driver = pygame.display.get_driver()
    if driver in _INVISIBLE and driver not in asked_for:
        raise BadInput("gunbai", "there is no display to open a window on", remedy)
    if driver == "x11":
        # We draw in software; without a GPU, sending that through OpenGL costs 40 ms a frame.
        os.environ.setdefault("SDL_FRAMEBUFFER_ACCELERATION", "0")


def open_app(size: tuple[int, int] | None = None, painter: Painter | None = None) -> App:
    """A window at the title screen, by default of the largest usual size that the desktop has room for."""
    _open_display()
    keep_large_pictures_apart()
    width, height = pygame.display.get_desktop_sizes()[0]
    fitting = (size for size in _SIZES if size[0] < width and size[1] < height - 40)
    size = size or next(fitting, (min(width, _SIZES[-1][0]), min(height, _SIZES[-1][1])))
    window = pygame.Window("Gunbai", size, resizable=True, allow_high_dpi=True)
    window.minimum_size = min(size[0], _SMALLEST[0]), min(size[1], _SMALLEST[1])
    window.set_icon(war_fan(64).image)
    settings, problem = load_settings()
    if settings.fullscreen:
        window.set_fullscreen(True)
    app = App(window, settings, painter or Painter())
    app.home, app.open_file = partial(TitleScene, app), partial(open_file, app)
    app.guide = RuleGuide(app)
    app.painter.wake()
    app.speaker.open()
    app.show(app.home())
    if problem:
        app.open(Message("The settings could not be read", problem))
    return app


def _run(start: Callable[[App], object] | None = None, notice: str | None = None) -> None:
    app = open_app()
    # Otherwise the collector walks all that is imported, in the middle of a frame.
    gc.freeze()
    # Otherwise it comes as a request to close the window, which a booth ignores.
    signal.signal(signal.SIGTERM, lambda *_: app.quit())
    try:
        waiting, app.dialogs = app.dialogs, []
        if start:
            start(app)
        app.dialogs += waiting + ([Message("The rules have changed", notice)] if notice else [])
        outlive_faults(app, app.run)
    finally:
        app.close()
        pygame.quit()


def menu() -> None:
    _run()


def learn(ruleset: str | None) -> None:
    _run(lambda app: teach(app, ruleset) if ruleset else app.open(LessonsPage(app)))


def demo(full_screen: bool) -> None:
    _run(lambda app: Booth(app).open(full_screen))


def play(
    mode: Mode,
    match: Match[Any],
    players: tuple[str, ...],
    seed: int,
    notice: str | None = None,
    save: Save | None = None,
) -> None:
    _run(lambda app: games.play(app, mode, match, players, seed, save), notice)


def watch(mode: Mode, save: Save) -> None:
    _run(lambda app: games.watch(app, mode, save))


def picture(mode: Mode, match: Match[Any], players: tuple[str, ...], size: tuple[int, int]) -> bytes:
    """The position as the window would show it, as a PNG."""
    app = App(pygame.Surface(size, depth=32), Settings(), Painter(patient=True))
    games.play(app, mode, match, players, 0).hand_over()
    app.draw()
    png = io.BytesIO()
    pygame.image.save(app.surface, png, "png")
    return png.getvalue()
