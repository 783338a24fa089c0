"""An event's surroundings in Battle, where a leader stands in another unit's troop."""

from collections.abc import Sequence
from functools import partial

from game.art.livery import Livery
from game.rules.battle.state import Battle
from game.ui.battle import troops
from game.ui.table.staging import Staging


class BattleStaging(Staging[Battle]):
    def __init__(self, before: Battle, after: Battle, liveries: Sequence[Livery]) -> None:
        super().__init__(after.ground, before, after, partial(troops.tableau, liveries=liveries))
        self.liveries = liveries

    def spot(self, id: int) -> complex:
        return (self.after if self.after.present(id) else self.before).spot(id)
