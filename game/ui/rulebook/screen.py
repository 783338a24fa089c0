"""The rulebook's screen. It is a dialog, so that a game can wait beneath it."""

import math
from collections import defaultdict
from functools import partial

import pygame
from pygame import FRect

from game.art.lacquer import gold_leaf
from game.art.palette import PALE_GOLD
from game.content.lookup import Entry, Query, prepare
from game.content.rulebook import BOOKS, HOUSE_RULES, SHARED, Section, all_sections, bent_by, book, cited
from game.rules.house_rules import HouseRules, Value
from game.ui.access.keyboard import Keyboard
from game.ui.app import App
from game.ui.canvas import Action, Canvas
from game.ui.dialogs import Overlay
from game.ui.play.header import SCREEN_INK
from game.ui.rulebook.finder import Finder
from game.ui.rulebook.printing import offer_reference
from game.ui.rulebook.reader import NOTCH, Reader, Spot
from game.ui.searching import HeldKey, draw_search
from game.ui.widgets import Command, button, choice

_HINTS = (
    "Up, Down, wheel or drag: scroll",
    "Left, Right: section",
    "Tab: book",
    "Enter: next match",
    "Backspace: back",
)
_MARGIN, _TOP, _FOOT, _FINDER, _WIDEST = 12, 60, 30, 330, 1400
_REPEATING = pygame.K_UP, pygame.K_DOWN, pygame.K_PAGEUP, pygame.K_PAGEDOWN, pygame.K_BACKSPACE


def house_notes(ruleset: str, rules: HouseRules | None) -> dict[Section, tuple[str, ...]]:
    """What to say, and where, of each house rule that is not as the book has it."""

    def word(value: Value) -> str:
        return ("off", "on")[value] if isinstance(value, bool) else str(value)

    notes = defaultdict[Section, tuple[str, ...]](tuple)
    for rule in rules.catalogue() if rules else ():
        if (value := getattr(rules, rule.id)) != rule.default:
            note = f"the house rule {rule.name} is {word(value)}, not {word(rule.default)}."
            note += f" What it governs: {rule.text[0].lower()}{rule.text[1:]}"
            for section in filter(None, (*bent_by(ruleset)[rule.name], cited(ruleset, HOUSE_RULES))):
                notes[section] += (note,)
    return dict(notes)


