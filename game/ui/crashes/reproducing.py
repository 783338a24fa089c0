"""Making a reported fault happen again, with no window and away from the user's own files."""

import os
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import pygame

from game.engine.match import Match
from game.engine.requests import Order
from game.engine.saves import replay_one, typed
from game.modes.registry import open_save
from game.ui import games
from game.ui.app import App
from game.ui.crashes.reports import Crash
from game.ui.menus.title import TitleScene
from game.ui.play.scene import GameScene
from game.ui.play.session import Session
from game.ui.play.sitting import Sitting
from game.ui.table.camera import Shot
from game.ui.table.painter import Painter

_FRAME, _MOST_FRAMES, _LINGERING = 1 / 20, 2000, 20


@contextmanager
def _another_home() -> Iterator[Path]:
    """The report's clicks could save or delete anything that a player's can."""
    own = os.environ.get("GUNBAI_HOME", "")
    with TemporaryDirectory() as home:
        os.environ["GUNBAI_HOME"] = home
        try:
            yield Path(home)
        finally:
            os.environ["GUNBAI_HOME"] = own


def reproduce(crash: Crash, source: Path) -> None:
    """Raises the fault, if it is still there."""
    app = App(pygame.Surface(crash.size, depth=32), crash.settings, Painter(patient=True))
    with _another_home() as home, closing(app):
        app.home = lambda: TitleScene(app)
        app.show(app.home())
        match = _sit_down(app, crash, home / source.name) if bytes(crash.game) != b"null" else None
        app.frame(_FRAME)
        app.black_box.sow(crash.seed)
        if match and crash.fatal:
            replay_one(source, match.fork(), *typed(match.ruleset, [crash.fatal]))
        for each in crash.inputs:
            if each.view and isinstance(app.scene, GameScene):
                app.scene.camera.go(Shot(complex(*each.view[:2]), each.view[2]))
                app.scene.camera.arrive()
            app.post(each.event)
            app.frame(_FRAME)
        for _ in range(_LINGERING):
            app.frame(_FRAME)


def _sit_down(app: App, crash: Crash, path: Path) -> Match[Any]:
    """The last order is shown again, and then nobody moves."""
    path.write_bytes(crash.game)
    mode, save = open_save(path)
    match, _ = save.resume()
    session = Session(
        mode, match, games.known_players(mode, save.setup, save.players), 0, app.thinker, save.notes
    )
    orders = (place for place, entry in enumerate(match.log) if isinstance(entry.answer, Order))
    session.paused, session.recap_from = True, max(orders, default=0)
    scene: Sitting = games.enter(app, session)
    for _ in range(_MOST_FRAMES):
        if scene.director.busy and app.scene is scene:
            app.frame(_FRAME)
    return match
