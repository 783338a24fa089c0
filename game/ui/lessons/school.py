"""The list of lessons, the way into one, and where its end leads."""

from functools import partial

import pygame
from pygame import FRect

from game.art.palette import MUTED, PAPER
from game.content.learnt import learnt, note_learnt
from game.content.lessons import lesson_path, read_lesson
from game.modes.mode import HUMAN
from game.modes.registry import MODES, open_scenario
from game.ui import games
from game.ui.app import App
from game.ui.canvas import Canvas
from game.ui.dialogs import Dialog
from game.ui.lessons.practice import OPPONENT
from game.ui.lessons.tutor import Tutor
from game.ui.widgets import GOOD, ButtonColumn, Command

_ROW, _INTRODUCTION = 66, 58


def teach(app: App, ruleset: str) -> None:
    Tutor(app, ruleset, partial(_finish, app, ruleset))


def _finish(app: App, ruleset: str) -> None:
    app.open(Farewell(app, ruleset))
    note_learnt(ruleset)


class LessonsPage(Dialog):
    title, width = "Learn to play", 780

    def __init__(self, app: App) -> None:
        self._app, self._learnt = app, learnt()
        self._summaries = {id: read_lesson(lesson_path(id)).summary for id in MODES}
        self._next = next((row for row, id in enumerate(MODES) if id not in self._learnt), 0)
        self._buttons = ButtonColumn(self._next)

    def height(self, canvas: Canvas, width: float) -> float:
        return _INTRODUCTION + len(MODES) * _ROW

    def draw(self, canvas: Canvas, body: FRect) -> None:
        words = (
            "Gunbai is four games, and each has a lesson of about five minutes. "
            "You need know nothing of wargames, and may take them in any order."
        )
        canvas.paragraph(words, body, 17)
        lessons = [
            Command(mode.name, partial(teach, self._app, id), chosen=row == self._next)
            for row, (id, mode) in enumerate(MODES.items())
        ]
        first = FRect(body.x + 10, body.y + _INTRODUCTION + 6, 160, 48)
        self._buttons.draw(canvas, first, _ROW, lessons, 22)
        for row, (id, summary) in enumerate(self._summaries.items()):
            y = first.y + row * _ROW
            canvas.paragraph(summary, FRect(first.right + 20, y + 3, body.w - 290, 44), 16, PAPER)
            note, colour = ("Finished", GOOD) if id in self._learnt else ("Not yet", MUTED)
            canvas.text(note, (body.right, y + first.h / 2), 16, colour, "bold", "midright")


class Farewell(Dialog):
    width = 780

    def __init__(self, app: App, ruleset: str) -> None:
        self._app, self._lesson = app, read_lesson(lesson_path(ruleset))
        self.title = f"You are ready for {MODES[ruleset].name}"
        self._next = next((id for id in MODES if id not in learnt() | {ruleset}), None)

    def height(self, canvas: Canvas, width: float) -> float:
        return len(canvas.lines(self._lesson.farewell, width, 18)) * 18 * 1.3 + 4

    def draw(self, canvas: Canvas, body: FRect) -> None:
        canvas.paragraph(self._lesson.farewell, body, 18)

    def _play(self) -> None:
        games.begin(self._app, *open_scenario(self._lesson.first_game), (HUMAN, OPPONENT))

    def commands(self) -> list[Command]:
        app = self._app
        commands = [Command("Play a real game", self._play, pygame.K_RETURN, chosen=True)]
        if self._next:
            commands.append(
                Command(f"Learn {MODES[self._next].name}", partial(teach, app, self._next), pygame.K_n)
            )
        return [
            *commands,
            Command("Title screen", lambda: app.show(app.home()), pygame.K_t),
            *super().commands(),
        ]
