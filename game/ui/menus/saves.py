"""The list of saved games."""

from contextlib import suppress
from functools import partial
from pathlib import Path

from pygame import FRect

from game.art.palette import MUTED, PAPER
from game.content.folders import saves_folder
from game.modes.registry import open_save
from game.ui import games
from game.ui.app import App
from game.ui.canvas import Canvas
from game.ui.dialogs import Dialog
from game.ui.widgets import Command, Scroll, button

_VISIBLE, _ROW = 9, 40


def saved_games() -> list[Path]:
    """The newest first."""
    dated = []
    for path in saves_folder().glob("*.json"):
        with suppress(OSError):
            dated.append((path.stat().st_mtime_ns, path))
    return [path for _, path in sorted(dated, reverse=True)]


class SavesPage(Dialog):
    title = "Saved games"
    width = 760

    def __init__(self, app: App) -> None:
        self.app, self.paths, self.scroll = app, saved_games(), Scroll()

    def height(self, canvas: Canvas, width: float) -> float:
        return max(1, min(_VISIBLE, len(self.paths))) * _ROW + 48

    def draw(self, canvas: Canvas, body: FRect) -> None:
        rows = FRect(body.x, body.y, body.w, body.h - 48)
        if not self.paths:
            canvas.text("None yet. Every game is saved as you play it.", rows.midleft, 18, PAPER)
        for place, index in enumerate(self.scroll.window(canvas, rows, len(self.paths), _VISIBLE)):
            path, y = self.paths[index], rows.y + place * _ROW
            canvas.text(path.stem, (rows.x, y + 17), 17, PAPER, width=rows.w - 220)
            button(
                canvas,
                FRect(rows.right - 206, y, 92, 34),
                Command("Play", partial(games.resume, self.app, path)),
            )
            button(canvas, FRect(rows.right - 108, y, 92, 34), Command("Watch", partial(self._watch, path)))
        words = f"They are kept in {saves_folder()}. Drop any other on the window to open it."
        canvas.paragraph(words, FRect(body.x, rows.bottom + 6, body.w, 42), 15, MUTED)

    def _watch(self, path: Path) -> None:
        games.watch(self.app, *open_save(path))
