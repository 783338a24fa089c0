"""Two fixed players against which the others are measured. They are never tuned."""

from collections.abc import Callable, Collection
from random import Random
from typing import Any

from game.engine.requests import Decision, Order, Pass
from game.rules.campaign import marching, mustering, strikes
from game.rules.campaign.orders import Attack, March, Muster
from game.rules.campaign.state import War
from game.rules.campaign.turns import Turn


def _buy(war: War, choose: Callable[..., Any]) -> Order:
    kinds = war.setup.sides[war.turn].by_id
    options = [o for o in mustering.purchases(war) if isinstance(o, Muster) and not kinds[o.kind].ship]
    return choose(options, key=lambda order: kinds[order.kind].cost) if options else Pass()


def _march_on(war: War, goals: Collection[int]) -> March | None:
    """The first chit that can get nearer to one."""

    def away(province: int) -> int:
        marches = war.board.marches[province]
        return min((marches[goal] for goal in goals if goal in marches), default=len(war.owners))

    for chit in war.army(war.turn):
        to = min(marching.routes(war, chit), key=away, default=chit.province)
        if away(to) < away(chit.province):
            return March((chit.id,), to)
    return None


def rush(decision: Decision[Any], rng: Random) -> Order:
    """Buys the cheapest chits, and marches on the nearest enemy."""
    if not isinstance(decision, Turn):
        return next(decision.candidates())
    war = decision.war
    if decision.kind != "march":
        return _buy(war, min)
    enemies = {chit.province for chit in war.chits.values() if chit.side != war.turn}
    enemies |= {id for id in war.board.strongholds if war.owners[id] not in (None, war.turn)}
    return next(decision.attacks(), None) or _march_on(war, enemies) or Pass()


def hold(decision: Decision[Any], rng: Random) -> Order:
    """Buys the dearest chits, takes empty provinces, and attacks only at better than even odds."""
    if not isinstance(decision, Turn):
        return next(decision.candidates())
    war = decision.war
    if decision.kind != "march":
        return _buy(war, max)
    for attack in decision.attacks():
        for id in attack.chits:
            for target in war.stack(attack.province):
                if strikes.strike(war, war.chits[id], target).hits > 0.5:
                    return Attack((id,), attack.province, target.id)
    lands = (id for id, province in enumerate(war.board.provinces) if not province.sea)
    return _march_on(war, [id for id in lands if war.owners[id] != war.turn and not war.stack(id)]) or Pass()
