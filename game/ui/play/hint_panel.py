"""The panel in which a hint is worded. It takes the log's place, so it never hides what it points to."""

from collections.abc import Sequence

from pygame import FRect

from game.art.palette import MUTED, PAPER
from game.ui.canvas import Canvas
from game.ui.stills import Panel
from game.ui.widgets import Command, button_row

HINTED = "#6fe0ff"
"""The colour of all that a hint marks."""
_SIZES = 19, 18, 17, 16, 15
_MARGIN, _TITLE, _BUTTONS = 18, 32, 44


def hint_panel(canvas: Canvas, log: FRect, sentence: str | None, commands: Sequence[Command]) -> Panel:
    """With no `sentence`, Captain is still thinking. One that is too long for the log's room takes more."""
    words, width = sentence or "Captain is thinking.", log.w - 2 * _MARGIN
    heights = {size: len(canvas.lines(words, width, size)) * size * 1.3 for size in _SIZES}
    size = next((size for size in _SIZES if heights[size] + _TITLE + _BUTTONS + 14 <= log.h), _SIZES[-1])
    height = max(log.h, heights[size] + _BUTTONS + 14)
    titled = heights[size] + _TITLE + _BUTTONS + 14 <= height

    def fill(canvas: Canvas, rect: FRect) -> None:
        canvas.box(FRect(rect.x + 8, rect.y + 16, 3, rect.h - 32), HINTED, radius=0)
        if titled:
            canvas.text("Captain's hint", (rect.x + _MARGIN, rect.y + 25), 21, HINTED, "title")
        box = FRect(rect.x + _MARGIN, rect.y + 12 + _TITLE * titled, width, heights[size] + 1)
        canvas.paragraph(words, box, size, PAPER if sentence else MUTED)
        button_row(canvas, FRect(box.x, rect.bottom - _BUTTONS + 2, width, 30), commands)

    rect = FRect(log.x, log.bottom - height, log.w, height)
    return Panel("hint", rect, (words, [each.action for each in commands]), fill)
