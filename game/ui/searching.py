"""What the catalogue and the rulebook share: a box that is always being typed in, and keys that repeat."""

from collections.abc import Callable, Container
from functools import partial

from pygame import FRect

from game.art.palette import DULL_GOLD, GOLD, MUTED, PALE_GOLD, PAPER
from game.ui.access.keyboard import HEIGHT as KEYBOARD_HEIGHT
from game.ui.access.keyboard import Keyboard
from game.ui.app import App
from game.ui.canvas import Canvas
from game.ui.widgets import WELL

_FIRST_REPEAT, _REPEAT = 0.4, 0.09


def draw_search(
    canvas: Canvas,
    rect: FRect,
    search: str,
    prompt: str,
    look_for: Callable[[str], object],
    keyboard: Keyboard,
) -> None:
    if keyboard.open:
        canvas.panel(case := FRect(rect.right - 280, rect.bottom + 18, 440, KEYBOARD_HEIGHT + 40))
        canvas.lettering = [
            line for line in canvas.lettering if not line.rect.colliderect(canvas.pixels(case))
        ]
        keyboard.draw(canvas, case.inflate(-40, -40), search)
    rect = rect.move_to(width=rect.w - rect.h - 2)
    keyboard.draw_switch(canvas, FRect(rect.right + 2, rect.y, rect.h, rect.h))
    canvas.box(rect, WELL, GOLD if search else DULL_GOLD)
    at, cross = (rect.x + 12, rect.centery), FRect(rect.right - rect.h, rect.y, rect.h, rect.h)
    typed = canvas.text(search or prompt, at, 17, PAPER if search else MUTED, width=cross.x - at[0])
    if canvas.clock % 1 < 0.6:
        canvas.box(FRect(typed.right + 1 if search else at[0] - 3, rect.y + 8, 1.5, rect.h - 16), PALE_GOLD)
    if search:
        ink = PALE_GOLD if canvas.spot(cross, "Clear the search", partial(look_for, "")) else MUTED
        mark = cross.inflate(-24, -24)
        canvas.stroke([mark.topleft, mark.bottomright], ink, 2)
        canvas.stroke([mark.topright, mark.bottomleft], ink, 2)


class HeldKey:
    def __init__(self, app: App, repeating: Container[int]) -> None:
        self._app, self._repeating, self._due = app, repeating, 0.0
        self._key: int | None = None

    def press(self, key: int | None) -> None:
        self._key, self._due = key if key in self._repeating else None, self._app.clock + _FIRST_REPEAT

    def repeated(self) -> int | None:
        """The key, if it is time for it to act again."""
        if self._key not in self._app.held or self._app.clock < self._due:
            return None
        self._due = self._app.clock + _REPEAT
        return self._key
