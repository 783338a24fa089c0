"""The dice that each roll takes, and where each die comes from."""

from collections.abc import Iterator, Sequence

from game.rules.battle.dice import Modifier, Pool
from game.rules.battle.profiles import Boon, Spell
from game.rules.battle.state import Battle
from game.rules.battle.traits import TRAITS, trait_dice
from game.rules.battle.vocabulary import KEEPING_SOME, Moment, Ring, Watchful
from game.table.contact import face_struck
from game.table.cover import has_cover, has_high_ground
from game.table.formations import Block

MAX_DEEP_RANKS = 2


def _pool(
    battle: Battle,
    kind: Moment,
    id: int,
    own: list[Modifier],
    foes: Sequence[int] = (),
    ring: Ring | None = None,
) -> Pool:
    others = [*own, *_boons(battle, id, kind)]
    modifiers = (m for m in (*others, *trait_dice(battle, id, kind, others, foes, ring)) if m.roll or m.keep)
    return Pool(kind, battle.units[id].side, id, tuple(modifiers), keeps_all=kind not in KEEPING_SOME)


def _boons(battle: Battle, id: int, moment: Moment) -> Iterator[Modifier]:
    """A spell on a unit or its leader helps both, and never stacks with itself."""
    members = battle.members(battle.body(id).id) if battle.enchantments else ()
    for spell in map(
        battle.spell, dict.fromkeys(e.spell for e in battle.enchantments if e.target in members)
    ):
        for effect in spell.effects:
            if isinstance(effect, Boon) and effect.moment == moment:
                yield Modifier(spell.name, effect.roll, effect.keep, "Spells")


def _lends(battle: Battle, id: int) -> list[int]:
    """A unit and its leader, unless a refused challenge has shamed the personality."""
    return [member for member in battle.members(id) if not battle.units[member].shamed]


def missile_pool(battle: Battle, id: int, target: int | None) -> Pool | None:
    """None if neither the unit nor its leader has a bow."""
    ring, options = battle.rules.missile_ring, []
    foes = () if target is None else (target,)
    for member in battle.members(id):
        profile = battle.profile(member)
        if bow := profile.bow:
            modifiers = [Modifier(ring.title(), profile.ring(ring), 0, "Shooting")]
            modifiers.append(Modifier(bow.name, bow.missile, 0, "Equipment"))
            if any(
                has_high_ground(battle.ground, battle.formation(id), battle.formation(foe)) for foe in foes
            ):
                modifiers.append(Modifier("High ground", 1, 0, "Terrain"))
            options.append(_pool(battle, "missile", id, modifiers, foes))
    return max(options, key=lambda pool: pool.rolled, default=None)


def save_pool(battle: Battle, id: int, attackers: tuple[int, ...] = (), duel: bool = False) -> Pool:
    """Cover counts only if it is against every one of the attackers, and never in a duel."""
    profile = battle.profile(id)
    modifiers = [Modifier("Earth", profile.earth, 0, "Saves")]
    modifiers += [Modifier(item.name, item.save, 0, "Equipment") for item in profile.equipment]
    own, going = battle.formation(id), battle.table.going(battle.piece(id))
    if attackers and not duel and all(has_cover(going, own, battle.formation(enemy)) for enemy in attackers):
        modifiers.append(Modifier("Cover", 1, 0, "Terrain"))
    return _pool(battle, "save", id, modifiers, attackers)


def melee_pool(battle: Battle, id: int, target: int | None) -> Pool:
    """The better of a unit's own pool and its leader's. The fleeing and the shamed roll nothing."""
    options = []
    for member in [] if battle.units[id].fleeing else _lends(battle, id):
        profile = battle.profile(member)
        whose = "" if member == id else f"{battle.name(member)}'s "
        modifiers = [Modifier(f"{whose}Fire", profile.fire, 0, "Melee")]
        modifiers.append(Modifier(profile.weapon.name, profile.weapon.roll, profile.weapon.keep, "Equipment"))
        if battle.rules.tactics and target is not None:
            modifiers += _tactics(battle, id, target, profile.weapon.stops_cavalry)
        options.append(_pool(battle, "melee", id, modifiers, () if target is None else (target,)))
    nothing = Pool("melee", battle.units[id].side, id, ())
    return max(options, key=lambda pool: (pool.kept, pool.rolled), default=nothing)


def _tactics(battle: Battle, id: int, target: int, stops_cavalry: bool) -> Iterator[Modifier]:
    own, other = battle.formation(id), battle.formation(target)
    if battle.units[id].charged:
        yield Modifier("Charged", 1, 0, "Tactics")
    if has_high_ground(battle.ground, own, other):
        yield Modifier("High ground", 1, 0, "Tactics")
    face = face_struck(own, other)
    if face != "front":
        keep = int(face == "rear")
        yield Modifier("Rear" if keep else "Flank", 1, keep, "Tactics")
        for name, _ in battle.words(target, Watchful)[:1]:
            yield Modifier(name, -1, -keep, TRAITS)
    if stops_cavalry and battle.profile(target).mounted and face_struck(other, own) == "front":
        yield Modifier("Spears against horse", 1, 0, "Tactics")


def honour_pool(battle: Battle, id: int) -> Pool:
    unit = battle.units[id]
    modifiers = [Modifier("Honour", unit.honour, 0, "Honour")]
    modifiers += [Modifier(item.name, item.honour, 0, "Equipment") for item in battle.profile(id).equipment]
    for leader in (member for member in _lends(battle, id) if member != id):
        modifiers.append(Modifier(battle.name(leader), battle.units[leader].honour, 0, "Leaders"))
    if battle.rules.deep_ranks and isinstance(block := unit.formation, Block):
        modifiers.append(
            Modifier("Deep ranks", min(MAX_DEEP_RANKS, block.count // block.files - 1), 0, "Honour")
        )
    return _pool(battle, "honour", id, modifiers)


def rally_pool(battle: Battle, id: int) -> Pool:
    pool = honour_pool(battle, id)
    modifiers = pool.modifiers or (Modifier("Always one die", 1, 0, "Rallying"),)
    return Pool("rally", pool.side, id, modifiers, keeps_all=True)


def charge_pool(battle: Battle, id: int) -> Pool:
    return _pool(battle, "charge", id, [Modifier("Water", battle.water(id), 1, "Charges")])


def throw_pool(battle: Battle, id: int) -> Pool:
    modifiers = [Modifier("Air", battle.profile(id).air, 0, "Throwing"), Modifier("A body", 1, 0, "Throwing")]
    return _pool(battle, "throw", id, modifiers)


def flight_pool(battle: Battle, id: int) -> Pool:
    return Pool("flight", battle.units[id].side, id, (Modifier("Water", battle.water(id), 1, "Flight"),))


def spell_pool(battle: Battle, id: int, spell: Spell) -> Pool:
    profile = battle.profile(id)
    modifiers = [Modifier("Void", profile.void, profile.void, "Spells")]
    modifiers.append(
        Modifier(f"{spell.ring.title()}, the spell's ring", profile.ring(spell.ring), 0, "Spells")
    )
    return _pool(battle, "spell", id, modifiers, ring=spell.ring)


def duel_pool(battle: Battle, id: int, opponent: int) -> Pool:
    profile = battle.profile(id)
    modifiers = [Modifier("Fire", profile.fire, 0, "Iaijutsu"), Modifier("Void", profile.void, 0, "Iaijutsu")]
    return _pool(battle, "duel", id, modifiers, (opponent,))
