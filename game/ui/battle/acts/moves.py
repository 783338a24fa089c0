"""Marching, reforming and running away."""

from collections.abc import Sequence

from game.art.figures import Pose as FigurePose
from game.rules.battle import events
from game.rules.battle.state import base_radius
from game.table.formations import Block, Formation, Loose, Pose
from game.ui.battle import troops
from game.ui.battle.acts.effects import puffs
from game.ui.battle.acts.staging import Staging
from game.ui.table.animation import Act, Lingering, during, eased, length_of, reforming, restood, travelling
from game.ui.table.tableau import Tableau, Troop

_INCHES_A_SECOND = {"march": 9, "slide": 3, "charge": 15, "failed charge": 15, "push": 15}
_STEPS_A_SECOND = 7
_ABOUT_TURN = 0.3


def _mover(scene: Staging, id: int, start: Pose) -> Troop:
    """A leader who steps out of the ranks was not a troop of its own before."""
    if id in scene.old.troops:
        return scene.old.troops[id]
    lone = Loose.of([start.point], start.facing, base_radius(scene.before.profile(id)))
    return troops.troop(scene.before, id, scene.liveries, lone)


def _destination(scene: Staging, troop: Troop, end: Pose) -> Formation:
    """One that joins a unit or leaves the table has no formation of its own afterwards."""
    if troop.id in scene.new.troops:
        return scene.new.troops[troop.id].formation
    return troop.formation.moved(end.point - troop.formation.anchor)


def travel(scene: Staging, id: int, track: Sequence[Pose], gait: events.Gait) -> Act:
    start = _mover(scene, id, track[0])
    end, seconds = _destination(scene, start, track[-1]), 0.2 + length_of(track) / _INCHES_A_SECOND[gait]
    others = scene.new if scene.after.units[id].host is None else scene.old

    def stage(moment: float) -> Tableau:
        pose: FigurePose = "stride" if int(moment * seconds * _STEPS_A_SECOND) % 2 else "stand"
        share = moment**1.6 if gait == "charge" else eased(moment)
        return others.with_troops(travelling(start, end, track, share, pose))

    act = Act(seconds, stage, focus=[*start.formation.places, *end.places])
    if gait not in ("slide", "push"):
        act.sounds.append((0, "hooves" if scene.before.profile(id).mounted else "march"))
    if gait == "charge":
        act.lingering.append(Lingering(puffs(end.places[:4]), 0.7, 0.95))
        act.sounds.append((0.95, "steel"))
    return act


def reform(scene: Staging, id: int) -> Act:
    start, end = scene.old.troops[id], scene.new.troops[id]

    def stage(moment: float) -> Tableau:
        return scene.new.with_troops(reforming(start, end, eased(moment)))

    return Act(0.6, stage, focus=end.formation.places)


def flight(scene: Staging, event: events.Fled) -> Act:
    start = turned = scene.old.troops[event.unit]._replace(fleeing=True, caption="")
    goal = event.track[-1]
    if isinstance(block := start.formation, Block):
        turned = restood(start, block.reformed(goal.facing, block.files))
    end, track = _destination(scene, turned, goal), (Pose.of(turned.formation.anchor, goal.facing), goal)

    def stage(moment: float) -> Tableau:
        if moment < _ABOUT_TURN:
            return scene.new.with_troops(reforming(start, turned, eased(moment / _ABOUT_TURN)))
        running = travelling(turned, end, track, eased(during(moment, _ABOUT_TURN, 1)), "flee")
        opacity = 1 if event.fate == "ran" else 1 - during(moment, 0.7, 1)
        return scene.new.with_troops(running._replace(opacity=opacity))

    sounds = [(0, "dice"), (_ABOUT_TURN, "march")]
    return Act(1.2, stage, sounds=sounds, focus=[*start.formation.places, *end.places])
