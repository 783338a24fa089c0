"""The open book: its sections one below another, of which only those in view are ever set in type."""

import math
from collections.abc import Callable, Mapping
from functools import cache, partial
from itertools import accumulate
from typing import NamedTuple

from pygame import FRect

from game.art.palette import DULL_GOLD, MUTED, PALE_GOLD, PAPER
from game.content.lookup import Query
from game.content.rulebook import Link, Section, book, followed
from game.ui.canvas import Canvas
from game.ui.rulebook.diagrams import paint_diagram
from game.ui.rulebook.setting import Galley, Run, galley, measured
from game.ui.widgets import WELL

NOTCH = 84
_MARKED = "#7a5410"
_WIDEST, _BAR, _ARROW = 900, 26, 30
_GLIDE = 16
_ABOVE_A_PASSAGE = 110


class Spot(NamedTuple):
    """The top of the view: so far down a section."""

    section: Section
    down: float = 0


def draw_run(canvas: Canvas, run: Run, at: tuple[float, float], marked: Query) -> FRect:
    x, y = at[0] + run.x, at[1] + run.y
    for start, end in marked.matches(run.words):
        left, right = (measured(run.words[:n], run.face, run.size, canvas.scale) for n in (start, end))
        canvas.box(
            FRect(x + left - 2, y - run.size * 0.62, right - left + 4, run.size * 1.28), _MARKED, radius=3
        )
    return canvas.text(run.words.rstrip(), (x, y), run.size, run.colour, run.face)


@cache
def _marks(id: str) -> list[float]:
    """About how far through a book each section starts, judged without setting it, and then 1."""
    weights = [
        400 + len(s.source) + 60 * s.source.count("\n") + 1200 * s.source.count("![")
        for s in book(id).sections
    ]
    return [each / sum(weights) for each in (0, *accumulate(weights))]


