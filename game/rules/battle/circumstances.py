"""Whether a unit is in each of the states that a trait can ask about."""

from collections.abc import Callable, Mapping

from game.rules.battle.state import Battle
from game.rules.battle.vocabulary import NEAR_SHUGENJA, State, States
from game.table.contact import face_struck
from game.table.formations import near
from game.table.terrain import Terrain

WILD = Terrain.WOODS, Terrain.ROUGH, Terrain.HILL


def _enemies(battle: Battle, id: int) -> list[int]:
    return battle.table.touching(battle.body(id).id)


def _shooting(battle: Battle, id: int) -> bool:
    return not battle.in_melee(id) and any(battle.profile(member).bow for member in battle.members(id))


def _flanked(battle: Battle, id: int) -> bool:
    own = battle.formation(id)
    return any(face_struck(battle.formation(enemy), own) != "front" for enemy in _enemies(battle, id))


def _near_shugenja(battle: Battle, id: int) -> bool:
    friends = (u.id for u in battle.units if u.side == battle.units[id].side and battle.present(u.id))
    casters = (friend for friend in friends if battle.profile(friend).shugenja)
    return any(near(battle.formation(id), battle.formation(caster), NEAR_SHUGENJA) for caster in casters)


def _whole(battle: Battle, id: int) -> bool:
    left, full = battle.strength(id)
    return left == full


_STATES: Mapping[State, Callable[[Battle, int], bool]] = {
    "charging": lambda battle, id: battle.body(id).charged,
    "unbowed": lambda battle, id: not battle.body(id).bowed,
    "fleeing": lambda battle, id: battle.body(id).fleeing,
    "shooting": _shooting,
    "matched": lambda battle, id: len(_enemies(battle, id)) == 1,
    "outnumbered": lambda battle, id: len(_enemies(battle, id)) > 1,
    "flanked": _flanked,
    "whole": _whole,
    "bloodied": lambda battle, id: not _whole(battle, id),
    "in-the-wild": lambda battle, id: battle.ground.terrain_at(battle.formation(id).bounds.centre) in WILD,
    "near-shugenja": _near_shugenja,
    "mounted": lambda battle, id: battle.profile(id).mounted,
    "on-foot": lambda battle, id: not battle.profile(id).mounted,
    "heroic": lambda battle, id: any(battle.profile(member).personality for member in battle.members(id)),
    "magical": lambda battle, id: any(battle.profile(member).shugenja for member in battle.members(id)),
    "monstrous": lambda battle, id: battle.profile(id).large or battle.profile(id).giant,
    "tainted": lambda battle, id: battle.profile(id).tainted,
}


def is_in(battle: Battle, id: int, states: States) -> bool:
    """In all of them. A unit that is off the table is in none."""
    return all(battle.present(id) and _STATES[state](battle, id) for state in states)
