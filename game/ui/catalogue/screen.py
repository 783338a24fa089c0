"""The catalogue's screen. It is a dialog, so that a game can wait beneath it."""

from functools import partial

import pygame
from pygame import FRect

from game.art.lacquer import gold_leaf
from game.art.palette import PALE_GOLD
from game.modes.registry import MODES
from game.ui.access.keyboard import Keyboard
from game.ui.app import App
from game.ui.canvas import Action, Canvas
from game.ui.catalogue.filters import FactionList, draw_heading, draw_kinds
from game.ui.catalogue.grid import Grid, colours_of
from game.ui.catalogue.index import PAGES
from game.ui.catalogue.leaf import Leaf
from game.ui.catalogue.page import Page
from game.ui.catalogue.plates import Plates
from game.ui.dialogs import Overlay
from game.ui.play.header import SCREEN_INK
from game.ui.rulebook.screen import Rulebook
from game.ui.searching import HeldKey, draw_search
from game.ui.widgets import Command, button, choice

_HINTS = (
    "F1: rulebook",
    f"F2 to F{1 + len(PAGES)}: ruleset",
    "Page Up, Page Down: faction",
    "Tab: kind",
    "Arrows: entry",
    "Shift + Up, Down: scroll its rules",
)
_MARGIN, _TOP, _FOOT, _FACTIONS = 12, 60, 30, 188
_REPEATING = pygame.K_LEFT, pygame.K_RIGHT, pygame.K_UP, pygame.K_DOWN, pygame.K_BACKSPACE


class Catalogue(Overlay):
    opaque = True

    def __init__(self, app: App, ruleset: str = "skirmish", faction: str | None = None) -> None:
        self.app, self.leaf, self.plates = app, Leaf(ruleset, faction), Plates()
        self.factions, self.grid = FactionList(self.leaf), Grid(self.leaf, self.plates)
        self.page = Page(self.plates)
        self._held, self._keyboard = HeldKey(app, _REPEATING), Keyboard(self.handle)

    def handle(self, event: pygame.Event) -> None:
        if event.type == pygame.TEXTINPUT:
            self.leaf.look_for(self.leaf.search + event.text)
        elif event.type == pygame.KEYDOWN and (action := self._keys().get(event.key)):
            action()
            self._held.press(event.key)

    def _keys(self) -> dict[int, Action]:
        leaf, shift = self.leaf, bool(self.app.held & {pygame.K_LSHIFT, pygame.K_RSHIFT})
        keys: dict[int, Action] = {
            pygame.K_ESCAPE: partial(leaf.look_for, "") if leaf.search else self.close,
            pygame.K_F1: lambda: self.app.open(Rulebook(self.app, ruleset=leaf.ruleset)),
            pygame.K_TAB: partial(leaf.next_kind, -1 if shift else 1),
            pygame.K_PAGEUP: partial(leaf.next_faction, -1),
            pygame.K_PAGEDOWN: partial(leaf.next_faction, 1),
            pygame.K_HOME: partial(leaf.go_to, 0),
            pygame.K_END: partial(leaf.go_to, len(leaf.shown)),
            pygame.K_LEFT: partial(leaf.go_to, leaf.place - 1),
            pygame.K_RIGHT: partial(leaf.go_to, leaf.place + 1),
        }
        for key, way in ((pygame.K_UP, -1), (pygame.K_DOWN, 1)):
            move = partial(leaf.go_to, leaf.place + way * self.grid.columns)
            keys[key] = partial(self.page.scroll.by, -way) if shift else move
        if leaf.search:
            keys[pygame.K_BACKSPACE] = partial(leaf.look_for, leaf.search[:-1])
        return keys | {pygame.K_F2 + n: partial(leaf.choose_ruleset, id) for n, id in enumerate(PAGES)}

    def show(self, canvas: Canvas) -> None:
        if (key := self._held.repeated()) and (action := self._keys().get(key)):
            action()
        self.plates.begin_frame()
        area, leaf = canvas.area, self.leaf
        canvas.surface.blit(gold_leaf(canvas.surface.size, canvas.scale))
        top = FRect(_MARGIN, _MARGIN, area.w - 2 * _MARGIN, _TOP)
        left = FRect(top.x, top.bottom + 10, _FACTIONS, area.h - top.bottom - 10 - _FOOT)
        width = min(540.0, area.w * 0.335)
        right = FRect(top.right - width, left.y, width, left.h)
        middle = FRect(left.right + 10, left.y, right.x - left.right - 20, left.h)
        for panel in (top, left, middle, right):
            canvas.panel(panel)
        self.factions.draw(canvas, left.inflate(-20, -36).move(3, 0))
        # The page is drawn before the grid, so that its picture is the first to be painted.
        if entry := leaf.entry:
            self.page.draw(canvas, right.inflate(-40, -36), entry, colours_of(leaf, entry))
        body = middle.inflate(-32, -28)
        draw_heading(canvas, FRect(body.x + 4, body.y, body.w - 8, 60), leaf)
        draw_kinds(canvas, FRect(body.x, body.y + 62, body.w, 40), leaf)
        self.grid.draw(canvas, FRect(body.x, body.y + 112, body.w + 4, body.h - 114))
        # Last, since its keys lie over the page.
        self._draw_top(canvas, top, middle, right)
        hints = "      ".join(_HINTS)
        canvas.text(hints, (area.centerx, area.h - _FOOT / 2 + 2), 15, SCREEN_INK, anchor="center")

    def _draw_top(self, canvas: Canvas, top: FRect, middle: FRect, right: FRect) -> None:
        y, leaf = top.centery - 18, self.leaf
        canvas.text("Catalogue", (top.x + 28, top.centery), 30, PALE_GOLD, "title")
        rulesets = [(MODES[id].name, id) for id in PAGES]
        rect = FRect(middle.x + 16, y, 110 * len(rulesets), 36)
        choice(canvas, rect, "Ruleset", rulesets, leaf.ruleset, leaf.choose_ruleset)
        back = FRect(top.right - 148, y, 120, 36)
        box = FRect(right.x - 110, y, back.x - right.x + 98, 36)
        draw_search(canvas, box, leaf.search, "Type to search names and rules", leaf.look_for, self._keyboard)
        button(canvas, back, Command("Back", self.close, None if leaf.search else pygame.K_ESCAPE))
