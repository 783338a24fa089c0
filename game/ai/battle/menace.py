"""What a giant could do to a unit in a given place, by bowling or by falling. The geometry is rough."""

import math

from game.ai.battle import worth
from game.ai.battle.outlook import TRAMPLED, Force, Outlook
from game.ai.footprints import Footprint
from game.rules.giants import SKITTLES
from game.table.shapes import unit

GRAZED = 0.5
"""A model is swept if its middle is this near to the edge of a lane or a fall."""


def bowl(outlook: Outlook, giant: Force, target: Force) -> float:
    """What the giant's side gains by a bowl through the middle of the target, and all else in that lane."""
    start, move = giant.place.centre, 2 * giant.water
    if target.profile.giant or target.place.gap_to(start) - giant.girth / 2 > move:
        return 0.0
    if not outlook.going(giant).line(start, target.place.nearest(start)).passable:
        return 0.0
    way, left, gain = unit(target.place.centre - start), SKITTLES, 0.0
    others = (force for force in outlook.forces.values() if force.id not in (giant.id, target.id))
    for force in sorted((target, *others), key=lambda force: force.place.gap_to(start)):
        near, far, share = _crossing(force.place, start, way, giant.girth / 2 + GRAZED)
        if not share or near > move + giant.girth / 2:
            continue
        if force.profile.giant:
            break
        held = far + giant.girth / 2 > move * (2 if outlook.battle.rules.momentum else 1)
        models = min(left, math.ceil(share * force.models), TRAMPLED if held else SKITTLES)
        gain += worth.downing(models, force.target) * (-1 if force.side == giant.side else 1)
        if held or not (left := left - models):
            break
    return max(0.0, gain)


def _crossing(place: Footprint, start: complex, way: complex, half: float) -> tuple[float, float, float]:
    """How far along a lane a piece begins and ends, and the share of it that lies in the lane."""
    local, axis = (place.centre - start) / way, place.axis / way
    along = abs(axis.real) * place.half_width + abs(axis.imag) * place.half_depth
    across = abs(axis.imag) * place.half_width + abs(axis.real) * place.half_depth
    inside = min(half, local.imag + across) - max(-half, local.imag - across)
    share = max(0.0, inside) / (2 * across) if local.real > 0 else 0.0
    return local.real - along, local.real + along, round(share, 6)


def doom(outlook: Outlook, giant: Force) -> float:
    """The chance that a giant is slain within a round, by those who fight it or could shoot it."""
    if giant.engaged:
        pools = tuple(outlook.forces[id].pool for id in outlook.battle.table.touching(giant.id))
        return worth.slain(giant.target, worth.beset(pools, giant.pool, giant.target))
    lives = 1.0
    for force in outlook.forces.values():
        gap = force.place.gap(giant.place)
        if force.side != giant.side and force.free and force.missile and outlook.shot(force, giant, gap):
            wounds = worth.shot_at(force.missile, max(1, math.ceil(gap)), giant.target)
            lives *= 1 - worth.slain(giant.target, wounds)
    return 1 - lives


def fall(giant: Force, force: Force) -> float:
    """What a unit stands to lose if the giant is slain."""
    start, length = giant.place.centre, 2 * giant.girth
    inches = force.place.gap_to(start)
    if inches >= length:
        return 0.0
    way = unit(force.place.centre - start)
    near, far, share = _crossing(force.place, start, way, giant.girth / 2 + GRAZED)
    covered = min(1.0, (length + GRAZED - near) / (far - near))
    chance = math.atan2(giant.girth / 2 + force.place.half_width, max(inches, giant.girth / 2)) / math.pi
    return chance * worth.downing(math.ceil(share * covered * force.models), force.target)