class Rulebook(Overlay):
    """`ruleset` and `rules` are those of the game that waits, if one does."""

    opaque = True

    def __init__(
        self, app: App, at: Entry | None = None, ruleset: str = SHARED, rules: HouseRules | None = None
    ) -> None:
        self.app, self._ruleset, self._notes = app, ruleset, house_notes(ruleset, rules)
        self.reader = Reader(book(ruleset).sections[0], self._notes, self._turn_to)
        self.finder, self._held = Finder(self._open_at), HeldKey(app, _REPEATING)
        self._keyboard = Keyboard(self.handle)
        self._trail: list[Spot] = []
        self._searched = False
        """The page is one that the search turned to, so the next such leaves no trail."""
        self._clock, self._unread = app.clock, all_sections()
        self._grip: float | None = None
        self._on_bar, self._frames = False, 0
        if at:
            self.reader.go(Spot(at.section), at.passage)

    @property
    def section(self) -> Section:
        return self.reader.spot.section

    def _open_at(self, entry: Entry, marked: Query) -> None:
        found = entry in self.finder.results
        if not (found and self._searched) and (
            found or entry.passage or self.reader.spot != Spot(entry.section)
        ):
            self._trail.append(self.reader.spot)
        if not found and entry.section.book != SHARED:
            self._ruleset = entry.section.book
        self._searched, self.reader.marked = found, marked
        self.reader.go(Spot(entry.section), entry.passage)

    def _turn_to(self, section: Section) -> None:
        self._open_at(Entry(section.heading, section, None), self.finder.query)

    def _open_book(self, id: str) -> None:
        self._look_for("")
        self._turn_to(book(id).sections[0])

    def _back(self) -> None:
        if self._trail:
            self._searched = False
            self.reader.go(self._trail.pop())

    def _look_for(self, search: str) -> None:
        self.finder.look_for(search, self._ruleset)
        self.reader.marked = self.finder.query

    def handle(self, event: pygame.Event) -> None:
        if event.type == pygame.TEXTINPUT:
            self._look_for(self.finder.search + event.text)
        elif event.type == pygame.KEYDOWN and (action := self._keys().get(event.key)):
            # Held to rub out a search, Backspace must not run on through the pages that led to it.
            self._held.press(event.key if event.key != pygame.K_BACKSPACE or self.finder.search else None)
            action()
        elif event.type == pygame.MOUSEBUTTONDOWN and event.button == pygame.BUTTON_X1:
            self._back()
        elif event.type in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEMOTION, pygame.MOUSEBUTTONUP):
            self._drag(event)

    def _drag(self, event: pygame.Event) -> None:
        """The page follows a finger, and so does the thumb of the bar."""
        reader, (x, y) = self.reader, (each / self.app.scale for each in self.app.mouse or (0, 0))
        if event.type == pygame.MOUSEBUTTONDOWN and event.button == pygame.BUTTON_LEFT:
            self._on_bar = reader.track.inflate(0, 44).collidepoint(x, y)
            self._grip = y if self._on_bar or reader.view.collidepoint(x, y) else None
        elif event.type != pygame.MOUSEMOTION or not event.buttons[0]:
            self._grip = None
        if self._grip is not None and self._on_bar:
            reader.seek(y)
        elif self._grip is not None:
            reader.shift(self._grip - y)
            self._grip = y

    def _keys(self) -> dict[int, Action]:
        reader, finder = self.reader, self.finder
        way = -1 if self.app.held & {pygame.K_LSHIFT, pygame.K_RSHIFT} else 1
        next_book = BOOKS[(BOOKS.index(self.section.book) + way) % len(BOOKS)]
        return {
            pygame.K_ESCAPE: partial(self._look_for, "") if finder.search else self.close,
            pygame.K_F1: self.close,
            pygame.K_BACKSPACE: self._rub_out if finder.search else self._back,
            **dict.fromkeys(
                (pygame.K_RETURN, pygame.K_KP_ENTER), partial(finder.choose, finder.chosen + way)
            ),
            pygame.K_TAB: partial(self._open_book, next_book),
            pygame.K_UP: partial(reader.glide, -NOTCH),
            pygame.K_DOWN: partial(reader.glide, NOTCH),
            pygame.K_PAGEUP: partial(reader.turn, -1),
            pygame.K_PAGEDOWN: partial(reader.turn, 1),
            pygame.K_LEFT: partial(reader.step, -1),
            pygame.K_RIGHT: partial(reader.step, 1),
            pygame.K_HOME: partial(reader.go, Spot(reader.sections[0])),
            pygame.K_END: partial(reader.go, Spot(reader.sections[-1])),
        }

    def _rub_out(self) -> None:
        self._look_for(self.finder.search[:-1])
        if not self.finder.search:
            self._held.press(None)

    def _print(self) -> None:
        offer_reference(self.app, self.section.book)

    def show(self, canvas: Canvas) -> None:
        if key := self._held.repeated():
            self._keys()[key]()
        seconds, self._clock = self.app.clock - self._clock, self.app.clock
        self._frames += 1
        if self._unread and self._frames > 2:
            # A little each frame, so that a search need not wait for the whole book.
            prepare(self._unread.pop())
        area = canvas.area
        canvas.surface.blit(gold_leaf(canvas.surface.size, canvas.scale))
        top = FRect(0, _MARGIN, min(_WIDEST, area.w - 2 * _MARGIN), _TOP).move_to(centerx=area.centerx)
        left = FRect(top.x, top.bottom + 10, _FINDER, area.h - top.bottom - 10 - _FOOT)
        right = FRect(left.right + 10, left.y, top.right - left.right - 10, left.h)
        for panel in (top, left, right):
            canvas.panel(panel)
        if self._frames > 1:
            # The panels are enough work for the first.
            glide = math.inf if self.app.settings.reduced_motion else seconds
            self.reader.draw(canvas, right.inflate(-44, -28).move(4, 0), glide)
        self._draw_top(canvas, top)
        listing = FRect(left.x + 16, left.y + 18, left.w - 32, left.h - 72)
        self.finder.draw(canvas, listing, self.section, self._notes)
        allowed = None if self.app.warden.locked else self._print
        printing = Command("Print a quick reference", allowed, pygame.K_F2, "One page for each ruleset.")
        button(canvas, FRect(listing.x + 8, listing.bottom + 6, listing.w - 16, 32), printing, 17)
        canvas.text(
            "      ".join(_HINTS), (area.centerx, area.h - _FOOT / 2 + 2), 15, SCREEN_INK, anchor="center"
        )

    def _draw_top(self, canvas: Canvas, top: FRect) -> None:
        y, search = top.centery - 18, self.finder.search
        canvas.text("Rulebook", (top.x + 28, top.centery), 30, PALE_GOLD, "title")
        books = FRect(top.x + 176, y, 104 * len(BOOKS), 36)
        choice(
            canvas, books, "Book", [(book(id).title, id) for id in BOOKS], self.section.book, self._open_book
        )
        close = FRect(top.right - 148, y, 120, 36)
        back = FRect(close.x - 92, y, 84, 36)
        box = FRect(books.right + 10, y, back.x - books.right - 22, 36)
        draw_search(canvas, box, search, "Type to search the rules", self._look_for, self._keyboard)
        button(
            canvas, back, Command("Back", self._back if self._trail else None, tip="To where you last were.")
        )
        button(canvas, close, Command("Close", self.close, None if search else pygame.K_ESCAPE))
