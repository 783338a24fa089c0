"""What Horde brings to a levy."""

from collections.abc import Iterator

from msgspec.structs import replace

from game.content.horde.armies import ARMIES
from game.content.tabletop.levies import Levies, Role
from game.rules.horde.deployment import placed
from game.rules.horde.profiles import MAX_MODELS_IN_MOB
from game.rules.horde.setup import Muster
from game.rules.horde.state import Horde
from game.table.formations import Pose


def _role(mob: Muster) -> Role:
    profile = mob.profile
    return {
        "giant": 8 * profile.giant,
        "shoots": 2 * bool(profile.shoot),
        "casts": 2 * bool(profile.cast),
        "morale": 1 * min(profile.morale, 2),
        "fast": 1 * (profile.speed == "fast"),
        "dice": 0.15 * profile.dice,
    }


def _sizes(mob: Muster) -> Iterator[Muster]:
    """From half its usual size, since a smaller mob is not what it was priced as."""
    yield mob
    if not mob.profile.giant and mob.profile.koku_per_model:
        for models in range(max(2, mob.profile.models // 2), MAX_MODELS_IN_MOB + 1):
            if models <= 12 or models % 2 == 0:
                yield replace(mob, models=models)


def _stand(horde: Horde, id: int, pose: Pose) -> None:
    horde.change(id, status="fielded", formation=placed(horde, id, pose, in_zone=False))


LEVIES = Levies(_role, _sizes, lambda profile, *_: ARMIES.line(profile.id), lambda _: False, _stand)
