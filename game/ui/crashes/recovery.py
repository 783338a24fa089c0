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


def outlive_faults(app: App, run: Callable[[], object]) -> None:
    """A second fault before the player has done anything is let through, or it would recur for ever."""
    recovered = False
    while app.running:
        try:
            run()
        except Exception as error:
            stuck = recovered and not app.black_box.inputs and not isinstance(app.scene, Sitting)
            if stuck or os.environ.get("GUNBAI_DEBUG"):
                raise
            recover(app, error)
            recovered = True


def recover(app: App, error: Exception) -> None:
    words = [f"{type(error).__name__}: {str(error)[:200]}", *_keep_the_game(app), _report(app, error)]
    app.surface.set_clip(None)
    broken, app.scene = app.scene, Scene()
    with suppress(Exception):
        broken.leave()
    app.show(app.home())
    folder = ("Show the folder", partial(reveal, crashes_folder())) if crashes_folder().is_dir() else None
    app.open(Message("Sorry: there is a fault in Gunbai", "\n".join(words), also=folder))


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
