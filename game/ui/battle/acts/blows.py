"""Arrows, swordplay, and those who fall."""

import math

from game.art.figures import Pose as FigurePose
from game.art.palette import PAPER
from game.rules.battle import events
from game.table.formations import Formation, gap_to_point
from game.table.shapes import bearing, heading, nearest_point, unit
from game.ui.battle.acts.effects import arrows, sparks
from game.ui.battle.acts.staging import Staging
from game.ui.battle.narration import exchanges
from game.ui.table.animation import Act, callout, the_fallen
from game.ui.table.tableau import Tableau, Troop
from game.ui.widgets import BAD, plural

_LOOSED, _LANDED = 0.15, 0.85
_EXCHANGE_SECONDS = 1.7


def volley(scene: Staging, event: events.Volley) -> Act:
    archers, marks = scene.old.troops[event.unit], scene.new.troops[event.target].formation.places
    figures = (figure._replace(facing=bearing(marks[0] - figure.point)) for figure in archers.figures)
    aiming = archers._replace(figures=tuple(figures), moving=True)

    def stage(moment: float) -> Tableau:
        pose: FigurePose = "strike" if moment > _LOOSED else "stand"
        return scene.new.with_troops(aiming.posed(pose)) if moment < _LANDED else scene.new

    reach = 1.0 if event.hits else min(0.85, event.dice.total / event.needed)
    words = plural(event.hits, "hit") if event.hits else "Short"
    return Act(
        1.2,
        stage,
        effects=[arrows(archers.formation.places, marks, reach)],
        lingering=[callout(words, scene.spot(event.target), PAPER, _LANDED)],
        sounds=[(0, "dice"), (_LOOSED, "bow")],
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


def clash(scene: Staging, event: events.Clash) -> Act:
    seconds, troops = _EXCHANGE_SECONDS * len(exchanges(event.blows)), scene.new.troops
    strikers = (blow for blow in event.blows if blow.dice.faces)
    fronts = {b.unit: _front_line(troops[b.unit], troops[b.target].formation) for b in strikers}

    def stage(moment: float) -> Tableau:
        return scene.new.with_troops(*(_lunging(troops[id], fronts[id], moment * seconds) for id in fronts))

    return Act(
        seconds,
        stage,
        effects=[
            sparks([mark for front in fronts.values() for mark in list(front.values())[::2]], 0.1, 0.95)
        ],
        sounds=[(0, "dice"), (0.25, "steel"), (0.55, "steel")],
        focus=[place for blow in event.blows for place in troops[blow.unit].formation.places],
        close=True,
    )


def casualties(scene: Staging, event: events.Casualties) -> Act:
    fallen = event.models + (event.personality in event.slain)
    return destruction(scene, event.unit, f"-{event.models + event.wounds}", fallen)


def destruction(scene: Staging, id: int, words: str, count: int | None = None) -> Act:
    """`count` figures fall, or all of them: those that stood furthest from any that is left."""
    troop = scene.old.troops[id]
    left = scene.new.troops[id].formation.places if id in scene.new.troops else ()
    by_gap = sorted(troop.figures, key=lambda f: -min((abs(f.point - place) for place in left), default=0))
    fallen = the_fallen(troop.livery, by_gap[:count], -heading(troop.formation.facing))
    lingering = [fallen, callout(words, scene.before.spot(id), BAD)]
    return Act(0.55, lingering=lingering, sounds=[(0, "fall")], focus=troop.formation.places)
