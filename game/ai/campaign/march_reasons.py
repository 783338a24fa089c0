"""Why chits march, advance or fall back: only what is true of the map, before and after."""

from collections.abc import Iterator, Sequence
from itertools import islice

from msgspec.structs import replace

from game.ai.campaign.offensives import Offensives
from game.ai.campaign.outlook import Outlook
from game.ai.hints import Hint
from game.engine.requests import Order
from game.rules.campaign import marching, mustering
from game.rules.campaign.marching import Advancing
from game.rules.campaign.orders import Advance, FallBack, March
from game.rules.campaign.state import STACK, Chit, War
from game.rules.campaign.strikes import Strike, best_strike
from game.rules.campaign.wording import party
from game.rules.words import percent

_NOTABLE = 0.05


def odds(strikes: Sequence[Strike]) -> str:
    hits = sum(strike.hits for strike in strikes)
    return f"{percent(hits)} to hit" if len(strikes) == 1 else f"{hits:.1f} hits expected"


def prize(war: War, province: int) -> str:
    place = war.province(province)
    if place.sea:
        return "the sea"
    return f"a {place.kind if place.stronghold else 'province'} that yields {place.income} koku"


def _by_distance(outlook: Outlook, start: int) -> list[int]:
    found = [start]
    for here in found:
        found += [near for near in outlook.ways[here] if near not in found]
    return found


def nearest_enemy(outlook: Outlook, province: int) -> Chit | None:
    return next((outlook.enemy[id][0] for id in _by_distance(outlook, province) if id in outlook.enemy), None)


def threat(outlook: Outlook, province: int) -> str:
    enemy = nearest_enemy(outlook, province)
    return f"the enemy in {outlook.provinces[enemy.province].name}" if enemy else "the enemy"


def _lure(outlook: Outlook, start: int) -> int:
    """The prize that draws a chit on from a province."""
    lures = outlook.sea_lures if outlook.provinces[start].sea else outlook.lures
    while lures[onward := max(outlook.ways[start], key=lures.__getitem__, default=start)] > lures[start]:
        start = onward
    return start


def _gains(outlook: Outlook, chits: Sequence[Chit], to: int) -> Iterator[str]:
    war, start, place = outlook.war, chits[0].province, outlook.provinces[to]
    there, going = outlook.own.get(to, ()), {chit.id for chit in chits}
    boarding = place.sea and not war.kind(chits[0]).ship
    moved = tuple(replace(chit, province=to, aboard=None) for chit in chits)
    if not place.sea and war.owners[to] != outlook.side:
        yield f"take {prize(war, to)}"
    places = {id: [chit for chit in stack if chit.id not in going] for id, stack in outlook.own.items()}
    for assault in () if boarding else Offensives(outlook).plan({**places, to: (*there, *moved)}):
        strikes = [best_strike(war, chit, assault.province) for chit in assault.chits]
        if not going.isdisjoint(chit.id for chit in assault.chits):
            target = outlook.provinces[assault.province].name
            yield f"attack {target} from there ({odds(list(filter(None, strikes)))})"
            break
    if (
        war.owners[to] == outlook.side
        and outlook.danger(to, there) - outlook.danger(to, (*there, *moved)) > _NOTABLE
    ):
        yield f"guard {place.name} against {threat(outlook, to)}"
    if outlook.danger(start, outlook.own[start]) - outlook.danger(to, (*there, *moved)) > 4 * _NOTABLE:
        yield f"draw back from {threat(outlook, start)}"


def _slight_gains(outlook: Outlook, chits: Sequence[Chit], to: int) -> Iterator[str]:
    war, start, provinces = outlook.war, chits[0].province, outlook.provinces
    ship, lure = war.kind(chits[0]).ship, _lure(outlook, to)
    if ship and not war.cargo(chits[0].id) and outlook.ferry_calls[to] > outlook.ferry_calls[start]:
        yield "be at hand to ferry chits from the shore"
    lures = outlook.sea_lures if ship else outlook.lures
    if lure != to and (lures[to] > lures[start] or (provinces[to].sea and not ship)):
        aim = "which is threatened" if war.owners[lure] == outlook.side else prize(war, lure)
        yield f"{'sail' if provinces[to].sea else 'make'} for {provinces[lure].name}, {aim}"
    if provinces[start].stronghold and len(outlook.own[start]) > STACK - mustering.EACH_STRONGHOLD:
        yield f"make room to muster in {provinces[start].name}"
    if outlook.menace.hits[to] < outlook.menace.hits[start]:
        yield f"draw back from {threat(outlook, start)}"
    if outlook.menace.hits[to] or outlook.menace.entry[to]:
        yield f"stand{' with the chits there' * (to in outlook.own)} against {threat(outlook, to)}"
    yield f"wait in reserve, out of the reach of {threat(outlook, to)}"


def _why(outlook: Outlook, chits: Sequence[Chit], to: int) -> str:
    return " and ".join(islice(_gains(outlook, chits, to), 2)) or next(_slight_gains(outlook, chits, to))


def march(outlook: Outlook, order: March) -> Hint:
    war, to = outlook.war, order.to
    chits = [war.chits[id] for id in order.chits]
    start, end, ship = war.province(chits[0].province), war.province(to), war.kind(chits[0]).ship
    verb = "Sail" if ship else "Embark" if end.sea else "Land" if start.sea else "March"
    sentence = f"{verb} {party(war, chits)} from {start.name} to {end.name}, to {_why(outlook, chits, to)}."
    return Hint(order, sentence, order.chits, routes=(marching.routes(war, chits[0])[to],), province=to)


def advance(outlook: Outlook, decision: Advancing, order: Order) -> Hint:
    war, to = outlook.war, decision.province
    name = war.province(to).name
    going = [war.chits[id] for id in order.chits] if isinstance(order, Advance) else []
    staying = [chit for chit in decision.chits if chit not in going]
    homes = [chit.province for chit in staying if outlook.menace.entry[chit.province]]
    if going:
        rest = f", and leave the rest to guard {war.province(homes[0]).name}" if homes else ""
        sentence = f"Advance into {name} with {party(war, going)}, to {_why(outlook, going, to)}{rest}."
        routes = tuple(dict.fromkeys((chit.province, to) for chit in going))
        return Hint(order, sentence, tuple(chit.id for chit in going), routes=routes, province=to)
    if homes:
        why = f"{war.province(homes[0]).name} needs guarding against {threat(outlook, homes[0])}"
    elif outlook.menace.hits[to]:
        why = f"there they would be open to {threat(outlook, to)}"
    else:
        why = "they are of more use where they stand"
    sentence = f"Keep {party(war, staying)} out of {name}: {why}."
    home = homes[0] if homes else staying[0].province
    return Hint(order, sentence, tuple(chit.id for chit in staying), province=home)


def fall_back(outlook: Outlook, start: int, order: FallBack) -> Hint:
    war, to = outlook.war, order.to
    chits = war.stack(start)[: war.room(to, outlook.side)]
    why = _why(outlook, [replace(chit, ready=False) for chit in chits], to)
    sentence = f"Fall back to {war.province(to).name} with {party(war, chits)}, to {why}."
    return Hint(order, sentence, tuple(chit.id for chit in chits), routes=((start, to),), province=to)
