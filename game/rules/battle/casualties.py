"""Saves, and taking models and wounds away."""

from collections.abc import Sequence

from game.engine.requests import report
from game.rules.battle.dice import roll
from game.rules.battle.events import Casualties, Moved, Saved
from game.rules.battle.pools import save_pool
from game.rules.battle.state import Battle, Status, base_radius
from game.rules.giants import slay
from game.table.closing import closing_moves
from game.table.formations import Block, Formation, Loose, Pose, gap_to_point
from game.table.gathering import nearest_free


async def unsaved(battle: Battle, id: int, hits: int, attackers: tuple[int, ...], duel: bool = False) -> int:
    """One roll against the whole attack: each success cancels a hit."""
    if not hits:
        return 0
    dice = await roll(save_pool(battle, id, attackers, duel), needed=hits)
    await report(Saved(id, dice, hits))
    return max(0, hits - dice.successes)


def capacity(battle: Battle, id: int) -> int:
    """The hits that would leave nothing of a unit or its leader."""
    return sum(battle.strength(member)[0] for member in battle.members(id))


def take_hits(battle: Battle, id: int, hits: int) -> Casualties:
    """Hits fall on followers first, and then wound the personality."""
    if battle.profile(id).personality:
        return take_losses(battle, id, 0, hits)
    models = min(hits, battle.units[id].models)
    return take_losses(battle, id, models, hits - models)


def take_losses(
    battle: Battle, id: int, models: int, wounds: int, places: tuple[int, ...] = ()
) -> Casualties:
    """Loose models are lost from `places` if any are given, and otherwise from the back."""
    body = battle.body(id)
    personality = id if battle.profile(id).personality else body.leader
    wounds = 0 if personality is None else min(wounds, battle.strength(personality)[0])
    members, gone = battle.members(body.id), models
    if personality is not None and wounds:
        battle.change(personality, wounds=battle.units[personality].wounds + wounds)
        if not battle.strength(personality)[0]:
            if personality != body.id:
                battle.change(body.id, leader=None)
                places, gone = (*places, 0), gone + 1
            slay(battle, personality)
            remove(battle, personality)
    if gone and body.models > models:
        battle.change(body.id, models=body.models - models, formation=_thinned(battle, body.id, gone, places))
    elif gone:
        _leave_leader_alone(battle, body.id)
    slain = tuple(member for member in members if not battle.present(member))
    return Casualties(body.id, models, wounds, personality if wounds else None, slain)


def remove(battle: Battle, id: int, status: Status = "lost") -> None:
    """Take a unit off the table, and its leader with it."""
    for member in battle.members(id):
        models = 0 if status == "lost" else battle.units[member].models
        battle.change(member, status=status, models=models, formation=None, leader=None, host=None, downed=())
        battle.change(member, fleeing=False, wavering=False, carrying=None)
    if battle.enchantments:
        battle.enchant(tuple(e for e in battle.enchantments if e.target is None or battle.present(e.target)))


def _thinned(battle: Battle, id: int, gone: int, places: tuple[int, ...]) -> Formation:
    formation = battle.formation(id)
    if isinstance(formation, Block):
        return formation.without(gone)
    enemies = [battle.formation(enemy) for enemy in battle.table.touching(id)]

    def safety(place: int) -> float:
        point = formation.places[place]
        return min((gap_to_point(enemy, point) for enemy in enemies), default=abs(point - formation.anchor))

    rearmost = sorted(range(1, formation.count), key=safety, reverse=True)
    return formation.without(tuple(dict.fromkeys((*places, *rearmost)))[:gone])


def _leave_leader_alone(battle: Battle, id: int) -> None:
    unit, facing = battle.units[id], battle.formation(id).facing
    if unit.leader is None:
        remove(battle, id)
        return
    spot, radius = battle.spot(unit.leader), base_radius(battle.profile(unit.leader))
    foes = battle.table.touching(id)
    battle.change(id, leader=None)
    battle.change(
        unit.leader, host=None, status="fielded", bowed=unit.bowed, reserve_spent=unit.reserve_spent
    )
    battle.change(unit.leader, fleeing=unit.fleeing, wavering=unit.wavering, winded=unit.winded)
    remove(battle, id)
    piece = battle.piece(unit.leader, Loose.of([spot], facing, radius))
    if place := nearest_free(battle.table, piece, spot, facing, radius, foes):
        battle.change(unit.leader, formation=place)
    else:
        remove(battle, unit.leader)


def survivor(battle: Battle, members: Sequence[int]) -> int | None:
    """Of a unit and its leader, the one that still stands on the table."""
    return next((member for member in members if battle.units[member].formation), None)


class Engagement:
    """Remembers who touches whom, so that casualties do not end a melee."""

    def __init__(self, battle: Battle) -> None:
        self._battle = battle
        self._pairs = [(battle.members(a), battle.members(b)) for a, b in battle.table.contacts]
        self._stood = [unit.formation for unit in battle.units]

    async def close_up(self) -> None:
        """An enemy that has lost contact slides in. If it cannot, the unit that changed tries."""
        battle, pairs = self._battle, []
        for sides in self._pairs:
            a, b = (survivor(battle, members) for members in sides)
            if a is not None and b is not None:
                pairs.append((a, b) if battle.units[a].formation is self._stood[a] else (b, a))
        for piece in closing_moves(battle.table, pairs):
            track = tuple(Pose.of(f.anchor, f.facing) for f in (battle.formation(piece.id), piece.formation))
            battle.change(piece.id, formation=piece.formation)
            await report(Moved(piece.id, "slide", track))


def losses_to_test(battle: Battle, losses: Casualties) -> tuple[int, int] | None:
    """Who must test Honour, and against how many: followers for models, a lone personality for wounds."""
    if battle.units[losses.unit].formation:
        lone = battle.profile(losses.unit).personality
        count = losses.wounds if lone else losses.models + len(losses.slain)
        return (losses.unit, count) if count else None
    if losses.personality is not None and battle.present(losses.personality):
        return losses.personality, losses.wounds
    return None
