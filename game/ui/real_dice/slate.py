"""The faces of one roll, as they are taken down. Any of them can be changed until all are confirmed."""

from game.engine.errors import Refusal
from game.engine.requests import Faces, Roll
from game.ui.real_dice.asking import counted

_TEN = 10


class Slate:
    def __init__(self, roll: Roll) -> None:
        self.roll = roll
        self.faces: list[int | None] = [None] * roll.count
        self.cursor: int | None = 0
        """The die that the next face goes to. A full slate has none, so a face too many spoils nothing."""
        self._typed_one = False

    @property
    def missing(self) -> int:
        return self.faces.count(None)

    def enter(self, face: int) -> None:
        if not 1 <= face <= self.roll.sides:
            raise Refusal(f"Enter 1 to {self.roll.sides}.")
        if self.cursor is None:
            raise Refusal("Every die is entered. Pick one to change it.")
        self.faces[self.cursor], count = face, self.roll.count
        onward = ((self.cursor + step) % count for step in range(count))
        self.pick(next((die for die in onward if self.faces[die] is None), 0 if count == 1 else None))

    def type(self, digit: int) -> None:
        """0 is a ten. On a lone die of more than ten sides, a 1 may be the start of a larger number."""
        larger = self._typed_one and _TEN + digit <= self.roll.sides
        self.enter(_TEN + digit if larger else digit or _TEN)
        self._typed_one = digit == 1 and not larger and self.roll.count == 1 and self.roll.sides > _TEN

    def pick(self, die: int | None) -> None:
        self.cursor, self._typed_one = die, False

    def move(self, dice: int) -> None:
        start = self.roll.count if self.cursor is None else self.cursor
        self.pick(max(0, min(self.roll.count - 1, start + dice)))

    def erase(self) -> None:
        """The die under the cursor or, if that is blank, the last one entered before it."""
        last = self.roll.count - 1 if self.cursor is None else self.cursor
        filled = (die for die in range(last, -1, -1) if self.faces[die] is not None)
        self.pick(die := next(filled, last))
        self.faces[die] = None

    def clear(self) -> None:
        self.faces = [None] * self.roll.count
        self.pick(0)

    def whole(self) -> Faces:
        if self.missing:
            raise Refusal(f"{counted(self.missing, 'die is', 'dice are')} still to be entered.")
        return tuple(filter(None, self.faces))
