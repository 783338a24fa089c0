"""Void: casting. What a spell does is in `spell_effects`."""

from collections.abc import Iterator
from functools import partial

from game.engine.errors import Refusal
from game.engine.requests import report
from game.rules.battle.dice import roll
from game.rules.battle.dust import clear_dust
from game.rules.battle.events import SpellCast
from game.rules.battle.orders import Cast
from game.rules.battle.pools import spell_pool
from game.rules.battle.profiles import Spell, Unravel
from game.rules.battle.spell_effects import Casting, check_effect, take_effect
from game.rules.battle.state import Battle
from game.rules.battle.traits import unhurried
from game.rules.orders import Action
from game.table import sight
from game.table.formations import gap_between, gap_to_point
from game.table.shapes import CONTACT, circle, xy
from game.table.table import Table


def silenced(battle: Battle, id: int) -> bool:
    spells = (
        battle.spell(enchantment.spell) for enchantment in battle.enchantments if enchantment.target == id
    )
    return any(isinstance(effect, Unravel) for spell in spells for effect in spell.effects)


def cannot_cast(battle: Battle, id: int) -> str | None:
    if not battle.muster(id).spells:
        return "Only a shugenja can cast spells."
    if battle.units[id].loosed:
        return f"{battle.name(id)} has cast this round."
    if battle.body(id).bowed and not unhurried(battle, id, "cast"):
        return f"{battle.name(id)} is bowed, and has acted this round."
    if silenced(battle, id):
        return f"{battle.name(id)}'s magic has been unravelled."
    return None


def aim(battle: Battle, order: Cast) -> Casting:
    """Check what a spell is cast at; raises Refusal if it cannot be."""
    spell = next((spell for spell in battle.muster(order.unit).spells if spell.id == order.spell), None)
    if spell is None:
        raise Refusal(f"{battle.name(order.unit)} does not know that spell.")
    target, point, ends = order.target, order.point, None
    if spell.target == "spell" and order.ends is not None:
        if order.ends not in range(len(battle.enchantments)):
            raise Refusal("There is no such spell to end.")
        ends = battle.enchantments[order.ends]
        target, point = ends.target, ends.point
    if point is not None and (spell.target == "point" or ends):
        casting = Casting(order.unit, spell, None, complex(*xy(complex(*point))), ends)
        _check_point(battle, casting)
    elif target is not None and spell.target != "point":
        casting = Casting(order.unit, spell, target, battle.spot(battle.named(target).id), ends)
        _check_unit(battle, casting, target)
    else:
        raise Refusal(f"{spell.name} is cast at {'a point' if spell.target == 'point' else 'a unit'}.")
    for effect in spell.effects:
        check_effect(battle, casting, effect)
    return casting


def _check_range(spell: Spell, inches: float) -> None:
    if not inches <= spell.range + CONTACT:
        raise Refusal(f'That is {inches:.1f}" away, and {spell.name} reaches {spell.range:g}".')


def _check_point(battle: Battle, casting: Casting) -> None:
    if not battle.ground.holds(circle(casting.point, 0)):
        raise Refusal("That is off the table.")
    _check_range(casting.spell, gap_to_point(battle.formation(casting.caster), casting.point))
    table = battle.table
    if casting.ends:
        # A cloud does not hide itself.
        clouds = tuple(cloud for cloud in table.clouds if cloud.centre != casting.point)
        table = Table(table.ground, table.pieces.values(), clouds)
    if reason := sight.hindrance_to_point(table, battle.piece(casting.caster), casting.point):
        raise Refusal(reason)


def _check_unit(battle: Battle, casting: Casting, target: int) -> None:
    spell, friendly = casting.spell, battle.units[target].side == battle.units[casting.caster].side
    if spell.target in ("friend", "enemy") and friendly != (spell.target == "friend"):
        raise Refusal(f"{spell.name} is cast on {'a friend' if spell.target == 'friend' else 'an enemy'}.")
    if spell.target == "spell" and not casting.ends and (friendly or not battle.muster(target).spells):
        raise Refusal(f"{spell.name} is cast on a lasting spell, or on an enemy shugenja.")
    if spell.attack and battle.in_melee(target):
        raise Refusal("An attack spell cannot be cast into a melee.")
    _check_range(spell, gap_between(battle.formation(casting.caster), battle.formation(target)))
    if reason := sight.hindrance(battle.table, battle.piece(casting.caster), battle.piece(target)):
        raise Refusal(reason)


def plan_cast(battle: Battle, order: Cast) -> Action:
    if reason := cannot_cast(battle, order.unit):
        raise Refusal(reason)
    return partial(_cast, battle, aim(battle, order))


async def _cast(battle: Battle, casting: Casting) -> None:
    caster, spell, target = casting.caster, casting.spell, casting.target
    if target is not None:
        await clear_dust(battle, battle.body(target).id)
        if not battle.present(target):
            return
        casting = casting._replace(point=battle.spot(target))
    dice = await roll(spell_pool(battle, caster, spell), target, spell.number)
    await report(SpellCast(caster, spell.id, dice, spell.number, target, xy(casting.point)))
    if dice.total >= spell.number:
        for effect in spell.effects:
            await take_effect(battle, casting, effect, dice.total - spell.number)


def castings(battle: Battle, id: int, spell: Spell) -> Iterator[Cast]:
    """Orders worth checking: at each unit or lasting spell, or at points on and before each enemy."""
    side = battle.units[id].side
    if spell.target == "point":
        here = battle.spot(id)
        for enemy in battle.fielded(1 - side):
            there = battle.spot(enemy.id)
            yield from (Cast(id, spell.id, point=xy(point)) for point in (there, (here + there) / 2))
        return
    if spell.target == "spell":
        yield from (Cast(id, spell.id, ends=index) for index in range(len(battle.enchantments)))
    for unit in battle.fielded(side if spell.target == "friend" else 1 - side):
        members = (unit.id,) if spell.target == "enemy" else battle.members(unit.id)
        yield from (Cast(id, spell.id, member) for member in members)
