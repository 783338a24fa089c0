"""The panel beside the page: the contents, the index, or what a search has found."""

from collections.abc import Callable, Container
from functools import partial
from string import ascii_uppercase

from pygame import FRect

from game.art.palette import DULL_GOLD, GOLD, MUTED, PALE_GOLD, PAPER
from game.content import lookup
from game.content.lookup import Entry, Query
from game.content.rulebook import Section, Span, book
from game.rules.words import plural
from game.ui.canvas import Canvas
from game.ui.rulebook.reader import draw_run
from game.ui.rulebook.setting import LEADING, Run, flowed
from game.ui.widgets import BAD, FAINT, LIT, WELL, Scroll, choice

_LONGEST_SEARCH = 40
_LEAST_ROW, _ROW, _RESULT, _SNIPPET, _LETTER = 20, 28, 74, 14, 28


class Finder:
    def __init__(self, open_at: Callable[[Entry, Query], object]) -> None:
        self.search, self.query, self.results, self.chosen = "", Query(), list[Entry](), 0
        self._open_at, self._indexing = open_at, False
        self._contents, self._index, self._found = Scroll(), Scroll(), Scroll()
        self._reading: Section | None = None
        self._reveal = False

    def look_for(self, search: str, ruleset: str) -> None:
        self.search = "".join(filter(str.isprintable, search)).lstrip()[:_LONGEST_SEARCH]
        self.query = lookup.query(self.search)
        # One letter begins a word in every section, so it is not worth a slow frame.
        self.query = self.query if len(self.search) > 1 else Query()
        self.results = lookup.search(self.query, ruleset)
        self.choose(0)

    def choose(self, number: int) -> None:
        if self.results:
            self.chosen, self._reveal = number % len(self.results), True
            self._open_at(self.results[self.chosen], self.query)

    def draw(self, canvas: Canvas, rect: FRect, reading: Section, changed: Container[Section]) -> None:
        """`changed`: the sections that this game's house rules alter."""
        top, body = FRect(rect.topleft, (rect.w + 3, 30)), FRect(rect.x, rect.y + 36, rect.w, rect.h - 36)
        if len(self.search) > 1:
            words = plural(len(self.results), "section") if self.results else "Nothing found"
            canvas.text(words, (top.x + 8, top.centery), 19, PALE_GOLD, "title")
            self._draw_results(canvas, body)
            return
        tabs = ("Contents", False), ("Index", True)
        choice(canvas, top, "List", tabs, self._indexing, partial(setattr, self, "_indexing"))
        if self._indexing:
            self._draw_index(canvas, body)
        else:
            self._draw_contents(canvas, body, reading, changed)

    def _row(self, canvas: Canvas, cell: FRect, label: str, action: Callable[[], object], lit: bool) -> None:
        if canvas.spot(cell, label, action) or lit:
            canvas.box(cell, LIT, GOLD if lit else None)

    def _draw_contents(
        self, canvas: Canvas, rect: FRect, reading: Section, changed: Container[Section]
    ) -> None:
        sections = book(reading.book).sections
        step = max(_LEAST_ROW, min(_ROW + 4, rect.h / len(sections)))
        visible = int(rect.h / step + 0.01)
        if reading != self._reading:
            self._reading = reading
            _bring_into_view(self._contents, sections.index(reading), visible)
        for row, number in enumerate(self._contents.window(canvas, rect, len(sections), visible)):
            section, cell = sections[number], FRect(rect.x, rect.y + row * step, rect.w - 8, step)
            go = partial(self._open_at, Entry(section.heading, section, None), Query())
            self._row(canvas, cell, f"Section: {section.heading}", go, lit := section == reading)
            canvas.text(str(number + 1), (cell.x + 26, cell.centery), 14, FAINT, anchor="midright")
            size = 18 if step > _LEAST_ROW + 3 else 16
            canvas.text(
                section.heading, (cell.x + 36, cell.centery), size, PALE_GOLD if lit else PAPER, "title"
            )
            if section in changed:
                canvas.text("changed", (cell.right - 8, cell.centery), 13, BAD, anchor="midright")

    def _draw_index(self, canvas: Canvas, rect: FRect) -> None:
        entries, width = lookup.index(), rect.w / 9
        starts = {entry.words[0]: number for number, entry in reversed(list(enumerate(entries)))}
        for place, letter in enumerate(ascii_uppercase):
            cell = FRect(rect.x + place % 9 * width, rect.y + place // 9 * _LETTER, width - 2, _LETTER - 2)
            jump = partial(setattr, self._index, "first", starts[letter]) if letter in starts else None
            canvas.box(cell, LIT if canvas.spot(cell, f"Letter: {letter}", jump) and jump else WELL)
            canvas.text(letter, cell.center, 16, PALE_GOLD if jump else DULL_GOLD, "bold", "center")
        rect = FRect(rect.x, rect.y + 3 * _LETTER + 4, rect.w, rect.h - 3 * _LETTER - 4)
        for row, number in enumerate(self._index.window(canvas, rect, len(entries), int(rect.h / _ROW))):
            entry, cell = entries[number], FRect(rect.x, rect.y + row * _ROW, rect.w - 8, _ROW)
            title = book(entry.section.book).title
            self._row(canvas, cell, f"{entry.words}: {title}", partial(self._look_up, entry), False)
            right = canvas.text(title, (cell.right - 8, cell.centery), 14, MUTED, anchor="midright")
            canvas.text(entry.words, (cell.x + 8, cell.centery), 16, PAPER, width=right.x - cell.x - 14)

    def _look_up(self, entry: Entry) -> None:
        self._open_at(
            entry, Query() if entry.passage is None else lookup.query(entry.words.removesuffix("/X"))
        )

    def _draw_results(self, canvas: Canvas, rect: FRect) -> None:
        if not self.results:
            words = (
                "No section has all of those words. Try fewer, or the Catalogue for a piece, spell or card."
            )
            canvas.paragraph(words, rect.inflate(-16, 0), 16, MUTED)
        visible = int(rect.h / _RESULT)
        if self._reveal:
            self._reveal = False
            _bring_into_view(self._found, self.chosen, visible)
        for row, number in enumerate(self._found.window(canvas, rect, len(self.results), visible)):
            snippet, section, _ = self.results[number]
            cell, title = (
                FRect(rect.x, rect.y + row * _RESULT, rect.w - 8, _RESULT - 3),
                book(section.book).title,
            )
            label = f"Found: {section.heading}, {title}"
            self._row(canvas, cell, label, partial(self.choose, number), number == self.chosen)
            canvas.text(title, (cell.right - 8, cell.y + 16), 14, MUTED, anchor="midright")
            draw_run(canvas, Run(section.heading, 8, 16, 0, 18, "title", PALE_GOLD), cell.topleft, self.query)
            lines = flowed((Span(snippet[:140]),), cell.w - 28, _SNIPPET, canvas.scale)
            if len(lines) > 2:
                lines[1:] = [lines[1]._replace(words=lines[1].words.rstrip(" .,;:") + "…")]
            for line in lines:
                draw_run(canvas, line, (cell.x + 8, cell.bottom - 2 * _SNIPPET * LEADING - 3), self.query)


def _bring_into_view(scroll: Scroll, row: int, visible: int) -> None:
    scroll.first = max(row - visible + 1, min(scroll.first, row))
