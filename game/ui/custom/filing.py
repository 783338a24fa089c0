"""Asking what to call a file, and asking again before another is replaced."""

import os
from collections.abc import Callable
from functools import partial
from itertools import count
from pathlib import Path

import pygame

from game.ui.app import App
from game.ui.desktop import reveal
from game.ui.dialogs import Message
from game.ui.naming import NamePrompt
from game.ui.widgets import Command

_KEPT = 28
"""Letters of a name that are sure to leave room in a file's name for a number."""


class _Clash(Message):
    def __init__(self, words: str, name: str, other: str, save: Callable[[str], object]) -> None:
        super().__init__(f"There is already one called {name}", words)
        self._replace, self._keep, self._other = partial(save, name), partial(save, other), other

    def commands(self) -> list[Command]:
        return [
            Command("Keep both", self.then(self._keep), pygame.K_RETURN, f"Saves this one as {self._other}."),
            Command("Replace", self.then(self._replace), pygame.K_r),
            Command("Cancel", self.close, pygame.K_ESCAPE),
        ]


def tell_where(app: App, title: str, path: Path, words: str) -> None:
    app.open(Message(title, f"{path}\n{words}", also=("Show the folder", partial(reveal, path.parent))))


def ask_and_save(
    app: App,
    title: str,
    name: str,
    path_of: Callable[[str], Path],
    save: Callable[[str], object],
    risk: str = "",
) -> None:
    """`risk` is what else would follow from replacing a file."""

    def accept(name: str) -> None:
        if os.path.lexists(path := path_of(name)):
            others = (f"{name[:_KEPT].strip()} {number}" for number in count(2))
            other = next(other for other in others if not os.path.lexists(path_of(other)))
            app.open(_Clash(f"It is {path}\n{risk}".strip(), name, other, save))
        else:
            save(name)

    app.open(NamePrompt(title, name, "Save", accept, f"In {path_of(name).parent}"))
