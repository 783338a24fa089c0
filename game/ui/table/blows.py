"""Arrows, swordplay, spells, and those who fall."""

import math
from collections.abc import Sequence
from itertools import cycle
from typing import Any

from game.art.figures import Pose as FigurePose
from game.art.palette import PAPER
from game.table.formations import Formation, gap_to_point
from game.table.shapes import bearing, heading, nearest_point, unit
from game.ui.table import noises
from game.ui.table.animation import Act, Lingering, callout, the_fallen
from game.ui.table.effects import arrows, bolt, sparks, ward
from game.ui.table.staging import Staging
from game.ui.table.tableau import Figure, Tableau, Troop
from game.ui.widgets import BAD

_LOOSED, _LANDED = 0.15, 0.85
_BETWEEN_BLOWS = 0.55
"""In seconds."""


def volley(scene: Staging[Any], id: int, target: int, words: str, reach: float = 1.0, least: int = 3) -> Act:
    """`reach` is the share of the way that the arrows fly, and `least` the fewest that are shown."""
    archers, marks = scene.old.troops[id], scene.new.troops[target].formation.places
    figures = (figure._replace(facing=bearing(marks[0] - figure.point)) for figure in archers.figures)
    aiming = archers._replace(figures=tuple(figures), moving=True)
    loosing, landing = noises.shot(archers)

    def stage(moment: float) -> Tableau:
        pose: FigurePose = "strike" if moment > _LOOSED else "stand"
        return scene.new.with_troops(aiming.posed(pose)) if moment < _LANDED else scene.new

    return Act(
        1.2,
        stage,
        effects=[arrows(archers.formation.places, marks, reach, least)],
        lingering=[callout(words, scene.spot(target), PAPER, _LANDED)],
        sounds=[(0, "dice"), (_LOOSED, loosing), (_LANDED, landing)],
        focus=[*archers.formation.places, *marks],
    )


def _front_line(troop: Troop, enemy: Formation) -> dict[int, complex]:
    """The figures nearest the enemy, each with the point that it strikes at."""
    gaps = [gap_to_point(enemy, figure.point) for figure in troop.figures]

    def mark(point: complex) -> complex:
        return min((nearest_point(shape, point) for shape in enemy.shapes), key=lambda p: abs(p - point))

    return {
        index: mark(troop.figures[index].point) for index, gap in enumerate(gaps) if gap <= min(gaps) + 0.3
    }


def _lunging(troop: Troop, marks: dict[int, complex], seconds: float) -> Troop:
    figures = list(troop.figures)
    for index, mark in marks.items():
        lunge, figure = max(0.0, math.sin(seconds * 9 + index * 2 + troop.id)), figures[index]
        way = unit(mark - figure.point)
        pose: FigurePose = "strike" if lunge > 0.3 else "stand"
        figures[index] = figure._replace(
            point=figure.point + way * 0.2 * lunge, facing=bearing(way), pose=pose
        )
    return troop._replace(figures=tuple(figures), moving=True)


def clash(scene: Staging[Any], strikes: Sequence[tuple[int, int]], seconds: float) -> Act:
    """The first of each pair strikes at the second."""
    troops = scene.new.troops
    fronts = {id: _front_line(troops[id], troops[target].formation) for id, target in strikes}
    moments = [(0.25 + _BETWEEN_BLOWS * n) / seconds for n in range(int(seconds / _BETWEEN_BLOWS))]

    def stage(moment: float) -> Tableau:
        return scene.new.with_troops(*(_lunging(troops[id], fronts[id], moment * seconds) for id in fronts))

    return Act(
        seconds,
        stage,
        effects=[
            sparks([mark for front in fronts.values() for mark in list(front.values())[::2]], 0.1, 0.95)
        ],
        sounds=[(0, "dice"), *zip(moments, cycle(noises.blow(troops[id]) for id in fronts))],
        shakes=[(0.3, 0.12)] if any(troops[id].giant for id in fronts) else [],
        focus=[place for pair in strikes for id in pair for place in troops[id].formation.places],
        close=True,
    )


def spell_cast(
    scene: Staging[Any], id: int, ring: str, line: tuple[complex, complex], landing: Lingering | None
) -> Act:
    """From the gesture of the figure at the line's start. With no `landing`, it fizzles."""
    (start, end), troop = line, scene.new.troops[id]
    figures = (f._replace(pose="strike") if f.point == start else f for f in troop.figures)
    gesturing = scene.new.with_troops(troop._replace(figures=tuple(figures)))
    act = Act(1.0, lambda _: gesturing, [ward(ring, start)], sounds=[(0, "dice")], focus=[start, end])
    act.lingering.append(landing or callout("Fizzles", start, BAD, 0.6))
    if landing:
        act.seconds = 1.4
        act.effects.append(bolt(ring, start, end))
        act.sounds.append((0.45, "fire" if ring == "fire" else "spell"))
    return act


def losses(scene: Staging[Any], id: int, words: str, fallen: Sequence[Figure]) -> Act:
    """A slain giant does not fall here: it reels until it topples."""
    troop = scene.old.troops[id]
    bodies = the_fallen(troop.livery, () if troop.giant else fallen, -heading(troop.formation.facing))
    lingering = [bodies, callout(words, troop.formation.bounds.centre, BAD)]
    return Act(0.55, lingering=lingering, sounds=[(0, "fall")], focus=troop.formation.places)
