"""Taking models and wounds away, and mobs that scatter."""

from game.engine.requests import report
from game.rules.giants import slay
from game.rules.horde.abilities import LastStand
from game.rules.horde.dice import roll
from game.rules.horde.events import Casualties, Cause, DustCleared, Fate
from game.rules.horde.pools import survival_pool
from game.rules.horde.state import Horde, Status
from game.table.engaging import touching


def remove(horde: Horde, id: int, status: Status = "lost") -> None:
    models = 0 if status == "lost" else horde.units[id].models
    horde.change(id, status=status, models=models, formation=None, downed=(), carrying=None, fatigue=0)
    horde.disengage(id)


def breaking_point(horde: Horde, id: int) -> int:
    """The losses from now that would finish a mob: all of it, or enough to leave a quarter."""
    left, full = horde.strength(id)
    to_the_end = horde.profile(id).giant or isinstance(horde.profile(id).ability, LastStand)
    return left - full // 4 if horde.rules.mobs_break and not to_the_end else left


def _first_to_fall(horde: Horde, id: int) -> list[int]:
    """Those not in contact, then those that are, each farthest from the leader first; the leader last."""
    formation = horde.formation(id)
    fighting = {place for foe in horde.foes(id) for place in touching(formation, horde.piece(foe))}
    away = [abs(place - formation.anchor) for place in formation.places]
    return sorted(range(formation.count), key=lambda place: (place == 0, place in fighting, -away[place]))


def take_losses(horde: Horde, id: int, count: int, cause: Cause, among: tuple[int, ...] = ()) -> Casualties:
    """The dead are those `among` the downed, if any are given. Another always dies for the leader."""
    mob, left = horde.units[id], horde.strength(id)[0]
    count, finished = min(count, left), count >= breaking_point(horde, id)
    fate: Fate = "wiped out" if count == left else "scattered" if finished else "fights on"
    places: tuple[int, ...] = ()
    if horde.profile(id).giant:
        horde.change(id, wounds=mob.wounds + count)
    else:
        places = tuple(dict.fromkeys((*filter(None, among), *_first_to_fall(horde, id))))[:count]
    if finished:
        slay(horde, id)
        remove(horde, id)
    elif places:
        horde.change(id, models=mob.models - count, formation=horde.formation(id).without(places))
    return Casualties(id, count, places, cause, fate)


async def clear_dust(horde: Horde, id: int) -> None:
    """Each downed model rolls one die at or under its Defence, and stands up or is lost."""
    if downed := horde.units[id].downed:
        dice = await roll(survival_pool(horde, id))
        failed = tuple(at for at, face in zip(downed, dice.faces, strict=True) if face > dice.pool.skill)
        horde.change(id, downed=())
        await report(DustCleared(dice))
        if failed:
            await report(take_losses(horde, id, len(failed), "dust", failed))
