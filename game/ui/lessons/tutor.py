"""Takes a learner through a lesson, from a panel above the table."""

from collections.abc import Callable
from functools import partial

import pygame
from pygame import FRect

from game.ai.hints import Hint
from game.art.palette import MUTED, PAPER
from game.content.lessons import lesson_path, read_lesson
from game.ui import games
from game.ui.access.wording import in_the_manner
from game.ui.app import App
from game.ui.canvas import Canvas
from game.ui.lessons.drill import Drill, Slip
from game.ui.lessons.finger import Finger, draw_finger, finger_for
from game.ui.lessons.practice import Practice
from game.ui.play.coach import Coach
from game.ui.play.hint_panel import HINTED
from game.ui.play.scene import GameScene
from game.ui.play.sitting import Ties
from game.ui.widgets import GOOD, Command, button, meter

_SLIPS: dict[Slip, tuple[str, str]] = {
    "other order": (
        "That was something else",
        "It is a fair order, but not the one that this step is about.",
    ),
    "wide": (
        "A little wide of the mark",
        "It is a fair move, but this step needs it to end on the blue marks.",
    ),
    "unlucky": ("That did not come off", "You did the right thing, but from there it did not work out."),
}
_NO_HARM = "No harm is done: Try again puts everything back, and Show me does it for you."
_MARGIN = 22
_BUTTONS = 0.17, 0.15, 0.2, 0.22, 0.26
"""Their shares of the row."""


def _pared(hint: Hint) -> Hint:
    """A newcomer takes an attacker's ghost for another unit, and Captain's reasons for things to click."""
    if hint.province is not None:
        return hint._replace(province=None) if hint.routes else hint
    aimed = getattr(hint.order, "target", None) is not None
    return hint._replace(ghosts=(), path=(), goal=None) if aimed else hint._replace(targets=(), goal=None)


class Tutor(Coach):
    """Seats the learner at once. `finished` is called when the last step is left behind."""

    height = 128.0

    def __init__(self, app: App, ruleset: str, finished: Callable[[], object]) -> None:
        self._app, self._source, self._finished = app, lesson_path(ruleset), finished
        self._places = read_lesson(self._source).places
        self.finger: Finger | None = None
        """As it was last drawn."""
        self._seat(0)

    def _seat(self, number: int) -> None:
        """Every way out of trouble comes here, to a position that is made afresh from the lesson's file."""
        self.drill, self.number = Drill(self._source, *self._places[number]), number
        self._practice = Practice(self.drill, self._app.thinker)
        again = Command("Try again", partial(self._seat, number))
        self._scene = games.sit(self._app, self._practice, Ties(None, [again]))
        self._scene.coach, self._showing = self, False

    def _go_on(self) -> None:
        if self.number + 1 == len(self._places):
            self._finished()
        elif self._seated and self.drill.go_on():
            self.number += 1
        else:
            self._seat(self.number + 1)

    def _show(self) -> None:
        if self.drill.stage not in ("leading", "asking"):
            self._seat(self.number)
        self._showing = self.drill.step.do is not None

    @property
    def _seated(self) -> bool:
        """Not so while a field battle is being fought."""
        return self._app.scene is self._scene

    @property
    def _settled(self) -> bool:
        """The screen has caught up with the game."""
        return not (self.drill.running or (self._seated and self._scene.director.busy))

    def update(self, seconds: float) -> None:
        drill, scene = self.drill, self._scene
        if not (self._seated and self._settled and scene.painted):
            return
        if drill.stage == "done" and drill.step.do and not drill.step.then:
            self._go_on()
        elif drill.stage == "done" and drill.step.tray and isinstance(scene, GameScene):
            scene.director.bring_back(drill.step.tray)
        elif drill.stage == "asking" and drill.order and self._showing:
            self._showing = False
            scene.give(drill.order)
        elif hint := self._practice.hint():
            scene.point_out(_pared(hint))

    def draw(self, canvas: Canvas, rect: FRect) -> None:
        step, stage = self.drill.step, self.drill.stage
        done, astray = stage == "done" and self._settled, stage in ("straying", "astray")
        heading, words = step.heading, (done and step.then) or step.words
        if astray:
            heading, words = _SLIPS[self.drill.slip][0], f"{_SLIPS[self.drill.slip][1]} {_NO_HARM}"
        body, count, y = rect.inflate(-2 * _MARGIN, 0), len(self._places), rect.y + 24
        canvas.box(FRect(rect.x + 9, rect.y + 16, 3, rect.h - 32), HINTED, radius=0)
        canvas.text(f"{self.number + 1} of {count}", (body.right, y), 15, MUTED, "bold", "midright")
        meter(canvas, FRect(body.right - 130, y - 3, 60, 6), (self.number + done) / count, HINTED)
        rule = Command("The rule", partial(self._app.guide.read, step.rule), pygame.K_F3)
        button(canvas, link := FRect(body.right - 256, y - 13, 118, 26), rule, 16, framed=False)
        left = body.x
        if done and step.do:
            canvas.stroke([(left, y), (left + 6, y + 7), (left + 17, y - 9)], GOOD, 3)
            left += 26
        canvas.text(heading, (left, y), 22, HINTED, "title", width=link.x - left - 6)
        canvas.paragraph(in_the_manner(words, self._app), FRect(body.x, y + 15, body.w, 42), 16, PAPER)
        self.finger = finger_for(self._scene, self.drill, canvas) if self._seated and self._settled else None
        self._draw_buttons(canvas, FRect(body.x, rect.bottom - 42, body.w, 31), done, astray)
        if self.finger and self.finger.clearance:
            draw_finger(canvas, self.finger, self._app)

    def draw_on_top(self, canvas: Canvas) -> None:
        """A move's preview follows the mouse, and must not hide the place that is asked for."""
        if self.finger and not self.finger.clearance:
            draw_finger(canvas, self.finger, self._app)

    @property
    def hides_the_prompt(self) -> bool:
        return bool(self.finger and self.finger.on_the_bar)

    def _draw_buttons(self, canvas: Canvas, row: FRect, done: bool, astray: bool) -> None:
        """Each keeps its place, so that a double click on Next cannot land on Skip."""
        app, number = self._app, self.number
        label = "Try again" if astray else "Finish" if number + 1 == len(self._places) else "Next"
        onward = partial(self._seat, number) if astray else self._go_on if done else None
        back = partial(self._seat, number - 1) if number else None
        # In a field battle, Enter is the table's.
        enter = pygame.K_RETURN if self._seated else pygame.K_F5
        commands = [
            Command("Leave", lambda: app.show(app.home()), pygame.K_F4, "Back to the title screen."),
            Command("Back", back, pygame.K_LEFTBRACKET, "To the step before."),
            Command("Skip step", self._go_on, pygame.K_RIGHTBRACKET),
            Command("Show me", self._show, pygame.K_F2, "Plays this step for you."),
            Command(label, onward, enter, chosen=onward is not None),
        ]
        x = row.x
        for command, share in zip(commands, _BUTTONS, strict=True):
            button(canvas, FRect(x, row.y, share * (row.w + 6) - 6, row.h), command, 17)
            x += share * (row.w + 6)
