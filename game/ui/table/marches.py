"""A troop on the move."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from game.art.figures import Pose as FigurePose
from game.art.sounds.feet import STRIDE
from game.table.formations import Formation, Pose
from game.ui.table import noises
from game.ui.table.animation import Act, Lingering, eased, length_of, paired_off, travelling
from game.ui.table.effects import puffs
from game.ui.table.staging import Staging
from game.ui.table.tableau import Tableau, Troop

_STEPS_A_SECOND = 7
GIANTS_STEP = 0.3
"""In seconds."""


class Pace(NamedTuple):
    inches_a_second: float
    heard: bool = True
    charging: bool = False


def destination(scene: Staging[Any], troop: Troop, end: Pose) -> Formation:
    """One that joins a unit or leaves the table has no formation of its own afterwards."""
    if troop.id in scene.new.troops:
        return paired_off(troop, scene.new.troops[troop.id].formation)
    return troop.formation.moved(end.point - troop.formation.anchor)


def striding(giant: Troop, seconds: float) -> Troop:
    foot = 1 if int(seconds / GIANTS_STEP) % 2 else -1
    return giant._replace(figures=(giant.figures[0]._replace(pose="stride", sway=foot),))


def stomp(act: Act, seconds: float, inches: float) -> None:
    """The sound and shock of a giant's steps, for the first `seconds` of an act."""
    for step in range(1, int(seconds / GIANTS_STEP) + 1):
        act.sounds.append((step * GIANTS_STEP / act.seconds, "stomp"))
        act.shakes.append((step * GIANTS_STEP / act.seconds, inches))


def travel(scene: Staging[Any], start: Troop, track: Sequence[Pose], pace: Pace, others: Tableau) -> Act:
    end = destination(scene, start, track[-1])
    furthest = max(abs(b - a) for a, b in zip(start.formation.places, end.places, strict=False))
    seconds = 0.2 + max(length_of(track), furthest) / pace.inches_a_second

    def stage(moment: float) -> Tableau:
        pose: FigurePose = "stride" if int(moment * seconds * _STEPS_A_SECOND) % 2 else "stand"
        share = moment**1.6 if pace.charging else eased(moment)
        troop = travelling(scene.ground, start, end, track, share, pose)
        return others.with_troops(striding(troop, moment * seconds) if troop.giant else troop)

    act = Act(seconds, stage, focus=[*start.formation.places, *end.places])
    if pace.heard and start.giant:
        stomp(act, seconds, 0.06)
    elif pace.heard:
        strides = range(max(1, round(seconds / STRIDE)))
        act.sounds += [(stride * STRIDE / seconds, noises.footfall(start)) for stride in strides]
    if pace.charging:
        act.lingering.append(Lingering(puffs(end.places[:4]), 0.7, 0.95))
        act.sounds.append((0.95, noises.blow(start)))
    return act
