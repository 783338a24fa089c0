"""The exchange between two mobs in contact, and their pressing in on each other."""

from collections.abc import Callable
from functools import partial

from game.engine.errors import Refusal
from game.engine.requests import report
from game.rules.giants import pick_up
from game.rules.horde.abilities import Riposte
from game.rules.horde.casualties import clear_dust, take_losses
from game.rules.horde.dice import Toll, compare, compare_riposte, roll
from game.rules.horde.events import Exchanged, Pressed
from game.rules.horde.orders import Attack
from game.rules.horde.pools import defence_pool, melee_pool
from game.rules.horde.profiles import Profile
from game.rules.horde.state import Horde
from game.rules.orders import Action
from game.table.engaging import pressed_on
from game.table.formations import Loose, near
from game.table.shapes import CONTACT


def make_contact(horde: Horde, id: int) -> None:
    """A mob that has just moved is in contact with every enemy that it touches."""
    touched = horde.table.enemies_touching(horde.piece(id), horde.formation(id))
    horde.fights += tuple((id, enemy) for enemy in touched)


def plan_attack(horde: Horde, order: Attack) -> Action:
    if horde.enemy(order.unit, order.target) not in horde.foes(order.unit):
        raise Refusal(f"It is not in contact with {horde.name(order.target)}.")
    return partial(attack, horde, order.unit, order.target, fresh=False)


async def attack(horde: Horde, id: int, target: int, fresh: bool) -> None:
    """`fresh`: the attacker has only just pressed in."""
    await clear_dust(horde, target)
    if target in horde.foes(id):
        if not (fresh and _touch(horde, id, target)):
            await _press(horde, id, target)
        await _exchange(horde, id, target)


def table_against(defender: Profile) -> Callable[[int, int], Toll]:
    return compare_riposte if isinstance(defender.ability, Riposte) else compare


async def _exchange(horde: Horde, attacker: int, defender: int, counter: bool = False) -> None:
    strokes = await roll(melee_pool(horde, attacker, defender), defender)
    parries = await roll(defence_pool(horde, defender, attacker), attacker, strokes)
    toll = (compare if counter else table_against(horde.profile(defender)))(strokes.hits, parries.hits)
    result = "nothing" if counter and toll.result == "counter" else toll.result
    await report(Exchanged(strokes, parries, result, counter))
    if result == "counter":
        await _exchange(horde, defender, attacker, counter=True)
    blows = [
        blow for blow in ((attacker, defender, toll.defender), (defender, attacker, toll.attacker)) if blow[2]
    ]
    for _, struck, count in blows:
        await report(take_losses(horde, struck, count, "melee"))
    for striker, struck, _ in blows:
        if not horde.profile(struck).giant:
            await pick_up(horde, striker, struck)


def _touch(horde: Horde, a: int, b: int) -> bool:
    return near(horde.formation(a), horde.formation(b), CONTACT)


def pressing(horde: Horde, id: int, target: int) -> Loose | None:
    """How a mob in a fight would stand after bringing its spare models up, if that is any different."""
    formation = horde.formation(id)
    pressed = pressed_on(horde.table, horde.piece(id), formation, horde.piece(target))
    return pressed if pressed and sorted(pressed.spots) != sorted(formation.spots) else None


async def _press(horde: Horde, id: int, target: int) -> None:
    if not horde.units[id].shattered and (formation := pressing(horde, id, target)):
        horde.change(id, formation=formation)
        await report(Pressed(id))


async def close_up(horde: Horde) -> None:
    """Losses never end a fight, but they can leave a gap in it. Whichever side can closes that."""
    for pair in horde.fights:
        for id, enemy in (pair, pair[::-1]):
            if not _touch(horde, id, enemy):
                await _press(horde, id, enemy)
