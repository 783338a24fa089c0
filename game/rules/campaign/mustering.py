"""Buying and promoting chits, and the sieges that prevent it."""

from collections.abc import Iterator
from functools import partial

from game.engine.errors import Refusal
from game.engine.requests import report
from game.rules.campaign import hits
from game.rules.campaign.events import Mustered
from game.rules.campaign.orders import Muster, Promote
from game.rules.campaign.setup import Kind
from game.rules.campaign.state import STACK, War
from game.rules.orders import Action

EACH_STRONGHOLD = 2
PROMOTION = 2


def besiegers(war: War, province: int) -> int:
    """Junks count, but not their cargo."""
    near, owner = war.board.ways[province], war.owners[province]
    return sum(c.province in near and c.side != owner and c.aboard is None for c in war.chits.values())


def besieged(war: War, province: int) -> bool:
    held = war.province(province).stronghold and war.owners[province] is not None
    return held and besiegers(war, province) > len(war.stack(province))


def places_left(war: War, province: int) -> int:
    return EACH_STRONGHOLD - war.mustered.count(province)


def why_not_here(war: War, province: int) -> str | None:
    place = war.province(province)
    if war.owners[province] != war.turn:
        return f"{place.name} is not yours."
    if war.phase == "opening":
        return None
    if war.phase != "muster":
        return "Mustering comes before the first march or attack."
    if not place.stronghold:
        return "Chits are mustered and promoted only in a town or castle."
    if besieged(war, province):
        return f"{place.name} is besieged: it is next to more enemy chits than it holds."
    return None if places_left(war, province) else f"{place.name} has had its two chits this turn."


def harbours(war: War, province: int) -> list[int]:
    """The seas on which it could launch a junk."""
    return [id for id in war.board.ways[province] if war.province(id).sea and war.room(id, war.turn)]


def _check_purse(war: War, what: str, cost: int) -> None:
    if cost > war.koku[war.turn]:
        raise Refusal(f"{what} costs {cost} koku, and you have {war.koku[war.turn]}.")


def plan_muster(war: War, order: Muster) -> Action:
    side, kind = war.turn, war.setup.sides[war.turn].by_id.get(order.kind)
    if kind is None:
        raise Refusal("Your clan has no such chit.")
    if reason := why_not_here(war, order.province):
        raise Refusal(reason)
    name = war.province(order.province).name
    if kind.hero and any(war.kind(chit).hero for chit in war.army(side)):
        raise Refusal("A clan has one hero at a time.")
    if kind.ship and order.sea not in harbours(war, order.province):
        raise Refusal(f"A junk needs a sea beside {name}, with room and no enemy.")
    if not kind.ship and order.sea is not None:
        raise Refusal("Only a junk goes to sea.")
    if not kind.ship and not war.room(order.province, side):
        raise Refusal(f"{name} holds {STACK} chits already.")
    _check_purse(war, kind.name, kind.cost)
    return partial(_muster, war, order, kind)


async def _muster(war: War, order: Muster, kind: Kind) -> None:
    war.koku[war.turn] -= kind.cost
    war.mustered += (order.province,)
    await report(
        Mustered(war.add(war.turn, kind, order.sea if order.sea is not None else order.province), kind.cost)
    )


def _yard(war: War, province: int) -> int:
    """Where a chit is promoted. A junk uses a town or castle on its shore."""
    if not war.province(province).sea:
        return province
    return next((id for id in war.board.ways[province] if not why_not_here(war, id)), province)


def plan_promotion(war: War, order: Promote) -> Action:
    (chit,) = war.own((order.chit,))
    if chit.veteran:
        raise Refusal("It is a veteran already.")
    if chit.aboard is not None:
        raise Refusal("It cannot be promoted at sea.")
    if war.province(yard := _yard(war, chit.province)).sea:
        raise Refusal("A junk is promoted beside a town or castle that could muster.")
    if reason := why_not_here(war, yard):
        raise Refusal(reason)
    _check_purse(war, "A promotion", PROMOTION)
    return partial(_promote, war, chit.id, yard)


async def _promote(war: War, id: int, yard: int) -> None:
    war.koku[war.turn] -= PROMOTION
    war.mustered += (yard,)
    war.change(id, moves=0, ready=False)
    await hits.promote(war, id, PROMOTION)


def purchases(war: War) -> Iterator[Muster | Promote]:
    """All that the side on turn could buy."""
    orders: list[Muster | Promote] = [Promote(chit.id) for chit in war.army(war.turn) if not chit.veteran]
    for province in war.holdings(war.turn):
        for kind in () if why_not_here(war, province) else war.setup.sides[war.turn].kinds:
            orders += [
                Muster(kind.id, province, sea) for sea in (harbours(war, province) if kind.ship else [None])
            ]
    for order in orders:
        try:
            plan_muster(war, order) if isinstance(order, Muster) else plan_promotion(war, order)
        except Refusal:
            continue
        yield order
