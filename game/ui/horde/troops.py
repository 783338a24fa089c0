"""Horde's state as figures on the table."""

from collections.abc import Sequence
from functools import lru_cache

import numpy as np

from game.art.figures import Pose
from game.art.livery import Livery
from game.rules.horde.profiles import Profile
from game.rules.horde.rounds import standings
from game.rules.horde.state import Horde, Mob
from game.table.formations import Loose
from game.table.shapes import bearing
from game.ui.giants.figures import carcasses, carried
from game.ui.play.goals import objectives
from game.ui.table.tableau import Figure, Tableau, Troop

_STRAY = 20
_TURN_STEP = 30
"""A fighter turns to its enemy by steps this coarse, so that few pictures need painting."""


def troop(horde: Horde, id: int, liveries: Sequence[Livery], formation: Loose | None = None) -> Troop:
    """With `formation`, as it would stand there."""
    mob, foes = horde.units[id], () if formation else tuple(map(horde.formation, horde.foes(id)))
    shown = _troop(mob, horde.profile(id), liveries[mob.side], formation or horde.formation(id), foes)
    return shown if mob.carrying is None else shown._replace(carried=carried(horde, id, liveries))


@lru_cache(256)
def _troop(mob: Mob, profile: Profile, livery: Livery, formation: Loose, foes: tuple[Loose, ...]) -> Troop:
    """Remembered, since an event changes one or two mobs among a thousand figures."""
    enemies = [place for foe in foes for place in foe.places]
    figures = []
    for place, point in enumerate(formation.places):
        sway = (place * 2 + mob.id) % 3 - 1 if place else 0
        facing = formation.facing + sway * _STRAY
        if place in mob.downed:
            facing = (place * 4 + mob.id) % 7 * 50
        elif enemies:
            way = min((enemy - point for enemy in enemies), key=abs)
            facing = round(bearing(way) / _TURN_STEP) * _TURN_STEP
        kind = profile.figure if place else profile.leader or profile.figure
        pose: Pose = "fallen" if place in mob.downed else "stand"
        figures.append(Figure(kind, False, point, facing, pose, sway, hero=not (place or profile.giant)))
    return Troop(
        mob.id,
        livery,
        formation,
        tuple(figures),
        standard=not profile.giant,
        fighting=bool(foes),
        dust=tuple(formation.places[place] for place in mob.downed),
        wounds=(profile.wounds - mob.wounds, profile.wounds) if mob.wounds else None,
        caption=f"{len(mob.downed)} downed" if mob.downed else "",
        giant=profile.giant,
        led=True,
        gem=mob.marked,
        fatigue=mob.fatigue,
    )


@lru_cache(64)
def _meeting(a: Loose, b: Loose) -> complex:
    """The point of contact nearest to the middle of all of them."""
    ours, theirs = np.array(a.places)[:, None], np.array(b.places)
    gaps = np.abs(ours - theirs)
    points = (ours + (theirs - ours) * a.radius / gaps)[gaps < gaps.min() + 0.1]
    return complex(points[np.abs(points - points.mean()).argmin()])


def tableau(horde: Horde, liveries: Sequence[Livery]) -> Tableau:
    troops = {mob.id: troop(horde, mob.id, liveries) for mob in horde.fielded()}
    fights = tuple(_meeting(horde.formation(a), horde.formation(b)) for a, b in horde.fights)
    held = objectives(horde.setup.goals, horde.ground, standings(horde), liveries)
    return Tableau(troops, (), held, carcasses(horde, liveries), fights=fights)
