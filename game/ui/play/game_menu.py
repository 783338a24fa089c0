"""The menu inside a game, and the page of keys."""

from collections.abc import Sequence

import pygame
from pygame import FRect

from game.art.palette import PALE_GOLD, PAPER
from game.ui.canvas import Canvas
from game.ui.dialogs import Dialog
from game.ui.widgets import ButtonColumn, Command

HINT_KEYS = "?, U", "A hint: what Captain would do, and why; use it."
RULES_KEYS = "F1", "The rule for what is under the mouse, or for what you are asked."
CURSOR_KEYS = "F6", "A cursor for the keys, which does all that the mouse does."
KEYS = (
    ("Left click", "Select a unit, then give its order. Skips an animation."),
    ("Left drag", "Set the facing at the end of a move; or pan."),
    ("Shift + click", "Fix this leg of a move, and plan another."),
    ("Right click, Esc", "Let go of the selection."),
    ("Tab", "The next unit that can act."),
    ("Space", "The plainest answer: pass, rest, finish, or play the top card."),
    ("Enter", "End the phase, round or card; or take the suggestion."),
    ("B, Q", "With a giant: bowl; throw the body that it holds."),
    HINT_KEYS,
    RULES_KEYS,
    CURSOR_KEYS,
    ("X", "Skip to your next decision."),
    ("Z", "Undo, back to the last roll or revealed card."),
    ("T", "Show where the enemy can reach, and whom it sees."),
    ("I", "Read in full the card of the unit under the mouse."),
    ("M", "Measure."),
    ("K", "The luck of the dice."),
    ("Right drag, arrows, WASD", "Pan. So does the edge of the screen."),
    ("Wheel, + and -", "Zoom at the cursor."),
    ("F, Home", "See the whole table."),
)


class GameMenu(Dialog):
    width = 400

    def __init__(self, title: str, entries: Sequence[Command]) -> None:
        self.title, self.entries, self._buttons = title, entries, ButtonColumn()

    def height(self, canvas: Canvas, width: float) -> float:
        return len(self.entries) * 44

    def draw(self, canvas: Canvas, body: FRect) -> None:
        self._buttons.draw(canvas, FRect(body.x, body.y, body.w, 38), 44, self.entries, 20)

    def commands(self) -> list[Command]:
        return [Command("Back to the game", self.close, pygame.K_ESCAPE)]


class KeysPage(Dialog):
    title = "Mouse and keys"
    width = 720

    def __init__(self, keys: Sequence[tuple[str, str]]) -> None:
        self.keys = keys

    def height(self, canvas: Canvas, width: float) -> float:
        return len(self.keys) * 26

    def draw(self, canvas: Canvas, body: FRect) -> None:
        for row, (keys, words) in enumerate(self.keys):
            y = body.y + 12 + row * 26
            canvas.text(keys, (body.x + 210, y), 16, PALE_GOLD, "bold", "midright")
            canvas.text(words, (body.x + 226, y), 16, PAPER)
