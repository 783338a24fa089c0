"""A ruleset's lesson: a few prepared positions, each with the steps that are taken in it."""

from pathlib import Path
from typing import Annotated, Any

from msgspec import Meta, Struct

from game.content.documents import convert, read_toml
from game.content.folders import ASSETS

LESSONS = ASSETS / "lessons"
Written = dict[str, Any]
"""An order as a save holds it, but with names in place of ids, and only the fields that matter."""


class Step(Struct, frozen=True, forbid_unknown_fields=True):
    heading: str
    words: str
    do: Written | None = None
    """With none, the step is only watched."""
    free: tuple[str, ...] = ()
    """Fields of the order that the learner may choose otherwise."""
    buttons: tuple[str, ...] = ()
    """The labels of those that must be pressed on the way, in turn."""
    until: str = ""
    """The kind of event that ends it. With none, it ends at the next decision."""
    tray: str = ""
    """The title of the dice that it is about, if others are rolled after them."""
    then: str = ""
    """What happened, and why it matters. An order without this leads straight to the next step."""
    rule: str = ""
    """Its heading in the rulebook."""
    seed: int = 0


class Exercise(Struct, frozen=True, forbid_unknown_fields=True):
    scenario: str
    """A file beside the lesson's."""
    steps: Annotated[tuple[Step, ...], Meta(min_length=1)]
    before: tuple[Written, ...] = ()
    """Orders of either side that have been given before the learner sits down."""
    enemy: tuple[Written, ...] = ()
    """The enemy's orders, each given as soon as it can be. Otherwise it does as little as the rules allow."""
    seed: int = 0


class Lesson(Struct, frozen=True, forbid_unknown_fields=True):
    summary: str
    farewell: str
    first_game: str
    """The scenario that is offered at the end."""
    exercises: Annotated[tuple[Exercise, ...], Meta(min_length=1)]

    @property
    def places(self) -> list[tuple[Exercise, int]]:
        """Each step in turn, as its exercise and its index there."""
        return [(exercise, index) for exercise in self.exercises for index in range(len(exercise.steps))]


def lesson_path(ruleset: str) -> Path:
    return LESSONS / ruleset / "lesson.toml"


def read_lesson(path: Path) -> Lesson:
    return convert(path, read_toml(path), Lesson)
