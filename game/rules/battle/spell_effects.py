"""What each word of the spell vocabulary does."""

from collections.abc import Iterator
from typing import NamedTuple

from game.engine.errors import Refusal
from game.engine.requests import Decision, Order, Pass, decide, report
from game.rules.battle import profiles
from game.rules.battle.events import Enchanted, Mended, SpellEnded, Steadied
from game.rules.battle.honour import face_about
from game.rules.battle.leaders import swelled
from game.rules.battle.movement import move, plan_march, plan_walk
from game.rules.battle.orders import March, Walk
from game.rules.battle.profiles import Effect, Spell
from game.rules.battle.proposals import forward_moves
from game.rules.battle.state import Battle, Enchantment
from game.rules.orders import Action
from game.rules.shattering import down, nearest_places
from game.table.forced_moves import push
from game.table.shapes import distance, unit, xy


class Casting(NamedTuple):
    """A spell with what it is aimed at. `ends` is the lasting spell that it would unravel."""

    caster: int
    spell: Spell
    target: int | None
    point: complex
    ends: Enchantment | None = None


class ForwardMove(Decision[Action | None]):
    """The move that a spell grants. It does not bow the unit."""

    kind = "forward move"

    def __init__(self, battle: Battle, unit: int) -> None:
        self.battle, self.unit, self.side = battle, unit, battle.units[unit].side

    def check(self, order: Order) -> Action | None:
        match order:
            case Pass():
                return None
            case March(self.unit, legs) if all(leg.advance >= 0 for leg in legs):
                return plan_march(self.battle, order)
            case Walk(self.unit):
                return plan_walk(self.battle, order)
        raise Refusal(f"The spell lets {self.battle.name(self.unit)} make one forward move.")

    def candidates(self) -> Iterator[Order]:
        yield from forward_moves(self.battle, self.unit)
        yield Pass()


def shaken(battle: Battle, point: complex, quake: profiles.Quake) -> dict[int, list[int]]:
    """The models that a quake would down, by unit: those nearest the point, friend or foe."""
    models = sorted(
        (distance(base, point), piece.id, place)
        for piece in battle.table.pieces.values()
        if abs(piece.formation.bounds.centre - point) <= piece.formation.bounds.radius + quake.radius
        for place, base in enumerate(piece.formation.bases)
        if place not in battle.units[piece.id].downed
    )
    found: dict[int, list[int]] = {}
    for inches, id, place in models[: quake.models]:
        if inches <= quake.radius:
            found.setdefault(id, []).append(place)
    return found


def felled(battle: Battle, casting: Casting, effect: Effect, margin: int) -> dict[int, list[int]]:
    """The models that an effect would down, by unit."""
    if isinstance(effect, profiles.Quake):
        return shaken(battle, casting.point, effect)
    if not isinstance(effect, profiles.Down) or casting.target is None:
        return {}
    id, count = battle.body(casting.target).id, effect.models + effect.extra(margin)
    return {id: nearest_places(battle, id, battle.spot(casting.caster), count)}


def _missing(battle: Battle, id: int) -> int:
    left, full = battle.strength(id)
    return full - left


def check_effect(battle: Battle, casting: Casting, effect: Effect) -> None:
    """Refuse a spell that could not do this to its target."""
    target = casting.target
    if isinstance(effect, profiles.Quake) and any(
        map(battle.in_melee, shaken(battle, casting.point, effect))
    ):
        raise Refusal("An attack spell cannot be cast into a melee.")
    if target is None:
        return
    if isinstance(effect, profiles.Hasten) and (battle.in_melee(target) or battle.body(target).fleeing):
        raise Refusal("A unit that is fighting or fleeing cannot be moved.")
    if isinstance(effect, profiles.Mend) and not (_missing(battle, target) or battle.body(target).shattered):
        raise Refusal(f"{battle.name(target)} has no losses to mend.")


async def take_effect(battle: Battle, casting: Casting, effect: Effect, margin: int) -> None:
    """`margin` is by how much the roll beat the spell's number."""
    match effect:
        case profiles.Quake() | profiles.Down():
            for id, places in felled(battle, casting, effect, margin).items():
                await down(battle, id, places)
        case profiles.Unravel() if casting.ends:
            battle.enchant(tuple(other for other in battle.enchantments if other != casting.ends))
            await report(SpellEnded(casting.ends.spell, casting.ends.target, unravelled=True))
        case profiles.Boon() | profiles.Mist() | profiles.Unravel():
            await _enchant(battle, casting)
        case _ if casting.target is not None:
            await _affect_unit(battle, casting, casting.target, effect)


async def _affect_unit(battle: Battle, casting: Casting, target: int, effect: Effect) -> None:
    body, origin = battle.body(target), battle.spot(casting.caster)
    match effect:
        case profiles.Push(inches) if not battle.in_melee(body.id):
            route = push(battle.table, battle.piece(body.id), unit(battle.spot(body.id) - origin) * inches)
            await move(battle, body.id, route, "push")
        case profiles.Hasten() if not (body.fleeing or battle.in_melee(body.id)):
            if action := await decide(ForwardMove(battle, body.id)):
                await action()
        case profiles.Mend():
            await mend(battle, target, effect)
        case profiles.Steady() if body.fleeing or body.wavering:
            battle.change(body.id, fleeing=False, wavering=False, winded=body.winded or body.fleeing)
            await report(Steadied(body.id))
            await face_about(battle, body.id)


async def _enchant(battle: Battle, casting: Casting) -> None:
    """Casting a spell again on the same unit only makes it last longer."""
    spell, target = casting.spell, casting.target
    cloud = any(isinstance(effect, profiles.Mist) for effect in spell.effects)
    point = xy(casting.point) if cloud or target is None else None
    others = (e for e in battle.enchantments if (e.spell, e.target, e.point) != (spell.id, target, point))
    battle.enchant(
        (*others, Enchantment(spell.id, battle.units[casting.caster].side, battle.round + 1, target, point))
    )
    await report(Enchanted(spell.id, target))


async def mend(battle: Battle, id: int, most: profiles.Mend) -> None:
    target, missing = battle.units[id], _missing(battle, id)
    if battle.profile(id).personality:
        healed = min(most.wounds, missing)
        battle.change(id, wounds=target.wounds - healed)
        await report(Mended(id, 0, healed))
        return
    for models in range(min(most.models, missing), 0, -1):
        if formation := swelled(battle, id, models):
            battle.change(id, models=target.models + models, formation=formation)
            await report(Mended(id, models, 0))
            return
    await report(Mended(id, 0, 0))
