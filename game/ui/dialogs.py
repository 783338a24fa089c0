"""A lacquer panel over the scene, which waits while it is open."""

from abc import ABC, abstractmethod

import pygame
from pygame import FRect

from game.art.palette import DULL_GOLD, PALE_GOLD
from game.ui.canvas import Action, Canvas
from game.ui.widgets import Command, button_row

_MARGIN, _HEAD, _FOOT = 30, 70, 72


class Overlay(ABC):
    closed = False
    opaque = False
    """It hides the whole scene, which is then not drawn."""
    cites = ""
    """The heading in the rulebook that F1 opens from it."""

    @abstractmethod
    def show(self, canvas: Canvas) -> None: ...

    def handle(self, event: pygame.Event) -> None:  # noqa: B027 (most have no use for it)
        """Input that no hotspot or shortcut took."""

    def close(self) -> None:
        self.closed = True


class Dialog(Overlay):
    title = ""
    width = 560.0

    @abstractmethod
    def height(self, canvas: Canvas, width: float) -> float:
        """Of the body, given its width."""

    @abstractmethod
    def draw(self, canvas: Canvas, body: FRect) -> None: ...

    def commands(self) -> list[Command]:
        return [Command("Close", self.close, pygame.K_ESCAPE)]

    def then(self, action: Action) -> Action:
        def close_and_act() -> None:
            self.close()
            action()

        return close_and_act

    def show(self, canvas: Canvas) -> None:
        height = self.height(canvas, self.width - 2 * _MARGIN) + _HEAD + _FOOT
        rect = FRect(0, 0, self.width, min(height, canvas.area.h - 24))
        rect.center = canvas.area.center
        canvas.panel(rect)
        canvas.text(self.title, (rect.centerx, rect.y + 34), 28, PALE_GOLD, "title", "center", rect.w - 70)
        canvas.box(FRect(rect.x + _MARGIN, rect.y + 58, rect.w - 2 * _MARGIN, 1), DULL_GOLD, radius=0)
        canvas.shortcuts[pygame.K_ESCAPE] = self.close
        self.draw(
            canvas, FRect(rect.x + _MARGIN, rect.y + _HEAD, rect.w - 2 * _MARGIN, rect.h - _HEAD - _FOOT)
        )
        button_row(canvas, FRect(rect.x + 20, rect.bottom - 58, rect.w - 40, 38), self.commands())


class Message(Dialog):
    """Some words; or with `confirm`, a question. `also` is something more that can be done about it."""

    width = 680

    def __init__(
        self,
        title: str,
        words: str,
        confirm: tuple[str, Action] | None = None,
        also: tuple[str, Action] | None = None,
    ) -> None:
        self.title, self.words, self.confirm, self._also = title, words, confirm, also

    def height(self, canvas: Canvas, width: float) -> float:
        return len(canvas.lines(self.words, width, 18)) * 18 * 1.3 + 4

    def draw(self, canvas: Canvas, body: FRect) -> None:
        canvas.paragraph(self.words, body, 18)

    def commands(self) -> list[Command]:
        if self.confirm is None:
            return [
                Command("OK", self.close, pygame.K_RETURN),
                *([Command(*self._also)] if self._also else []),
            ]
        label, action = self.confirm
        return [
            Command(label, self.then(action), pygame.K_RETURN),
            Command("Cancel", self.close, pygame.K_ESCAPE),
        ]
