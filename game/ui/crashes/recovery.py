"""The window's loop, which outlives a fault: it keeps the game, writes a report, and goes to the title."""

import os
from collections.abc import Callable
from contextlib import suppress
from functools import partial

from game.content.folders import crashes_folder
from game.engine.errors import BadInput
from game.ui.app import App, Scene
from game.ui.crashes.reports import write_report
from game.ui.desktop import reveal
from game.ui.dialogs import Message
from game.ui.play.sitting import Sitting

_BOOTH_TRIES, _BOOTH_REPORTS = 30, 50


def outlive_faults(app: App, run: Callable[[], object]) -> None:
    """A fault that would recur for ever is let through.

    That is a second before the player has done anything or, at a booth, many with no frame between them.
    """
    faults: list[int] = []
    while app.running:
        try:
            run()
        except Exception as error:
            again = bool(faults) and not app.black_box.inputs and not isinstance(app.scene, Sitting)
            faults = [*faults[-_BOOTH_TRIES:], app.frames]
            stuck = faults.count(app.frames) > _BOOTH_TRIES if app.warden.locked else again
            if stuck or os.environ.get("GUNBAI_DEBUG"):
                raise
            _recover_quietly(app, error) if app.warden.locked else recover(app, error)


def recover(app: App, error: Exception) -> None:
    words = [f"{type(error).__name__}: {str(error)[:200]}", *_keep_the_game(app), _report(app, error)]
    _go_home(app)
    folder = ("Show the folder", partial(reveal, crashes_folder())) if crashes_folder().is_dir() else None
    app.open(Message("Sorry: there is a fault in Gunbai", "\n".join(words), also=folder))


def _recover_quietly(app: App, error: Exception) -> None:
    """Nobody is there to read of it, and a day of faults must not fill the disk."""
    with suppress(Exception):
        if len(list(crashes_folder().glob("*.json"))) < _BOOTH_REPORTS:
            write_report(app, error)
    _go_home(app)


def _go_home(app: App) -> None:
    app.surface.set_clip(None)
    broken, app.scene = app.scene, Scene()
    with suppress(Exception):
        broken.leave()
    app.show(app.home())


def _keep_the_game(app: App) -> list[str]:
    if not (isinstance(app.scene, Sitting) and (keeper := app.scene.keeper)):
        return []
    try:
        keeper.keep()
    except BadInput as failure:
        return [f"The game could not be saved. {failure}"]
    return ["Your game is kept: Continue takes it up again."] if keeper.path else []


def _report(app: App, error: Exception) -> str:
    try:
        return (
            f"Please send us this report, from which we can make it happen again: {write_report(app, error)}"
        )
    except BadInput as failure:
        return f"No report could be written. {failure}"
