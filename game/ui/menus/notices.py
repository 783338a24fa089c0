"""Faults, warnings and remarks, in as much room as there is. A click shows any that do not fit."""

from collections.abc import Sequence

from pygame import FRect

from game.art.palette import MUTED, PALE_GOLD
from game.content.custom.notices import Notice, Weight
from game.ui.app import App
from game.ui.canvas import Canvas
from game.ui.dialogs import Message
from game.ui.widgets import BAD

_SIZE, LINE, _INDENT = 15, 19, 18
_INKS = {Weight.FAULT: BAD, Weight.WARNING: PALE_GOLD, Weight.REMARK: MUTED}


def lines_of(canvas: Canvas, width: float, notices: Sequence[Notice]) -> list[tuple[Notice, bool]]:
    """Each with whether it is the first line of its notice."""
    return [
        (notice._replace(words=line), row == 0)
        for notice in notices
        for row, line in enumerate(canvas.lines(notice.words, width - _INDENT, _SIZE))
    ]


def draw_notices(app: App, canvas: Canvas, rect: FRect, notices: Sequence[Notice]) -> None:
    lines, room = lines_of(canvas, rect.w, notices), max(1, int(rect.h / LINE + 0.01))
    if len(lines) > room:
        whole = Message("About this game", "\n\n".join(notice.words for notice in notices))
        canvas.spot(rect, "Read all", lambda: app.open(whole))
        lines[room - 1 :] = [(lines[room - 1][0]._replace(words="Click to read the rest…"), False)]
    for row, ((weight, words), first) in enumerate(lines):
        x, y = rect.x + 6, rect.y + (row + 0.5) * LINE
        canvas.text(words, (rect.x + _INDENT, y), _SIZE, _INKS[weight], width=rect.w - _INDENT)
        if first and weight == Weight.REMARK:
            canvas.box(FRect(x - 2, y - 2, 4, 4), MUTED, radius=2)
        elif first and weight == Weight.WARNING:
            canvas.shape([(x - 6, y + 5), (x, y - 6), (x + 6, y + 5)], PALE_GOLD)
        elif first:
            for way in 1, -1:
                canvas.stroke([(x - 5, y - 5 * way), (x + 5, y + 5 * way)], BAD, 2)
