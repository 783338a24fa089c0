"""A yardstick for one question: is bowling always a giant's best move?"""

from collections.abc import Iterator
from random import Random
from typing import Any

from game.ai.battle.captain import Turn, captain
from game.engine.requests import Decision, Order
from game.rules.battle.activation import Activation
from game.rules.orders import UnitOrder


def bowler(decision: Decision[Any], rng: Random) -> Order:
    """The captain, except that a giant makes its best bowl whenever one can down an enemy."""
    return _Bowling(decision).order() if isinstance(decision, Activation) else captain(decision, rng)


class _Bowling(Turn):
    def attacks(self, free: list[int]) -> Iterator[UnitOrder]:
        """It bowls when the captain would have attacked with that giant, or else after all other attacks."""
        bowls = {id: bowl.order for id in free if (bowl := self.bowl(id))}
        for order in super().attacks(free):
            yield bowls.get(order.unit, order)
        yield from bowls.values()

    def shots(self) -> Iterator[UnitOrder]:
        return (order for order in super().shots() if not self.bowl(order.unit))
