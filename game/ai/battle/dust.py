"""What it is worth to one side that particular models are downed, in koku."""

from collections.abc import Iterable

from game.ai.battle import worth
from game.ai.battle.outlook import Outlook
from game.rules import giants
from game.rules.battle import forecast
from game.rules.battle.state import Battle
from game.rules.distributions import Distribution, certain
from game.table import bowling
from game.table.bowling import Model


def losses(battle: Battle, id: int, downed: Iterable[Model] = ()) -> Distribution:
    """What a unit will have lost when its dust clears, counting those who are down already."""
    lying = [(id, place) for place in battle.units[id].downed]
    return forecast.dust_losses(battle, [*lying, *downed]).get(id, certain(0))


def downing(outlook: Outlook, downed: Iterable[Model]) -> float:
    """Deaths and the Honour tests that they force: the enemy's, less our own."""
    battle, downed, total = outlook.battle, tuple(downed), 0.0
    for id in dict.fromkeys(id for id, _ in downed):
        force = outlook.forces[id]
        before, after = (worth.price(force.target, losses(battle, id, d), True) for d in ((), downed))
        total += (after - before) * (-1 if force.side == outlook.side else 1)
    return total


def toppling(outlook: Outlook, battle: Battle, id: int) -> float:
    """The mean of a giant's twelve falls. `battle` may be a move later than the outlook's."""
    corpse = giants.as_corpse(battle.piece(id))
    falls = (bowling.under(battle.table, corpse.strip(hour)) for hour in giants.HOURS)
    return sum(downing(outlook, (m for m in fall if m[0] != id)) for fall in falls) / len(giants.HOURS)
