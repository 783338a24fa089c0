"""Charges."""

from functools import partial

from game.engine.errors import Refusal
from game.engine.requests import report
from game.rules import giants
from game.rules.battle.casualties import remove
from game.rules.battle.dice import roll
from game.rules.battle.dust import clear_dust
from game.rules.battle.events import ChargeRolled, CutDown
from game.rules.battle.movement import move
from game.rules.battle.odds import needed
from game.rules.battle.orders import Charge
from game.rules.battle.pools import charge_pool
from game.rules.battle.shooting import enemy_named
from game.rules.battle.state import Battle
from game.rules.orders import Action
from game.table import charging, sight
from game.table.charging import Run
from game.table.formations import near

CHARGE_RANGE = 20.0


def charge_run(battle: Battle, id: int, target: int) -> Run:
    """The run that a charge would make; raises Refusal if there is none."""
    piece, enemy = battle.piece(id), battle.piece(target)
    if not near(piece.formation, enemy.formation, CHARGE_RANGE):
        raise Refusal(f'A charge can reach at most {CHARGE_RANGE:g}".')
    if reason := sight.hindrance(battle.table, piece, enemy):
        raise Refusal(reason)
    return charging.plan_charge(battle.table, piece, enemy)


def cannot_charge(battle: Battle, id: int) -> str | None:
    if battle.phase == "reserve" and not battle.rules.reserve_charges:
        return "There is no charging in Reserve."
    return None if battle.units[id].host is None else "A leader charges with its unit."


def plan_charge(battle: Battle, order: Charge) -> Action:
    if reason := cannot_charge(battle, order.unit):
        raise Refusal(reason)
    target = enemy_named(battle, order.unit, order.target)
    return partial(_charge, battle, order.unit, target, charge_run(battle, order.unit, target))


async def _charge(battle: Battle, id: int, target: int, run: Run) -> None:
    number = needed(run.distance)
    dice = await roll(charge_pool(battle, id), target, number)
    await report(ChargeRolled(id, target, dice, number))
    if dice.total >= number:
        battle.change(id, charged=True)
        await move(battle, id, run.home, "charge")
        await cut_down_the_fleeing(battle, id)
        await giants.trample(battle, id)
    else:
        battle.change(id, winded=True)
        route = charging.fall_short(battle.table, battle.piece(id), run, min(dice.faces))
        await move(battle, id, route, "failed charge")
    await clear_dust(battle, target)


async def cut_down_the_fleeing(battle: Battle, id: int) -> None:
    for enemy in battle.table.touching(id):
        if battle.units[enemy].fleeing:
            giants.slay(battle, enemy)
            remove(battle, enemy)
            await report(CutDown(enemy, id))
