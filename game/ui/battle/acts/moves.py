"""Marching, reforming and running away."""

from collections.abc import Sequence

from game.rules.battle import events
from game.rules.battle.state import base_radius
from game.table.formations import Block, Loose, Pose
from game.ui.battle import troops
from game.ui.battle.acts.staging import BattleStaging
from game.ui.table import marches, noises
from game.ui.table.animation import Act, during, eased, reforming, restood, travelling
from game.ui.table.tableau import Tableau, Troop

_INCHES_A_SECOND = {"march": 9, "slide": 3, "charge": 15, "failed charge": 15, "push": 15}
_ABOUT_TURN = 0.3


def _mover(scene: BattleStaging, id: int, start: Pose) -> Troop:
    """A leader who steps out of the ranks was not a troop of its own before."""
    if id in scene.old.troops:
        return scene.old.troops[id]
    lone = Loose.of([start.point], start.facing, base_radius(scene.before.profile(id)))
    return troops.troop(scene.before, id, scene.liveries, lone)


def travel(scene: BattleStaging, id: int, track: Sequence[Pose], gait: events.Gait) -> Act:
    pace = marches.Pace(_INCHES_A_SECOND[gait], gait not in ("slide", "push"), gait == "charge")
    others = scene.new if scene.after.units[id].host is None else scene.old
    return marches.travel(scene, _mover(scene, id, track[0]), track, pace, others)


def reform(scene: BattleStaging, id: int) -> Act:
    start, end = scene.old.troops[id], scene.new.troops[id]

    def stage(moment: float) -> Tableau:
        return scene.new.with_troops(reforming(start, end, eased(moment)))

    return Act(0.6, stage, sounds=[(0, noises.footfall(start))], focus=end.formation.places)


def flight(scene: BattleStaging, event: events.Fled) -> Act:
    start = turned = scene.old.troops[event.unit]._replace(fleeing=True, caption="")
    goal = event.track[-1]
    if isinstance(block := start.formation, Block):
        turned = restood(start, block.reformed(goal.facing, block.files))
    end, track = (
        marches.destination(scene, turned, goal),
        (Pose.of(turned.formation.anchor, goal.facing), goal),
    )

    def stage(moment: float) -> Tableau:
        if moment < _ABOUT_TURN:
            return scene.new.with_troops(reforming(start, turned, eased(moment / _ABOUT_TURN)))
        running = travelling(scene.ground, turned, end, track, eased(during(moment, _ABOUT_TURN, 1)), "flee")
        opacity = 1 if event.fate == "ran" else 1 - during(moment, 0.7, 1)
        return scene.new.with_troops(running._replace(opacity=opacity))

    sounds = [(0, "dice"), (_ABOUT_TURN, noises.footfall(start))]
    return Act(1.2, stage, sounds=sounds, focus=[*start.formation.places, *end.places])