class Reader:
    def __init__(
        self, start: Section, notes: Mapping[Section, tuple[str, ...]], follow: Callable[[Section], object]
    ) -> None:
        self.spot, self.marked = Spot(start), Query()
        self.view = self.track = FRect()
        self._notes, self._follow = notes, follow
        self._scale, self._owed = 1.0, 0.0
        self._sought: int | None = None

    @property
    def sections(self) -> tuple[Section, ...]:
        return book(self.spot.section.book).sections

    @property
    def _number(self) -> int:
        return self.sections.index(self.spot.section)

    @property
    def _width(self) -> float:
        return min(_WIDEST, self.view.w - 16)

    def _galley(self, section: Section) -> Galley:
        return galley(section, self._width, self._scale, self._notes.get(section, ()))

    def go(self, spot: Spot, passage: int | None = None) -> None:
        self.spot, self._owed, self._sought = spot, 0, passage

    def step(self, way: int) -> None:
        """To the start of the next section, or back to the last start."""
        number = self._number + way + (way < 0 and self.spot.down > NOTCH)
        self.go(Spot(self.sections[max(0, min(len(self.sections) - 1, number))]))

    def glide(self, distance: float) -> None:
        self._owed += distance

    def turn(self, pages: int) -> None:
        self.glide(pages * (self.view.h - NOTCH))

    def shift(self, distance: float) -> None:
        number, down, sections = self._number, self.spot.down + distance, self.sections
        while down < 0 and number:
            number -= 1
            down += self._galley(sections[number]).height
        while down >= (height := self._galley(sections[number]).height) and number < len(sections) - 1:
            number, down = number + 1, down - height
        most = max(0.0, height - self.view.h) if number == len(sections) - 1 else height
        self.spot = Spot(sections[number], max(0.0, min(most, down)))

    def seek(self, y: float) -> None:
        """To where this point of the scroll bar stands for."""
        marks = _marks(self.spot.section.book)
        share = max(0.0, min(1.0, (y - self.track.y) / self.track.h)) * marks[-2]
        number = max(n for n, mark in enumerate(marks) if mark <= share)
        within = (share - marks[number]) / (marks[number + 1] - marks[number])
        self.go(Spot(self.sections[number], within * self._galley(self.sections[number]).height))

    def draw(self, canvas: Canvas, rect: FRect, seconds: float) -> None:
        self.view, self._scale = FRect(rect.topleft, (rect.w - _BAR, rect.h)), canvas.scale
        self._move(seconds)
        canvas.spot(rect, scroll=lambda notches: self.glide(-notches * NOTCH))
        window = canvas.pixels(self.view)
        page = canvas.part()
        canvas.surface.set_clip(window)
        left, top = self.view.centerx - self._width / 2, self.view.y - self.spot.down
        for section in self.sections[self._number :]:
            if top >= self.view.bottom:
                break
            # On whole pixels, or lines would shiver against each other as they scroll.
            self._draw_galley(page, self._galley(section), left, round(top * canvas.scale) / canvas.scale)
            top += self._galley(section).height
        canvas.surface.set_clip(None)
        canvas.hotspots += [spot for spot in page.hotspots if window.contains(spot.rect)]
        canvas.lettering += [line for line in page.lettering if window.contains(line.rect)]
        canvas.finished &= page.finished
        self._draw_bar(canvas, FRect(self.view.right, rect.y, _BAR, rect.h))

    def _move(self, seconds: float) -> None:
        if self._sought is not None:
            top = self._galley(self.spot.section).passages[self._sought]
            self.go(Spot(self.spot.section, top - _ABOVE_A_PASSAGE if top > self.view.h * 0.7 else 0))
        distance = self._owed if abs(self._owed) < 1 else self._owed * (1 - math.exp(-_GLIDE * seconds))
        self._owed -= distance
        self.shift(distance)

    def _draw_galley(self, canvas: Canvas, page: Galley, left: float, top: float) -> None:
        for rect, colour, rim, radius in page.fills:
            if self.view.colliderect(rect := rect.move(left, top)):
                canvas.box(rect, colour, rim, radius)
        for rect, name in page.pictures:
            # Its size in pixels must not vary as it scrolls, or it would be painted again.
            size, rect = (canvas.px(rect.w), canvas.px(rect.h)), rect.move(left, top)
            if self.view.colliderect(rect):
                sprite = canvas.baked(paint_diagram, size, name)
                if sprite.image.size != size:
                    canvas.text("Painting…", rect.center, 16, MUTED, anchor="center")
                canvas.surface.blit(sprite.image, canvas.pixels(rect))
            elif self.view.inflate(0, self.view.h).colliderect(rect):
                canvas.kiln.foresee(paint_diagram, size, name)
        for run in page.runs:
            if self.view.y - run.size < top + run.y < self.view.bottom + run.size:
                drawn = draw_run(canvas, run, (left, top), self.marked)
                if run.link:
                    self._draw_link(canvas, drawn, run.link, run.colour)

    def _draw_link(self, canvas: Canvas, rect: FRect, link: Link, colour: str) -> None:
        if section := followed(link):
            tip = f"{section.heading}\n{section.summary}"
            hot = canvas.spot(rect, f"Link: {section.heading}", partial(self._follow, section), tip)
            canvas.box(FRect(rect.x, rect.bottom - 2, rect.w, 1 + hot), PAPER if hot else colour, radius=0)

    def _draw_bar(self, canvas: Canvas, rect: FRect) -> None:
        self.track = rect.inflate(0, -2 * _ARROW - 44)
        marks, number = _marks(self.spot.section.book), self._number
        within = self.spot.down / self._galley(self.spot.section).height
        share = min(1.0, (marks[number] + within * (marks[number + 1] - marks[number])) / (marks[-2] or 1))
        canvas.box(self.track.inflate(6 - _BAR, 40), WELL, radius=3)
        thumb = FRect(rect.centerx - 5, self.track.y + share * self.track.h - 20, 10, 40)
        canvas.box(thumb, MUTED, radius=5)
        for label, way, y in ("Page up", -1, rect.y), ("Page down", 1, rect.bottom - _ARROW):
            cell = FRect(rect.x, y, _BAR, _ARROW)
            hot = canvas.spot(cell, label, partial(self.turn, way))
            canvas.box(cell, WELL, DULL_GOLD)
            corners = [(cell.centerx + dx, cell.centery + dy * way) for dx, dy in ((-7, -4), (7, -4), (0, 5))]
            canvas.shape(corners, PAPER if hot else PALE_GOLD)
