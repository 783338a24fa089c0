"""Honour tests, flight and rallying."""

from collections.abc import Iterator
from functools import partial

from game.engine.errors import Refusal
from game.engine.requests import Decision, Order, Pass, decide, report
from game.rules.battle.casualties import losses_to_test, remove
from game.rules.battle.dice import roll
from game.rules.battle.events import Casualties, Fled, HonourTested, Invoked, RallyTested
from game.rules.battle.movement import plan_reform, regrouped
from game.rules.battle.orders import Rally, Reform
from game.rules.battle.pools import flight_pool, honour_pool, rally_pool
from game.rules.battle.state import Battle
from game.rules.battle.traits import shrugged_off
from game.rules.giants import slay
from game.rules.orders import Action
from game.table import forced_moves
from game.table.formations import Block


async def fails_honour(battle: Battle, id: int, casualties: int, may_waver: bool = False) -> bool:
    """With fewer successes than casualties a unit must flee. One that already is has nothing to test."""
    if battle.units[id].fleeing:
        return False
    for trait, losses in shrugged_off(battle, id).items():
        await report(Invoked(id, trait, "shrug"))
        if (casualties := casualties - losses) <= 0:
            return False
    dice = await roll(honour_pool(battle, id), needed=casualties)
    failed = dice.successes < casualties
    if failed and may_waver:
        battle.change(id, wavering=True)
    await report(
        HonourTested(id, dice, casualties, "holds" if not failed else "wavers" if may_waver else "flees")
    )
    return failed and not may_waver


async def honour_test(battle: Battle, losses: Casualties) -> None:
    """The whole test, for losses that come one unit at a time."""
    if (test := losses_to_test(battle, losses)) and await fails_honour(battle, *test):
        await break_and_run(battle, [test[0]])


async def break_and_run(battle: Battle, ids: list[int]) -> None:
    """Units that break together each run from the enemies as they stood before any ran."""
    ways = [forced_moves.away_from_enemies(battle.table, battle.piece(id)) for id in ids]
    for id in ids:
        battle.change(id, fleeing=True, wavering=False, honour=max(0, battle.units[id].honour - 1))
    for id, way in zip(ids, ways, strict=True):
        await run(battle, id, way)


async def run(battle: Battle, id: int, way: complex) -> None:
    dice = await roll(flight_pool(battle, id))
    route, fate = forced_moves.flee(battle.table, battle.piece(id), way, dice.total)
    if fate == "ran":
        battle.change(id, formation=route.formation)
    else:
        if fate == "trapped":
            slay(battle, id)
        for member in battle.members(id):
            battle.change(member, ran_off=fate != "trapped")
        remove(battle, id)
    await report(Fled(id, dice, route.track, fate))


def plan_rally(battle: Battle, order: Rally) -> Action:
    if not battle.units[order.unit].fleeing:
        raise Refusal("Only a fleeing unit can rally.")
    return partial(_rally, battle, order.unit)


async def _rally(battle: Battle, id: int) -> None:
    dice = await roll(rally_pool(battle, id))
    if dice.successes:
        battle.change(id, fleeing=False, winded=True, reserve_spent=False)
    await report(RallyTested(id, dice))
    if dice.successes:
        await face_about(battle, id)


async def face_about(battle: Battle, id: int) -> None:
    """A ranked unit that has rallied reforms, facing any way. Loose models have no facing to choose."""
    ranked = isinstance(battle.formation(id), Block) and not battle.in_melee(id)
    if ranked and (action := await decide(ChooseFacing(battle, id))):
        await action()


class ChooseFacing(Decision[Action | None]):
    kind = "facing"

    def __init__(self, battle: Battle, unit: int) -> None:
        self.battle, self.unit, self.side = battle, unit, battle.units[unit].side

    def check(self, order: Order) -> Action | None:
        if isinstance(order, Pass):
            return None
        if not isinstance(order, Reform) or order.unit != self.unit:
            raise Refusal(f"Choose which way {self.battle.name(self.unit)} will face.")
        return plan_reform(self.battle, order, regrouped)

    def candidates(self) -> Iterator[Order]:
        block = self.battle.formation(self.unit)
        files = block.files if isinstance(block, Block) else 1
        for turn in (180, 135, 225, 90, 270, 45, 315):
            if self.allows(order := Reform(self.unit, round(block.facing + turn) % 360, files)):
                yield order
        yield Pass()
