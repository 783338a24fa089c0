"""Who may act now, and if not, why not."""

from collections.abc import Iterator

from game.engine.errors import Refusal
from game.rules.battle import giants, iaijutsu, shooting, spells
from game.rules.battle.movement import turned_to_face
from game.rules.battle.orders import TurnToFace
from game.rules.battle.state import Battle
from game.rules.battle.vocabulary import Outrider
from game.table.formations import Block
from game.table.shapes import OVERLAP

RESERVE_DISTANCE = 12.0


def why_idle(battle: Battle, id: int) -> str | None:
    """Why a unit or leader has nothing that it can do in this phase; None if it has something."""
    body = battle.body(id)
    if battle.phase == "reserve":
        return _reserve(battle, id)
    if body.fleeing:
        return "A fleeing unit can only run, or rally in Reserve."
    if battle.phase == "void":
        return _void(battle, id)
    holds_a_body = battle.phase == "air" and body.carrying is not None
    if holds_a_body and not body.bowed and next(giants.throw_targets(battle, id), None) is not None:
        return None
    if battle.phase == "air" and not shooting.has_bow(battle, body.id):
        return "It has nobody to throw at." if holds_a_body else "It has nothing to shoot with."
    if body.bowed:
        return "It is bowed: it has acted this round."
    if body.loosed:
        return "It has shot this round."
    if battle.in_melee(id):
        may_turn = battle.phase == "water" and next(turns_to_face(battle, id), None)
        return None if may_turn else "It is locked in melee."
    if battle.phase == "air" and not shooting.has_a_target(battle, body.id):
        return "It has no target in sight."
    return None


def _void(battle: Battle, id: int) -> str | None:
    if battle.profile(id).personality and iaijutsu.opponents(battle, id):
        return None
    if battle.muster(id).spells:
        return spells.cannot_cast(battle, id)
    return "In Void, shugenja cast, and personalities in melee challenge."


def _reserve(battle: Battle, id: int) -> str | None:
    body = battle.body(id)
    if body.reserve_spent:
        return "It has had its Reserve action."
    if body.fleeing:
        return None if body.id == id else "A leader rallies with its unit."
    if body.winded and not battle.rules.reserve_charges:
        return "It failed a charge or rallied this round."
    inches = reserve_distance(battle, id)
    if enemy := battle.table.enemy_near(battle.piece(id), battle.formation(id), inches - OVERLAP):
        return f'It is within {inches:g}" of {enemy.name}.'
    return None


def reserve_distance(battle: Battle, id: int) -> float:
    return min((word.inches for _, word in battle.words(id, Outrider)), default=RESERVE_DISTANCE)


def outriding(battle: Battle, id: int) -> str | None:
    """The trait, if any, without which an enemy would be too near for this Reserve move."""
    nearest = min(battle.words(id, Outrider), key=lambda named: named[1].inches, default=None)
    if nearest is None or battle.phase != "reserve" or battle.body(id).fleeing:
        return None
    enemy = battle.table.enemy_near(battle.piece(id), battle.formation(id), RESERVE_DISTANCE - OVERLAP)
    return nearest[0] if enemy else None


def turns_to_face(battle: Battle, id: int) -> Iterator[TurnToFace]:
    for enemy in battle.table.touching(id) if isinstance(battle.units[id].formation, Block) else ():
        try:
            turned_to_face(battle, order := TurnToFace(id, enemy))
        except Refusal:
            continue
        yield order


def ready(battle: Battle, side: int) -> Iterator[int]:
    """The units and leaders of a side that can act now. In Air a leader shoots with its unit."""
    for unit in battle.fielded(side):
        members = (unit.id,) if battle.phase == "air" else battle.members(unit.id)
        yield from (member for member in members if why_idle(battle, member) is None)
