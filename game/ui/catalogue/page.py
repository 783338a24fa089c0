"""One entry in full: its picture, its numbers, and every rule spelt out."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from pygame import FRect

from game.art.palette import DULL_GOLD, GOLD, MUTED, PALE_GOLD, PAPER
from game.rules.factions import Faction
from game.ui.canvas import Canvas
from game.ui.catalogue.entries import Entry, Rule
from game.ui.catalogue.plates import Plates, livery_of
from game.ui.play.card import draw_stat
from game.ui.widgets import WELL, Scroll

_SIZE, _LEADING, _INDENT, _GAP = 16, 21, 12, 7
_UNBROKEN = re.compile(r"[+-]?\d\S* (?:cm|[A-Z]{2,3})\b\S*|[A-Z]{2,3} \d\S*|\S+")
"""A word, or a number with its unit or stat, as in "15 cm", "+1 AT" and "ST 7"."""


class _Line(NamedTuple):
    """A rule's name runs in to its first line."""

    name: str
    words: str
    indent: float
    colour: str = PAPER
    opens: bool = False


class Page:
    def __init__(self, plates: Plates) -> None:
        self.plates, self.scroll = plates, Scroll()
        self._entry: Entry | None = None

    def draw(self, canvas: Canvas, rect: FRect, entry: Entry, colours: Faction) -> None:
        if entry != self._entry:
            self._entry, self.scroll = entry, Scroll()
        lines = list(_lines(canvas, entry, rect.w - 10))
        # A long page takes room from its picture before it has to be scrolled.
        spare = rect.h - 68 - 56 * bool(entry.stats) - len(lines) * _LEADING - len(entry.rules) * _GAP / 2
        plate = FRect(
            rect.topleft, (rect.w, max(rect.w * 0.42, min(rect.w * (0.66 if entry.stats else 0.78), spare)))
        )
        canvas.box(plate, GOLD, radius=2)
        self.plates.draw(canvas, plate.inflate(-4, -4), entry.look, colours, whole=True)
        y = plate.bottom
        canvas.text(entry.name, (rect.x, y + 23), 27, PALE_GOLD, "title", width=rect.w)
        cost = canvas.text(entry.cost, (rect.right, y + 50), 16, PALE_GOLD, "bold", "midright")
        role = f"{entry.role}, {colours.name}" if entry.faction else entry.role
        canvas.text(role, (rect.x, y + 50), 16, MUTED, width=cost.x - rect.x - 10)
        y += 66
        if entry.stats:
            _draw_stats(canvas, FRect(rect.x, y, rect.w, 50), entry, colours)
            y += 56
        self._draw_lines(canvas, FRect(rect.x, y, rect.w, rect.bottom - y), lines)

    def _draw_lines(self, canvas: Canvas, rect: FRect, lines: list[_Line]) -> None:
        window = self.scroll.window(canvas, rect, len(lines), int(rect.h // _LEADING))
        spare = (rect.h - len(lines) * _LEADING) / max(1, sum(line.opens for line in lines))
        y, gap = rect.y - _LEADING / 2, max(0.0, min(_GAP, spare))
        for name, words, indent, colour, opens in lines[window.start : window.stop]:
            y += _LEADING + gap * opens
            if name:
                canvas.text(name, (rect.x, y), _SIZE, PALE_GOLD, "bold", width=rect.w - 10)
            canvas.text(words, (rect.x + indent, y), _SIZE, colour, width=rect.w - indent)


def _draw_stats(canvas: Canvas, rect: FRect, entry: Entry, colours: Faction) -> None:
    canvas.box(rect, WELL, DULL_GOLD)
    width = rect.w / len(entry.stats)
    for index, stat in enumerate(entry.stats):
        cell = FRect(rect.x + index * width, rect.y + (1 if stat.emblem else 6), width, rect.h - 6)
        draw_stat(canvas, cell, stat, livery_of(colours))


def _lines(canvas: Canvas, entry: Entry, width: float) -> Iterator[_Line]:
    for words in canvas.lines(entry.lore, width, _SIZE) if entry.lore else ():
        yield _Line("", words, 0, MUTED)
    for rule in entry.rules:
        yield from _rule_lines(canvas, rule, width)


def _rule_lines(canvas: Canvas, rule: Rule, width: float) -> Iterator[_Line]:
    taken = canvas.width_of(rule.name, _SIZE, "bold") + 8 if rule.name else 0
    name, indent, line, opens = rule.name, taken, "", True
    for word in _UNBROKEN.findall(rule.text):
        longer = f"{line} {word}".strip()
        if (line or (opens and name)) and canvas.width_of(longer, _SIZE) > width - indent:
            yield _Line(name, line, indent, opens=opens)
            name, indent, longer, opens = "", _INDENT * bool(rule.name), word, False
        line = longer
    yield _Line(name, line, indent, opens=opens)
