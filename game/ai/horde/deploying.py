"""A line of battle: giants in the middle, bows among the foot, the fast on the wings, command behind."""

import math
from collections.abc import Iterator
from random import Random

import numpy as np

from game.ai.horde.outlook import spread
from game.ai.wayfinding import chart_of
from game.engine.requests import Order
from game.rules.goals import Slay
from game.rules.horde.deployment import Deployment
from game.rules.horde.orders import Deploy
from game.rules.horde.state import Horde
from game.table.clearance import Points
from game.table.shapes import xy
from game.table.terrain import Terrain
from game.table.zones import far_edge

INTERVAL = 0.6
"""Inches between neighbours in a line."""
_CONSIDERED = 60
_CROWDED = 0.55
"""The share of a zone that an army may cover before it has to be packed in."""
_SQUEEZE = 1.3
"""How much wider than the zone a line may be before a second is begun."""
_VIEW = 12
_WHIM = 0.75
"""Inches by which chance shifts a mob, so that no two games open alike."""


def deploy(deployment: Deployment, rng: Random) -> Order:
    horde, side = deployment.horde, deployment.side
    ahead, spots = far_edge(horde.ground, side), np.array(deployment.spots)
    slots = {id: at for id, at in _slots(horde, side, spots / ahead) if id in deployment.units}
    models = [base for mob in horde.fielded() for base in horde.formation(mob.id).shapes]
    room = np.abs(spots[:, None] - [base.centre for base in models]) - [base.radius for base in models]
    room = room.min(axis=1, initial=np.inf)
    needed = sum(_area(horde, mob.id) for mob in horde.units if mob.side == side)
    crowded = needed > _CROWDED * horde.ground.zones[side].area
    if crowded:
        id = min(slots, key=lambda id: slots[id].imag)
        place = complex(slots[id].real, _packed(horde, id, slots[id].imag, spots[room > 1] / ahead))
    else:
        # Large bases go first, since small ones can fill the gaps.
        id = max(slots, key=lambda id: horde.profile(id).base)
        place = slots[id]
    wanted = (place + 1j * rng.uniform(-_WHIM, _WHIM)) * ahead
    badness = np.abs(spots - wanted) + 100 * (room < horde.profile(id).base / 2)
    badness += (_radius(horde, id) - room).clip(0) * (0.3 if crowded else 2)
    best = [(float(badness[i]), complex(spots[i])) for i in np.argsort(badness, kind="stable")[:_CONSIDERED]]
    if not crowded:
        best.sort(key=lambda spot: spot[0] + _hampered(horde, id, spot[1], ahead))
    orders = (Deploy(id, xy(point)) for _, point in best)
    return next(filter(deployment.allows, orders), None) or next(deployment.candidates())


def _packed(horde: Horde, id: int, across: float, free: Points) -> float:
    """A crowded zone is filled from one end, leaving no gaps that are too small for anyone."""
    along = np.sort(free.imag)
    return min(across, float(along[min(len(along) - 1, int(_area(horde, id) / 2))])) if len(along) else across


def _area(horde: Horde, id: int) -> float:
    return math.pi * _radius(horde, id) ** 2


def _radius(horde: Horde, id: int) -> float:
    return spread(horde.profile(id), horde.muster(id).models)


def _hampered(horde: Horde, id: int, point: complex, ahead: complex) -> float:
    """In inches that it would go out of its way to avoid the ground here."""
    profile, line = horde.profile(id), chart_of(horde.ground).line(point, point + ahead * _VIEW)
    if profile.shoot or profile.cast:
        return 4 * (not line.clear) - 2 * (horde.ground.terrain_at(point) is Terrain.HILL)
    return 2 * (not line.passable) + (0 if profile.giant else line.toll / 3)


def _slots(horde: Horde, side: int, zone: Points) -> Iterator[tuple[int, complex]]:
    """Each mob's place, front line first. The real part runs towards the enemy."""
    front, left, right = float(zone.real.max()), float(zone.imag.min()), float(zone.imag.max())
    for rank in _ranks(horde, side):
        while rank:
            line, rank = _line(horde, rank, _SQUEEZE * (right - left))
            low = min(across - _radius(horde, id) for id, across in line.items())
            high = max(across + _radius(horde, id) for id, across in line.items())
            scale = min(1.0, (right - left) / (high - low))
            for id, across in line.items():
                across = (left + right) / 2 + scale * (across - (low + high) / 2)
                yield id, complex(front - _radius(horde, id), across)
            front -= 2 * max(_radius(horde, id) for id in line)


def _line(horde: Horde, ids: list[int], width: float) -> tuple[dict[int, float], list[int]]:
    """Each mob's inches from the first, to either side by turns; and those for whom there is no room."""
    line, wings = {ids[0]: 0.0}, {sign: _radius(horde, ids[0]) for sign in (1, -1)}
    for id in ids[1:]:
        radius, sign = _radius(horde, id), min(wings, key=wings.__getitem__)
        if sum(wings.values()) + 2 * radius <= width:
            line[id] = sign * (wings[sign] + INTERVAL + radius)
            wings[sign] += INTERVAL + 2 * radius
    return line, [id for id in ids if id not in line]


def _ranks(horde: Horde, side: int) -> tuple[list[int], list[int]]:
    """Those who fight in front, from the middle outward, and those who are kept behind them."""
    ids = [mob.id for mob in horde.units if mob.side == side and horde.muster(mob.id).place is None]
    hunted = {goal.piece for goal in horde.setup.goals if isinstance(goal, Slay) and goal.side != side}
    giants = [id for id in ids if horde.profile(id).giant]
    kept = [id for id in ids if id not in giants and (horde.profile(id).morale or horde.name(id) in hunted)]
    rest = sorted(set(ids) - {*giants, *kept}, key=lambda id: (-horde.muster(id).koku, id))
    bows = [id for id in rest if horde.profile(id).range]
    fast = [id for id in rest if id not in bows and horde.profile(id).speed == "fast"]
    foot = [id for id in rest if id not in bows and id not in fast]
    return [*giants, *foot[:2], *bows, *foot[2:], *fast], kept
