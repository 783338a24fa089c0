"""What Battle brings to a levy."""

from collections.abc import Iterator

from msgspec.structs import replace

from game.content.battle.armies import ARMIES, SPELLS_EACH
from game.content.battle.rosters import Roster
from game.content.tabletop.armies import Line
from game.content.tabletop.levies import Levies, Role
from game.content.tabletop.records import amended
from game.rules.battle.deployment import placed
from game.rules.battle.profiles import Profile
from game.rules.battle.setup import Muster
from game.rules.battle.state import Battle
from game.rules.factions import Faction
from game.table.formations import Pose

_FILES = {3: 3, 4: 4, 6: 3, 8: 4, 9: 3, 12: 4, 16: 4, 20: 5}
"""The sizes of unit that make full ranks."""


def _role(unit: Muster) -> Role:
    profile = unit.profile
    return {
        "personality": 6 * profile.personality,
        "shugenja": 2 * profile.shugenja,
        "shoots": 2 * bool(profile.bow),
        "mounted": 1 * profile.mounted,
        "loose": 0.5 * profile.loose,
        "honour": 0.1 * profile.honour,
    }


def _sizes(unit: Muster) -> Iterator[Muster]:
    yield unit
    for models, files in () if unit.profile.personality else _FILES.items():
        yield replace(unit, models=models, files=files)


def _line(profile: Profile, roster: Roster, faction: Faction) -> Line:
    spells = [id for owner in (faction.id, None) for id, s in roster.spells.items() if s.faction == owner]
    return amended(ARMIES.line(profile.id), spells=tuple(spells[: SPELLS_EACH * profile.shugenja]))


def _unique(unit: Muster) -> bool:
    return unit.profile.personality and unit.profile.faction is not None and not unit.profile.giant


def _stand(battle: Battle, id: int, pose: Pose) -> None:
    formation = placed(battle, id, pose, battle.muster(id).files, in_zone=False)
    battle.change(id, status="fielded", formation=formation)


LEVIES = Levies(_role, _sizes, _line, _unique, _stand)
