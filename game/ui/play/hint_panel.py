"""The panel in which a hint is worded."""

from collections.abc import Sequence

from pygame import FRect

from game.art.palette import MUTED, PAPER
from game.ui.canvas import Canvas
from game.ui.stills import Panel
from game.ui.widgets import Command, button

HINTED = "#6fe0ff"
"""The colour of all that a hint marks, which nothing else on a table or map has."""
_WIDEST, _BUTTONS, _MARGIN, _SIZE, _LEAST = 760, 122, 22, 17, 82
_ELBOW_ROOM = 50


class HintPanel:
    """It lies along the bottom of the table or the top, whichever hides less of what the hint marks."""

    def __init__(self) -> None:
        self._on_top = False

    def panel(
        self,
        canvas: Canvas,
        area: FRect,
        sentence: str | None,
        commands: Sequence[Command],
        marks: Sequence[tuple[float, float]],
    ) -> Panel:
        """With no `sentence`, Captain is still thinking."""
        words, width = sentence or "Captain is thinking…", min(area.w, _WIDEST)
        room = width - _BUTTONS - 2 * _MARGIN - 12
        height = len(canvas.lines(words, room, _SIZE)) * _SIZE * 1.3
        size = FRect(0, 0, width, max(_LEAST, height + 30))
        slots = size.move_to(midbottom=area.midbottom), size.move_to(midtop=area.midtop)
        hidden = [sum(map(slot.inflate(0, _ELBOW_ROOM).collidepoint, marks)) for slot in slots]
        self._on_top ^= hidden[self._on_top] > hidden[not self._on_top]

        def fill(canvas: Canvas, rect: FRect) -> None:
            canvas.box(FRect(rect.x + 12, rect.y + 18, 3, rect.h - 36), HINTED, radius=0)
            box = FRect(rect.x + _MARGIN + 2, rect.centery - height / 2, room, height + 1)
            canvas.paragraph(words, box, _SIZE, PAPER if sentence else MUTED)
            for row, command in enumerate(commands):
                cell = FRect(rect.right - _BUTTONS - 20, rect.centery - 30 + 31 * row, _BUTTONS, 29)
                button(canvas, cell, command, 17)

        return Panel("hint", slots[self._on_top], (words, [each.action for each in commands]), fill)
