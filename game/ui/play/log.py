"""The log, each line of which opens to its dice, its modifiers and its rule."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

import pygame
from pygame import FRect

from game.art.emblems import crest_disc
from game.art.livery import Livery
from game.art.palette import MUTED, PALE_GOLD, PAPER
from game.ui.canvas import Canvas
from game.ui.dialogs import Dialog
from game.ui.play.chronicle import Logged
from game.ui.play.narrator import Narrator
from game.ui.play.tray import TUMBLE_SECONDS, draw_dice
from game.ui.widgets import FAINT, LIT, WELL, Command, Scroll

_SIZE, _LEADING = 15, 19


def draw_log(
    canvas: Canvas,
    rect: FRect,
    lines: Sequence[Logged],
    liveries: Sequence[Livery],
    scroll: Scroll,
    open_line: Callable[[Logged], object],
) -> None:
    """The newest is at the bottom."""
    body = FRect(rect.x + 12, rect.y + 11, rect.w - 22, rect.h - 22)
    if not lines:
        canvas.text("What happens is written here.", body.center, 15, FAINT, anchor="center")
    first = scroll.window(canvas, body, len(lines), min(3, len(lines)), upward=True).start
    bottom = body.bottom
    for age in range(first, len(lines)):
        logged = lines[-1 - age]
        words = canvas.lines(logged.line.words, body.w - 36, _SIZE)[:3]
        cell = FRect(body.x, bottom - len(words) * _LEADING - 3, body.w - 8, len(words) * _LEADING + 3)
        if cell.y < body.y:
            break
        if canvas.spot(
            cell, logged.line.words, partial(open_line, logged), logged.line.tip, rule=logged.line.rule
        ):
            canvas.box(cell, LIT)
        if logged.line.side is not None:
            canvas.sprite(crest_disc(liveries[logged.line.side], canvas.px(9)), (cell.x + 11, cell.y + 11))
        colour = PALE_GOLD if logged.line.side is None else MUTED if age else PAPER
        for row, line in enumerate(words):
            canvas.text(line, (cell.x + 26, cell.y + 11 + row * _LEADING), _SIZE, colour, width=cell.w - 26)
        bottom = cell.y


class LineDetail(Dialog):
    width = 680

    def __init__(self, logged: Logged, narrator: Narrator[Any], read: Callable[[str], object]) -> None:
        self.line, self.narrator, self._read, self.cites = logged.line, narrator, read, logged.line.rule
        tray = self.line.tray
        self.title = f"{tray.title}: {tray.result}" if tray else self.line.rule or "The log"
        self.rows = tray.rows if tray else ()
        self.words = f"{self.line.words}\n{self.line.tip}".strip()
        self.rule = narrator.rules.get(self.line.rule, "")

    def commands(self) -> list[Command]:
        return [Command("Read the rule", partial(self._read, self.cites), pygame.K_F1), *super().commands()]

    def _parts(self, canvas: Canvas, width: float) -> list[float]:
        return [
            len(canvas.lines(self.words, width, 18)) * 23.4 + 10,
            164 * bool(self.rows),
            max((len(row.sources) for row in self.rows), default=0) * 20 + 10 * bool(self.rows),
            (len(canvas.lines(self.rule, width, 16)) * 20.8 + 30) * bool(self.rule),
        ]

    def height(self, canvas: Canvas, width: float) -> float:
        return sum(self._parts(canvas, width))

    def draw(self, canvas: Canvas, body: FRect) -> None:
        words, dice, sources, _ = self._parts(canvas, body.w)
        canvas.paragraph(self.words, FRect(body.x, body.y, body.w, words), 18)
        if self.line.tray:
            well = FRect(body.x, body.y + words, body.w, dice - 10)
            canvas.box(well, WELL)
            draw_dice(canvas, well, self.line.tray, TUMBLE_SECONDS, self.narrator.liveries)
        width = body.w / max(1, len(self.rows))
        for column, row in enumerate(self.rows):
            x, top = body.x + column * width, body.y + words + dice + 10
            canvas.sprite(crest_disc(self.narrator.liveries[row.side], canvas.px(9)), (x + 9, top))
            for index, source in enumerate(row.sources):
                canvas.text(source, (x + 26, top + index * 20), 16, PAPER, width=width - 34)
        if self.rule:
            top = body.y + words + dice + sources
            canvas.text(f"The rule: {self.line.rule}", (body.x, top + 12), 19, PALE_GOLD, "title")
            canvas.paragraph(self.rule, FRect(body.x, top + 28, body.w, body.bottom - top - 26), 16, MUTED)
