"""The panel on which a roll is asked for and entered. It stands in a side column, clear of the table."""

import math
from collections.abc import Callable, Sequence
from functools import partial

import pygame
from pygame import FRect

from game.art.emblems import crest_disc
from game.art.livery import Livery
from game.art.palette import DULL_GOLD, GOLD, INK, MUTED, PALE_GOLD, PAPER
from game.engine.errors import Refusal
from game.engine.requests import Roll
from game.ui.canvas import Action, Canvas
from game.ui.play.sheets import Die
from game.ui.play.tray import die_picture
from game.ui.real_dice.asking import Asking, advice, dice_wanted
from game.ui.real_dice.slate import Slate
from game.ui.stills import Panel
from game.ui.widgets import BAD, FAINT, GOOD, LIT, WELL, Command, button

_MARGIN, _HEAD, _STATUS, _BUTTONS = 14, 44, 26, 52
_LARGEST_SLOT, _KEY_HEIGHT, _CAPTION = 52.0, 54, 16
_AT_A_GLANCE = 6
"""Of more dice than this, each key counts how often it has been used."""
_KEYPAD = (pygame.K_KP0, *range(pygame.K_KP1, pygame.K_KP9 + 1))
Text = tuple[str, float, str]


class Pad:
    """`hand_in` is given a face, or None, for each die. The computer rolls those that have none."""

    def __init__(
        self,
        roll: Roll,
        asking: Asking,
        livery: Livery,
        hand_in: Callable[[Sequence[int | None]], object],
        sound: Callable[[str], None],
    ) -> None:
        self.roll, self.asking, self.livery, self.slate = roll, asking, livery, Slate(roll)
        self._hand_in, self._sound = hand_in, sound
        self._complaint = ""

    @property
    def prompt(self) -> str:
        if self.slate.missing:
            return f"roll {dice_wanted(self.roll)}, then click or type what you threw."
        return "confirm the roll, or correct it." + " Its face, pressed again, confirms." * (
            self.roll.count == 1
        )

    def bar(self) -> list[Command]:
        """Well away from Confirm, since it cannot be taken back."""
        missing = self.slate.missing
        label = "Roll the rest for me" if 0 < missing < self.roll.count else "Roll these for me"
        tip = "The computer rolls the dice that you have not entered, and play goes on."
        hand_in = (lambda: self._hand_in(self.slate.faces)) if missing else None
        return [Command(label, hand_in, pygame.K_r, tip)]

    def panel(self, canvas: Canvas, column: FRect) -> Panel:
        """At the foot of the column, so that its keys are in the same place for every roll."""
        fixed = _HEAD + self._words_height(canvas, column.w) + _STATUS + self._keys_height + _BUTTONS
        abreast, slot = _grid(self.roll.count, column.w - 2 * _MARGIN - 8, column.h - fixed - 12)
        slots = math.ceil(self.roll.count / abreast) * slot + 12 if self.roll.count > 1 else 0
        rect = FRect(column.x, column.bottom - fixed - slots, column.w, fixed + slots)
        showing = self, tuple(self.slate.faces), self.slate.cursor, self._complaint
        return Panel("pad", rect, showing, partial(self._draw, abreast=abreast, slot=slot))

    @property
    def _words(self) -> list[Text]:
        asking, order = self.asking, " Enter them in order." * (len(self.asking.each) > 1)
        words: list[Text] = [
            (asking.who, 16, PAPER),
            (f"Roll {dice_wanted(self.roll)}.{order}", 17, PALE_GOLD),
            (asking.need, 15, PAPER),
            (advice(self.roll), 13, MUTED),
        ]
        return [each for each in words if each[0]]

    def _words_height(self, canvas: Canvas, width: float) -> float:
        lines = ((canvas.lines(words, width - 2 * _MARGIN - 8, size), size) for words, size, _ in self._words)
        return sum(len(each) * size * 1.3 + 3 for each, size in lines) + 2

    @property
    def _keys_abreast(self) -> int:
        return {10: 5, 8: 4, 12: 4}.get(self.roll.sides, 3)

    @property
    def _keys_height(self) -> float:
        rows = math.ceil(self.roll.sides / self._keys_abreast)
        return rows * (_KEY_HEIGHT + _CAPTION * bool(self.asking.captions))

    def _doing(self, action: Callable[..., object], *args: int) -> Action:
        def attempt() -> None:
            self._complaint = ""
            try:
                action(*args)
            except Refusal as refusal:
                self._complaint = str(refusal)
                self._sound("refuse")

        return attempt

    def _press(self, face: int) -> None:
        """Skirmish asks for one die after another, and Confirm is a long way to go for each."""
        if self.slate.faces == [face]:
            self._confirm()
        else:
            self.slate.enter(face)

    def _confirm(self) -> None:
        self._hand_in(self.slate.whole())

    def _draw(self, canvas: Canvas, rect: FRect, abreast: int, slot: float) -> None:
        body, slate = rect.inflate(-2 * _MARGIN, 0), self.slate
        canvas.sprite(canvas.baked(crest_disc, self.livery, canvas.px(13)), (body.x + 17, body.y + 26))
        canvas.text(self.asking.title, (body.x + 38, body.y + 26), 23, PALE_GOLD, "title", width=body.w - 42)
        y = body.y + _HEAD
        for words, size, colour in self._words:
            y = canvas.paragraph(words, FRect(body.x + 4, y, body.w - 8, rect.h), size, colour) + 3
        keys = FRect(body.x, rect.bottom - _BUTTONS - self._keys_height, body.w, self._keys_height)
        if self.roll.count > 1:
            self._draw_slots(canvas, FRect(body.x, y + 4, body.w, keys.y - _STATUS - y - 4), abreast, slot)
        words, colour = self._status
        canvas.text(words, (body.centerx, keys.y - _STATUS / 2), 15, colour, "bold", "center", body.w)
        self._draw_keys(canvas, keys)
        self._draw_buttons(canvas, FRect(body.x + 2, keys.bottom + 3, body.w - 4, 36))
        steps = {pygame.K_LEFT: -1, pygame.K_RIGHT: 1, pygame.K_UP: -abreast, pygame.K_DOWN: abreast}
        canvas.shortcuts |= {key: self._doing(slate.move, step) for key, step in steps.items()}
        for digit, key in enumerate(_KEYPAD):
            canvas.shortcuts |= dict.fromkeys((key, pygame.K_0 + digit), self._doing(slate.type, digit))
        canvas.shortcuts[pygame.K_BACKSPACE] = self._doing(slate.erase)
        canvas.shortcuts[pygame.K_DELETE] = self._doing(slate.clear)
        canvas.shortcuts[pygame.K_RETURN] = self._doing(self._confirm)

    @property
    def _status(self) -> tuple[str, str]:
        asking, slate, count = self.asking, self.slate, self.roll.count
        if self._complaint:
            return self._complaint, BAD
        if slate.cursor is not None and count > 1:
            purpose = f": {asking.each[slate.cursor]}" if asking.each else ""
            return f"Die {slate.cursor + 1} of {count}{purpose}", MUTED
        if slate.missing:
            return "What did it show?", MUTED
        return (asking.tally(slate.whole()) if asking.tally else "Ready to confirm"), GOOD

    def _draw_die(
        self, canvas: Canvas, face: int, at: tuple[float, float], radius: float, dull: bool
    ) -> None:
        picture = die_picture(Die(face, not dull, sides=self.roll.sides), self.livery, canvas.px(radius))
        canvas.sprite(canvas.baked(*picture), at)

    def _draw_slots(self, canvas: Canvas, well: FRect, abreast: int, slot: float) -> None:
        canvas.box(well, WELL)
        left, scoring = well.centerx - min(abreast, self.roll.count) * slot / 2, self.asking.scoring
        top = well.centery - math.ceil(self.roll.count / abreast) * slot / 2
        for die, face in enumerate(self.slate.faces):
            row, column = divmod(die, abreast)
            cell = FRect(left + column * slot, top + row * slot, slot, slot)
            hot = canvas.spot(cell, f"Die {die + 1}", self._doing(self.slate.pick, die))
            if hot or die == self.slate.cursor:
                canvas.box(cell, LIT, PALE_GOLD if die == self.slate.cursor else DULL_GOLD)
            if face:
                self._draw_die(
                    canvas, face, cell.center, slot * 0.43, scoring is not None and face not in scoring
                )
            else:
                canvas.box(cell.inflate(-slot * 0.3, -slot * 0.3), None, FAINT, slot * 0.12)

    def _draw_keys(self, canvas: Canvas, rect: FRect) -> None:
        asking, abreast = self.asking, self._keys_abreast
        width, height = rect.w / abreast, rect.h / math.ceil(self.roll.sides / abreast)
        for face in range(1, self.roll.sides + 1):
            row, column = divmod(face - 1, abreast)
            cell = FRect(rect.x + column * width, rect.y + row * height, width, height)
            hot = canvas.spot(cell, f"Face {face}", self._doing(self._press, face))
            times = self.slate.faces.count(face)
            chosen, scores = bool(times) and self.roll.count == 1, face in (asking.scoring or ())
            line = PALE_GOLD if chosen or hot else GOLD if scores else DULL_GOLD
            canvas.box(cell.inflate(-3, -3), "#e6bd5a" if chosen else LIT if hot else WELL, line)
            x, y = cell.centerx, cell.y + _KEY_HEIGHT / 2
            if asking.emblem:
                self._draw_die(canvas, face, (x - 18, y), 18, False)
                canvas.sprite(canvas.baked(*asking.emblem(face, canvas.px(32))), (x + 19, y))
            else:
                self._draw_die(canvas, face, (x, y), min(22, width * 0.42), False)
            if asking.captions:
                ink = INK if chosen else GOOD if scores else PAPER
                at = x, cell.bottom - 13
                canvas.text(asking.captions[face - 1], at, 14, ink, anchor="center", width=cell.w - 8)
            if times and self.roll.count > _AT_A_GLANCE:
                badge = FRect(cell.right - 19, cell.y + 1, 18, 15)
                canvas.box(badge, "#e6bd5a", radius=5)
                canvas.text(str(times), badge.center, 12, INK, "bold", "center")

    def _draw_buttons(self, canvas: Canvas, rect: FRect) -> None:
        slate, small = self.slate, (rect.w - 138) / 2
        begun = slate.missing < self.roll.count
        erasers = (
            Command(
                "Erase", self._doing(slate.erase) if begun else None, tip="One die. Its key is Backspace."
            ),
            Command(
                "Clear", self._doing(slate.clear) if begun else None, tip="Every die. Its key is Delete."
            ),
        )
        for place, command in enumerate(erasers):
            button(canvas, FRect(rect.x + place * small, rect.y, small - 3, rect.h), command, 15)
        confirm = None if slate.missing else self._doing(self._confirm)
        command = Command("Confirm", confirm, pygame.K_RETURN, chosen=bool(confirm))
        button(canvas, FRect(rect.right - 138, rect.y, 138, rect.h), command, 17)


def _grid(count: int, width: float, height: float) -> tuple[int, float]:
    """How many dice lie abreast, and the room for each."""
    abreast = 5 if math.ceil(count / 5) == math.ceil(count / 6) else 6
    while abreast < count and math.ceil(count / abreast) * width / abreast > height:
        abreast += 1
    return abreast, min(_LARGEST_SLOT, width / abreast)
