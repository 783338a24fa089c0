"""Asking the player for a name."""

from collections.abc import Callable

import pygame
from pygame import FRect

from game.art.palette import GOLD, INK, MUTED, PALE_GOLD, PAPER
from game.ui.access.keyboard import HEIGHT as KEYBOARD_HEIGHT
from game.ui.access.keyboard import Keyboard
from game.ui.canvas import Canvas
from game.ui.dialogs import Dialog
from game.ui.widgets import WELL, Command

LONGEST_NAME = 60


class NamePrompt(Dialog):
    """It offers a name, so that a mouse is enough. The first letter typed takes the place of that."""

    width = 640

    def __init__(
        self, title: str, name: str, verb: str, accept: Callable[[str], object], note: str = ""
    ) -> None:
        self.title, self.name, self._verb, self._accept = title, name[:LONGEST_NAME], verb, accept
        self._note, self._offered = note, True
        self._keyboard = Keyboard(self.handle)

    def height(self, canvas: Canvas, width: float) -> float:
        keys = KEYBOARD_HEIGHT + 10 if self._keyboard.open else 0
        return 46 + keys + (len(canvas.lines(self._note, width, 15)) * 20 + 8 if self._note else 0)

    def draw(self, canvas: Canvas, body: FRect) -> None:
        box = FRect(body.x, body.y, body.w - 46, 42)
        if self._keyboard.open:
            keys = FRect(body.x, body.bottom - KEYBOARD_HEIGHT, body.w, KEYBOARD_HEIGHT)
            self._keyboard.draw(canvas, keys, self.name)
        self._keyboard.draw_switch(canvas, FRect(box.right + 4, box.y, 42, 42))
        canvas.box(box, WELL, GOLD)
        canvas.spot(box, "Name", self._keep_offer)
        width = min(box.w - 24, canvas.width_of(self.name, 19)) if self.name else 0
        if self._offered:
            canvas.box(FRect(box.x + 9, box.y + 7, width + 6, box.h - 14), PALE_GOLD, radius=2)
        elif canvas.clock % 1 < 0.6:
            canvas.box(FRect(box.x + 13 + width, box.y + 9, 1.5, box.h - 18), PALE_GOLD)
        ink = INK if self._offered else PAPER
        canvas.text(self.name, (box.x + 12, box.centery), 19, ink, width=box.w - 24)
        if self._note:
            canvas.paragraph(self._note, FRect(body.x, box.bottom + 8, body.w, body.h - 48), 15, MUTED)

    def commands(self) -> list[Command]:
        name = self._typed()
        # Read again when pressed: the last letter and Enter may arrive in one frame.
        accept = self.then(lambda: self._accept(self._typed() or name)) if name else None
        return [
            Command(self._verb, accept, pygame.K_RETURN, "" if name else "Type a name first.", bool(name)),
            Command("Cancel", self.close, pygame.K_ESCAPE),
        ]

    def _typed(self) -> str:
        return " ".join(self.name.split())

    def _keep_offer(self) -> None:
        self._offered = False

    def handle(self, event: pygame.Event) -> None:
        kept = "" if self._offered else self.name
        if event.type == pygame.TEXTINPUT:
            self.name = (kept + "".join(filter(str.isprintable, event.text)))[:LONGEST_NAME]
        elif event.type != pygame.KEYDOWN:
            return
        elif event.key == pygame.K_BACKSPACE:
            self.name = "" if getattr(event, "mod", 0) & pygame.KMOD_CTRL else kept[:-1]
        elif event.key not in (pygame.K_RIGHT, pygame.K_END):
            return
        self._offered = False
