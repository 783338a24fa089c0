"""The list of saved games."""

from contextlib import suppress
from functools import cache, partial
from pathlib import Path

from pygame import FRect

from game.art.palette import MUTED, PAPER
from game.content.folders import saves_folder
from game.engine.errors import BadInput
from game.modes.registry import open_save
from game.ui import games
from game.ui.app import App
from game.ui.canvas import Canvas
from game.ui.dialogs import Dialog
from game.ui.widgets import Command, Scroll, button

_VISIBLE, _ROW = 8, 50
_LOOK_BACK = 5


def saved_games() -> list[Path]:
    """The newest first."""
    dated = []
    for path in saves_folder().glob("*.json"):
        with suppress(OSError):
            dated.append((path.stat().st_mtime_ns, path))
    return [path for _, path in sorted(dated, reverse=True)]


def to_continue() -> Path | None:
    """The newest game that is not known to be over. A broken one is offered, so that its fault is shown."""
    for path in saved_games()[:_LOOK_BACK]:
        with suppress(BadInput):
            if open_save(path)[1].position.snapshot.outcome:
                continue
        return path
    return None


def describe(path: Path) -> str:
    try:
        mode, save = open_save(path)
    except BadInput:
        return "Cannot be read"
    state = save.position.snapshot
    stage = "finished" if state.outcome else f"{mode.round} {state.round}" if state.round else "deploying"
    between = " against " if len(save.players) == 2 else ", "
    return f"{save.setup.name}, {stage}: {between.join(player.title() for player in save.players)}"


class SavesPage(Dialog):
    title = "Saved games"
    width = 760

    def __init__(self, app: App) -> None:
        self.app, self.paths, self.scroll = app, saved_games(), Scroll()
        self._describe = cache(describe)

    def height(self, canvas: Canvas, width: float) -> float:
        return max(1, min(_VISIBLE, len(self.paths))) * _ROW + 48

    def draw(self, canvas: Canvas, body: FRect) -> None:
        rows = FRect(body.x, body.y, body.w, body.h - 48)
        if not self.paths:
            canvas.text("None yet. Every game is saved as you play it.", rows.midleft, 18, PAPER)
        for place, index in enumerate(self.scroll.window(canvas, rows, len(self.paths), _VISIBLE)):
            path, y = self.paths[index], rows.y + place * _ROW
            canvas.text(self._describe(path), (rows.x, y + 10), 17, PAPER, width=rows.w - 220)
            canvas.text(path.name, (rows.x, y + 30), 14, MUTED, width=rows.w - 220)
            button(
                canvas,
                FRect(rows.right - 206, y + 3, 92, 34),
                Command("Play", partial(games.resume, self.app, path)),
            )
            button(
                canvas, FRect(rows.right - 108, y + 3, 92, 34), Command("Watch", partial(self._watch, path))
            )
        words = f"They are kept in {saves_folder()}. Drop any other on the window to open it."
        canvas.paragraph(words, FRect(body.x, rows.bottom + 6, body.w, 42), 15, MUTED)

    def _watch(self, path: Path) -> None:
        games.watch(self.app, *open_save(path))
