"""One event's surroundings: the table before it and after it."""

from collections.abc import Callable
from functools import cached_property
from typing import Generic, TypeVar

from game.table.ground import Ground
from game.ui.table.tableau import Tableau

S = TypeVar("S")


class Staging(Generic[S]):
    def __init__(self, ground: Ground, before: S, after: S, tableau: Callable[[S], Tableau]) -> None:
        self.ground, self.before, self.after, self._tableau = ground, before, after, tableau

    @cached_property
    def old(self) -> Tableau:
        return self._tableau(self.before)

    @cached_property
    def new(self) -> Tableau:
        return self._tableau(self.after)

    def spot(self, id: int) -> complex:
        """Where a word about a unit is shown."""
        return (self.new.troops.get(id) or self.old.troops[id]).formation.bounds.centre
