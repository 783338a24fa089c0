"""Marching, sailing, boarding, landing and advancing."""

from collections.abc import Iterator, Sequence
from functools import partial
from itertools import combinations

from game.engine.errors import Refusal
from game.engine.requests import Decision, Order, Pass, decide, report
from game.rules.campaign.conquest import capture
from game.rules.campaign.events import Gait, Marched
from game.rules.campaign.hits import dearest_first
from game.rules.campaign.orders import Advance, March
from game.rules.campaign.state import STACK, Chit, War
from game.rules.orders import Action

Route = tuple[int, ...]


def berths(war: War, sea: int, side: int) -> list[int]:
    """A junk's id, once for each chit that it has room for."""
    junks = (chit for chit in war.stack(sea) if chit.side == side)
    return [junk.id for junk in junks for _ in range(war.kind(junk).carries - len(war.cargo(junk.id)))]


def room_for(war: War, chit: Chit, province: int) -> int:
    boards = war.province(province).sea and not war.kind(chit).ship
    return len(berths(war, province, chit.side)) if boards else war.room(province, chit.side)


def routes(war: War, chit: Chit) -> dict[int, Route]:
    """By where it could end its move. It may pass through a province that is full of friends."""
    kind, provinces, start = war.kind(chit), war.board.provinces, chit.province
    found, waiting = {start: Route((start,))}, [start]
    for here in waiting:
        for there in war.board.ways[here] if len(found[here]) <= chit.moves else ():
            if there in found or war.occupier(there) not in (None, chit.side):
                continue
            if chit.aboard is not None or (provinces[there].sea and not kind.ship):
                # Boarding or landing is a whole move, so cannot follow a first step.
                if here == start and chit.moves == kind.moves and provinces[there].sea != provinces[here].sea:
                    found[there] = start, there
            elif provinces[there].sea == kind.ship:
                found[there] = *found[here], there
                waiting += [there] * (kind.ship or war.owners[there] == chit.side)
    return {end: route for end, route in found.items() if end != start and room_for(war, chit, end)}


def why_idle(war: War, chit: Chit) -> str:
    """For one that has no move or no attack left."""
    name = war.kind(chit).name
    if chit.stunned:
        return f"{name} is poisoned, and cannot act this turn."
    if chit.attacked is not None:
        return f"{name} has attacked this turn."
    if chit.aboard is not None and not chit.ready:
        return f"{name} has spent this turn boarding."
    return f"{name} has moved this turn." if chit.ready else f"{name} is new, and cannot act this turn."


def _why_no_route(war: War, chit: Chit, to: int) -> str:
    kind, place = war.kind(chit), war.province(to)
    if not chit.moves:
        return why_idle(war, chit)
    if to == chit.province:
        return f"{kind.name} is there already."
    if war.occupier(to) not in (None, chit.side):
        return f"The enemy holds {place.name}."
    if kind.ship and not place.sea:
        return "A junk stays at sea."
    if not room_for(war, chit, to):
        boards = place.sea and not kind.ship
        return (
            f"You have no junk with room in {place.name}." if boards else f"{place.name} holds {STACK} chits."
        )
    if chit.aboard is not None and place.sea:
        return "Cargo goes where its junk goes."
    return f"{place.name} is too far for {kind.name}."


def plan_march(war: War, order: March) -> Action:
    chits, place, found = war.own(order.chits), war.province(order.to), []
    for chit in chits:
        if (route := routes(war, chit).get(order.to)) is None:
            raise Refusal(_why_no_route(war, chit, order.to))
        found.append(route)
    if len({war.kind(chit).ship for chit in chits}) > 1:
        raise Refusal("Junks sail and troops board by separate orders.")
    if len(chits) > (room := room_for(war, chits[0], order.to)):
        raise Refusal(f"{place.name} has room for only {room} more.")
    boards, lands = place.sea and not war.kind(chits[0]).ship, all(c.aboard is not None for c in chits)
    return partial(move, war, chits, found, "board" if boards else "land" if lands else "march")


async def move(war: War, chits: Sequence[Chit], ways: Sequence[Route], gait: Gait) -> None:
    """All the routes end in the same province."""
    side, to = chits[0].side, ways[0][-1]
    junks = berths(war, to, side) if gait == "board" else []
    for chit, route in zip(chits, ways, strict=True):
        goes_on = gait == "march" and chit.aboard is None and (war.kind(chit).ship or war.owners[to] == side)
        moves = chit.moves - (len(route) - 1) if goes_on else 0
        ready, aboard = chit.ready and gait != "board", junks.pop(0) if junks else None
        war.change(chit.id, province=to, moves=moves, ready=ready, aboard=aboard)
        for cargo in war.cargo(chit.id):
            war.change(cargo.id, province=to)
    await report(Marched(tuple(chits), tuple(ways), gait))
    await capture(war, to, side)


class Advancing(Decision[Sequence[Chit]]):
    """Which of the attackers, if any, enter the province that they have emptied."""

    kind = "advance"

    def __init__(self, war: War, province: int) -> None:
        self.war, self.side, self.province = war, war.turn, province
        sea, near = war.province(province).sea, war.board.ways[province]
        attackers = [c for c in war.army(war.turn) if c.attacked == province and c.province in near]
        self.chits = dearest_first(war, [chit for chit in attackers if war.kind(chit).ship == sea])

    def check(self, order: Order) -> Sequence[Chit]:
        if isinstance(order, Pass):
            return ()
        if not isinstance(order, Advance):
            raise Refusal("Say who advances, or pass.")
        chits = self.war.own(order.chits)
        if any(chit not in self.chits for chit in chits):
            raise Refusal("Only those who attacked it may advance.")
        if len(chits) > STACK:
            raise Refusal(f"A province holds {STACK} chits.")
        return chits

    def candidates(self) -> Iterator[Order]:
        for count in range(min(STACK, len(self.chits)), 0, -1):
            yield from map(Advance, combinations([chit.id for chit in self.chits], count))
        yield Pass()


async def advance(war: War, province: int) -> None:
    """Offered if the province is empty. The invader always takes it."""
    if war.stack(province) or not (decision := Advancing(war, province)).chits:
        return
    chits = decision.chits[:STACK] if war.invades(war.turn) else await decide(decision)
    if chits:
        await move(war, chits, [(chit.province, province) for chit in chits], "advance")
