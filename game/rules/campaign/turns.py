"""The seasons, and a clan's turn in each."""

from collections.abc import Iterator
from functools import partial
from random import Random

from game.engine.errors import Refusal
from game.engine.requests import Decision, Order, Pass, decide, report
from game.rules.campaign import attacks, conquest, field, invasion, marching, mustering
from game.rules.campaign.events import SeasonBegan, TurnBegan
from game.rules.campaign.orders import Attack, March, Muster, Promote, TakeField
from game.rules.campaign.state import War
from game.rules.orders import Action


class Turn(Decision[Action]):
    """`kind` is the phase. A pass ends it, and a first march or attack ends the muster too."""

    def __init__(self, war: War) -> None:
        self.war, self.side, self.kind = war, war.turn, war.phase

    def check(self, order: Order) -> Action:
        war = self.war
        match order:
            case Pass():
                return partial(_end_phase, war)
            case Muster():
                return mustering.plan_muster(war, order)
            case Promote():
                return mustering.plan_promotion(war, order)
            case March() | Attack() | TakeField() if war.phase == "opening":
                raise Refusal("The war has not begun.")
            case March():
                return partial(_marching, war, marching.plan_march(war, order))
            case Attack():
                return partial(_marching, war, field.plan_attack(war, order))
            case TakeField():
                return partial(field.take, war, field.planned(war, self.side, order))
        raise Refusal("Muster, march, attack or pass.")

    def marches(self) -> Iterator[March]:
        """Each chit alone."""
        for chit in self.war.army(self.side):
            yield from (March((chit.id,), to) for to in marching.routes(self.war, chit))

    def attacks(self) -> Iterator[Attack]:
        """With all who can, on each province."""
        for province in range(len(self.war.owners)):
            if chits := attacks.able(self.war, province):
                yield Attack(tuple(chit.id for chit in chits), province)

    def candidates(self) -> Iterator[Order]:
        yield Pass()
        yield from mustering.purchases(self.war)
        yield from self.marches()
        for attack in self.attacks():
            yield attack
            yield from field.offers(self.war, self.side, attack.province, attack.chits)

    def sample(self, rng: Random) -> Order:
        """Only a person takes the field."""
        if self.kind != "march":
            return rng.choice([Pass(), *mustering.purchases(self.war)])
        war, singly = self.war, list[Order]()
        for attack in self.attacks():
            singly += [
                Attack((id,), attack.province, rng.choice(war.stack(attack.province)).id)
                for id in attack.chits
            ]
        return rng.choice([Pass(), *self.marches(), *singly])


async def _marching(war: War, action: Action) -> None:
    war.phase = "march"
    await action()


async def _end_phase(war: War) -> None:
    if war.phase == "muster":
        war.phase = "march"
    else:
        end_turn(war)


def end_turn(war: War) -> None:
    side, opening = war.turn, war.round == 0
    for chit in war.army(side):
        war.change(chit.id, moves=0, ready=False, attacked=None, stunned=False)
    if opening and not war.out[side]:
        war.koku[side] = war.setup.koku
    war.waiting, war.mustered, war.breached, war.contested = war.waiting[1:], (), (), ()
    war.phase, war.field = "dawn", None


def order_of_play(war: War, season: int) -> tuple[int, ...]:
    """Who goes first rotates, and the invader is always last."""
    seats = len(war.setup.clans)
    return *((season - 1 + at) % seats for at in range(seats)), *range(seats, len(war.setup.sides))


async def _dawn(war: War) -> None:
    if not war.waiting:
        if war.round == war.setup.rounds:
            await conquest.end(war, conquest.after_the_last_season(war))
            return
        war.round += 1
        war.waiting = order_of_play(war, war.round)
        await report(SeasonBegan(war.round))
    if war.out[side := war.turn]:
        end_turn(war)
    elif war.round == 0:
        war.phase = "opening"
    elif not await conquest.end(war, conquest.conquers(war, side)):
        await _begin_turn(war, side)


async def _begin_turn(war: War, side: int) -> None:
    income = 0 if war.invades(side) else war.income(side)
    war.koku[side] += income
    war.phase = "march" if war.invades(side) else "muster"
    for chit in war.army(side):
        if not chit.stunned:
            war.change(chit.id, moves=war.kind(chit).moves, ready=True)
    await report(
        TurnBegan(side, income, tuple(id for id in war.strongholds(side) if mustering.besieged(war, id)))
    )
    if war.invades(side):
        await invasion.muster(war)


async def step(war: War) -> None:
    if await conquest.end(war, conquest.last_standing(war)):
        return
    if war.phase == "dawn":
        await _dawn(war)
    elif war.field:
        await field.settle(war, war.field)
    elif war.invades(war.turn):
        await Turn(war).check(invasion.next_order(war) or Pass())()
    elif war.phase != "march" and next(mustering.purchases(war), None) is None:
        await _end_phase(war)
    else:
        await (await decide(Turn(war)))()
