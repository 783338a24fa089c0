"""An event's surroundings in Battle, where a leader stands in another unit's troop."""

from collections.abc import Callable, Sequence

from game.art.livery import Livery
from game.rules.battle.state import Battle
from game.ui.table.staging import Staging
from game.ui.table.tableau import Tableau


class BattleStaging(Staging[Battle]):
    def __init__(
        self, before: Battle, after: Battle, liveries: Sequence[Livery], tableau: Callable[[Battle], Tableau]
    ) -> None:
        super().__init__(after.ground, before, after, tableau)
        self.liveries = liveries

    def spot(self, id: int) -> complex:
        return (self.after if self.after.present(id) else self.before).spot(id)
