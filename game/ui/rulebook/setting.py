"""Sets a section in type: where each word, rule and picture goes, in layout units from its top left."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from typing import NamedTuple

from pygame import FRect

from game.art.fonts import Face, font
from game.art.palette import DULL_GOLD, GOLD, MUTED, PALE_GOLD, PAPER
from game.content.rulebook import Grid, Link, Listing, Paragraph, Picture, Section, Span, Text, plain
from game.ui.rulebook.diagrams.easel import SHAPE
from game.ui.widgets import LINKED, LIT, WELL

LEADING = 1.42
_LEAD, _BODY, _CELL, _CAPTION, _HEADING = 19, 17, 16, 15, 32
_GAP, _INDENT, _PAD, _BELOW = 13, 30, 11, 30
_SHORT_CELL = 4
"""In letters. A column of such cells is centred."""


class Run(NamedTuple):
    """Words in one style on one line. `y` is the middle of the line."""

    words: str
    x: float
    y: float
    width: float
    size: float
    face: Face
    colour: str
    link: Link | None = None


class Fill(NamedTuple):
    rect: FRect
    colour: str
    rim: str | None = None
    radius: float = 0


@dataclass
class Galley:
    runs: list[Run] = field(default_factory=list)
    fills: list[Fill] = field(default_factory=list)
    pictures: list[tuple[FRect, str]] = field(default_factory=list)
    passages: list[float] = field(default_factory=list)
    """The top of each."""
    height: float = 0


def measured(words: str, face: Face, size: float, scale: float) -> float:
    return font(face, round(size * scale)).size(words)[0] / scale


def flowed(text: Text, width: float, size: float, scale: float, colour: str = PAPER) -> list[Run]:
    """Broken into lines, with the top left at the origin."""
    runs, x, y = list[Run](), 0.0, size * LEADING / 2
    for span in text:
        face: Face = "bold" if span.bold else "text"
        ink, line, left = LINKED if span.link else PALE_GOLD if span.bold else colour, "", x
        for word in [*re.findall(r"\S+ *| +", span.words), ""]:
            # A full stop after a link has no space before it, and stays on its line.
            may_break = (left or line) and word[:1] not in ".,;: "
            breaks = may_break and left + measured(line + word.rstrip(), face, size, scale) > width
            if line and (breaks or not word):
                x = left + measured(line, face, size, scale)
                runs.append(Run(line, left, y, x - left, size, face, ink, span.link))
            if breaks:
                line, left, y = "", 0, y + size * LEADING
            line += word
    return runs


@lru_cache(40)
def galley(section: Section, width: float, scale: float, notes: tuple[str, ...] = ()) -> Galley:
    """`notes` are the house rules that change it in this game."""
    setter = _Setter(width, scale)
    setter.heading(section.heading)
    for note in notes:
        setter.note(note)
    for number, block in enumerate(section.blocks):
        match block:
            case Paragraph(text):
                setter.passage(text, 0, _BODY if number else _LEAD)
            case Listing():
                setter.listing(block)
            case Grid():
                setter.grid(block)
            case Picture():
                setter.picture(block)
        setter.page.height += _GAP
    setter.page.height += _BELOW
    return setter.page


class _Setter:
    def __init__(self, width: float, scale: float) -> None:
        self.width, self.scale, self.page = width, scale, Galley()

    def _place(self, runs: Sequence[Run], x: float, y: float) -> float:
        """Returns their height."""
        self.page.runs += [run._replace(x=run.x + x, y=run.y + y) for run in runs]
        return runs[-1].y + runs[-1].size * LEADING / 2 if runs else 0

    def _rule(self, colour: str, width: float) -> None:
        self.page.fills.append(Fill(FRect(0, self.page.height, width, 1), colour))

    def heading(self, words: str) -> None:
        width = measured(words, "title", _HEADING, self.scale)
        self.page.runs.append(Run(words, 0, 26, width, _HEADING, "title", PALE_GOLD))
        self.page.height = 50
        self._rule(DULL_GOLD, self.width)
        self.page.fills.append(Fill(FRect(0, 49, width, 3), GOLD))
        self.page.height += _GAP + 2

    def note(self, words: str) -> None:
        text, top = (Span("In this game ", True), Span(words)), self.page.height
        height = self._place(flowed(text, self.width - 2 * _PAD, _CELL, self.scale), _PAD, top + 7) + 14
        self.page.fills.append(Fill(FRect(0, top, self.width, height), "#4a1b14", "#c8573a", 4))
        self.page.height += height + _GAP

    def passage(self, text: Text, indent: float, size: float, colour: str = PAPER) -> None:
        self.page.passages.append(top := self.page.height)
        self.page.height += self._place(
            flowed(text, self.width - indent, size, self.scale, colour), indent, top
        )

    def listing(self, listing: Listing) -> None:
        for number, item in enumerate(listing.items, 1):
            y = self.page.height + _BODY * LEADING / 2
            if listing.numbered:
                self.page.runs.append(Run(f"{number}.", 6, y, 16, _BODY, "bold", GOLD))
            else:
                self.page.fills.append(Fill(FRect(11, y - 3, 7, 7), GOLD, radius=4))
            self.passage(item, _INDENT, _BODY)
            self.page.height += 4

    def picture(self, picture: Picture) -> None:
        frame = FRect(0, self.page.height + 4, self.width, self.width / SHAPE)
        self.page.fills.append(Fill(frame, WELL, GOLD))
        self.page.pictures.append((frame.inflate(-4, -4), picture.name))
        self.page.height = frame.bottom + 6
        self.passage(picture.caption, 0, _CAPTION, MUTED)
        self.page.passages[-1] = frame.y

    def grid(self, grid: Grid) -> None:
        rows = [tuple(tuple(span._replace(bold=True) for span in title) for title in grid.titles), *grid.rows]
        columns = list(zip(*rows, strict=True))
        widths = self._widths(columns)
        centred = [all(len(plain(cell)) <= _SHORT_CELL for cell in column[1:]) for column in columns]
        for number, row in enumerate(rows):
            self.page.passages.append(top := self.page.height)
            x = height = 0.0
            for cell, width, middle in zip(row, widths, centred, strict=True):
                runs = flowed(cell, width - 2 * _PAD + 2, _CELL, self.scale)
                inset = (width - max(run.x + run.width for run in runs)) / 2 if middle and runs else _PAD
                height, x = max(height, self._place(runs, x + inset, top + 4) + 8), x + width
            if number % 2 == 0:
                self.page.fills.append(Fill(FRect(0, top, x, height), WELL if number else LIT))
            self.page.height += height
        self._rule(DULL_GOLD, sum(widths))
        self.page.height += 4

    def _widths(self, columns: Sequence[Sequence[Text]]) -> list[float]:
        """Narrow columns are never broken, and the wide ones share what is left."""

        def length(cell: Text) -> float:
            return sum(
                measured(span.words, "bold" if span.bold else "text", _CELL, self.scale) for span in cell
            )

        wanted = [max(map(length, column)) * 1.03 + 2 * _PAD for column in columns]
        if sum(wanted) <= self.width:
            spare = min(36.0, (self.width - sum(wanted)) / len(wanted))
            return [each + spare for each in wanted]
        widths, room = list(wanted), self.width
        for left, column in enumerate(sorted(range(len(wanted)), key=lambda n: -wanted[n])[::-1]):
            widths[column] = min(wanted[column], room / (len(wanted) - left))
            room -= widths[column]
        return widths
