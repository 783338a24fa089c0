"""The Shadowlands invasion, which no player commands. It follows the rulebook's fixed procedure."""

from game.engine.requests import Roll, report, throw
from game.rules.campaign import attacks, conquest, hits, marching
from game.rules.campaign.events import Mustered
from game.rules.campaign.orders import Attack, March
from game.rules.campaign.state import Chit, War

EACH_SEASON = 2


def pit(war: War) -> int:
    return next(id for id, province in enumerate(war.board.provinces) if province.pit)


async def muster(war: War) -> None:
    """Each chit that finds a clan's garrison in its way hits that instead."""
    side, place, clan = war.turn, pit(war), war.setup.invader
    for face in await throw(Roll(side, "invasion", EACH_SEASON, 6)):
        if war.occupier(place) not in (None, side):
            await hits.hit(war, hits.dearest_first(war, war.stack(place))[-1].id, "pit")
        elif war.room(place, side):
            await report(Mustered(war.add(side, clan.by_id[clan.chits[face - 1]], place), 0))
            await conquest.capture(war, place, side)


def _way_to_go(war: War, province: int) -> int:
    """Moves to the nearest town or castle that it does not hold."""
    marches = war.board.marches[province]
    return min(
        (marches[id] for id in war.board.strongholds if id in marches and war.owners[id] != war.turn),
        default=0,
    )


def _prey(war: War, chit: Chit) -> int | None:
    near = [id for id, way in war.board.ways[chit.province].items() if way != "sea"]
    open_to_it = (id for id in near if not attacks.why_not(war, chit, id))
    return min(open_to_it, key=lambda id: (_way_to_go(war, id), len(war.stack(id)), id), default=None)


def next_order(war: War) -> March | Attack | None:
    """Foremost first, each chit marches if that brings it nearer. Then all attack who can."""
    chits = sorted(war.army(war.turn), key=lambda chit: (_way_to_go(war, chit.province), chit.id))
    for chit in chits:
        ends = (end for end in marching.routes(war, chit) if not war.province(end).sea)
        to = min(ends, key=lambda end: (_way_to_go(war, end), end), default=None)
        if to is not None and _way_to_go(war, to) < _way_to_go(war, chit.province):
            party = [c.id for c in chits if c.province == chit.province and to in marching.routes(war, c)]
            return March(tuple(party[: war.room(to, war.turn)]), to)
    for chit in chits:
        if (prey := _prey(war, chit)) is not None:
            return Attack(tuple(each.id for each in attacks.able(war, prey)), prey)
    return None
