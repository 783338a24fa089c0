"""Taking the field: a fight that is settled on the table, by a game of which these rules know nothing."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import partial
from random import Random

from game.engine.errors import Refusal
from game.engine.requests import Decision, Order, Pass, decide, report
from game.rules.campaign import attacks, hits, marching
from game.rules.campaign.events import FieldSettled, FieldTaken
from game.rules.campaign.orders import Attack, FallBack, Settle, TakeField
from game.rules.campaign.state import Chit, Field, TableRules, War
from game.rules.orders import Action

TABLE_RULES: tuple[TableRules, ...] = "battle", "horde", "skirmish"
MOST_ATTACKERS = 8


def fields_left(war: War, side: int) -> int:
    return 0 if war.invades(side) else max(0, war.setup.rules.field_battles - war.fields_taken[side])


def ashore(war: War, chits: Sequence[Chit]) -> list[Chit]:
    """Those of the attackers who could come to the table."""
    return hits.dearest_first(war, [c for c in chits if not war.province(c.province).sea])[:MOST_ATTACKERS]


def planned(war: War, taker: int, order: TakeField) -> Field:
    """Raises Refusal."""
    place = war.province(order.province)
    if not fields_left(war, taker):
        raise Refusal("You have no field battles left in this war.")
    if place.kind in ("sea", "castle"):
        raise Refusal("The field is never taken at sea or against a castle.")
    if taker == war.turn:
        chits = attacks.attackers(war, order.chits, order.province)
        if len(ashore(war, chits)) < len(chits):
            raise Refusal(f"At most {MOST_ATTACKERS} chits take the field, and none from the sea.")
    elif not (chits := ashore(war, attacks.able(war, order.province))):
        raise Refusal("The field is never taken against an attack from the sea.")
    defenders = war.stack(order.province)
    if order.rules == "skirmish" and not all(hero_of(war, each) for each in (chits, defenders)):
        raise Refusal("A Skirmish needs a hero on each side.")
    return Field(
        order.province, order.rules, taker, *(tuple(c.id for c in each) for each in (chits, defenders))
    )


def hero_of(war: War, chits: Sequence[Chit]) -> Chit | None:
    return next((c for c in chits if war.kind(c).hero), None)


def offers(war: War, taker: int, province: int, chits: tuple[int, ...] = ()) -> Iterator[TakeField]:
    for rules in TABLE_RULES:
        with suppress(Refusal):
            planned(war, taker, order := TakeField(province, rules, chits))
            yield order


async def take(war: War, field: Field) -> None:
    war.field, war.phase = field, "field"
    war.fields_taken[field.taker] += 1
    war.contested += (field.province,)
    for id in field.attackers:
        war.change(id, ready=False, moves=0, attacked=field.province)
    await report(FieldTaken(field))


class Defending(Decision[Field | None]):
    """Whether to meet an attack on the table. It is asked once a turn for each province."""

    kind = "defence"

    def __init__(self, war: War, side: int, attack: Attack) -> None:
        self.war, self.side, self.attack = war, side, attack
        self.offers = list(offers(war, side, attack.province))

    def check(self, order: Order) -> Field | None:
        if isinstance(order, Pass):
            return None
        if not isinstance(order, TakeField) or (order.province, order.chits) != (self.attack.province, ()):
            raise Refusal("Take the field for the province that is attacked, or pass.")
        return planned(self.war, self.side, order)

    def candidates(self) -> Iterator[Order]:
        return iter((Pass(), *self.offers))

    def sample(self, rng: Random) -> Order:
        """Only a person takes the field."""
        return Pass()


def plan_attack(war: War, order: Attack) -> Action:
    return partial(_attack, war, order, attacks.check(war, order))


async def _attack(war: War, order: Attack, chits: list[Chit]) -> None:
    defender = war.stack(order.province)[0].side
    if order.province not in war.contested and ashore(war, chits):
        war.contested += (order.province,)
        if (decision := Defending(war, defender, order)).offers and (field := await decide(decision)):
            await take(war, field)
            return
    await attacks.roll_for(war, chits, order.province, order.target)


class Settling(Decision[Settle]):
    """The result of the game on the table."""

    kind = "field"

    def __init__(self, war: War, field: Field) -> None:
        self.war, self.field, self.side = war, field, field.taker

    def check(self, order: Order) -> Settle:
        if not isinstance(order, Settle):
            raise Refusal("The fight on the table must be finished first.")
        named = *order.lost, *order.shaken
        if len(set(named)) < len(named) or not set(named) <= {*self.field.attackers, *self.field.defenders}:
            raise Refusal("Name each chit at most once, and only those that took the field.")
        return order

    def candidates(self) -> Iterator[Order]:
        return iter((Settle(False), Settle(True)))


def refuges(war: War, province: int, side: int) -> list[int]:
    near = (id for id, way in war.board.ways[province].items() if way != "sea")
    return [id for id in near if war.owners[id] in (side, None) and war.room(id, side)]


class FallingBack(Decision[int]):
    kind = "fall back"

    def __init__(self, war: War, side: int, province: int) -> None:
        self.war, self.side, self.province = war, side, province
        self.refuges = refuges(war, province, side)

    def check(self, order: Order) -> int:
        if not isinstance(order, FallBack) or order.to not in self.refuges:
            raise Refusal("Fall back to a neighbouring province that has room, and is not the enemy's.")
        return order.to

    def candidates(self) -> Iterator[Order]:
        return map(FallBack, self.refuges)


async def _fall_back(war: War, province: int) -> None:
    """As many as there is room for, dearest first. The rest take a hit, and stay."""
    while (stack := war.stack(province)) and (decision := FallingBack(war, stack[0].side, province)).refuges:
        asked = len(decision.refuges) > 1 and not war.invades(decision.side)
        to = await decide(decision) if asked else decision.refuges[0]
        chits = hits.dearest_first(war, stack)[: war.room(to, decision.side)]
        await marching.move(war, chits, [(province, to)] * len(chits), "fall back")
    for chit in war.stack(province):
        await hits.hit(war, chit.id, "cornered")


async def settle(war: War, field: Field) -> None:
    result = await decide(Settling(war, field))
    winner = war.chits[(field.attackers if result.attacker_won else field.defenders)[0]].side
    war.field, war.phase = None, "march"
    await report(FieldSettled(field, winner))
    for id in result.lost:
        await hits.remove(war, id, "field")
    for id in result.shaken:
        await hits.hit(war, id, "field")
    for own, other in (field.attackers, field.defenders), (field.defenders, field.attackers):
        unshaken = [war.chits[id] for id in own if id in war.chits and id not in result.shaken]
        green = [chit for chit in hits.dearest_first(war, unshaken) if not chit.veteran]
        for chit in green[: sum(id not in war.chits for id in other)]:
            await hits.promote(war, chit.id)
    if result.attacker_won:
        await _fall_back(war, field.province)
        await marching.advance(war, field.province)
