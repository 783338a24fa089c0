"""A line of battle: giants in the middle, bows among the foot, the fast on the wings, command behind."""

from collections.abc import Iterator
from itertools import islice
from random import Random

import numpy as np

from game.ai.horde.outlook import spread
from game.ai.wayfinding import chart_of
from game.engine.requests import Order
from game.rules.goals import Slay
from game.rules.horde.deployment import Deployment
from game.rules.horde.orders import Deploy
from game.rules.horde.state import Horde
from game.table.shapes import xy
from game.table.terrain import Terrain
from game.table.zones import far_edge

INTERVAL = 0.6
"""Inches between neighbours in a line."""
_CONSIDERED, _TRIED = 30, 8
_VIEW = 12
_WHIM = 1.5
"""Inches by which chance shifts a mob, so that no two games open alike."""


def deploy(deployment: Deployment, rng: Random) -> Order:
    horde = deployment.horde
    ahead = far_edge(horde.ground, deployment.side)
    spots = np.array(deployment.spots)
    id, place = next(
        slot for slot in _slots(horde, deployment.side, spots / ahead) if slot[0] in deployment.units
    )
    wanted = (place + 1j * rng.uniform(-_WHIM, _WHIM) / 2) * ahead
    badness = np.abs(spots - wanted)
    radius, half = _radius(horde, id), horde.profile(id).base / 2
    for mob in horde.fielded():
        bounds = horde.formation(mob.id).bounds
        room = np.abs(spots - bounds.centre) - bounds.radius
        badness += 2 * (radius - room).clip(0) + 100 * (room < half)
    best = [(float(badness[i]), complex(spots[i])) for i in np.argsort(badness, kind="stable")[:_CONSIDERED]]
    best.sort(key=lambda spot: spot[0] + _hampered(horde, id, spot[1], ahead))
    orders = (Deploy(id, xy(point)) for _, point in best)
    found = next(filter(deployment.allows, islice(orders, _TRIED)), None)
    return found or next(filter(deployment.allows, orders), None) or next(deployment.candidates())


def _radius(horde: Horde, id: int) -> float:
    return spread(horde.profile(id), horde.muster(id).models)


def _hampered(horde: Horde, id: int, point: complex, ahead: complex) -> float:
    """In inches that it would go out of its way to avoid the ground here."""
    profile, line = horde.profile(id), chart_of(horde.ground).line(point, point + ahead * _VIEW)
    if profile.shoot or profile.cast:
        return 4 * (not line.clear) - 2 * (horde.ground.terrain_at(point) is Terrain.HILL)
    return 2 * (not line.passable) + (0 if profile.giant else line.toll / 3)


def _slots(horde: Horde, side: int, zone: np.ndarray) -> Iterator[tuple[int, complex]]:
    """Each mob's place, front line first. The real part runs towards the enemy."""
    front, left, right = float(zone.real.max()), float(zone.imag.min()), float(zone.imag.max())
    for rank in _ranks(horde, side):
        while rank:
            edges, depth, behind = [(left + right) / 2] * 2, 0.0, []
            for id in rank:
                radius = _radius(horde, id)
                if not depth:
                    across, edges = edges[0], [edges[0] - radius, edges[1] + radius]
                elif edges[1] - edges[0] + 2 * radius > right - left:
                    behind.append(id)
                    continue
                elif edges[0] - left > right - edges[1]:
                    across, edges[0] = edges[0] - INTERVAL - radius, edges[0] - INTERVAL - 2 * radius
                else:
                    across, edges[1] = edges[1] + INTERVAL + radius, edges[1] + INTERVAL + 2 * radius
                depth = max(depth, 2 * radius)
                yield id, complex(front - radius, across)
            front, rank = front - depth, behind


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
