"""The ways into the rulebook from any screen: F1, a right click on a tip, or Rules and then any click."""

import pygame
from pygame import FRect

from game.art.palette import PALE_GOLD
from game.content.lookup import Entry
from game.ui.app import App, Guide
from game.ui.canvas import Canvas
from game.ui.rulebook import subjects
from game.ui.rulebook.screen import Rulebook
from game.ui.widgets import Command, button_row

_OPEN, _CANCEL = "Open the book", "Cancel"


class RuleGuide(Guide):
    def __init__(self, app: App) -> None:
        self.app, self._asking = app, False

    @property
    def _idle(self) -> bool:
        """The book and the catalogue answer F1 themselves."""
        return any(dialog.opaque for dialog in self.app.dialogs)

    def _pointed_at(self) -> Entry | None:
        topic, spot = self.app.scene.topic, self.app.hot
        if spot:
            return subjects.of_spot(topic, spot)
        return None if self.app.dialogs else subjects.of_words(topic, self.app.scene.words_at_cursor)

    def foot(self) -> str:
        keyless = self.app.manner == "finger" and not self._asking
        entry = None if self._idle or keyless else self._pointed_at()
        way = "Click" if self._asking else "F1 or right click" if self.app.hot else "F1"
        return f"{way} for the rule: {entry.section.heading}" if entry else ""

    def read(self, heading: str = "") -> None:
        topic = self.app.scene.topic
        self._open(subjects.headed(topic, heading) or subjects.of_question(topic))

    def ask(self) -> None:
        self._asking = True

    def _open(self, at: Entry | None) -> None:
        topic, self._asking = self.app.scene.topic, False
        self.app.open(Rulebook(self.app, at, topic.ruleset, topic.rules))

    def takes(self, event: pygame.Event) -> bool:
        app, hot = self.app, self.app.hot
        key = event.key if event.type == pygame.KEYDOWN else None
        button = event.button if event.type == pygame.MOUSEBUTTONDOWN else None
        if self._idle:
            return False
        if self._asking and (key not in (None, pygame.K_F1) or button == pygame.BUTTON_RIGHT):
            self._asking = False
            return True
        asked = self._asking and button == pygame.BUTTON_LEFT and not (hot and hot.label in (_OPEN, _CANCEL))
        entry = (
            self._pointed_at()
            if key == pygame.K_F1 or asked or (hot and button == pygame.BUTTON_RIGHT)
            else None
        )
        if entry:
            self._open(entry)
        elif key == pygame.K_F1 or asked:
            self.read(app.dialogs[-1].cites if app.dialogs else "")
        return bool(entry) or key == pygame.K_F1 or asked

    def draw(self, canvas: Canvas) -> None:
        self._asking &= not self.app.dialogs
        if not self._asking:
            return
        rect = FRect(0, 84, 600, 56).move_to(centerx=canvas.area.centerx)
        canvas.panel(rect)
        canvas.text("Click anything to read its rule", (rect.x + 28, rect.centery), 20, PALE_GOLD, "title")
        cancel = Command(_CANCEL, lambda: setattr(self, "_asking", False), pygame.K_ESCAPE)
        button_row(
            canvas,
            FRect(rect.right - 296, rect.y + 11, 276, 34),
            [Command(_OPEN, self.read), cancel],
            size=17,
        )
