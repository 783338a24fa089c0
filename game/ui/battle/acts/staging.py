"""One event's surroundings: the table before it and after it."""

from collections.abc import Sequence
from functools import cached_property

from game.art.livery import Livery
from game.rules.battle.state import Battle
from game.ui.battle import troops
from game.ui.table.tableau import Tableau


class Staging:
    def __init__(self, before: Battle, after: Battle, liveries: Sequence[Livery]) -> None:
        self.before, self.after, self.liveries = before, after, liveries

    @cached_property
    def old(self) -> Tableau:
        return troops.tableau(self.before, self.liveries)

    @cached_property
    def new(self) -> Tableau:
        return troops.tableau(self.after, self.liveries)

    def spot(self, id: int) -> complex:
        return (self.after if self.after.present(id) else self.before).spot(id)
