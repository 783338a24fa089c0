"""Horde's rules for choosing an army."""

from collections.abc import Iterator
from pathlib import Path

from game.content.documents import inside
from game.content.horde.rosters import ROSTERS, Roster
from game.content.names import pick
from game.content.tabletop.armies import Armies, Line, check_allegiance
from game.engine.errors import BadInput
from game.rules.factions import Faction
from game.rules.horde.profiles import Models
from game.rules.horde.setup import Army, Muster

_USUAL_KOKU = 950
_FREE_MOBS, _KOKU_A_MOB = 10, 80


class _Mob(Line, frozen=True):
    models: Models | None = None


def _muster(path: Path, mob: _Mob, roster: Roster, faction: Faction, place: str) -> Muster:
    profile = pick(mob.piece, roster.pieces, "piece", path, inside(place, "piece"))
    models = mob.models or profile.models
    if profile.giant and models != 1:
        problem = f"{profile.name} is a giant, which is one model"
        raise BadInput(path, problem, f"Write copies = {models} to field several.", inside(place, "models"))
    check_allegiance(path, profile.name, profile.faction, faction, place)
    return Muster(profile.name, profile, models)


def _objections(path: Path, army: Army, place: str) -> Iterator[BadInput]:
    """A mob rolls all its dice however small it is, so an army of many small ones would beat any other."""
    short = len(army.units) * _KOKU_A_MOB - army.koku
    if len(army.units) > _FREE_MOBS and short > 0:
        problem = f"it has {len(army.units)} mobs, and more than {_FREE_MOBS} must average {_KOKU_A_MOB} koku"
        yield BadInput(path, problem, f"Take some out, or enlarge them by {short:,} koku in all.", place)
    for mob in army.units:
        if mob.models < (least := -(-mob.profile.models // 3)):
            problem = f"{mob.name} has under a third of its usual {mob.profile.models} models"
            yield BadInput(path, problem, f"Give it at least {least}.", place)


ARMIES = Armies(ROSTERS, _Mob, _muster, Army, _USUAL_KOKU, _objections)
